package line

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// slot is one unit of the room's capacity. It belongs to a fan who has a call or a pass.
type slot struct {
	position     int
	since, until time.Time // on the slots' clock
	fan          uuid.UUID // with a pass
	number       int       // with a pass
	lookingSince time.Time // with a pass; on the slots' clock
	issuedAt     time.Time // zero without a pass
	heapIndex    int       // in slots.deadlines
}

func (s *slot) Before(other *slot) bool { return s.until.Before(other.until) }
func (s *slot) Place() *int             { return &s.heapIndex }

// slots holds the occupied slots, by position and by deadline. They have a clock of their
// own, which stands still while fans cannot buy, so that all deadlines move at once.
type slots struct {
	byPosition map[int]*slot
	byFan      map[uuid.UUID]*slot // those with a pass
	deadlines  domain.Heap[*slot]
	stays      stays

	paused bool
	lag    time.Duration // how far their clock was behind at lastAt
	lastAt time.Time     // of the last event
}

// behind is how far the slots' clock is behind the store's at now.
func (s *slots) behind(now time.Time) time.Duration {
	if s.paused {
		return s.lag + max(now.Sub(s.lastAt), 0)
	}
	return s.lag
}

func (s *slots) clock(now time.Time) time.Time { return now.Add(-s.behind(now)) }

// deadline is when a slot lapses, assuming no pause after now.
func (s *slots) deadline(of *slot, now time.Time) time.Time { return of.until.Add(s.behind(now)) }

func (s *slots) advanceTo(at time.Time) {
	s.lag, s.lastAt = s.behind(at), at
}

func (s *slots) extend(d time.Duration) { s.lag += d }

func (s *slots) call(position int, until time.Time) {
	taken := &slot{position: position, since: s.clock(s.lastAt), until: until.Add(-s.lag)}
	s.byPosition[position] = taken
	s.deadlines.Put(taken)
	s.stays.begin(taken.since)
}

func (s *slots) issuePass(e *PassIssued, at time.Time) {
	taken := s.byPosition[e.Position]
	taken.until, taken.fan, taken.number, taken.issuedAt = e.Until.Add(-s.lag), e.FanID, e.Number, at
	taken.lookingSince, s.byFan[e.FanID] = s.clock(at), taken
	s.deadlines.Put(taken)
}

func (s *slots) free(position int) {
	if old := s.byPosition[position]; old != nil {
		delete(s.byPosition, position)
		delete(s.byFan, old.fan)
		s.deadlines.Remove(old)
		s.stays.end(old.since, s.clock(s.lastAt))
	}
}

// lapsed returns up to limit positions whose deadline has passed, in order.
func (s *slots) lapsed(now time.Time, limit int) (calls, passes []int) {
	now = s.clock(now)
	var visit func(i int)
	visit = func(i int) {
		if i >= len(s.deadlines) || now.Before(s.deadlines[i].until) || len(calls)+len(passes) == limit {
			return
		}
		if due := s.deadlines[i]; due.issuedAt.IsZero() {
			calls = append(calls, due.position)
		} else {
			passes = append(passes, due.position)
		}
		visit(2*i + 1)
		visit(2*i + 2)
	}
	visit(0)
	slices.Sort(calls)
	slices.Sort(passes)
	return calls, passes
}
