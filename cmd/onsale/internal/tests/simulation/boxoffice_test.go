package simulation

import (
	"slices"
	"strconv"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// The actions in bulk here concern one order each, since the commands for several would race, and a seed must repeat.

// getSeats is the fan's own hold, or now and then an offer from staff.
func (f *fan) getSeats(choice show.Choice) (err error) {
	if !f.chance(0.15) {
		_, err = f.anyNode().sales.Hold(f.ctx, f.meta(), show.Hold{OrderID: f.order, FanID: f.id, Choice: choice})
		return err
	}
	offer := show.OfferSeats{OrderID: f.order, FanID: f.id, Choice: choice, Seconds: 600, Key: domain.NewIdempotencyKey("offer", f.id, choice)}
	f.untilAnswered(func(n *node) error {
		_, err = n.sales.Offer(f.ctx, byStaff, "asked", offer)
		return err
	})
	return err
}

// moveOut clears one of the fan's seats, with a preview or without.
func (f *fan) moveOut() {
	order := f.read()
	if order.Status != show.OrderPaid {
		return
	}
	seats := seating.Selection{SeatIDs: []string{pick(f.world, order.LiveTickets()).SeatID}}
	request := commands.Clear{ClearingTerms: show.ClearingTerms{Seats: seats, Upgrade: f.chance(0.5), AllowSplit: true}, Reason: "a camera"}
	if f.chance(0.5) { // with no other seat of its category free, the fan gets a cheaper one or an upgrade
		others := seating.Selection{Categories: []string{strconv.Itoa(slices.Index(f.seats, seats.SeatIDs[0]) % 2)}}
		allocate := func(to show.Allocation) {
			f.untilAnswered(func(n *node) error {
				_, err := n.sales.Allocate(f.ctx, byStaff, f.show, others, to, "a camera", "")
				return err
			})
		}
		allocate(show.BlockedAllocation)
		defer allocate(show.GeneralAllocation)
	}
	if f.chance(0.5) {
		plan, _ := f.anyNode().sales.PreviewClearing(f.ctx, byStaff, f.show, request.ClearingTerms)
		for _, m := range plan.Moves {
			request.Moves = append(request.Moves, m.Relocate)
		}
	}
	f.untilAnswered(func(n *node) error {
		cleared, err := n.sales.Clear(f.ctx, byStaff, f.show, request)
		if slices.ContainsFunc(cleared.Moved, func(m show.Relocate) bool { return m.Upgrade }) {
			f.fired["free upgrade"]++
		}
		return err
	})
}

func (f *fan) refundInBulk() {
	key := domain.NewIdempotencyKey("refund in bulk", f.id, f.id)
	f.untilAnswered(func(n *node) error {
		all, err := n.sales.Purchases(f.ctx, f.show)
		if err == nil {
			own := slices.DeleteFunc(all, func(p show.Purchase) bool { return p.FanID != f.id })
			_, err = n.sales.RefundInBulk(f.ctx, byStaff, f.show, commands.BulkRefund{Purchases: own, Reason: "a bot", Key: key})
		}
		return err
	})
}
