package stripe_test

import (
	"strconv"
	"sync"
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestARefusedAccountFailsPingsAndItsAttemptsOpenOnceItIsMended(t *testing.T) {
	inRig(t, func(r *rig) {
		r.fake.RefuseCheckouts("testmode_charges_only")
		other := r.with(func(*stripe.Config) {})
		for range 20 {
			expect.Equal(r.t, "starting fails", failed(r.Start(r.t.Context(), attempt("a"))), true)
			expect.Equal(r.t, "so does another node", failed(other.Fetch(r.t.Context(), attempt("a"))), true)
			expect.Equal(r.t, "and a ping", r.Ping(r.t.Context()) != nil, true)
			time.Sleep(time.Second)
		}
		expect.Equal(r.t, "a fan who gives up", r.cancel(attempt("b")).State, show.Abandoned)
		r.fake.RefuseCheckouts("")
		expect.OK(r.t, r.Ping(r.t.Context()))
		expect.OK(r.t, other.Ping(r.t.Context()))
		a, _ := r.paid(attempt("a"))
		expect.Equal(r.t, "what another node finds", other.fetch(attempt("a")).Reference, a.Reference)
	})
}

func TestAnAccountWithManagedPaymentsTakesCards(t *testing.T) {
	inRig(t, func(r *rig) {
		r.fake.ManagePayments()
		_, page := r.paid(attempt("a"))
		expect.Equal(r.t, "taken", page.Payment().Amount, 1999)
	})
}

func TestAKeyThatCouldNotSeeOrRefundAPaymentStartsNone(t *testing.T) {
	for _, endpoint := range []string{stripetest.ListIntents, stripetest.ListCharges, stripetest.ListRefunds} {
		inRig(t, func(r *rig) {
			r = r.with(func(c *stripe.Config) { c.Key = stripetest.RestrictedKey })
			r.fake.Forbid(endpoint)
			expect.Equal(r.t, "starting fails without "+endpoint, failed(r.Start(r.t.Context(), attempt("a"))), true)
			expect.Equal(r.t, "a ping fails, and Sessions", []any{r.Ping(r.t.Context()) != nil, len(r.fake.Ledger())}, []any{true, 0})
			r.fake.Forbid()
			r.paid(attempt("a"))
		})
	}
}

func TestWhatAnotherAccountHadIsGivenUp(t *testing.T) {
	inRig(t, func(r *rig) {
		open, _ := r.open(attempt("a"))
		paid, _ := r.paid(attempt("b"))
		r.fake.Replace()
		expect.Equal(r.t, "states", []show.AttemptState{r.fetch(open).State, r.cancel(open).State}, []show.AttemptState{show.Abandoned, show.Abandoned})
		report := got(r.Refund(r.t.Context(), paid, refundOf(500)))(r.t)
		expect.Equal(r.t, "the refund", []any{report.State, report.Reason}, []any{show.RefundRejected, "resource_missing"})
		expect.Equal(r.t, "lists", len(got(r.Refunds(r.t.Context(), paid))(r.t))+len(got(r.Disputes(r.t.Context(), paid))(r.t)), 0)
	})
}

func TestAnInquiryIsNoDisputeAndAChargebackFailsRefunds(t *testing.T) {
	inRig(t, func(r *rig) {
		a := attempt("a")
		a.Currency = "ISK"
		a, page := r.paid(a)
		page.Inquire()
		r.fake.EmptyBalance()
		expect.Equal(r.t, "why it is pending", got(r.Refund(r.t.Context(), a, refundOf(500)))(r.t).Reason, "insufficient_funds")
		page.Dispute(1999_00)
		disputes := got(r.Disputes(r.t.Context(), a))(r.t)
		expect.Equal(r.t, "disputes", []any{len(disputes), disputes[0].State, disputes[0].Amount}, []any{1, show.DisputeOpen, int64(1999)})
		for try := range 2 { // the one that was pending, and a new one
			refund := refundOf(500)
			refund.Try += try
			report := got(r.Refund(r.t.Context(), a, refund))(r.t)
			expect.Equal(r.t, "try "+strconv.Itoa(refund.Try), []any{report.State, report.Disputed}, []any{show.RefundRejected, true})
		}
	})
}

func TestCheckoutRateIsTheWholeAccountsAndFallsWhileFansArePutOff(t *testing.T) {
	inRig(t, func(r *rig) {
		quarter := r.with(func(c *stripe.Config) { c.Limits.Share = 0.25 })
		expect.Equal(r.t, "rates", []float64{r.CheckoutRate(), quarter.CheckoutRate()}, []float64{20, 20})

		r.fake.Limit(100, 8) // less than the flags say
		var fans sync.WaitGroup
		admitted := 0
		for end := time.Now().Add(2 * time.Minute); time.Now().Before(end); admitted++ {
			a := attempt(strconv.Itoa(admitted))
			fans.Go(func() { _, _ = r.Start(r.t.Context(), a) })
			time.Sleep(time.Duration(float64(time.Second) / r.CheckoutRate()))
		}
		fans.Wait()
		between(r.t, "fans admitted, where Stripe takes 960", int64(admitted), 600, 1000)
		between(r.t, "fans who had to ask again", int64(admitted-len(r.fake.Ledger())), 0, 40)
		time.Sleep(time.Minute)
		expect.Equal(r.t, "the rate afterwards", r.CheckoutRate(), 20)
	})
}
