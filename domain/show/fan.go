package show

import (
	"slices"
	"time"
)

// Against hoarding: what one fan may do to one show in any 24 hours without paying.
const (
	HoldPeriodsPerDay  = 3
	UnpaidOrdersPerDay = 1000
)

type fan struct {
	unpaid  *Order // held or paying
	tickets int    // live ones, over all orders
	spells  []spell
}

// spell sums the orders that ended unpaid within an hour, so that a fan's last
// day takes at most 25 of them however busy the fan was.
type spell struct {
	first, last time.Time
	held        time.Duration
	orders      int
}

func (f *fan) endUnpaid(o *Order, at time.Time) {
	f.unpaid = nil
	f.spells = slices.DeleteFunc(f.spells, func(s spell) bool { return !s.counts(at) })
	if n := len(f.spells); n == 0 || at.Sub(f.spells[n-1].first) >= time.Hour {
		f.spells = append(f.spells, spell{first: at})
	}
	s := &f.spells[len(f.spells)-1]
	s.last = at
	s.held += at.Sub(o.HeldAt)
	s.orders++
}

func (s spell) counts(now time.Time) bool { return now.Sub(s.last) < 24*time.Hour }

// unpaidToday sums the fan's orders that ended unpaid in the last day.
func (f *fan) unpaidToday(now time.Time) (held time.Duration, orders int) {
	for _, s := range f.spells {
		if s.counts(now) {
			held += s.held
			orders += s.orders
		}
	}
	return held, orders
}
