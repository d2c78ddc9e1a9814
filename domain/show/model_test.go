package show_test

import (
	"slices"
	"strings"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// model is the rules of the sale at their plainest: a list of orders, searched
// anew for every answer. Time is in seconds, and a run is shorter than a day.
type model struct {
	plan                 *seating.Plan
	now                  int
	orders               []*modelOrder
	blocked              map[string]bool // whether or not an order has them
	waiting              []show.JoinWaitlist
	suspended, cancelled bool
}

const modelPerOrder, modelPerFan, modelCouponUses, modelOfferSeconds = 3, 4, 2, 900

type modelOrder struct {
	name             string
	status           show.OrderStatus
	seats            []string // those that it has now
	prices           []int64
	wish             show.Best
	since, until     int
	granted          int // time that its fan did not ask for
	wasted           int // how long it kept seats without buying them
	amount, refunded int64
	attempts         []show.AttemptState

	gift, offer, coupon, extended, endedUnpaid bool
}

func (o *modelOrder) unpaid() bool { return o.status == show.OrderHeld || o.status == show.OrderPaying }

func (o *modelOrder) end(status show.OrderStatus, at int) {
	o.status, o.seats, o.coupon, o.endedUnpaid = status, nil, false, true
	o.wasted = max(0, min(at, max(at, o.until)-o.granted)-o.since)
}

type modelFan struct {
	unpaid            *modelOrder
	bought, allowance int
	offersLetGo       int
}

func (m *model) fan(name string) modelFan {
	f := modelFan{allowance: 1800}
	for _, o := range m.orders {
		switch {
		case o.name[0] != name[0], o.gift:
		case o.unpaid():
			f.unpaid = o
		default:
			f.bought, f.allowance = f.bought+len(o.seats), f.allowance-o.wasted
			if o.offer && o.endedUnpaid {
				f.offersLetGo++
			}
		}
	}
	return f
}

func (f modelFan) limit(seats int) domain.Code {
	return firstOf(refusal{seats > modelPerOrder, show.OrderLimit}, refusal{f.bought+seats > modelPerFan, show.FanLimit})
}

type refusal struct {
	applies bool
	code    domain.Code
}

func firstOf(refusals ...refusal) domain.Code {
	for _, r := range refusals {
		if r.applies && r.code != "" {
			return r.code
		}
	}
	return ""
}

// owned reports whether an order other than own has the seat.
func (m *model) owned(seat string, own *modelOrder) bool {
	return slices.ContainsFunc(m.orders, func(o *modelOrder) bool { return o != own && slices.Contains(o.seats, seat) })
}

func (m *model) free(seat string, own *modelOrder) bool {
	return !m.blocked[seat] && !m.owned(seat, own)
}

func (m *model) best(quantity int, split bool, categories []string, own *modelOrder) (seats []string) {
	b := bruteForce{plan: m.plan, wanted: func(s *seating.Seat) bool { return len(categories) == 0 || slices.Contains(categories, s.Category) }}
	for _, s := range m.plan.Seats {
		b.open = append(b.open, s.Access == "" && m.free(s.Section+s.Number, own))
	}
	for _, i := range b.best(quantity, split) {
		seats = append(seats, m.plan.Seats[i].Section+m.plan.Seats[i].Number)
	}
	return seats
}

func (m *model) claim(o *modelOrder) {
	o.status, o.since = show.OrderHeld, m.now
	o.prices = items(strings.Join(o.seats, " ")).Totals()
	for n := range o.prices {
		if o.gift {
			o.prices[n] = 0
		} else if o.coupon {
			o.prices[n] /= 2
		}
		o.amount += o.prices[n]
	}
	m.orders = append(m.orders, o)
}

// settleDown does all that is due, so it leaves no party unserved that fits.
func (m *model) settleDown() {
	for _, o := range m.orders {
		if o.status == show.OrderHeld && o.until <= m.now {
			o.end(show.OrderExpired, o.until)
		}
		if m.cancelled {
			m.cancel(o)
		}
		for m.cancelled && o.status == show.OrderPaid {
			o.refundFirstSeat()
		}
	}
	if m.cancelled {
		m.waiting = nil
	}
	m.waiting = slices.DeleteFunc(m.waiting, func(p show.JoinWaitlist) bool {
		f, seats := m.fan(p.FanID), m.best(p.Quantity, p.AllowSplit, p.Categories, nil)
		if m.suspended || seats == nil || f.unpaid != nil || f.limit(p.Quantity) != "" {
			return false
		}
		name := strings.TrimPrefix(p.OrderID, id(""))
		m.claim(&modelOrder{name: name, seats: seats, until: m.now + modelOfferSeconds, granted: modelOfferSeconds, offer: true})
		return true
	})
}

// hold takes an order that names its seats, or has a wish.
func (m *model) hold(o *modelOrder) domain.Code {
	f, quantity := m.fan(o.name), max(len(o.seats), o.wish.Quantity)
	old, byWish := f.unpaid, o.wish.Quantity > 0
	if old != nil && old.coupon == o.coupon && (byWish && old.wish == o.wish || slices.Equal(slices.Sorted(slices.Values(old.seats)), o.seats)) {
		return ""
	}
	if byWish {
		o.seats = m.best(quantity, o.wish.AllowSplit, strings.Fields(o.wish.Category), old)
	}
	uses := slices.DeleteFunc(slices.Clone(m.orders), func(other *modelOrder) bool { return !other.coupon || other == old })
	usedByFan := slices.ContainsFunc(uses, func(other *modelOrder) bool { return other.name[0] == o.name[0] })
	if code := firstOf(
		refusal{m.cancelled, show.CalledOff},
		refusal{m.suspended, show.Suspended},
		refusal{true, f.limit(quantity)},
		refusal{o.seats == nil, show.NoSeatsMatch},
		refusal{slices.ContainsFunc(o.seats, func(seat string) bool { return !m.free(seat, old) && (old == nil || !slices.Contains(old.seats, seat)) }), show.SeatsTaken},
		refusal{old == nil && f.allowance <= 0, show.HoldingLimit},
		refusal{o.coupon && (usedByFan || len(uses) >= modelCouponUses), show.CouponUsedUp},
		refusal{old != nil && old.status == show.OrderPaying, show.PaymentInProgress},
	); code != "" {
		return code
	}
	if o.until = m.now + min(600, f.allowance); old != nil {
		old.end(show.OrderSuperseded, m.now)
		o.until, o.extended, o.granted = old.until, old.extended, min(old.granted, old.until-m.now)
	}
	m.claim(o)
	return ""
}

func (m *model) give(name, seat string) domain.Code {
	code := firstOf(refusal{m.cancelled, show.CalledOff}, refusal{m.owned(seat, nil), show.SeatsTaken})
	if code == "" {
		o := &modelOrder{name: name, seats: []string{seat}, until: m.now + 600, gift: true}
		m.claim(o)
		m.pay(o)
	}
	return code
}

func (m *model) join(c show.JoinWaitlist) domain.Code {
	f, i := m.fan(c.FanID), slices.IndexFunc(m.waiting, func(p show.JoinWaitlist) bool { return p.FanID == c.FanID })
	if i >= 0 && domain.Digest(m.waiting[i].Party) == domain.Digest(c.Party) || i < 0 && f.unpaid != nil && f.unpaid.offer {
		return ""
	}
	code := firstOf(refusal{m.cancelled, show.CalledOff}, refusal{f.offersLetGo >= 3, show.OfferLimit}, refusal{true, f.limit(c.Quantity)})
	if code == "" && i >= 0 {
		m.waiting[i] = c
	} else if code == "" {
		m.waiting = append(m.waiting, c)
	}
	return code
}

func (m *model) extend(o *modelOrder) domain.Code {
	if o.extended && o.unpaid() {
		return ""
	}
	more := min(300, m.fan(o.name).allowance-max(0, o.until-o.since-o.granted))
	code := firstOf(refusal{o.status == show.OrderExpired, show.Expired}, refusal{o.status != show.OrderHeld, show.NotExtendable}, refusal{more <= 0, show.HoldingLimit})
	if code == "" {
		o.until, o.extended = o.until+more, true
	}
	return code
}

func (m *model) extendAll(seconds int) {
	for _, o := range m.orders {
		if o.unpaid() {
			o.until, o.granted = o.until+seconds, o.granted+seconds
		}
	}
}

func (m *model) release(o *modelOrder) domain.Code {
	if o.status == show.OrderHeld {
		o.end(show.OrderReleased, m.now)
	}
	return map[show.OrderStatus]domain.Code{show.OrderPaying: show.PaymentInProgress, show.OrderPaid: show.AlreadyPaid}[o.status]
}

func (m *model) cancel(o *modelOrder) domain.Code {
	if o.unpaid() {
		o.end(show.OrderCancelled, m.now)
	}
	return firstOf(refusal{o.status == show.OrderPaid, show.AlreadyPaid})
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
		show.OrderReleased: show.HoldEnded, show.OrderSuperseded: show.HoldEnded, show.OrderCancelled: show.HoldEnded,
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

func (o *modelOrder) needsTickets() domain.Code {
	return firstOf(refusal{o.status == show.OrderRefunded, show.AlreadyRefunded}, refusal{o.status != show.OrderPaid, show.NotPaid})
}

func (o *modelOrder) refundFirstSeat() domain.Code {
	code := o.needsTickets()
	if code == "" {
		price := o.prices[0]
		o.seats, o.prices = o.seats[1:], o.prices[1:]
		o.repay(price)
	}
	return code
}

func (m *model) moveFirstSeat(o *modelOrder, to string) domain.Code {
	if code := o.needsTickets(); code != "" || to == o.seats[0] {
		return code
	}
	price := prices[to[:1]]
	code := firstOf(refusal{!m.free(to, nil), show.SeatsTaken}, refusal{price > prices[o.seats[0][:1]] && !o.gift, show.DearerSeat})
	if o.coupon {
		price /= 2
	}
	if code == "" {
		o.repay(max(0, o.prices[0]-price))
		o.seats[0], o.prices[0] = to, min(o.prices[0], price)
	}
	return code
}

func (o *modelOrder) repay(amount int64) {
	if o.refunded += amount; len(o.seats) == 0 {
		o.status = show.OrderRefunded
	}
}
