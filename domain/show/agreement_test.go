package show_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/show"
)

// Every step also passes through sale.recordDue, which holds NextDue to what Due does.
func TestShowAgreesWithASimpleModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := onSale(t, show.Changes{MaxPerOrder: new(modelPerOrder), MaxPerFan: new(modelPerFan), OfferSeconds: new(modelOfferSeconds)})
		s.after(coupon(0, 50, modelCouponUses))
		a := &agreement{sale: s, m: &model{plan: s.state.Plan, blocked: map[string]bool{"B3": true}}}
		actions := a.actions()
		for range 3 { // one round is too short to use up a fan's allowance
			t.Repeat(actions)
		}
		a.m.cancelled = true
		a.after(show.Cancel{})
		a.compare(t)
		a.onOrder(a.report)(t)
		a.compare(t)
	})
}

// agreement gives each command to a show and to the model.
type agreement struct {
	*sale
	m     *model
	named int
}

var (
	anySeat    = rapid.SampledFrom(strings.Fields("B1 B2 B3 C1 A1 A2 A3 A4 A5"))
	anyFan     = rapid.SampledFrom(strings.Fields("a b c d"))
	anyOutcome = rapid.SampledFrom([]show.AttemptState{show.Succeeded, show.Declined, show.Abandoned})
	anyFilter  = rapid.SampledFrom([]string{"B", "", "C", "A"})
)

func (a *agreement) agree(c decider, want domain.Code) {
	_, err := a.run(c)
	equal(a.t, fmt.Sprintf("%+v", c), domain.CodeOf(err), want)
}

func (a *agreement) newOrder(t *rapid.T) string {
	a.named++
	return fmt.Sprint(anyFan.Draw(t, "fan"), a.named)
}

// onOrder favours recent orders, since rapid favours small numbers.
func (a *agreement) onOrder(act func(*rapid.T, *modelOrder)) func(*rapid.T) {
	return func(t *rapid.T) {
		if last := len(a.m.orders) - 1; last >= 0 {
			act(t, a.m.orders[last-rapid.IntRange(0, last).Draw(t, "age")])
		} else {
			a.hold(t)
		}
	}
}

func (a *agreement) hold(t *rapid.T) {
	o := &modelOrder{name: a.newOrder(t), coupon: rapid.Bool().Draw(t, "coupon")}
	c := best(o.name, show.Best{})
	if rapid.Bool().Draw(t, "best") {
		o.wish = show.Best{Quantity: rapid.IntRange(1, 4).Draw(t, "quantity"), Category: anyFilter.Draw(t, "category"), AllowSplit: rapid.Bool().Draw(t, "split")}
		*c.Best = o.wish
	} else {
		o.seats = slices.Sorted(slices.Values(rapid.SliceOfNDistinct(anySeat, 1, 4, rapid.ID).Draw(t, "seats")))
		c = hold(o.name, strings.Join(o.seats, " "))
	}
	if o.coupon {
		c = withCoupon(c)
	}
	a.agree(c, a.m.hold(o))
}

func (a *agreement) report(t *rapid.T, o *modelOrder) {
	a.agree(pay(o.name), a.m.pay(o))
	if len(o.attempts) > 0 {
		n, state := rapid.IntRange(0, len(o.attempts)-1).Draw(t, "attempt"), anyOutcome.Draw(t, "state")
		a.m.settleDown()
		a.m.settle(o, n, state)
		a.agree(settle(fmt.Sprint(o.name, ".p", n+1), state), "")
	}
}

