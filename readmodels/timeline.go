package readmodels

import (
	"reflect"
	"sort"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// Timeline is a show's past in a form that gives the map at any moment without
// decoding anything: some 60 bytes an event. It is only ever appended to, so a copy
// stays valid while the original grows.
type Timeline struct {
	created  int64   // the version of steps[0]
	steps    []step  // one for each version from there on
	seats    []int32 // what the steps move, one after the other
	listings []listingFrom
}

// step is an event. Its times are in Unix microseconds.
type step struct {
	at          int64
	extended    int64 // by how much all holds have been extended so far
	until       int64 // a hold's deadline less extended; adding a later step's extended gives the deadline then
	end         int   // of its part of Timeline.seats
	to          show.Status
	keepsStatus bool
	allocation  show.Allocation
}

func (s *step) move() show.Move {
	return show.Move{To: s.to, KeepsStatus: s.keepsStatus, Allocation: s.allocation}
}

type listingFrom struct {
	version int64
	show.Listing
}

// newTimeline starts from the plan that m has, which saves reading it again.
func newTimeline(m *SeatMap) (Timeline, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	fact, err := show.Codec.Decode(m.created)
	created, ok := fact.Event.(*show.Created)
	if !ok {
		return Timeline{}, err
	}
	return Timeline{
		created: fact.Version, steps: []step{{at: fact.At.UnixMicro()}},
		listings: []listingFrom{{fact.Version, show.Listing{Plan: m.listing.Plan, PlanVersion: 1, Settings: created.Settings}}},
	}, nil
}

// Version is that of the last event.
func (t *Timeline) Version() int64 { return t.created + int64(len(t.steps)) - 1 }

// CreatedAt is when the show's past begins.
func (t *Timeline) CreatedAt() time.Time { return time.UnixMicro(t.steps[0].at).UTC() }

func (t *Timeline) add(f domain.Fact) error {
	listing, seats := &t.listings[len(t.listings)-1].Listing, t.seats
	s := step{at: f.At.UnixMicro(), extended: t.steps[len(t.steps)-1].extended}
	switch e := f.Event.(type) {
	case *show.HoldsExtended:
		s.extended += (time.Duration(e.Seconds) * time.Second).Microseconds()
	case show.Mover:
		move := e.Move()
		s.keepsStatus, s.allocation = move.KeepsStatus, move.Allocation
		s.to, s.until = move.To, move.Until.UnixMicro()-s.extended
		if err := listing.Locate(move.SeatIDs, func(i int) { seats = append(seats, int32(i)) }); err != nil {
			return err
		}
	case show.ListingEvent:
		next := *listing
		if err := next.Apply(e); err != nil {
			return err
		}
		if !reflect.DeepEqual(&next, listing) {
			t.listings = append(t.listings, listingFrom{f.Version, next})
		}
	default:
		if err := checkIgnorable(e); err != nil {
			return err
		}
	}
	s.end = len(seats)
	t.steps, t.seats = append(t.steps, s), seats
	return nil
}

// At returns the same snapshot as MapAt, without reading the log.
func (t *Timeline) At(at Moment) (Snapshot, error) {
	version, now := at.Version, at.Time.UnixMicro()
	if version == 0 {
		version = t.created - 1 + int64(sort.Search(len(t.steps), func(n int) bool { return t.steps[n].at > now }))
	}
	switch {
	case version < t.created:
		return Snapshot{}, errBeforeCreation
	case version > t.Version():
		return Snapshot{}, errAfterEnd(t.Version())
	}
	listing := t.listings[sort.Search(len(t.listings), func(n int) bool { return t.listings[n].version > version })-1].Listing
	steps := t.steps[:version-t.created+1]
	seats := t.seatsAfter(steps, now)
	return Snapshot{Listing: listing, Version: version, At: time.UnixMicro(steps[len(steps)-1].at).UTC(), Seats: seats.Statuses(), Allocations: seats.Allocations()}, nil
}

// seatsAfter plays the first steps. A hold whose deadline has passed at now gives its seats back.
func (t *Timeline) seatsAfter(steps []step, now int64) show.Seats {
	seats, extended, start := show.NewSeats(t.listings[0].Plan), steps[len(steps)-1].extended, 0
	for _, s := range steps {
		if s.to == show.Held && s.until+extended <= now {
			s.to = show.Available
		}
		for _, i := range t.seats[start:s.end] {
			seats.Move(int(i), s.move())
		}
		start = s.end
	}
	return seats
}

// Letters writes the first letter of each status.
func Letters(seats []show.Status) string {
	letters := make([]byte, len(seats))
	for i, status := range seats {
		letters[i] = status.String()[0]
	}
	return string(letters)
}
