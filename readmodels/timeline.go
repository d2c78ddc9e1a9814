package readmodels

import (
	"reflect"
	"sort"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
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

	// Seats are numbered in the order of the latest plan, which has every seat that the show ever had.
	listing show.Listing
	plans   planHistory
	initial show.Seats // each seat as it joined the plan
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

// listingFrom has no plan, so that a timeline does not keep every version of that.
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
	plan, listing := m.plans.first, show.Listing{PlanVersion: 1, Settings: created.Settings}
	t := Timeline{
		created: fact.Version, steps: []step{{at: fact.At.UnixMicro()}}, listings: []listingFrom{{fact.Version, listing}},
		listing: listing, plans: planHistory{first: plan, current: plan}, initial: show.NewSeats(plan),
	}
	t.listing.Plan = plan
	return t, nil
}

// Version is that of the last event.
func (t *Timeline) Version() int64 { return t.created + int64(len(t.steps)) - 1 }

// CreatedAt is when the show's past begins.
func (t *Timeline) CreatedAt() time.Time { return time.UnixMicro(t.steps[0].at).UTC() }

func (t *Timeline) add(f domain.Fact) error {
	listing, seats := &t.listing, t.seats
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
		was := listing.Plan
		edits, err := t.plans.fold(listing, e, f.Record)
		if err != nil {
			return err
		}
		if _, changed := e.(*show.PlanChanged); changed {
			s.keepsStatus, seats = true, t.renumber(was, edits)
		}
		next := *listing
		if next.Plan = nil; !reflect.DeepEqual(next, t.listings[len(t.listings)-1].Listing) {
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

// renumber returns a copy of t.seats in the order of the plan that has just replaced was, followed
// by the seats that it adds.
func (t *Timeline) renumber(was *seating.Plan, edits []show.SeatEdit) []int32 {
	plan := t.listing.Plan
	t.initial = t.initial.Carried(was, plan, edits)
	places := make([]int32, len(plan.Seats))
	for i := range places {
		places[i] = int32(i)
	}
	now, seats := seating.Carry(places, plan, was), make([]int32, len(t.seats))
	for n, i := range t.seats {
		seats[n] = now[i]
	}
	for n := range edits {
		if edits[n].Allocation != "" {
			i, _ := plan.Index(edits[n].ID) // the fold has checked it
			seats = append(seats, int32(i))
		}
	}
	return seats
}

// start returns a copy of each seat as it joined the plan.
func (t *Timeline) start() show.Seats { return t.initial.Carried(t.listing.Plan, t.listing.Plan, nil) }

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
	plan, err := t.plans.at(listing.PlanVersion)
	if err != nil {
		return Snapshot{}, err
	}
	listing.Plan = plan
	seats := t.seatsAfter(steps, now).Carried(t.listing.Plan, plan, nil)
	return Snapshot{Listing: listing, Version: version, At: time.UnixMicro(steps[len(steps)-1].at).UTC(), Seats: seats.Statuses(), Allocations: seats.Allocations()}, nil
}

// seatsAfter plays the first steps. A hold whose deadline has passed at now gives its seats back.
func (t *Timeline) seatsAfter(steps []step, now int64) show.Seats {
	seats, extended, start := t.start(), steps[len(steps)-1].extended, 0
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
