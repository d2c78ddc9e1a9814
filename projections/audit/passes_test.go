package audit_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/files/export"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
	"onsale/projections/audit"
)

// holdIn makes an order in the queue's phase, and blames it.
func (q *queue) holdIn(presaleID string, fan uuid.UUID, seat int) {
	hold := q.holding(fan.String(), seat)
	hold.Presale = presaleID
	q.do(hold)
	q.blamed = q.head.Version
}

func TestHoldNeedsAPassOfItsOwnPhaseAndTime(t *testing.T) {
	t.Parallel()
	holds := func(q *queue, position int) { q.holdIn(q.presale, q.at(position).FanID, 0) }
	for name, c := range map[string]struct {
		want audit.Holds
		sell func(q *queue)
	}{
		"with a pass":          {audit.Holds{WithPass: 1}, func(q *queue) { holds(q, 1) }},
		"just after its lapse": {audit.Holds{LatePass: 1}, func(q *queue) { q.pass(passFor + 30*time.Second); holds(q, 1) }},
		"after paying": {audit.Holds{WithPass: 2}, func(q *queue) {
			q.leaveFor(q.presale)
			q.holdIn(q.presale, q.at(1).FanID, 1)
		}},
		"in the time that an outage gave back": {audit.Holds{WithPass: 1}, func(q *queue) {
			outage := domain.Outage{From: q.now, Until: q.now.Add(time.Hour)}
			q.now = outage.Until
			q.fold(q.line.ExtendForOutages(domain.Outages{outage}, q.now))
			holds(q, 1)
		}},
		"on a node that missed the end of a pause": {audit.Holds{LatePass: 1}, func(q *queue) {
			for _, paused := range []bool{true, false} {
				q.do(show.Correct{Suspended: &paused})
				q.ask(line.PauseDeadlines{Paused: paused})
			}
			q.pass(2 * passFor)
			holds(q, 1)
		}},

		"by a stranger":         {audit.Holds{WithoutPass: 1}, func(q *queue) { q.holdIn(q.presale, uuid.New(), 0) }},
		"by a fan who waits":    {audit.Holds{WithoutPass: 1}, func(q *queue) { holds(q, 9) }},
		"by a fan only called":  {audit.Holds{WithoutPass: 1}, func(q *queue) { holds(q, 2) }},
		"long after its lapse":  {audit.Holds{WithoutPass: 1}, func(q *queue) { q.pass(passFor + 61*time.Second); holds(q, 1) }},
		"long before its issue": {audit.Holds{WithoutPass: 1}, func(q *queue) { holds(q, 2); q.pass(90 * time.Second); q.claim(q.at(2)) }},
		"just before its fan's call": {audit.Holds{WithoutPass: 1}, func(q *queue) {
			holds(q, 4)
			q.ask(line.GiveUp{FanID: q.at(2).FanID})
			q.pass(time.Second)
			q.admit()
			q.claim(q.at(4))
		}},
	} {
		for phase, open := range map[string]func(testing.TB) *queue{"general": newQueue, "presale": newPresaleQueue} {
			t.Run(name+"/"+phase, func(t *testing.T) {
				t.Parallel()
				q := open(t)
				oneInside(q)
				c.sell(q)
				report, want := run(t, q.both()), c.want
				want.Presale = q.presale
				expect.Equal(t, "holds", report.Streams[1].Holds, []audit.Holds{want})
				if want.WithoutPass > 0 {
					wantFindings(t, report, q.blamed, audit.HoldPass)
				} else if !report.OK() {
					t.Errorf("%+v", report.Findings)
				}
			})
		}
	}
}

func TestPassOfOnePresaleOpensNoOther(t *testing.T) {
	t.Parallel()
	q := newPresaleQueue(t)
	oneInside(q)
	q.holdIn("bank", q.at(1).FanID, 0)
	log := q.both()
	log.Put("line-gig.bank", rehash("line-gig.bank", q.entries[:1])...)
	wantFindings(t, run(t, log), q.blamed, audit.HoldPass)
}

