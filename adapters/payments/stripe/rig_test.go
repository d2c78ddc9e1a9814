package stripe_test

import (
	"testing"
	"testing/synctest"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// rig is the adapter and the stand-in, with no socket between them and on synctest's clock.
type rig struct {
	*stripe.Processor
	t    *testing.T
	fake *stripetest.Stripe
}

func config(fake *stripetest.Stripe) stripe.Config {
	return stripe.Config{
		Key: stripetest.LiveKey, WebhookSecret: stripetest.WebhookSecret, PublicURL: "http://127.0.0.1:2", BaseURL: fake.URL, Transport: fake,
	}
}

func inRig(t *testing.T, test func(r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test((&rig{t: t, fake: stripetest.New()}).with(func(*stripe.Config) {})) })
}

// with returns another node on the same account.
func (r *rig) with(change func(*stripe.Config)) *rig {
	c := config(r.fake)
	change(&c)
	p, err := stripe.New(c)
	return &rig{got(p, err)(r.t), r.t, r.fake}
}

func attempt(order string) show.Attempt {
	return show.Attempt{
		ID: "s." + order + ".p1", State: show.Open, Amount: 1999, Currency: "USD", Title: "Tour",
		StartedAt: time.Now(), PayUntil: time.Now().Add(15 * time.Minute),
	}
}

// open starts an attempt and records its reference, as the commands would.
func (r *rig) open(a show.Attempt) (show.Attempt, stripetest.Page) {
	r.t.Helper()
	c := got(r.Start(r.t.Context(), a))(r.t)
	a.Reference = c.Reference
	return a, r.fake.Page(c.RedirectURL)
}

func (r *rig) paid(a show.Attempt) (show.Attempt, stripetest.Page) {
	r.t.Helper()
	a, page := r.open(a)
	page.Pay()
	c := r.fetch(a)
	expect.Equal(r.t, "the charge", c, commands.Charge{State: show.Succeeded, Reference: page.Payment().ID})
	a.State, a.Reference = c.State, c.Reference
	return a, page
}

func (r *rig) fetch(a show.Attempt) commands.Charge {
	r.t.Helper()
	return got(r.Fetch(r.t.Context(), a))(r.t)
}

func (r *rig) cancel(a show.Attempt) commands.Charge {
	r.t.Helper()
	return got(r.Cancel(r.t.Context(), a))(r.t)
}

func got[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func failed[T any](_ T, err error) bool { return err != nil }
