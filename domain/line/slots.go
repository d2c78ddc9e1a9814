package line

import (
	"container/heap"
	"slices"
	"time"

	"github.com/google/uuid"
)

// slot is room inside for one fan, who has been called or has their pass.
type slot struct {
	position int
	until    time.Time
	fan      uuid.UUID // with a pass
	issuedAt time.Time // zero without one
	at       int       // in the heap
}

// slots holds the occupied slots, by position and by deadline.
type slots struct {
	byPosition map[int]*slot
	byFan      map[uuid.UUID]*slot // those with a pass
	deadlines  slotHeap
}

func (s *slots) take(taken slot) {
	s.free(taken.position)
	s.byPosition[taken.position] = &taken
	if !taken.issuedAt.IsZero() {
		s.byFan[taken.fan] = &taken
	}
	heap.Push(&s.deadlines, &taken)
}

func (s *slots) free(position int) {
	if old := s.byPosition[position]; old != nil {
		delete(s.byPosition, position)
		delete(s.byFan, old.fan)
		heap.Remove(&s.deadlines, old.at)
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

type slotHeap []*slot

func (h slotHeap) Len() int           { return len(h) }
func (h slotHeap) Less(i, j int) bool { return h[i].until.Before(h[j].until) }

func (h slotHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].at, h[j].at = i, j
}

func (h *slotHeap) Push(x any) {
	s, _ := x.(*slot)
	s.at = len(*h)
	*h = append(*h, s)
}

func (h *slotHeap) Pop() any {
	last := len(*h) - 1
	s := (*h)[last]
	(*h)[last], *h = nil, (*h)[:last]
	return s
}
