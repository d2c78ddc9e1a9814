package simulation

import (
	"maps"
	"slices"
	"strconv"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// tariff returns ticket types, a fee and a tax, by chance. Prices stay above the least that Stripe charges.
func (w *world) tariff() show.Changes {
	return show.Changes{
		TicketTypes: &[]show.TicketType{
			{ID: "child", Prices: map[string]int64{"0": 999 + w.rand.Int64N(3), "1": 2500}},
			{ID: "patron", Prices: map[string]int64{"1": 7777}},
		},
		Fee: &show.Fee{Amount: pick(w, []int64{0, 150}), Percent: pick(w, []float64{0, 10, 12.345})},
		Tax: &show.Tax{Percent: pick(w, []float64{0, 20, 8.875}), Included: w.chance(0.5)},
	}
}

func (w *world) changeTariff() {
	change := show.Correct{Changes: w.tariff()}
	w.untilAnswered(func(n *node) error { _, err := commands.Operate(w.ctx, n.sales, byStaff, w.show, change); return err })
}

// someTypes may name a type that the seat's category does not sell.
func (w *world) someTypes(seatIDs []string) map[string]string {
	types := map[string]string{}
	for _, id := range seatIDs {
		types[id] = pick(w, []string{show.StandardType, show.StandardType, "child", "child", "child", "patron"})
	}
	return types
}

// chooseTypes ends a payment that is under way.
func (f *fan) chooseTypes() {
	before := f.read()
	choice := show.ChooseTypes{OrderID: f.order, TypeChoice: show.TypeChoice{SeatTypes: f.someTypes(before.Items.SeatIDs())}}
	if after, err := f.anyNode().sales.ChooseTypes(f.ctx, f.meta(), choice); err == nil && after.Amount != before.Amount {
		f.fired["types changed while "+string(before.Status)]++
	}
}

// changeATicket gives one ticket another type, on its own seat or another.
func (f *fan) changeATicket() {
	order := f.read()
	if order.Status != show.OrderPaid {
		return
	}
	from := []string{pick(f.world, order.LiveTickets()).SeatID}
	move := show.MoveSeats{OrderID: f.order, From: from, To: pick(f.world, [][]string{from, f.someSeats(1)}), NewTypes: f.someTypes(from), Upgrade: f.chance(0.5)}
	move.Key = f.newKey("move")
	f.amend(move)
}

func (f *fan) newKey(action string) domain.IdempotencyKey {
	return domain.NewIdempotencyKey(action+" "+f.order, strconv.FormatUint(f.rand.Uint64(), 36), nil)
}

func (f *fan) refundKeepingFee() { f.refundSeats(f.oneSeatOrAll(), true) }

// giveGoodwill is taken off later refunds, so from now on Stripe keeps no more than it leaves.
func (f *fan) giveGoodwill() {
	before, goodwill := f.read(), show.RefundGoodwill{OrderID: f.order, Amount: pick(f.world, []int64{1, 150, 1200}), Key: f.newKey("goodwill")}
	f.untilAnswered(func(n *node) error {
		_, err := n.sales.Refund(f.ctx, byStaff, f.order, "asked", goodwill)
		if err == nil {
			f.afterGoodwill = new(due(&before) - goodwill.Amount)
		}
		return err
	})
}

// due is what an order's live tickets cost, with the fees that were kept and that no dispute has taken.
func due(o *show.Order) (sum int64) {
	for _, t := range o.Tickets {
		lost := func(d show.Dispute) bool { return d.AttemptID == t.AttemptID && d.State == show.DisputeLost }
		switch beforeTax := t.Total - t.TaxAdded(); {
		case !t.Void:
			sum += t.Total
		case t.FeeKept && t.Fee > 0 && !slices.ContainsFunc(o.Disputes, lost):
			sum += (2*t.Fee*t.Total + beforeTax) / (2 * beforeTax)
		}
	}
	return sum
}

func (w *world) noteSettlement() {
	w.untilAnswered(func(n *node) (err error) {
		w.settlements[w.show], err = commands.Operate(w.ctx, n.sales, byStaff, w.show, show.ReadSettlement{})
		return err
	})
}

// checkSettlements holds each show's settlement to Stripe's ledger. The settlement counts a refund from when it
// is ordered, so Stripe has refunded that less what is still owed and what staff paid by other means. Disputed
// money is a sum of its own on both sides.
func (w *world) checkSettlements() {
	ledger := map[string][3]int64{}
	for _, p := range w.stripe.Ledger() {
		id := show.Of(p.Metadata["onsale_attempt"])
		ledger[id] = [3]int64{ledger[id][0] + p.Amount, ledger[id][1] + p.Refunded, ledger[id][2] + p.Disputed}
	}
	for _, id := range slices.Sorted(maps.Keys(w.settlements)) {
		s := w.settlements[id]
		var ours [3]int64
		for i, sum := range []int64{s.Totals.Taken, s.Totals.Refunded - s.Money.Owed - s.Money.PaidOutside, s.Totals.Disputed} {
			ours[i] = atStripe(sum, s.Currency)
		}
		if ours != ledger[id] {
			w.fail("settlement: show %s has taken, refunded and lost to disputes %v, and Stripe %v", id, ours, ledger[id])
		}
		for what, sum := range map[string]int64{
			"fees": s.Totals.Fee, "tax": s.Totals.Tax, "fees kept": s.Totals.FeesKept, "money owed": s.Money.Owed, "money paid outside": s.Money.PaidOutside,
			"disputed money": s.Totals.Disputed, "several types": int64(len(s.TicketTypes) - 1),
		} {
			if sum > 0 {
				w.fired["settlement with "+what]++
			}
		}
	}
}
