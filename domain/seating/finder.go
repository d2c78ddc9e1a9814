package seating

import (
	"math/bits"
	"slices"
)

// Finder finds the nearest free neighbouring seats without looking at every seat. It is a cache:
// a search may change the Finder, but never the result of a search.
//
// It keeps one index for each size of group that has been asked for. A search's categories and
// section only select parts of that index, so they never cause another index to be built.
type Finder struct {
	plan  *Plan
	stage Point

	open   []uint64 // a bit for each seat
	joined []bool   // the seat and the next are neighbours

	freeSeats, freePlaces []int // by category: open seats, and open standing places

	indexes []*groupIndex
}

const blockSize = 64

// group is a run of neighbouring seats that starts at first. The zero value means that there is no group.
type group struct {
	rank     uint8 // 2 if it strands no single seat, 1 if it does
	first    int32
	distance float64 // squared, from its centre
}

func (g group) appendSeats(seats []int, size int) []int {
	for n := range size {
		seats = append(seats, int(g.first)+n)
	}
	return seats
}

func better(a, b group) group {
	if b.rank > a.rank || b.rank == a.rank && (b.distance < a.distance || b.distance == a.distance && b.first < a.first) {
		return b
	}
	return a
}

// NewFinder starts from the seats for which isOpen is true.
func NewFinder(plan *Plan, stage Point, isOpen func(i int) bool) *Finder {
	f := &Finder{
		plan: plan, stage: stage, open: make([]uint64, (len(plan.Seats)+blockSize-1)/blockSize), joined: make([]bool, len(plan.Seats)),
		freeSeats: make([]int, len(plan.Categories)), freePlaces: make([]int, len(plan.Categories)),
	}
	for i := range plan.Seats {
		f.Set(i, isOpen(i))
		f.joined[i] = plan.NextTo(i)
	}
	return f
}

func (f *Finder) isOpen(i int) bool { return f.open[i/blockSize]>>(i%blockSize)&1 == 1 }

// Stage is the point from which the Finder measures distances.
func (f *Finder) Stage() Point { return f.stage }

// Set says whether the seat at i may be found.
func (f *Finder) Set(i int, open bool) {
	if f.isOpen(i) == open {
		return
	}
	f.open[i/blockSize] ^= 1 << (i % blockSize)
	free := f.freeSeats
	if f.plan.Seats[i].Standing {
		free = f.freePlaces
	}
	if open {
		free[f.plan.categoryOf[i]]++
	} else {
		free[f.plan.categoryOf[i]]--
	}
	for _, index := range f.indexes {
		index.markStale(i)
	}
}

func (f *Finder) setAll(seats []int, open bool) {
	for _, i := range seats {
		f.Set(i, open)
	}
}

// nextOpen returns the first open seat in [from, end), or end.
func (f *Finder) nextOpen(from, end int) int {
	for from < end {
		if word := f.open[from/blockSize] >> (from % blockSize); word != 0 {
			return min(from+bits.TrailingZeros64(word), end)
		}
		from += blockSize - from%blockSize
	}
	return end
}

// index returns the index for a size, up to date.
func (f *Finder) index(size int) *groupIndex {
	n := slices.IndexFunc(f.indexes, func(index *groupIndex) bool { return index.size == size })
	if n < 0 {
		n, f.indexes = len(f.indexes), append(f.indexes, newGroupIndex(f, size))
	}
	f.indexes[n].refresh()
	return f.indexes[n]
}

// scan returns the best group that starts in a stretch, by looking at each.
func (f *Finder) scan(s stretch, size int, target Point, avoidStranding bool) (best group) {
	end := int(s.end)
	for first := f.nextOpen(int(s.first), end); first < end; first = f.nextOpen(first+1, end) {
		if !f.allOpen(first, size) {
			continue
		}
		g := group{rank: 2, first: int32(first), distance: squaredDistance(f.plan.centre(first, size), target)}
		if avoidStranding && (f.strands(first, -1) || f.strands(first+size-1, 1)) {
			g.rank = 1
		}
		best = better(best, g)
	}
	return best
}

func (f *Finder) allOpen(first, count int) bool {
	for i := first + count - 1; i > first; i-- {
		if !f.isOpen(i) {
			return false
		}
	}
	return true
}

// strands reports whether exactly one open seat lies on one side of the seat at i.
func (f *Finder) strands(i, side int) bool {
	return f.openBeside(i, side) && !f.openBeside(i+side, side)
}

func (f *Finder) openBeside(i, side int) bool {
	left := min(i, i+side)
	return left >= 0 && f.joined[left] && f.isOpen(i+side)
}

// has reports whether any group fits the search, anywhere.
func (f *Finder) has(q Search) bool {
	for _, t := range f.index(q.Size).trees {
		if t.nodes[1].rank > 0 && q.Categories.includes(&t.categories) {
			return true
		}
	}
	return false
}

// nearest returns the group in the span that is nearest to the target, or with no target
// to the stage. For the stage, one that strands no seat comes before any that does.
func (f *Finder) nearest(q Search, target *Point) (best group) {
	index := f.index(q.Size)
	for _, t := range index.trees {
		if t.nodes[1].rank == 0 || !q.Categories.includes(&t.categories) {
			continue
		}
		from, end := t.leavesIn(q.Span)
		if target == nil {
			best = better(best, t.bestOf(from, end))
		} else {
			best = index.nearestTo(*target, t, from, end, best)
		}
	}
	return best
}
