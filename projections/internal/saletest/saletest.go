// Package saletest makes random sales that use every command of a show, for the
// tests of the views and of the audit.
package saletest

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/showtest"
)

// Draft is a hall of 30 places, small enough for fans to collide and to sell out.
// It has an aisle, and free, blocked, accessible and standing places.
func Draft(tb testing.TB, showID string, onsale time.Time) show.Draft {
	tb.Helper()
	seats := make([]seating.Seat, 26)
	for i := range seats {
		seats[i] = seating.Seat{Section: "A", Row: strconv.Itoa(1 + i/13), Number: strconv.Itoa(i), Category: "Silver", X: float64(i % 13), Y: float64(i / 13)}
	}
	for i, category := range []string{"Gold", "Gold", "Gold", "Gold", "Guest"} {
		seats[i].Category = category
	}
	seats[8].AisleAfter = true
	seats[23].Access, seats[24].Access, seats[25].Access = seating.Wheelchair, seating.Companion, seating.Companion
	plan, err := seating.NewPlan(seats)
	if err == nil {
		plan, err = plan.WithStanding([]seating.StandingSection{{Section: "Floor", Category: "Silver", Capacity: 4}})
	}
	if err != nil {
		tb.Fatal(err)
	}
	draft, err := show.NewDraft(showID, show.Changes{
		Name: &showID, Currency: new("EUR"), TimeZone: new("UTC"), OnsaleAt: &onsale, StartsAt: new(onsale.AddDate(1, 0, 0)),
		Prices: map[string]int64{"Gold": 9500, "Silver": 4001, "Guest": 0}, MaxPerOrder: new(3), MaxPerFan: new(4),
	}, plan, seating.Selection{SeatIDs: []string{plan.Seats[5].ID}})
	if err != nil {
		tb.Fatal(err)
	}
	return draft
}

// Command is any command of a show.
type Command interface {
	Decide(*show.Show, time.Time) ([]domain.Event, error)
}

// Dice chooses what happens next to one show.
type Dice struct {
	ShowID string
	// Orders counts the ids handed out, which are the show's, a dot and a number from 1.
	Orders int

	r     *rand.Rand
	state *show.Show
	now   time.Time
	lost  domain.Outages // outages for which the next roll extends the holds
	steps []Command      // that are left of something that takes several commands
}

// Roll returns a random command, which may be refused, and how long to wait after it. It never
// cancels the show, since little can happen after a cancellation.
func (d *Dice) Roll(r *rand.Rand, state *show.Show, now time.Time) (Command, time.Duration) {
	d.r, d.state, d.now = r, state, now
	if lost := d.lost; lost != nil {
		d.lost = nil
		return extendForOutages{lost}, 0
	}
	// No event may fall within an outage, so it ends before anything is due.
	if next := state.NextDue(now); r.IntN(40) == 0 && next.After(now.Add(time.Minute)) {
		d.lost = domain.Outages{{From: now, Until: now.Add(time.Minute)}}
		return show.ReadListing{}, time.Minute
	}
	switch n := r.IntN(100); {
	case len(d.steps) > 0 && r.IntN(3) == 0:
		return d.nextStep(), 0
	case r.IntN(14) == 0:
		return d.afterSale(), 0
	case n == 0:
		return d.changePlan(), 0
	case n < 3:
		return d.pricing(), 0
	case n < 30:
		return d.fan(), 0
	case n < 66:
		return d.payment(), 0
	case n < 80:
		return d.support(), 0
	case n < 87:
		return d.repayment(), 0
	case n < 93:
		return d.operator(), 0
	case n < 99:
		return show.ReadListing{}, time.Duration(r.Int64N(5*60e6)) * time.Microsecond
	}
	return show.ReadListing{}, time.Duration(r.IntN(20)) * time.Hour
}

// extendForOutages is what the writer does first after an outage of the store.
type extendForOutages struct{ lost domain.Outages }

func (c extendForOutages) Decide(s *show.Show, now time.Time) ([]domain.Event, error) {
	return s.ExtendForOutages(c.lost, now), nil
}

func (d *Dice) fan() Command {
	fan := fmt.Sprint("fan", d.r.IntN(8))
	switch n := d.r.IntN(31); {
	case n < 19:
		coupon := oneOf(d.r, "", "", "", "amount", "percent", "gold", "single")
		return show.Hold{OrderID: d.newOrder(), FanID: fan, Choice: d.choice(), CouponID: coupon, Presale: d.presale(), Unchecked: true} // these sales have no line
	case n < 21:
		return show.Release{OrderID: d.order(show.OrderHeld).ID}
	case n < 24:
		return show.Extend{OrderID: d.order(show.OrderHeld).ID}
	case n < 27:
		return d.chooseTypes()
	case n < 30:
		party := show.Party{Quantity: 1 + d.r.IntN(3), Categories: oneOf(d.r, nil, []string{"Gold"}), AllowSplit: d.r.IntN(3) == 0}
		return show.JoinWaitlist{OrderID: d.newOrder(), FanID: fan, Party: party}
	}
	return show.LeaveWaitlist{FanID: fan}
}

