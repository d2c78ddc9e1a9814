package sandbox_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"onsale/adapters/payments/sandbox"
	"onsale/commands"
	"onsale/domain/show"
)

// shop is the id of the last attempt that it was told of. It has no orders.
type shop string

func (*shop) Order(context.Context, string) (show.Order, error) { return show.Order{}, show.ErrNoOrder }

func (s *shop) Refresh(_ context.Context, attemptID string) (show.Order, error) {
	*s = shop(attemptID)
	return show.Order{}, nil
}

func TestFansFirstChoiceAtTheBankStands(t *testing.T) {
	p := newProcessor(t)
	var notified shop
	bank := p.Bank(&notified, commands.Returns{})
	visit := func(method, path, choice string, status int) *httptest.ResponseRecorder {
		t.Helper()
		r, w := httptest.NewRequest(method, path, strings.NewReader("choice="+choice)), httptest.NewRecorder()
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if bank.ServeHTTP(w, r); w.Code != status {
			t.Fatalf("%s %q got %d, want %d", method, choice, w.Code, status)
		}
		return w
	}
	for choice, want := range map[string]show.AttemptState{"approve": show.Succeeded, "decline": show.Declined, "cancel": show.Abandoned} {
		a := attempt(choice, sandbox.Redirect)
		charge, err := p.Start(t.Context(), a)
		if err != nil {
			t.Fatal(err)
		}
		if page := visit("GET", charge.RedirectURL, "", http.StatusOK).Body.String(); !strings.Contains(page, "19.99") {
			t.Errorf("the page does not show the amount:\n%s", page)
		}
		visit("POST", charge.RedirectURL, "haggle", http.StatusBadRequest)
		back := visit("POST", charge.RedirectURL, choice, http.StatusSeeOther).Header().Get("Location")
		visit("POST", charge.RedirectURL, "approve", http.StatusSeeOther)
		visit("GET", charge.RedirectURL, "", http.StatusSeeOther)
		if charge, err = p.Fetch(t.Context(), a); err != nil || charge.State != want || string(notified) != a.ID || back != "/shows/s?order=s."+choice {
			t.Errorf("%s: got %+v, %v; notified of %q; sent back to %q", choice, charge, err, notified, back)
		}
	}
	for _, reference := range []string{"ch_" + strings.Repeat("A", 26), "%00"} {
		visit("GET", sandbox.BankPath+reference, "", http.StatusNotFound)
	}
}
