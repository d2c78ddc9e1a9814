package stripe

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"log/slog"
	"net/http"
	"net/url"

	"onsale/commands"
	"onsale/domain/show"
)

// Sales has the commands that webhooks and returning fans trigger.
type Sales interface {
	Order(ctx context.Context, orderID string) (show.Order, error)
	Refresh(ctx context.Context, attemptID string) (show.Order, error)
	Abandon(ctx context.Context, attemptID string) (show.Order, error)
}

// The paths for Stripe's webhook, and for fans who return from Stripe.
const (
	WebhookPath = "/stripe/webhook"
	paidLink    = "/stripe/paid/"
	backLink    = "/stripe/back/"
)

// Handlers returns the webhook and the fan's two ways back, by their patterns in an http.ServeMux.
func (p *Processor) Handlers(sales Sales, returns commands.Returns) map[string]http.Handler {
	return map[string]http.Handler{
		"POST " + WebhookPath: p.webhook(sales),
		"GET " + paidLink + "{attempt}/{tag}": p.returnHandler(paidLink, returns, func(ctx context.Context, attemptID string) error {
			return refreshPayment(ctx, sales, attemptID)
		}),
		"GET " + backLink + "{attempt}/{tag}": p.returnHandler(backLink, returns, func(ctx context.Context, attemptID string) error {
			_, err := sales.Abandon(ctx, attemptID)
			return err
		}),
	}
}

// refreshPayment skips the request to Stripe if the payment is already recorded. Every payment is
// reported twice: by the webhook and by the fan's return.
func refreshPayment(ctx context.Context, sales Sales, attemptID string) error {
	if order, err := sales.Order(ctx, show.OrderOf(attemptID)); err == nil {
		if a := order.Attempt(attemptID); a != nil && a.State == show.Succeeded {
			return nil
		}
	}
	_, err := sales.Refresh(ctx, attemptID)
	return err
}

// link is signed, so only somebody who has been on the Session's page knows it.
func (p *Processor) link(kind, attemptID string) string {
	return p.publicURL + kind + url.PathEscape(attemptID) + "/" + p.tag(kind, attemptID)
}

// tag cannot be mistaken for a webhook's signature, whose message starts with a number.
func (p *Processor) tag(kind, attemptID string) string {
	mac := hmac.New(sha256.New, []byte(p.webhookSecret))
	mac.Write([]byte(kind + attemptID))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:15])
}

// returnHandler settles the attempt and sends the fan back. With a wrong tag, as after a change of
// secret, it only redirects to the order's page, since a return URL is not for strangers to read.
func (p *Processor) returnHandler(kind string, returns commands.Returns, settle func(context.Context, string) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		attemptID := r.PathValue("attempt")
		back := commands.OrderPage(attemptID)
		if hmac.Equal([]byte(r.PathValue("tag")), []byte(p.tag(kind, attemptID))) {
			if err := settle(r.Context(), attemptID); err != nil && !errors.Is(err, commands.ErrBusy) {
				slog.WarnContext(r.Context(), "a payment is left to the sweeper", "order", show.OrderOf(attemptID), "error", err)
			}
			back = returns.WayBack(r.Context(), attemptID)
		}
		w.Header().Set("Cache-Control", "no-store")
		http.Redirect(w, r, back, http.StatusSeeOther)
	}
}
