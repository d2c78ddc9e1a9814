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

// model is the rules of the sale at their plainest: a list of orders, searched
// anew for every answer. Time is in seconds, and a run is shorter than a day.
type model struct {
	now    int
	orders []*modelOrder
}

const modelPerOrder, modelPerFan = 3, 4

type modelOrder struct {
	name             string
	status           show.OrderStatus
	seats            []string // those that it has now
	since, until     int
	wasted           int // how long it kept seats without buying them
	amount, refunded int64
	attempts         []show.AttemptState
}

func (o *modelOrder) unpaid() bool { return o.status == show.OrderHeld || o.status == show.OrderPaying }

func (o *modelOrder) end(status show.OrderStatus, at int) {
	o.status, o.seats, o.wasted = status, nil, at-o.since
}

func (m *model) wait(seconds int) {
	m.now += seconds
	for _, o := range m.orders {
		if o.status == show.OrderHeld && o.until <= m.now {
			o.end(show.OrderExpired, o.until)
		}
	}
}

func (m *model) hold(name string, seats []string) domain.Code {
	var old *modelOrder
	bought, allowance, taken := 0, 1800, []string{"B3"}
	for _, o := range m.orders {
		if mine := o.name[0] == name[0]; mine && o.unpaid() {
			old = o
			continue
		} else if mine {
			bought, allowance = bought+len(o.seats), allowance-o.wasted
		}
		taken = append(taken, o.seats...)
	}
	until := m.now + min(600, allowance)
	switch {
	case old != nil && slices.Equal(old.seats, seats):
		return ""
	case len(seats) > modelPerOrder:
		return show.OrderLimit
	case bought+len(seats) > modelPerFan:
		return show.FanLimit
	case slices.ContainsFunc(seats, func(seat string) bool { return slices.Contains(taken, seat) }):
		return show.SeatsTaken
	case old == nil && allowance <= 0:
		return show.HoldingLimit
	case old != nil && old.status == show.OrderPaying:
		return show.PaymentInProgress
	case old != nil:
		old.end(show.OrderSuperseded, m.now)
		until = old.until
	}
	_, amount := priced(strings.Join(seats, " "))
	m.orders = append(m.orders, &modelOrder{name: name, status: show.OrderHeld, seats: seats, since: m.now, until: until, amount: amount})
	return ""
}

func (m *model) release(o *modelOrder) domain.Code {
	if o.status == show.OrderHeld {
		o.end(show.OrderReleased, m.now)
	}
	return map[show.OrderStatus]domain.Code{show.OrderPaying: show.PaymentInProgress, show.OrderPaid: show.AlreadyPaid}[o.status]
}

func (m *model) pay(o *modelOrder) domain.Code {
	if o.status == show.OrderHeld {
		o.status, o.attempts = show.OrderPaying, append(o.attempts, show.Open)
		if o.amount == 0 {
			m.settle(o, 0, show.Succeeded)
		}
	}
	return map[show.OrderStatus]domain.Code{
		show.OrderExpired: show.Expired, show.OrderRefunded: show.AlreadyRefunded,
		show.OrderReleased: show.HoldEnded, show.OrderSuperseded: show.HoldEnded,
	}[o.status]
}

func (m *model) settle(o *modelOrder, n int, state show.AttemptState) {
	if was := o.attempts[n]; was == show.Succeeded || was != show.Open && state != show.Succeeded {
		return
	}
	switch o.attempts[n] = state; {
	case state == show.Succeeded && o.unpaid():
		o.status = show.OrderPaid
	case state == show.Succeeded:
		o.repay(o.amount)
	case o.status == show.OrderPaying && m.now >= o.until:
		o.end(show.OrderExpired, m.now)
	case o.status == show.OrderPaying:
		o.status = show.OrderHeld
	}
}

func (o *modelOrder) refundFirstSeat() domain.Code {
	if o.status == show.OrderRefunded {
		return show.AlreadyRefunded
	} else if o.status != show.OrderPaid {
		return show.NotPaid
	}
	_, price := priced(o.seats[0])
	o.seats = o.seats[1:]
	o.repay(price)
	return ""
}

func (o *modelOrder) repay(amount int64) {
	if o.refunded += amount; len(o.seats) == 0 {
		o.status = show.OrderRefunded
	}
}

func TestShowAgreesWithASimpleModel(t *testing.T) {
	seatLists := rapid.SliceOfNDistinct(rapid.SampledFrom(strings.Fields("A1 A2 A3 A4 A5 B1 B2 B3 C1")), 1, 4, rapid.ID)
	outcomes := rapid.SampledFrom([]show.AttemptState{show.Declined, show.Succeeded, show.Abandoned})
	rapid.Check(t, func(t *rapid.T) {
		s, m := onSale(t, show.Changes{MaxPerOrder: new(modelPerOrder), MaxPerFan: new(modelPerFan)}), &model{}
		agree := func(c decider, want domain.Code) {
			_, err := s.run(c)
			equal(t, fmt.Sprintf("%+v", c), domain.CodeOf(err), want)
		}
		holdSeats := func(t *rapid.T) {
			name := fmt.Sprint(rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "fan"), len(m.orders))
			seats := slices.Sorted(slices.Values(seatLists.Draw(t, "seats")))
			agree(hold(name, strings.Join(seats, " ")), m.hold(name, seats))
		}
		// onOrder favours recent orders, since rapid favours small numbers.
		onOrder := func(act func(*rapid.T, *modelOrder)) func(*rapid.T) {
			return func(t *rapid.T) {
				if last := len(m.orders) - 1; last >= 0 {
					act(t, m.orders[last-rapid.IntRange(0, last).Draw(t, "age")])
				} else {
					holdSeats(t)
				}
			}
		}
		report := func(t *rapid.T, o *modelOrder) {
			agree(pay(o.name), m.pay(o))
			if len(o.attempts) > 0 {
				n, state := rapid.IntRange(0, len(o.attempts)-1).Draw(t, "attempt"), outcomes.Draw(t, "state")
				m.settle(o, n, state)
				agree(settle(fmt.Sprint(o.name, ".p", n+1), state), "")
			}
		}
		actions := map[string]func(*rapid.T){
			"hold":    holdSeats,
			"release": onOrder(func(_ *rapid.T, o *modelOrder) { agree(release(o.name), m.release(o)) }),
			"pay":     onOrder(func(_ *rapid.T, o *modelOrder) { agree(pay(o.name), m.pay(o)) }),
			"settle":  onOrder(report),
			"refund": onOrder(func(_ *rapid.T, o *modelOrder) {
				c := refund(o.name, strings.Join(o.seats[:min(1, len(o.seats))], ""))
				agree(c, o.refundFirstSeat())
			}),
			"wait": func(t *rapid.T) {
				m.wait(rapid.SampledFrom([]int{1, 300, 599, 600}).Draw(t, "seconds"))
				s.at(m.now)
			},
			"": func(t *rapid.T) {
				s.after(show.ReadListing{})
				for _, want := range m.orders {
					got := show.ReadOrder{OrderID: id(want.name)}.Answer(s.state)
					tickets := 0
					if want.status == show.OrderPaid {
						tickets = len(want.seats)
					}
					equal(t, "order "+want.name,
						[]any{got.Status, got.HeldUntil, got.Amount, got.Refunded(), len(got.Attempts), len(got.LiveTickets())},
						[]any{want.status, second(want.until), want.amount, want.refunded, len(want.attempts), tickets})
				}
			},
		}
		for range 3 { // one round is too short to use up a fan's allowance
			t.Repeat(actions)
		}
	})
}
