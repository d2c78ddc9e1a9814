package stripe_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/domain/testkit/expect"
)

func TestABadConfigIsRefusedByNameWithoutItsSecrets(t *testing.T) {
	for _, c := range []struct {
		want   string
		change func(*stripe.Config)
	}{
		{"ONSALE_STRIPE_KEY", func(c *stripe.Config) { c.Key = "" }},
		{"ONSALE_STRIPE_KEY", func(c *stripe.Config) { c.Key = "pk_live_standIn" }},
		{"ONSALE_STRIPE_WEBHOOK_SECRET", func(c *stripe.Config) { c.WebhookSecret = "" }},
		{"ONSALE_STRIPE_WEBHOOK_SECRET", func(c *stripe.Config) { c.WebhookSecret = c.Key }},
		{"--public-url", func(c *stripe.Config) { c.PublicURL = "" }},
		{"--stripe-share", func(c *stripe.Config) { c.Limits.Share = 2 }},
		{"loopback", func(c *stripe.Config) { c.BaseURL = "/no-host" }},
	} {
		bad := config(stripetest.New())
		c.change(&bad)
		if _, err := stripe.New(bad); !strings.Contains(fmt.Sprint(err), c.want) || strings.Contains(err.Error(), "standIn") {
			t.Errorf("got %v, want a word on %s", err, c.want)
		}
	}
}

func TestTestAndLiveKeysAreDifferentProcessors(t *testing.T) {
	inRig(t, func(r *rig) {
		for key, want := range map[string][]any{"sk_live_a": {"stripe", false}, "rk_live_test_a": {"stripe", false}, "rk_test_a": {"stripe_test", true}} {
			p := r.with(func(c *stripe.Config) { c.Key = key })
			expect.Equal(r.t, key, []any{p.Name(), p.Test()}, want)
		}
	})
}

func TestAnErrorNeverQuotesTheKey(t *testing.T) {
	for _, fault := range []stripetest.Fault{stripetest.None, stripetest.Unavailable} {
		inRig(t, func(r *rig) {
			r.fake.Always(fault)
			_, err := r.with(func(c *stripe.Config) { c.Key = "sk_live_revoked" }).Start(r.t.Context(), attempt("a"))
			if err == nil || strings.Contains(err.Error(), "revoked") {
				r.t.Errorf("got %v", err)
			}
		})
	}
}

func TestARequestCarriesNoTelemetryAndOffersOnlyCardsAtOurPrice(t *testing.T) {
	inRig(t, func(r *rig) {
		r.open(attempt("a")) // stripe-go reports on each request with the next
		var sent stripetest.Call
		r.fake.Intercept(func(c stripetest.Call) stripetest.Fault { sent = c; return stripetest.None })
		r.open(attempt("b"))
		expect.Equal(r.t, "headers", slices.Sorted(maps.Keys(sent.Header)), []string{"Authorization", "Content-Type", "Idempotency-Key", "Stripe-Version", "User-Agent"})
		expect.Equal(r.t, "the agent and key", []string{sent.Header.Get("User-Agent"), sent.Header.Get("Idempotency-Key")}, []string{"onsale", "s.b.p1"})
		for field, want := range map[string]string{
			"payment_method_types[0]": "card", "payment_method_types[1]": "", "adaptive_pricing[enabled]": "false",
			"metadata[onsale_attempt]": "s.b.p1", "payment_intent_data[metadata][onsale_attempt]": "s.b.p1",
		} {
			expect.Equal(r.t, field, sent.Form.Get(field), want)
		}
	})
}