func TestReportGivesTheLineAndEachHoldsReason(t *testing.T) {
	t.Parallel()
	q := newQueue(t)
	oneInside(q)
	q.join(uuid.New())
	q.holdIn("", q.at(1).FanID, 0)
	q.do(show.CloseRoom{})
	q.hold("anyone", 1)
	q.hold("another", 2)
	report := run(t, q.both())
	expect.Equal(t, "the line", *report.Streams[0].Line, audit.Line{Joined: 11, Fans: 11, Shuffled: 10, Called: 3, LetIn: 1})
	var text strings.Builder
	expect.OK(t, report.Print(&text))
	for _, want := range []string{"11 joined, 10 shuffled, 3 called, 1 let in", "1 with a pass, 2 after the operator closed the room", "The audit passed"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, &text)
		}
	}
}

func TestFanCannotCallTheirOwnHoldComplimentary(t *testing.T) {
	t.Parallel()
	checkForgeries(t, map[string]forgery{"by a fan": {breaks(audit.ByStaff), func(s *sale) {
		s.actor, s.blamed = "fan:ann", s.head.Version+1
		s.do(show.Give{OrderID: "gig.comp", FanID: "ann", Choice: show.Choice{SeatIDs: seatIDs(0)}, Processor: "bank"})
	}}})
}

func TestCallsKeepToTheSeatsThatWereFree(t *testing.T) {
	t.Parallel()
	leaveTwo := func(q *queue) { // and the accessible ones, which do not count
		var others []int
		for seat := 2; seat < wheelchair; seat++ {
			if seat != 5 { // which starts blocked
				others = append(others, seat)
			}
		}
		q.do(show.Allocate{SeatIDs: seatIDs(others...), To: show.BlockedAllocation})
	}
	twoInside := func(q *queue) {
		leaveTwo(q)
		q.admit()
		q.claim(q.at(1))
		q.claim(q.at(2))
		q.pass(time.Second)
	}
	for name, call := range map[string]func(q *queue){
		"honest: as many as there are seats":    func(q *queue) { leaveTwo(q); q.put(q.call(2)) },
		"honest: for a fan who has walked away": func(q *queue) { twoInside(q); q.pass(line.LookFor); q.put(q.call(3)) },
		"honest: a fan with seats is not looking": func(q *queue) {
			leaveTwo(q)
			q.fold([]domain.Event{q.call(1)})
			q.claim(q.at(1))
			q.holdIn(q.presale, q.at(1).FanID, 0)
			q.pass(time.Second)
			q.put(q.call(2))
		},
		"honest: across a block": func(q *queue) { c := q.call(3); leaveTwo(q); q.put(c) },
		"honest: for seats unblocked": func(q *queue) {
			leaveTwo(q)
			q.put(q.call(2))
			q.pass(time.Second)
			q.do(show.ReleaseAccessible{})
			q.put(q.call(3))
		},

		"more than there are seats": func(q *queue) { leaveTwo(q); q.fake(q.call(3)) },
		"while others are looking":  func(q *queue) { twoInside(q); q.fake(q.call(3)) },
		"for a seat that is held":   func(q *queue) { twoInside(q); q.holdIn(q.presale, q.at(1).FanID, 0); q.fake(q.call(3)) },
		"during a suspension":       func(q *queue) { q.do(show.Correct{Suspended: new(true)}); q.fake(q.call(1)) },
		"by a version long replaced": func(q *queue) {
			was := q.head.Version
			leaveTwo(q)
			q.wait(2 * time.Minute)
			c := q.call(3)
			c.ShowVersion = was
			q.fake(c)
		},
		"by a version that is to come": func(q *queue) { c := q.call(1); c.ShowVersion++; q.fake(c) },
		"in the shape of an earlier release": func(q *queue) {
			twoInside(q)
			q.fake(q.call(3))
			q.entries[q.forged-1].Type = "FansCalled.v1"
		},
	} {
		for phase, open := range map[string]func(testing.TB) *queue{"general": newQueue, "presale": newPresaleQueue} {
			t.Run(name+"/"+phase, func(t *testing.T) {
				t.Parallel()
				q := open(t)
				shuffled(q)
				call(q)
				var got, want [][]any
				for _, f := range run(t, q.both()).Findings {
					got = append(got, []any{f.Stream, f.Version, f.Rule})
				}
				if !strings.HasPrefix(name, "honest") {
					want = [][]any{{q.stream(), q.forged, audit.CallSeats}}
				}
				expect.Equal(t, "findings", got, want)
			})
		}
	}
}

