package simulation

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/domain/show"
	"onsale/projections/audit"
)

// atStripe does not use the adapter's table, which is under test.
func atStripe(amount int64, currency string) int64 {
	if currency == "ISK" {
		return amount * 100
	}
	return amount
}

// checkOrders holds each order's tickets and kept fees against the money that Stripe has kept for it.
func (w *world) checkOrders() {
	payments := map[string][]stripetest.Payment{}
	for _, p := range w.stripe.Ledger() {
		if order := show.OrderOf(p.Metadata["onsale_attempt"]); p.Amount > 0 {
			payments[order] = append(payments[order], p)
		}
	}
	for _, f := range w.fans {
		var kept int64
		keptPayments := 0
		for _, p := range payments[f.order] {
			if kept += p.Amount - p.Refunded - p.Disputed; p.Refunded+p.Disputed < p.Amount {
				keptPayments++
			}
		}
		worth, leftOwed, balance := due(&f.final), int64(0), f.final.Balances()[0]
		if f.afterGoodwill != nil {
			worth = min(worth, *f.afterGoodwill)
		}
		if f.ifRefundFails == leaveOwed {
			leftOwed = balance.Failed
		}
		worth = atStripe(worth, f.final.Currency)
		switch kept += f.goodwill - atStripe(leftOwed+balance.PaidOutside, f.final.Currency); {
		case keptPayments > 1, len(payments[f.order]) > 1 && !f.slowBank:
			w.fail("charged twice: order %s has the payments %v", f.order, payments[f.order])
		case kept < worth:
			w.fail("a ticket without money: order %s has tickets for %d, and the payments %v", f.order, worth, payments[f.order])
		case kept > worth:
			w.fail("money without tickets or a refund: order %s has tickets for %d, and the payments %v", f.order, worth, payments[f.order])
		case f.final.OpenAttempt() != nil, f.final.Owed() > leftOwed, f.final.Status == show.OrderNeedsReview:
			w.fail("unsettled: order %s is %+v", f.order, f.final)
		}
		w.fired["order ends "+string(f.final.Status)]++
		if f.final.Origin == show.BoxOffice {
			w.fired["offer ends "+string(f.final.Status)]++
		}
		for _, r := range f.final.Refunds {
			w.fired["refund for "+string(r.Cause)]++
			w.fired["refund ends "+string(r.State)]++
			if r.PartOf != "" {
				w.fired["refund in parts"]++
			}
		}
		for _, t := range f.final.Transfers {
			w.fired["transfer "+string(t.State)]++
		}
		for _, d := range f.final.Disputes {
			w.fired["dispute "+string(d.State)]++
		}
	}
}

func (w *world) checkTotals() {
	var ours, theirs [3]int64
	for _, p := range w.stripe.Ledger() {
		theirs = [3]int64{theirs[0] + p.Amount, theirs[1] + p.Refunded, theirs[2] + p.Disputed}
	}
	w.stripe.Intercept(nil)
	account, err := stripe.Open(w.config(w.stripe))
	w.must(err)
	report, err := audit.Run(w.ctx, w.log, audit.Options{Ledgers: []audit.Ledger{account}})
	w.must(err)
	for _, f := range report.Findings {
		w.fail("the audit finds: %+v", f)
	}
	for _, s := range report.Streams {
		if s.Show == nil { // a door
			continue
		}
		for i, sum := range []int64{s.Show.Taken, s.Show.Refunded, s.Show.Disputed} {
			ours[i] += atStripe(sum, s.Show.Currency)
		}
	}
	if ours != theirs {
		w.fail("totals: the log has taken, refunded and lost to disputes %v, and Stripe %v", ours, theirs)
	}
}

// digest covers all that a run did, but for the events' random ids.
func (w *world) digest() string {
	var all strings.Builder
	streams, _ := w.log.Streams(w.ctx)
	for _, name := range streams {
		for _, r := range w.log.Records(name) {
			fmt.Fprintf(&all, "%s %d %s %s\n", r.Type, r.At.UnixMicro(), r.Meta, r.Data)
		}
	}
	fmt.Fprint(&all, w.stripe.Ledger(), w.fired)
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(all.String())))
}