func (d *Dice) choice() show.Choice {
	c := d.places()
	if d.r.IntN(3) == 0 {
		c.TypeChoice = d.types(c.SeatIDs)
	}
	return c
}

func (d *Dice) places() show.Choice {
	size, wheelchair := 1+d.r.IntN(3), d.r.IntN(3) == 0
	switch d.r.IntN(6) {
	case 0:
		return show.Choice{Best: &show.Best{Quantity: size}, Wheelchair: wheelchair}
	case 1:
		return show.Choice{SeatIDs: d.seats(d.r.IntN(2)), Standing: []seating.Standing{{Section: "Floor", Quantity: size}}}
	}
	return show.Choice{SeatIDs: d.seats(size), Wheelchair: wheelchair}
}

func (d *Dice) payment() Command {
	if d.r.IntN(5) < 2 {
		return show.Pay{OrderID: d.order(show.OrderHeld).ID, Processor: "bank"}
	}
	o := d.order(oneOf(d.r, show.OrderPaying, show.OrderPaying, show.OrderCancelled, show.OrderExpired, ""))
	if len(o.Attempts) == 0 {
		return show.ReadListing{}
	}
	a := oneOf(d.r, o.Attempts...)
	c := show.Settle{AttemptID: a.ID, Reference: "pay_" + a.ID, State: oneOf(d.r, show.Open, show.Succeeded, show.Succeeded, show.Declined, show.Declined, show.Abandoned)}
	if d.r.IntN(8) == 0 {
		c.Mismatch = &show.Taken{Amount: a.Amount + 100*d.r.Int64N(3) - 100, Currency: oneOf(d.r, "EUR", "EUR", "USD")}
	}
	return c
}

func (d *Dice) support() Command {
	o := d.order(show.OrderPaid)
	some := o.Items.SeatIDs()[:d.r.IntN(len(o.Items.SeatIDs())+1)]
	if len(some) == 0 {
		some = nil
	}
	switch n := d.r.IntN(17); {
	case n >= 15:
		return show.MoveSeats{OrderID: o.ID, From: some, To: some, NewTypes: d.seatTypes(some), Upgrade: d.r.IntN(3) == 0}
	case n == 14:
		return d.goodwill()
	case n < 4:
		return show.RefundSeats{OrderID: o.ID, SeatIDs: some, KeepFee: d.r.IntN(2) == 0}
	case n < 5:
		return show.RefundInBulk{OrderID: o.ID}
	case n < 8:
		return show.MoveSeats{OrderID: o.ID, From: some, To: d.seats(len(some)), NewTypes: oneOf(d.r, nil, nil, d.seatTypes(some)), Upgrade: d.r.IntN(3) == 0}
	case n < 9:
		return show.Reissue{OrderID: o.ID, SeatIDs: some}
	case n < 10:
		return show.CancelOrder{OrderID: d.order(oneOf(d.r, show.OrderHeld, show.OrderPaying)).ID}
	case n < 11 && d.r.IntN(2) == 0:
		return show.OfferSeats{
			OrderID: d.newOrder(), FanID: fmt.Sprint("fan", d.r.IntN(8)), Choice: d.choice(), Seconds: d.r.IntN(900),
			CouponID: oneOf(d.r, "", "", "percent", "gold"), ReplaceBasket: d.r.IntN(2) == 0,
		}
	case n < 11:
		return show.Give{OrderID: d.newOrder(), FanID: fmt.Sprint("fan", d.r.IntN(8)), Choice: d.choice(), Processor: "bank"}
	}
	if o = d.order(show.OrderNeedsReview); d.r.IntN(4) == 0 {
		return show.RefundSeats{OrderID: o.ID}
	}
	return show.Attach{OrderID: o.ID, SeatIDs: d.seats(len(o.Items)), NewTypes: oneOf(d.r, nil, d.seatTypes(o.Items.SeatIDs()))}
}

