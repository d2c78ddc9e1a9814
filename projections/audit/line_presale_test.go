package audit_test

import (
	"testing"
	"time"

	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

const clubLine = "line-gig.club"

// newPresaleQueue writes the line of a presale that opens with the general sale of newQueue, and has the same room.
// The general sale itself is moved to a day later and given a larger room, so that no rule can pass by looking there.
func newPresaleQueue(tb testing.TB) *queue {
	q := newQueue(tb)
	q.do(show.Correct{Changes: show.Changes{OnsaleAt: new(opening.Add(25 * time.Hour)), Room: &show.RoomChanges{Capacity: new(9), RatePerSecond: new(1000.0)}}})
	q.setPresales(opening.Add(time.Hour), "club", "bank")
	q.presale = "club"
	return q
}

func (q *queue) setPresales(opensAt time.Time, ids ...string) {
	presales := []show.PresaleChange{}
	for _, id := range ids {
		presales = append(presales, show.PresaleChange{
			ID: id, OpensAt: opensAt, ClosesAt: opensAt.Add(48 * time.Hour), Allocations: []show.Allocation{show.GeneralAllocation},
			Room: &show.RoomChanges{Capacity: new(3), RatePerSecond: new(100.0)},
		})
	}
	q.do(show.Correct{Changes: show.Changes{Presales: &presales}})
}

// leaveFor frees the first slot for an order that its fan has paid in some presale.
func (q *queue) leaveFor(presaleID string) {
	fan := q.at(1).FanID
	hold := q.holding(fan.String(), 0)
	hold.Presale = presaleID
	q.do(hold)
	q.do(paying(hold.OrderID))
	q.do(settling(hold.OrderID, 1, show.Succeeded))
	q.fake(&line.SlotFreed{FanID: fan, Position: 1, OrderID: hold.OrderID})
}

func TestPresalesLineIsCheckedAgainstItsOwnPresale(t *testing.T) {
	t.Parallel()
	revealed := &line.Shuffled{Size: 10, Seed: lineSeed.String()}
	for name, f := range map[string]struct {
		rule        audit.Rule // none for an honest line
		from, forge func(q *queue)
	}{
		"an honest line": {"", oneInside, func(q *queue) { q.leaveFor("club") }},
		"a call during its removal": {"", shuffled, func(q *queue) {
			was := q.head.Version
			q.setPresales(opening)
			q.wait(time.Second)
			c := q.call(3)
			c.ShowVersion = was
			q.put(c)
		}},

		"an early shuffle": {audit.Shuffle, joined, func(q *queue) { q.pass(time.Hour - time.Microsecond); q.fake(revealed) }},
		"a shuffle despite a postponement": {audit.Shuffle, joined, func(q *queue) {
			q.setPresales(opening.Add(2*time.Hour), "club")
			q.pass(time.Hour)
			q.fake(revealed)
		}},
		"a late fan in the shuffle":     {audit.Shuffle, joined, func(q *queue) { q.pass(time.Hour); q.fake(&line.FansJoined{FirstNumber: 11, FanIDs: newFans(1)}) }},
		"another seed":                  {audit.Commitment, joined, func(q *queue) { q.pass(time.Hour); q.fake(&line.Shuffled{Size: 10, Seed: line.Seed{9}.String()}) }},
		"the general room's capacity":   {audit.RoomCapacity, shuffled, func(q *queue) { c := q.call(9); c.Capacity = 9; q.fake(c) }},
		"the general room's rate":       {audit.RoomRate, shuffled, func(q *queue) { q.put(q.call(1)); q.wait(time.Millisecond); q.fake(q.call(2)) }},
		"time stopped while it is open": {audit.SlotFreed, called, func(q *queue) { q.fake(&line.DeadlinesPaused{}) }},
		"leaving for another presale":   {audit.SlotFreed, oneInside, func(q *queue) { q.do(show.ChangePresaleRoom{Presale: "bank"}); q.leaveFor("bank") }},
		"leaving for the general sale": {audit.SlotFreed, shuffled, func(q *queue) {
			q.pass(24 * time.Hour)
			q.admit()
			q.claim(q.at(1))
			q.do(show.CloseRoom{})
			q.leaveFor("")
		}},
		"a pass long after its removal": {audit.RoomSettings, called, func(q *queue) {
			q.setPresales(opening)
			q.wait(90 * time.Second)
			q.claim(q.at(1))
			q.forged = int64(len(q.entries))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			q := newPresaleQueue(t)
			f.from(q)
			f.forge(q)
			log := q.log()
			log.Put(clubLine, rehash(clubLine, q.entries)...)
			report, err := audit.Run(t.Context(), log, audit.Options{ShowID: "gig"})
			expect.OK(t, err)
			expect.Equal(t, "streams audited", len(report.Streams), 2)
			if report.OK() != (f.rule == "") {
				t.Errorf("want %q; got %+v", f.rule, report.Findings)
			}
			for _, got := range report.Findings {
				expect.Equal(t, got.Detail, []any{got.Stream, got.Version, got.Rule}, []any{clubLine, q.forged, f.rule})
			}
		})
	}
}

func TestLineOfAPresaleThatTheShowNeverHadIsFound(t *testing.T) {
	t.Parallel()
	q := newQueue(t)
	joined(q)
	log := q.log()
	log.Put(clubLine, rehash(clubLine, q.entries)...)
	if found := run(t, log).Findings; len(found) != 1 || found[0].Rule != audit.RoomSettings {
		t.Errorf("got %+v", found)
	}
}
