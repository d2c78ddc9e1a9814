package projections_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
	"onsale/projections"
	"onsale/readmodels"
)

func (s *site) live(log projections.Log) *projections.Live {
	live, err := projections.NewLive(s.t.Context(), log, s.views, nil)
	expect.OK(s.t, err)
	return live
}

func (s *sale) whenFree(i int) show.Status {
	if unblocking, _ := (show.Allocate{SeatIDs: s.state.Plan.IDs([]int{i}), To: show.GeneralAllocation}).Decide(s.state, s.now); len(unblocking) > 0 {
		return show.Blocked
	}
	return show.Available
}

// seats is the map that the domain's orders make.
func (s *sale) seats() []show.Status {
	seats := make([]show.Status, len(s.state.Plan.Seats))
	for i := range seats {
		seats[i] = s.whenFree(i)
	}
	for _, o := range s.orders() {
		if status, unpaid := map[show.OrderStatus]show.Status{show.OrderHeld: show.Held, show.OrderPaying: show.Paying}[o.Status]; unpaid {
			expect.OK(s.t, s.state.Locate(o.Items.SeatIDs(), func(i int) { seats[i] = status }))
		}
		for _, ticket := range o.LiveTickets() {
			expect.OK(s.t, s.state.Locate([]string{ticket.SeatID}, func(i int) { seats[i] = show.Sold }))
		}
	}
	return seats
}

func (s *sale) snapshot(live *projections.Live) readmodels.Snapshot {
	s.t.Helper()
	m, err := live.SeatMap(s.t.Context(), s.id)
	expect.OK(s.t, err)
	return m.Snapshot(time.Time{}, nil)
}

func (s *sale) wantMap(live *projections.Live) {
	s.t.Helper()
	got := s.snapshot(live)
	expect.Equal(s.t, "the map's version", got.Version, int64(len(s.facts)))
	expect.Equal(s.t, "the map", got.Seats, s.seats())
	m, err := live.SeatMap(s.t.Context(), s.id)
	expect.OK(s.t, err)
	for _, o := range s.orders() {
		if o.Status == show.OrderHeld {
			before, at := m.Snapshot(o.HeldUntil.Add(-time.Microsecond), nil), m.Snapshot(o.HeldUntil, nil)
			expect.OK(s.t, s.state.Locate(o.Items.SeatIDs(), func(i int) {
				expect.Equal(s.t, "a seat before and at its deadline", []show.Status{before.Seats[i], at.Seats[i]}, []show.Status{show.Held, s.whenFree(i)})
			}))
		}
	}
}

// slowReads is a log whose reads are out of date by the time that they arrive.
type slowReads struct {
	projections.Log
	meanwhile func()
}

func (l slowReads) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	var records []domain.Record
	err := l.Log.Read(ctx, stream, after, func(r domain.Record) error { records = append(records, r); return nil })
	l.meanwhile()
	for _, r := range records {
		err = errors.Join(err, each(r))
	}
	return err
}

func TestMapThatLoadsWhileEventsArriveMissesNoneAndThenNeedsNoQuery(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.sell(50).store()
	var live *projections.Live
	reads := 0
	live = s.live(slowReads{s.log, func() {
		if reads++; reads <= 3 {
			live.ShowCommitted(s.id, s.sell(10).store())
		}
	}})
	s.wantMap(live)
	s.pool.Close()
	s.wantMap(live)
	_, err := live.SeatMap(t.Context(), "unknown")
	expect.Equal(t, "an unknown show", err, show.ErrNoShow)
}

func TestMapCountsEachEventOnceWhetherTheFeedOrTheWriterBringsIt(t *testing.T) {
	site := newSite(t)
	live := site.live(site.log)
	site.background(live.Run)
	s := site.newSale("a", 1)
	s.store()
	expect.Eventually(t, "the show is known", func() bool { _, err := live.SeatMap(t.Context(), s.id); return err == nil })
	for n := range 40 {
		if facts := s.sell(5).store(); n%3 > 0 {
			live.ShowCommitted(s.id, facts)
		}
	}
	expect.Eventually(t, "the map catches up", func() bool { return s.snapshot(live).Version >= int64(len(s.facts)) })
	s.wantMap(live)
}