func (d *Dice) repayment() Command {
	o := d.order(oneOf(d.r, show.OrderRefunded, show.OrderRefunded, show.OrderPaid, show.OrderNeedsReview))
	if paid := o.LiveTickets(); len(paid) > 0 && len(d.steps) == 0 && d.r.IntN(8) == 0 { // a refund that waits for a dispute, which chance alone seldom gives
		dispute := func(state show.DisputeState) Command {
			a := o.Attempt(paid[0].AttemptID)
			return show.Reconcile{AttemptID: a.ID, Disputes: []show.DisputeReport{{Reference: fmt.Sprint("dp_", a.ID, 1), Amount: max(a.Amount, 1), State: state}}}
		}
		d.steps = []Command{show.RefundSeats{OrderID: o.ID}, dispute(show.DisputeWon)}
		return dispute(show.DisputeOpen)
	}
	if len(o.Attempts) > 0 && d.r.IntN(5) == 0 {
		a, nth := oneOf(d.r, o.Attempts...), 1+d.r.Int64N(2)
		return show.Reconcile{AttemptID: a.ID, Disputes: []show.DisputeReport{{
			Reference: fmt.Sprint("dp_", a.ID, nth), Amount: max(a.Amount/nth, 1), State: oneOf(d.r, show.DisputeOpen, show.DisputeWon, show.DisputeLost),
		}}}
	}
	if len(o.Attempts) > 0 && d.r.IntN(4) == 0 {
		a := oneOf(d.r, o.Attempts...)
		dashboard := show.RefundReport{Reference: fmt.Sprint("re_", d.r.Int()), Amount: a.Amount / (1 + d.r.Int64N(3)), State: show.RefundPaid}
		if dashboard.Amount > 0 {
			return showtest.SettleRefund{AttemptID: a.ID, RefundReport: dashboard}
		}
	}
	if len(o.Refunds) == 0 {
		return show.ReadListing{}
	}
	refund := oneOf(d.r, o.Refunds...)
	if refund.State == show.RefundRejected && d.r.IntN(3) == 0 {
		return show.SettleRefundOutside{RefundID: refund.ID}
	}
	if refund.State == show.RefundRejected {
		return show.RetryRefund{RefundID: refund.ID}
	}
	return showtest.SettleRefund{AttemptID: refund.AttemptID, RefundReport: show.RefundReport{
		Key: refund.Key(), Reference: "re_" + refund.Key(), Amount: refund.Amount, Reason: oneOf(d.r, "", "insufficient_funds"),
		State: oneOf(d.r, show.RefundPending, show.RefundPaid, show.RefundPaid, show.RefundRejected),
	}}
}

func (d *Dice) operator() Command {
	r := d.r
	switch n := r.IntN(60); {
	case n < 16:
		return show.Correct{Suspended: new(r.IntN(8) == 0), Changes: show.Changes{
			Name: new(fmt.Sprint("Gig ", r.IntN(9))), Prices: map[string]int64{"Silver": r.Int64N(4) * 4001},
			HoldSeconds: new(300 + r.IntN(600)), PaymentSeconds: new(1 + r.IntN(300)), ExtensionSeconds: new(r.IntN(600)),
			OfferSeconds: new(60 + r.IntN(1800)), MaxPerOrder: new(2 + r.IntN(2)), MaxPerFan: new(3 + r.IntN(6)),
			LatePayment: new(oneOf(r, show.RefundLatePayment, show.ReviewLatePayment)),
		}}
	case n < 17:
		return show.Correct{Changes: show.Changes{Room: &show.RoomChanges{}}}
	case n < 21:
		return show.CloseRoom{}
	case n < 22:
		return show.ReleaseAccessible{}
	case n < 28:
		return show.CreateCoupon{Coupon: oneOf(r,
			show.Coupon{ID: "amount", AmountOff: 5003, MaxRedemptions: 6, MaxPerFan: 1},
			show.Coupon{ID: "percent", PercentOff: 33.33, MaxRedemptions: 12, MaxPerFan: 2})}
	case n < 40:
		places := len(d.state.Plan.Seats)
		return oneOf(r,
			show.Allocate{SeatIDs: d.state.Plan.IDs([]int{r.IntN(places)}), To: show.BlockedAllocation},
			show.Allocate{SeatIDs: d.state.Plan.IDs(r.Perm(places)[:places/5]), To: oneOf[show.Allocation](r, "artist", "house")},
			show.Allocate{SeatIDs: d.state.Plan.IDs(r.Perm(places)[:places/3]), To: show.GeneralAllocation})
	case n < 43:
		return d.phases()
	case n < 48:
		return show.ExtendAll{Seconds: 1 + r.IntN(400)}
	}
	return show.ReportPayments{Down: r.IntN(2) == 0}
}

func (d *Dice) newOrder() string {
	d.Orders++
	return fmt.Sprint(d.ShowID, ".", d.Orders)
}

// order tries to find a recent order in this status. Failing that it returns any, or none.
func (d *Dice) order(status show.OrderStatus) (found show.Order) {
	for reach := 2; reach < 50 && (found.ID == "" || found.Status != status && status != ""); reach++ {
		read := show.ReadOrder{OrderID: fmt.Sprint(d.ShowID, ".", d.Orders-d.r.IntN(reach*reach/8+2))}
		if _, err := read.Decide(d.state, d.now); err == nil {
			found = read.Answer(d.state)
		}
	}
	return found
}

func (d *Dice) seats(n int) (ids []string) {
	for _, i := range d.r.Perm(len(d.state.Plan.Seats))[:n] {
		ids = append(ids, d.state.Plan.Seats[i].ID)
	}
	return ids
}

func oneOf[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }
