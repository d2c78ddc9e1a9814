// Package readmodels holds the views and their queries: the seat map in memory,
// and the catalogue, orders, tickets and seat history in SQL. Every one can be
// rebuilt from the log, and no decision rests on any of them.
package readmodels

import (
	"fmt"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// SeatMap is the status of every seat of one show. Any goroutine may read it.
type SeatMap struct {
	mu      sync.RWMutex `packed:"-"`
	listing show.Listing
	plans   planHistory
	created domain.Record
	version int64
	at      time.Time
	seats   show.Seats
	until   []int64       // for a held seat, its deadline in Unix microseconds
	changed chan struct{} `packed:"-"`

	allocations show.Allocations // shared with snapshots, and replaced when they change
	reallocated bool
}

// NewSeatMap returns the map of an empty stream.
func NewSeatMap() *SeatMap { return &SeatMap{changed: make(chan struct{})} }

// Apply folds the stream's next events. Readers see all of them or none.
func (m *SeatMap) Apply(facts ...domain.Fact) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, f := range facts {
		if err := m.apply(f); err != nil {
			return fmt.Errorf("%s version %d: %w", f.Stream, f.Version, err)
		}
		m.version, m.at = f.Version, f.At
	}
	if m.reallocated {
		m.allocations, m.reallocated = m.seats.Allocations(), false
	}
	close(m.changed)
	m.changed = make(chan struct{})
	return nil
}

func (m *SeatMap) apply(f domain.Fact) error {
	switch e := f.Event.(type) {
	case show.ListingEvent:
		was := m.listing.Plan
		edits, err := m.plans.fold(&m.listing, e, f.Record)
		if err != nil {
			return err
		}
		if _, changed := e.(*show.PlanChanged); changed {
			m.seats, m.until, m.reallocated = m.seats.Carried(was, m.listing.Plan, edits), seating.Carry(m.until, was, m.listing.Plan), true
		}
		if _, created := e.(*show.Created); created {
			m.created, m.reallocated = f.Record, true
			m.seats, m.until = show.NewSeats(m.listing.Plan), make([]int64, len(m.listing.Plan.Seats))
		}
	case *show.HoldsExtended:
		by := (time.Duration(e.Seconds) * time.Second).Microseconds()
		for i := range m.until {
			m.until[i] += by // it means nothing unless the seat is held
		}
	case show.Mover:
		move := e.Move()
		m.reallocated = m.reallocated || move.Allocation != ""
		return m.listing.Locate(move.SeatIDs, func(i int) {
			m.seats.Move(i, move)
			if move.To == show.Held {
				m.until[i] = move.Until.UnixMicro()
			}
		})
	default:
		return checkIgnorable(e)
	}
	return nil
}

// checkIgnorable returns nil for an event that changes neither the listing, a seat nor a
// deadline. Any other event is unhandled.
func checkIgnorable(e domain.Event) error {
	switch e.(type) {
	case show.OrderEvent, show.WaitlistEvent, *show.CouponCreated, *show.CouponLimited, *show.StoreInterrupted:
		return nil
	}
	return domain.Unhandled(e)
}

// Listing returns the show's plan and settings.
func (m *SeatMap) Listing() show.Listing {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.listing
}

// planEntries returns what the plan adds to a seat's history: the show's creation if the seat started
// out blocked, and the changes of the plan that concern it. It refuses an unknown seat.
func (m *SeatMap) planEntries(seatID string) ([]HistoryEntry, error) {
	m.mu.RLock()
	plans, created := m.plans, m.created
	m.mu.RUnlock()
	if plans.current == nil {
		return nil, show.ErrNoShow
	}
	if _, ok := plans.current.Index(seatID); !ok {
		return nil, errNoSeat(plans.current, seatID)
	}
	changes, err := plans.entriesOf(seatID)
	if i, ok := plans.first.Index(seatID); err != nil || !ok || !plans.first.Seats[i].Blocked {
		return append([]HistoryEntry{}, changes...), err
	}
	entry, err := NewHistoryEntry(created, show.Move{To: show.Blocked, Allocation: show.BlockedAllocation})
	return append([]HistoryEntry{entry}, changes...), err
}

// errNoSeat helps someone who has made an id from a seat's labels, after those were corrected.
func errNoSeat(plan *seating.Plan, seatID string) error {
	for i := range plan.Seats {
		if seat := &plan.Seats[i]; seating.SeatID(seat.Section, seat.Row, seat.Number) == seatID {
			return domain.Refuse(domain.NotFound, "no seat has the id %.80q; the seat with these labels has kept its id %s", seatID, seat.ID)
		}
	}
	return domain.Refuse(domain.NotFound, "this show has no seat %.80q; for example, %s has the id %s", seatID, plan.Seats[0].Name(), plan.Seats[0].ID)
}

// Changed returns a channel that is closed when the next event is folded.
func (m *SeatMap) Changed() <-chan struct{} {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.changed
}

// Snapshot is the map at one moment.
type Snapshot struct {
	show.Listing
	Version     int64
	At          time.Time     // of the last event
	Seats       []show.Status // in plan order
	Allocations show.Allocations
}

// In turns the snapshot, which is the staff's, into the one for the fans of a presale, or with ""
// of the general sale. It changes Seats in place.
func (s Snapshot) In(presaleID string) (_ Snapshot, err error) {
	if len(s.Phases.Allocations) == 0 && presaleID == "" {
		return s, nil
	}
	s.Listing, err = s.Listing.In(presaleID)
	if err == nil {
		s.Allocations.Restrict(s.Seats, s.OnOffer(), presaleID == "")
	}
	return s, err
}

// Snapshot copies the map as it stands at now, reusing buf if it has room. A hold
// whose deadline has passed shows as free, whether or not its expiry is recorded.
func (m *SeatMap) Snapshot(now time.Time, buf []show.Status) Snapshot {
	m.mu.RLock()
	defer m.mu.RUnlock()
	seats := m.statusesAt(now, 0, len(m.until), buf)
	return Snapshot{Listing: m.listing, Version: m.version, At: m.at, Seats: seats, Allocations: m.allocations}
}

// statusesAt copies those of the seats from first to before end. The caller holds the lock.
func (m *SeatMap) statusesAt(now time.Time, first, end int, buf []show.Status) []show.Status {
	seats, micros := append(buf[:0], m.seats.Statuses()[first:end]...), now.UnixMicro()
	for n, status := range seats {
		if status == show.Held && m.until[first+n] <= micros {
			seats[n] = m.seats.At(first + n).Allocation.WhenFree()
		}
	}
	return seats
}

// Stock counts the seats on general sale, in all and by category.
func (s *Snapshot) Stock() (total show.Stock, byCategory map[string]*show.Stock) {
	byCategory = make(map[string]*show.Stock, len(s.Plan.Categories))
	for _, category := range s.Plan.Categories {
		byCategory[category] = &show.Stock{}
	}
	var category string
	var stock *show.Stock
	for i, status := range s.Seats {
		if !s.OnGeneralSale(i) {
			continue
		}
		if c := s.Plan.Seats[i].Category; c != category {
			category, stock = c, byCategory[c]
		}
		stock.Count(status, 1)
		total.Count(status, 1)
	}
	return total, byCategory
}

// ForFans hides that a seat is being paid for: to other fans it is simply held.
func ForFans(s show.Status) show.Status {
	if s == show.Paying {
		return show.Held
	}
	return s
}
