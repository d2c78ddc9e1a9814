package stripe_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// sales notes what the handlers ask for.
type sales struct {
	asked []string
	err   error
}

func (*sales) Order(context.Context, string) (show.Order, error) { return show.Order{}, nil }

func (s *sales) Refresh(_ context.Context, id string) (show.Order, error) {
	s.asked = append(s.asked, "refresh "+id)
	return show.Order{}, s.err
}

func (s *sales) Abandon(_ context.Context, id string) (show.Order, error) {
	s.asked = append(s.asked, "abandon "+id)
	return show.Order{}, s.err
}

func (r *rig) serve(s *sales, method, target, body, signature string) *httptest.ResponseRecorder {
	mux, response, request := http.NewServeMux(), httptest.NewRecorder(), httptest.NewRequest(method, target, strings.NewReader(body))
	for pattern, handler := range r.Handlers(s, commands.Returns{}) {
		mux.Handle(pattern, handler)
	}
	request.Header.Set("Stripe-Signature", signature)
	mux.ServeHTTP(response, request)
	return response
}

func (r *rig) webhook(s *sales, e stripetest.Event) int {
	return r.serve(s, http.MethodPost, stripe.WebhookPath, e.Body, e.Signature()).Code
}

func TestOnlyAFreshlySignedEventOfBoundedSizeIsRead(t *testing.T) {
	inRig(t, func(r *rig) {
		r.paid(attempt("a"))
		e, s := r.fake.TakeEvents()[1], new(sales)
		for _, signature := range []string{
			"", e.SignedWith("", time.Now()), e.SignedWith("whsec_other", time.Now()),
			e.SignedWith(stripetest.WebhookSecret, time.Now().Add(-301*time.Second)), stripetest.Event{Body: "{}"}.Signature(),
		} {
			expect.Equal(r.t, signature, r.serve(s, http.MethodPost, stripe.WebhookPath, e.Body, signature).Code, http.StatusBadRequest)
		}
		expect.Equal(r.t, "too large", r.webhook(s, stripetest.Event{Body: e.Body + strings.Repeat(" ", stripe.MaxWebhookBytes)}), http.StatusRequestEntityTooLarge)
		expect.Equal(r.t, "not JSON", r.webhook(s, stripetest.Event{Body: "{"}), http.StatusBadRequest)
		expect.Equal(r.t, "the real one", r.webhook(s, e), http.StatusOK)
		expect.Equal(r.t, "asked", s.asked, []string{"refresh s.a.p1"})
	})
}

func TestAWebhookAsksToBeResentOnlyIfThatCanHelp(t *testing.T) {
	inRig(t, func(r *rig) {
		_, page := r.paid(attempt("a"))
		page.RefundInDashboard(1)
		for _, e := range r.fake.TakeEvents() {
			for err, want := range map[error]int{nil: 200, show.ErrNoOrder: 200, commands.ErrBusy: 503, errors.New("no store"): 503} {
				s := &sales{err: err}
				expect.Equal(r.t, e.Type, []any{r.webhook(s, e), s.asked}, []any{want, []string{"refresh s.a.p1"}})
			}
		}
		for _, foreign := range []string{
			`{"type":"checkout.session.completed","data":{"object":{"id":"cs_x","payment_intent":"pi_x","metadata":{}}}}`,
			`{"type":"refund.created","data":{"object":{"id":"re_x","payment_intent":"pi_x"}}}`,
			`{"type":"invoice.paid","data":{"object":{"payment_intent":{"id":"pi_x"}}}}`,
		} {
			s := new(sales)
			expect.Equal(r.t, foreign, []any{r.webhook(s, stripetest.Event{Body: foreign}), len(s.asked)}, []any{200, 0})
		}
	})
}

func TestAWayBackWorksOnlyForItsOwnAttemptAndPurpose(t *testing.T) {
	inRig(t, func(r *rig) {
		_, page := r.open(attempt("a"))
		for link, want := range map[string][]string{
			page.SuccessURL(): {"refresh s.a.p1"},
			page.CancelURL():  {"abandon s.a.p1"},
			strings.Replace(page.CancelURL(), ".p1", ".p2", 1):        nil,
			strings.Replace(page.SuccessURL(), "/paid/", "/back/", 1): nil,
			"/stripe/paid/s.a.p1/guess":                               nil,
		} {
			s := new(sales)
			response := r.serve(s, http.MethodGet, link, "", "")
			expect.Equal(r.t, link, []any{response.Code, response.Header().Get("Location"), s.asked}, []any{303, "/shows/s?order=s.a", want})
		}
	})
}

func TestOneAttemptCannotUseUpTheAccountsRateOrPutOffItsCancellation(t *testing.T) {
	inRig(t, func(r *rig) {
		r = r.with(func(c *stripe.Config) { c.Limits = stripe.Limits{Account: 1000, Endpoint: 1000} })
		a, _ := r.open(attempt("a"))
		for range 100 {
			_, _ = r.Fetch(r.t.Context(), a)
		}
		expect.Equal(r.t, "requests", r.fake.Calls(), 1+stripe.AsksPerAttempt)
		r.open(attempt("b"))
		got(r.Fetch(commands.InBackground(r.t.Context()), a))(r.t)
		expect.Equal(r.t, "after the deadline", got(r.Cancel(r.t.Context(), a))(r.t).State, show.Abandoned)
	})
}