func (a *agreement) actions() map[string]func(*rapid.T) {
	m := a.m
	firstSeat := func(o *modelOrder) string { return strings.Join(o.seats[:min(1, len(o.seats))], "") }
	return map[string]func(*rapid.T){
		"":        a.compare,
		"a hold":  a.hold,
		"settle":  a.onOrder(a.report),
		"pay":     a.onOrder(func(_ *rapid.T, o *modelOrder) { a.agree(pay(o.name), m.pay(o)) }),
		"release": a.onOrder(func(_ *rapid.T, o *modelOrder) { a.agree(release(o.name), m.release(o)) }),
		"extend":  a.onOrder(func(_ *rapid.T, o *modelOrder) { a.agree(extend(o.name), m.extend(o)) }),
		"cancel":  a.onOrder(func(_ *rapid.T, o *modelOrder) { a.agree(cancel(o.name), m.cancel(o)) }),
		"reissue": a.onOrder(func(_ *rapid.T, o *modelOrder) { a.agree(show.Reissue{OrderID: id(o.name)}, o.needsTickets()) }),
		"refund": a.onOrder(func(_ *rapid.T, o *modelOrder) {
			c := refund(o.name, firstSeat(o))
			a.agree(c, o.refundFirstSeat())
		}),
		"move": a.onOrder(func(t *rapid.T, o *modelOrder) {
			to := anySeat.Draw(t, "to")
			c := move(o.name, firstSeat(o), to)
			a.agree(c, m.moveFirstSeat(o, to))
		}),
		"give": func(t *rapid.T) {
			name, seat := a.newOrder(t), anySeat.Draw(t, "seat")
			a.agree(give(name, seat), m.give(name, seat))
		},
		"block": func(t *rapid.T) {
			seat, blocked := anySeat.Draw(t, "seat"), rapid.Bool().Draw(t, "blocked")
			a.after(a.block(seat, blocked))
			m.blocked[seat] = blocked
		},
		"a party": func(t *rapid.T) {
			c := join(a.newOrder(t), rapid.IntRange(1, 4).Draw(t, "quantity"), strings.Fields(anyFilter.Draw(t, "category"))...)
			c.AllowSplit = rapid.Bool().Draw(t, "split")
			a.agree(c, m.join(c))
		},
		"leave": func(t *rapid.T) {
			fan := anyFan.Draw(t, "fan")
			m.waiting = slices.DeleteFunc(m.waiting, func(p show.JoinWaitlist) bool { return p.FanID == fan })
			a.after(show.LeaveWaitlist{FanID: fan})
		},
		"suspend": func(t *rapid.T) {
			m.suspended = !m.suspended && rapid.Bool().Draw(t, "suspended")
			a.after(show.Correct{Suspended: new(m.suspended)})
		},
		"extend all": func(*rapid.T) {
			m.extendAll(100)
			a.after(show.ExtendAll{Seconds: 100})
		},
		"a wait": func(t *rapid.T) {
			m.now += rapid.SampledFrom([]int{600, 1, 300, 599}).Draw(t, "seconds")
			a.at(m.now)
		},
	}
}

func (a *agreement) compare(t *rapid.T) {
	a.m.settleDown()
	a.recordDue()
	for _, want := range a.m.orders {
		read := show.ReadOrder{OrderID: id(want.name)}
		_, err := read.Decide(a.state, a.now)
		equal(t, "reading order "+want.name, err, nil)
		got, seats := read.Answer(a.state), []string{}
		if got.Unpaid() {
			seats = got.Items.SeatIDs()
		}
		for _, ticket := range got.LiveTickets() {
			seats = append(seats, ticket.SeatID)
		}
		equal(t, "order "+want.name,
			[]any{got.Status, got.HeldUntil, got.Amount, got.Refunded(), len(got.Attempts), slices.Sorted(slices.Values(seats))},
			[]any{want.status, second(want.until), want.amount, want.refunded, len(want.attempts), slices.Sorted(slices.Values(ids(strings.Join(want.seats, " "))))})
	}
	for n, p := range a.m.waiting {
		equal(t, "the position of "+p.FanID, p.Answer(a.state).Position, n+1)
	}
	free := 0
	for _, seat := range a.m.plan.Seats {
		if seat.Access == "" && a.m.free(seat.Section+seat.Number, nil) {
			free++
		}
	}
	equal(t, "free seats", show.ReadStock{}.Answer(a.state).Free, free)
}
