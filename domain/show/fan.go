package show

import (
	"slices"
	"time"
)

// Limits against hoarding: what one fan may do in one show, in any 24 hours, without paying.
const (
	HoldPeriodsPerDay  = 3
	UnpaidOrdersPerDay = 1000 // leaving the waitlist, or changing a request on it, counts as one
	UnpaidOffersPerDay = 3    // their time is not counted, since the fan did not choose it
)

type fan struct {
	unpaid         *Order         // held or paying
	superseded     *Order         // set between HoldSuperseded and the SeatsHeld that follows it
	tickets        int            // live ones, over all orders
	presaleTickets map[string]int // those of them that were bought in each presale
	usage          []usageBucket
	transferOffers []time.Time // the latest, oldest first

	couponID string // of the last order, unless that was paid
}

// usageBucket sums the orders that ended unpaid within one hour. So a fan's last day needs at
// most 25 buckets, however many orders the fan made.
type usageBucket struct {
	first, last time.Time
	held        time.Duration
	orders      int
	offers      int // among the orders
}

// fan returns what the show knows of a fan, which may be nothing.
func (s *Show) fan(id string) *fan {
	if f := s.fans[id]; f != nil {
		return f
	}
	if f := s.ended.fan(id); f != nil {
		return f
	}
	return &fan{}
}

// ensureFan returns a fan's state for the fold to change. It unpacks or creates it if need be.
func (s *Show) ensureFan(id string) *fan {
	f := s.fan(id)
	s.fans[id] = f
	return f
}

// countWaitlistChange counts a change as an unpaid order, so that one fan cannot grow the stream
// without limit by joining and leaving.
func (s *Show) countWaitlistChange(fanID string, at time.Time) { s.ensureFan(fanID).count(0, at) }

func (f *fan) countTickets(o *Order, n int) {
	f.tickets += n
	if o.Presale == "" || n == 0 {
		return
	}
	if f.presaleTickets == nil {
		f.presaleTickets = map[string]int{}
	}
	f.presaleTickets[o.Presale] += n
}

// countUnpaid charges an order that has ended unpaid to the fan's allowance.
func (f *fan) countUnpaid(o *Order, at time.Time) {
	switch o.Status {
	case OrderExpired:
		at = o.lapsedAt()
	case OrderSuperseded:
		f.superseded = o
	}
	f.count(o.countedUntil(at), at)
	if o.Origin == Offered {
		f.usage[len(f.usage)-1].offers++
	}
}

func (f *fan) count(held time.Duration, at time.Time) {
	f.usage = slices.DeleteFunc(f.usage, func(b usageBucket) bool { return !b.counts(at) })
	if n := len(f.usage); n == 0 || at.Sub(f.usage[n-1].first) >= time.Hour {
		f.usage = append(f.usage, usageBucket{first: at})
	}
	b := &f.usage[len(f.usage)-1]
	b.last = at
	b.held += held
	b.orders++
}

func (b usageBucket) counts(now time.Time) bool { return now.Sub(b.last) < 24*time.Hour }

// allowance returns what is left of the fan's daily limits: time to hold seats unpaid, and orders.
func (f *fan) allowance(period time.Duration, now time.Time) (left time.Duration, orders int) {
	left, orders = HoldPeriodsPerDay*period, UnpaidOrdersPerDay
	for _, b := range f.usage {
		if b.counts(now) {
			left, orders = left-b.held, orders-b.orders
		}
	}
	return left, orders
}

// unpaidOffers counts the offers of the last day that the fan did not take up.
func (f *fan) unpaidOffers(now time.Time) (n int) {
	for _, b := range f.usage {
		if b.counts(now) {
			n += b.offers
		}
	}
	return n
}

// allowanceBeyond is a fan's allowance if an unpaid order, which may be nil, runs to its deadline.
func (s *Show) allowanceBeyond(f *fan, o *Order, now time.Time) time.Duration {
	left, _ := f.allowance(seconds(s.Settings.HoldSeconds), now)
	if o != nil {
		left -= o.countedUntil(o.HeldUntil)
	}
	return left
}

// countedUntil returns how much of the fan's allowance the order uses if it lasts until end.
// Time that the fan did not ask for is taken to come last, and is not counted.
func (o *Order) countedUntil(end time.Time) time.Duration {
	return max(0, min(end.Sub(o.HeldAt), max(end.Sub(o.HeldAt), o.HeldUntil.Sub(o.HeldAt))-o.granted))
}
