package stripe_test

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestAPassingFaultIsRetriedIntoOneSession(t *testing.T) {
	for _, fault := range []stripetest.Fault{stripetest.LoseRequest, stripetest.LoseReply, stripetest.Throttle, stripetest.Unavailable} {
		inRig(t, func(r *rig) {
			r.fake.Next(stripetest.CreateSession, fault, fault, fault)
			r.open(attempt("a"))
			expect.Equal(r.t, "Sessions after "+string(fault), len(r.fake.Ledger()), 1)
		})
	}
}

func TestAKeyInUseIsNoFailure(t *testing.T) {
	inRig(t, func(r *rig) {
		r.fake.Next(stripetest.CreateSession, stripetest.Linger)
		var first sync.WaitGroup
		first.Go(func() { r.open(attempt("a")) })
		time.Sleep(time.Second)
		_, err := r.Start(r.t.Context(), attempt("a"))
		expect.Equal(r.t, "busy", errors.Is(err, commands.ErrBusy), true)
		first.Wait()
	})
}

func TestAReplayIsNotTakenForThePresent(t *testing.T) {
	inRig(t, func(r *rig) {
		a := attempt("a")
		_, page := r.open(a)
		page.Pay()
		a.PayUntil = a.PayUntil.Add(time.Hour)
		time.Sleep(2 * time.Hour)
		expect.Equal(r.t, "state", r.fetch(a).State, show.Succeeded)
		expect.Equal(r.t, "lists", r.fake.Calls(stripetest.ListSessions), 0)
	})
}

func TestFetchCreatesWhatStartCouldNot(t *testing.T) {
	inRig(t, func(r *rig) {
		c := r.fetch(attempt("a"))
		expect.Equal(r.t, "a later start", got(r.Start(r.t.Context(), attempt("a")))(r.t), c)
		expect.Equal(r.t, "payable", r.fake.Page(c.RedirectURL).Pay(), true)
	})
}

func TestAStartThatFollowsItsCancelGetsNoPage(t *testing.T) {
	inRig(t, func(r *rig) {
		a := attempt("a")
		ended := r.cancel(a)
		expect.Equal(r.t, "state", ended.State, show.Abandoned)
		for _, late := range []time.Duration{0, 2 * stripetest.KeyLifetime} {
			time.Sleep(late)
			expect.Equal(r.t, "the late start", got(r.Start(r.t.Context(), a))(r.t), ended)
		}
		expect.Equal(r.t, "Sessions", len(r.fake.Ledger()), 1)
	})
}

func TestCancelReportsMoneyThatCameFirst(t *testing.T) {
	inRig(t, func(r *rig) {
		a, page := r.open(attempt("a"))
		page.Pay()
		expect.Equal(r.t, "state", r.cancel(a).State, show.Succeeded)
	})
}

func TestAnExpiredSessionStaysOpenForAWhileIfItsFanIsAtTheBank(t *testing.T) {
	inRig(t, func(r *rig) {
		a, page := r.open(attempt("a"))
		page.GoToBank()
		expect.Equal(r.t, "at first", r.cancel(a), commands.Charge{State: show.Open, Reference: a.Reference})
		time.Sleep(26 * time.Minute)
		a.State = r.cancel(a).State
		expect.Equal(r.t, "in the end", a.State, show.Abandoned)
		page.Approve()
		expect.Equal(r.t, "late money", r.fetch(a).State, show.Succeeded)
	})
}

func TestASessionIsFoundWhenItsKeyCannotBeReplayed(t *testing.T) {
	inRig(t, func(r *rig) {
		a := attempt("a")
		_, page := r.open(a)
		page.Pay()
		for i := range 150 { // more than a page
			r.open(attempt(strings.Repeat("b", i+1)))
		}
		moved := r.with(func(c *stripe.Config) { c.PublicURL = "http://127.0.0.1:3" })
		expect.Equal(r.t, "under another public URL", moved.cancel(a).State, show.Succeeded)
		never := attempt("c")
		time.Sleep(stripetest.KeyLifetime)
		expect.Equal(r.t, "a day later", r.fetch(a).State, show.Succeeded)
		expect.Equal(r.t, "one that never began", r.fetch(never).State, show.Abandoned)
		expect.Equal(r.t, "Sessions", len(r.fake.Ledger()), 151)
	})
}

func TestAnAttemptThatCanHaveNoPageEnds(t *testing.T) {
	inRig(t, func(r *rig) {
		r.fake.Next(stripetest.CreateSession, stripetest.FailAfter)
		expect.Equal(r.t, "a 500 fails", failed(r.Start(r.t.Context(), attempt("a"))), true)
		expect.Equal(r.t, "after a 500", r.fetch(attempt("a")).State, show.Abandoned)
		expect.Equal(r.t, "its cancel", r.cancel(attempt("a")).State, show.Abandoned)
		huge := attempt("b")
		huge.Amount = 1e9
		expect.Equal(r.t, "over the maximum", got(r.Start(r.t.Context(), huge))(r.t).State, show.Abandoned)
	})
}

func TestEveryCurrencyOnOfferReachesStripeInItsOwnUnit(t *testing.T) {
	const zeroDecimal = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF"
	inRig(t, func(r *rig) {
		offered := 0
		for n := range 26 * 26 * 26 {
			a := attempt(string([]byte{byte('A' + n/676), byte('A' + n/26%26), byte('A' + n%26)}))
			a.Currency = a.ID[2:5]
			if _, err := r.Minimum(a.Currency); err != nil {
				expect.Equal(r.t, "the refusal", domain.CodeOf(err), domain.Invalid)
				continue
			}
			digits, known := money.Digits(a.Currency)
			expect.Equal(r.t, a.Currency+" is known, with 0 or 2 decimals", known && digits%2 == 0, true)
			want := int64(700_00)
			if a.Amount = []int64{0: 700, 2: 700_00}[digits]; strings.Contains(zeroDecimal, a.Currency) {
				want = 700
			}
			_, page := r.paid(a)
			expect.Equal(r.t, "700 "+a.Currency, page.Payment().Amount, want)
			offered++
		}
		expect.Equal(r.t, "currencies", offered, 45)
	})
}

func TestAnotherAmountCurrencyOrModeIsAMismatch(t *testing.T) {
	for want, alter := range map[*show.Taken]func(*stripetest.Terms){
		{Amount: 1998, Currency: "USD"}: func(t *stripetest.Terms) { t.Amount-- },
		{Amount: 1999, Currency: "JPY"}: func(t *stripetest.Terms) { t.Currency = "jpy" },
		{Amount: 1999, Currency: "USD"}: func(t *stripetest.Terms) { t.Live = false },
		{Amount: 1999, Currency: "USD"}: func(t *stripetest.Terms) { t.Mode = "subscription" },
	} {
		inRig(t, func(r *rig) {
			a, page := r.open(attempt("a"))
			page.Alter(alter)
			page.Pay()
			expect.Equal(r.t, "mismatch", r.fetch(a).Mismatch, want)
		})
	}
}