func TestUnknownEventStopsOnlyItsOwnMap(t *testing.T) {
	site := newSite(t)
	a, b := site.newSale("a", 1), site.newSale("b", 2)
	a.store()
	b.store()
	live := site.live(site.log)
	a.wantMap(live)
	b.wantMap(live)
	site.background(live.Run)
	a.record(fromTheFuture{})
	a.store()
	b.sell(10).store()
	expect.Eventually(t, "the other map moves on", func() bool { return b.snapshot(live).Version == int64(len(b.facts)) })
	if _, err := live.SeatMap(t.Context(), a.id); err == nil || !strings.Contains(err.Error(), fromTheFuture{}.EventType()) {
		t.Errorf("got %v", err)
	}
}

func TestMapFollowsTheDomainAndAtEveryVersionIsTheLiveMapAsItWasThen(t *testing.T) {
	for _, seed := range fullSeeds(t) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { followAndReplay(t, seed) })
	}
}

func followAndReplay(t *testing.T, seed uint64) {
	s := newSite(t).fullSale(seed)
	s.store()
	live := s.live(s.log)
	past := []readmodels.Snapshot{s.snapshot(live)}
	follow := func(facts []domain.Fact) {
		for _, fact := range facts {
			live.ShowCommitted(s.id, []domain.Fact{fact})
			past = append(past, s.snapshot(live))
		}
		s.wantMap(live)
	}
	for len(s.facts) < fullLength {
		follow(s.sell(1).unstored())
	}
	s.try(show.Cancel{})
	follow(s.unstored())
	log := memlog.New()
	for _, f := range s.facts {
		log.Put(f.Stream, f.Record)
	}
	for _, want := range past {
		got, err := readmodels.MapAt(t.Context(), log, s.id, readmodels.Moment{Version: want.Version})
		expect.OK(t, err)
		expect.Equal(t, "the replayed map", got, want)
	}
}

// unstored is store, for a test that needs no database from here on.
func (s *sale) unstored() []domain.Fact {
	fresh := s.facts[s.stored:]
	s.stored = len(s.facts)
	return fresh
}

func TestAListingWaitsForSeatsThatAnotherNodeHasAdded(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.store()
	live := s.live(s.log)
	s.wantMap(live)
	added := seating.Seat{ID: "B-1-1", Section: "B", Row: "1", Number: "1", Category: s.state.Plan.Seats[0].Category, Y: 99}
	plan, err := seating.NewPlan(append(slices.Clone(s.state.Plan.Seats), added))
	expect.OK(t, err)
	change, err := s.state.Revise(show.Revision{Plan: plan}, domain.IdempotencyKey{})
	expect.OK(t, err)
	for _, part := range change.Parts() {
		s.try(part)
	}
	s.try(change)
	facts := s.store()

	synctest.Test(t, func(t *testing.T) {
		_, err := live.ListingWith(t.Context(), s.id, []string{added.ID})
		expect.Equal(t, "while the change does not arrive", domain.CodeOf(err), domain.Unavailable)
	})
	time.AfterFunc(100*time.Millisecond, func() { live.ShowCommitted(s.id, facts) })
	listing, err := live.ListingWith(t.Context(), s.id, []string{seatID(1), added.ID})
	expect.OK(t, err)
	expect.Equal(t, "the plan's version", listing.PlanVersion, 2)
}

func TestOnlyPresalesThatHaveNotClosedOrGoneAreFollowed(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.store()
	live := s.live(s.log)
	setPresales := func(hoursByID map[string]time.Duration) {
		presales := []show.PresaleChange{}
		for id, hours := range hoursByID {
			presales = append(presales, show.PresaleChange{ID: id, OpensAt: opening, ClosesAt: opening.Add(hours * time.Hour), Allocations: []show.Allocation{"general"}})
		}
		s.try(show.Correct{Changes: show.Changes{Presales: &presales}})
		live.ShowCommitted(s.id, s.store())
	}
	setPresales(map[string]time.Duration{"short": 1, "long": 2})
	expect.Equal(t, "after an hour", live.PresalesAfter(opening.Add(time.Hour)), []string{"a.long"})
	expect.Equal(t, "after two", len(live.PresalesAfter(opening.Add(2*time.Hour))), 0)
	setPresales(nil)
	expect.Equal(t, "when they are removed", len(live.PresalesAfter(opening)), 0)
}