func (q *queue) linkLine() {
	last := rehash(lineStream, q.entries)[len(q.entries)-1]
	q.do(show.Link{Stream: lineStream, Version: last.Version, Hash: last.Hash.String()})
}

func TestShowAndItsOtherStreamsNeedEachOther(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		forge  func(q *queue) *memlog.Log
		stream string
		rule   audit.Rule
		detail string
	}{
		"the line of a hold is removed": {func(q *queue) *memlog.Log { q.holdIn("", q.at(1).FanID, 0); return q.log() }, stream, audit.MissingStream, `"line-gig" is missing, but 1 order needed a pass`},
		"a linked line is removed":      {func(q *queue) *memlog.Log { q.linkLine(); return q.log() }, stream, audit.MissingStream, `"line-gig" is missing`},
		"a linked line is cut":          {func(q *queue) *memlog.Log { q.linkLine(); q.entries = q.entries[:2]; return q.both() }, stream, audit.StreamLink, "cut short or rewritten"},
		"a linked line is rewritten":    {func(q *queue) *memlog.Log { q.linkLine(); q.entries[0].ID = uuid.New(); return q.both() }, stream, audit.StreamLink, "cut short or rewritten"},
		"a linked door is removed": {func(q *queue) *memlog.Log {
			q.do(show.Link{Stream: "door-gig", Version: 1})
			return q.both()
		}, stream, audit.MissingStream, `"door-gig" is missing`},
		"a line has no show": {func(q *queue) *memlog.Log { return memlog.Holding(lineStream, rehash(lineStream, q.entries)...) }, lineStream, audit.MissingStream, `"show-gig" is missing`},
		"a door has no show": {func(q *queue) *memlog.Log {
			q.entries[0].Type, q.entries[0].Data = "ScanRefused.v1", []byte("{}")
			return memlog.Holding("door-gig", rehash("door-gig", q.entries[:1])...)
		}, "door-gig", audit.MissingStream, `"show-gig" is missing`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			q := newQueue(t)
			oneInside(q)
			if found := run(t, c.forge(q)).Findings; len(found) != 1 || found[0].Stream != c.stream || found[0].Rule != c.rule || !strings.Contains(found[0].Detail, c.detail) {
				t.Errorf("got %+v", found)
			}
		})
	}
}

// busyLog lets a fan in, who then holds a seat, before each of its first reads.
type busyLog struct {
	q     *queue
	reads int
}

func (l *busyLog) Heads(ctx context.Context, showID string) (map[string]domain.Head, error) {
	return l.q.both().Heads(ctx, showID)
}

func (l *busyLog) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	if q := l.q; l.reads > 0 {
		l.reads--
		q.pass(time.Second)
		q.admit()
		next := q.at(1 + q.orders)
		q.claim(next)
		q.ask(line.Leave{FanID: next.FanID, OrderID: q.buy(next.FanID.String(), 6+q.orders), PaidAt: q.now})
	}
	return l.q.both().Read(ctx, stream, after, each)
}

func TestAuditAndExportDuringASaleFindNothing(t *testing.T) {
	t.Parallel()
	for reads := range 11 {
		busy := func() *busyLog {
			q := newQueue(t)
			shuffled(q)
			return &busyLog{q, reads}
		}
		if report := run(t, busy()); !report.OK() {
			t.Errorf("the store, busy for %d reads: %+v", reads, report.Findings)
		}
		var file bytes.Buffer
		expect.OK(t, export.Store{Log: busy()}.Export(t.Context(), &file, export.Request{Kind: export.Events, Format: export.JSONLines}))
		log, err := audit.OpenExport(t.Context(), &file)
		expect.OK(t, err)
		if report := run(t, log); !report.OK() || reads > 1 && !slices.ContainsFunc(report.Streams[1].Holds, func(h audit.Holds) bool { return h.WithPass > 0 }) {
			t.Errorf("the export, busy for %d reads: %+v", reads, report.Findings)
		}
		expect.OK(t, log.Close())
	}
}
