package line

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// slot is room inside for one fan, who has been called or has their pass.
type slot struct {
	position int
	until    time.Time
	fan      uuid.UUID // with a pass
	issuedAt time.Time // zero without one
	place    int       // among the deadlines
}

func (s *slot) Before(other *slot) bool { return s.until.Before(other.until) }
func (s *slot) Place() *int             { return &s.place }

// slots holds the occupied slots, by position and by deadline.
type slots struct {
	byPosition map[int]*slot
	byFan      map[uuid.UUID]*slot // those with a pass
	deadlines  domain.Heap[*slot]
}

func (s *slots) take(taken slot) {
	s.free(taken.position)
	s.byPosition[taken.position] = &taken
	if !taken.issuedAt.IsZero() {
		s.byFan[taken.fan] = &taken
	}
	s.deadlines.Put(&taken)
}

func (s *slots) free(position int) {
	if old := s.byPosition[position]; old != nil {
		delete(s.byPosition, position)
		delete(s.byFan, old.fan)
		s.deadlines.Remove(old)
	}
}

// lapsed returns up to limit positions whose deadline has passed, in order.
func (s *slots) lapsed(now time.Time, limit int) (calls, passes []int) {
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
