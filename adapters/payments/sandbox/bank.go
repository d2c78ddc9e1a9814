package sandbox

import (
	"context"
	_ "embed"
	"errors"
	"html/template"
	"log/slog"
	"net/http"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/commands"
	"onsale/domain/show"
)

// BankPath is where Bank must be served. A charge's reference follows it.
const BankPath = "/sandbox/bank/"

var (
	//go:embed bank.html
	bankHTML string
	bankPage = template.Must(template.New("bank").Parse(bankHTML))

	referencePattern = regexp.MustCompile(`^ch_[A-Z2-7]{26}$`)
	choices          = map[string]show.AttemptState{"approve": show.Succeeded, "decline": show.Declined, "cancel": show.Abandoned}
)

// Sales is the shop that the bank works for.
type Sales interface {
	Order(ctx context.Context, orderID string) (show.Order, error)
	Refresh(ctx context.Context, attemptID string) (show.Order, error)
}

// Bank serves the page on which a fan approves, declines or cancels an open
// charge. It then calls Refresh, as a real processor would call a webhook, and
// sends the fan back.
func (p *Processor) Bank(sales Sales, returns commands.Returns) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+BankPath+"{reference}", func(w http.ResponseWriter, r *http.Request) {
		c, ok := p.updateCharge(w, r, show.Open)
		if !ok {
			return
		}
		back := returns.WayBack(r.Context(), c.key)
		if c.state != show.Open {
			http.Redirect(w, r, back, http.StatusSeeOther)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; frame-ancestors 'none'"+formAction(back))
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		language.Remember(w, r)
		_ = bankPage.Execute(w, c.page(r.Context(), language.Of(r), sales)) // it fails only if the fan has gone
	})
	mux.HandleFunc("POST "+BankPath+"{reference}", func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, 1<<10)
		choice, ok := choices[r.PostFormValue("choice")]
		if !ok {
			http.Error(w, language.Of(r).T("bank.bad_choice"), http.StatusBadRequest)
			return
		}
		if c, ok := p.updateCharge(w, r, choice); ok {
			if _, err := sales.Refresh(r.Context(), c.key); err != nil {
				slog.WarnContext(r.Context(), "a payment is left to the sweeper", "order", show.OrderOf(c.key), "error", err)
			}
			http.Redirect(w, r, returns.WayBack(r.Context(), c.key), http.StatusSeeOther)
		}
	})
	return mux
}

type bankCharge struct {
	key, currency string
	amount        int64
	state         show.AttemptState
}

type pageData struct {
	language.Language
	Lines []pageLine
	Total string
}

type pageLine struct {
	receipt.PaymentLine
	Amount string
}

// page lists the parts that Stripe's page would. If the order cannot be read, the fan can still pay the total.
func (v bankCharge) page(ctx context.Context, l language.Language, sales Sales) pageData {
	data := pageData{Language: l, Total: l.Money(v.amount, v.currency)}
	order, err := sales.Order(ctx, show.OrderOf(v.key))
	if a := order.Attempt(v.key); err == nil && a != nil && a.Bill != nil {
		for _, line := range receipt.PaymentLines(l, *a) {
			data.Lines = append(data.Lines, pageLine{line, l.Money(line.Quantity*line.Each, v.currency)})
		}
	}
	return data
}

// formAction keeps the form on this site, unless the fan goes back to another. Browsers apply the rule
// to each redirect, and the venue's page may redirect again.
func formAction(back string) string {
	if strings.HasPrefix(back, "/") {
		return "; form-action 'self'"
	}
	return ""
}

// updateCharge sets the state of the request's charge, if the charge is still open. When it
// returns false, it has answered the request.
func (p *Processor) updateCharge(w http.ResponseWriter, r *http.Request, state show.AttemptState) (v bankCharge, ok bool) {
	w.Header().Set("Cache-Control", "no-store")
	err := pgx.ErrNoRows
	if reference := r.PathValue("reference"); referencePattern.MatchString(reference) {
		err = p.Pool.QueryRow(r.Context(), `
			UPDATE sandbox.charges SET state = CASE state WHEN 'open' THEN $2 ELSE state END
			WHERE reference = $1 RETURNING key, state, amount, currency`, reference, state,
		).Scan(&v.key, &v.state, &v.amount, &v.currency)
	}
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		http.Error(w, language.Of(r).T("bank.unknown"), http.StatusNotFound)
	case err != nil:
		slog.ErrorContext(r.Context(), "the sandbox cannot reach its ledger", "error", err)
		http.Error(w, language.Of(r).T("bank.away"), http.StatusServiceUnavailable)
	}
	return v, err == nil
}
