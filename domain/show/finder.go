package show

import (
	"math"
	"math/bits"
)

// finder answers "which free neighbours are nearest?" without looking at every
// seat. It is a cache: searching changes it, but never what a search finds.
//
// Seats are taken in blocks of 64. For each kind of question there is a tree whose
// leaves hold the best group that starts in their block, and whose other nodes
// hold the better of their two children. A tree catches up with the seats that have
// changed only when it is next asked.
type finder struct {
	plan   *Plan
	stage  Point
	open   []uint64 // a bit for each seat
	joined []bool   // the seat and the next are neighbours
	leaves int      // a power of two
	boxes  []box    // for each node, round every seat that its groups can reach

	trees   map[question]*tree
	changed []int32 // seats, in order; each tree knows how many it has seen
}

const (
	blockSize = 64
	maxTrees  = 256
)

// question is a group's size and the categories that it may be in.
type question struct {
	size       int
	categories categorySet
}

// categorySet has a bit for each of the plan's categories.
type categorySet [(MaxCategories + 63) / 64]uint64

func (c *categorySet) add(n int)      { c[n/64] |= 1 << (n % 64) }
func (c *categorySet) has(n int) bool { return c[n/64]>>(n%64)&1 == 1 }

// group is some neighbours from first on. The zero group is none.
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

type tree struct {
	question
	nodes []group // node n has the children 2n and 2n+1
	seen  int
}

func newFinder(plan *Plan, stage Point, isOpen func(i int) bool) *finder {
	blocks := (len(plan.Seats) + blockSize - 1) / blockSize
	f := &finder{
		plan: plan, stage: stage, open: make([]uint64, blocks), joined: make([]bool, len(plan.Seats)),
		leaves: 1 << bits.Len(uint(blocks-1)), trees: map[question]*tree{},
	}
	for i := range plan.Seats {
		f.set(i, isOpen(i))
		f.joined[i] = plan.NextTo(i)
	}
	return f
}

func (f *finder) isOpen(i int) bool { return f.open[i/blockSize]>>(i%blockSize)&1 == 1 }

func (f *finder) set(i int, open bool) {
	if f.isOpen(i) == open {
		return
	}
	f.open[i/blockSize] ^= 1 << (i % blockSize)
	if len(f.changed) >= len(f.plan.Seats)*4 { // by now it is cheaper to build the trees anew
		clear(f.trees)
	}
	if len(f.trees) == 0 {
		f.changed = f.changed[:0]
		return
	}
	f.changed = append(f.changed, int32(i))
}

func (f *finder) setAll(seats []int, open bool) {
	for _, i := range seats {
		f.set(i, open)
	}
}

// nextOpen returns the first open seat in [from, end), or end.
func (f *finder) nextOpen(from, end int) int {
	for from < end {
		if word := f.open[from/blockSize] >> (from % blockSize); word != 0 {
			return min(from+bits.TrailingZeros64(word), end)
		}
		from += blockSize - from%blockSize
	}
	return end
}

func (f *finder) tree(q question) *tree {
	t := f.trees[q]
	if t != nil && len(f.changed)-t.seen <= f.leaves {
		f.catchUp(t)
		return t
	}
	if len(f.trees) >= maxTrees {
		clear(f.trees)
	}
	t = &tree{question: q, nodes: make([]group, 2*f.leaves), seen: len(f.changed)}
	for block := range f.open {
		t.nodes[f.leaves+block] = f.scan(q, block*blockSize, (block+1)*blockSize, f.stage, true)
	}
	for n := f.leaves - 1; n > 0; n-- {
		t.nodes[n] = better(t.nodes[2*n], t.nodes[2*n+1])
	}
	f.trees[q] = t
	return t
}

func (f *finder) catchUp(t *tree) {
	done := -1
	for _, i := range f.changed[t.seen:] {
		// A seat matters to the groups that hold it, and to those that could strand it or its neighbour.
		for block := max(int(i)-t.size-1, 0) / blockSize; block <= min((int(i)+2)/blockSize, len(f.open)-1); block++ {
			if block == done {
				continue
			}
			done = block
			t.nodes[f.leaves+block] = f.scan(t.question, block*blockSize, (block+1)*blockSize, f.stage, true)
			for n := (f.leaves + block) / 2; n > 0; n /= 2 {
				t.nodes[n] = better(t.nodes[2*n], t.nodes[2*n+1])
			}
		}
	}
	t.seen = len(f.changed)
}

// scan returns the best group that starts in [from, end), by looking at each.
func (f *finder) scan(q question, from, end int, target Point, mindStranding bool) (best group) {
	end = min(end, len(f.plan.Seats)-q.size+1)
	for first := f.nextOpen(from, end); first < end; first = f.nextOpen(first+1, end) {
		if !f.fits(q, first) {
			continue
		}
		g := group{rank: 2, first: int32(first), distance: squaredDistance(f.plan.centre(first, q.size), target)}
		if last := first + q.size - 1; mindStranding && (f.openBeside(first, -1) && !f.openBeside(first-1, -1) || f.openBeside(last, 1) && !f.openBeside(last+1, 1)) {
			g.rank = 1
		}
		best = better(best, g)
	}
	return best
}

func (f *finder) fits(q question, first int) bool {
	for i := first; i < first+q.size; i++ {
		if !f.isOpen(i) || i > first && !f.joined[i-1] || !q.categories.has(int(f.plan.categoryOf[i])) || f.plan.Seats[i].Standing {
			return false
		}
	}
	return true
}

// openBeside reports whether the seat at i has an open neighbour on one side.
func (f *finder) openBeside(i, side int) bool {
	left := min(i, i+side)
	return left >= 0 && f.joined[left] && f.isOpen(i+side)
}

// nearest returns the group that starts in the span and is nearest to the target, or
// with no target to the stage. For the stage, one that strands no seat comes before any that does.
func (f *finder) nearest(q question, span Section, target *Point) group {
	w := walk{finder: f, tree: f.tree(q), span: span}
	if target == nil {
		w.towardsStage(1, 0, f.leaves*blockSize)
		return w.best
	}
	if f.boxes == nil {
		f.boxes = f.makeBoxes()
	}
	w.towards(*target, 1, 0, f.leaves*blockSize)
	return w.best
}

// walk is one search of a tree. Its methods visit a node whose groups start in
// [from, end), the more promising child first, so that the other can often be skipped.
type walk struct {
	*finder
	tree *tree
	span Section
	best group
}

func (w *walk) towardsStage(node, from, end int) {
	switch g, middle := w.tree.nodes[node], (from+end)/2; {
	case end <= w.span.First, w.span.End <= from, better(w.best, g) == w.best:
	case w.span.First <= int(g.first) && int(g.first) < w.span.End:
		w.best = g
	case node >= w.leaves:
		w.best = better(w.best, w.scan(w.tree.question, max(from, w.span.First), min(end, w.span.End), w.stage, true))
	case int(g.first) < middle: // this side's best is outside the span
		w.towardsStage(2*node+1, middle, end)
		w.towardsStage(2*node, from, middle)
	default:
		w.towardsStage(2*node, from, middle)
		w.towardsStage(2*node+1, middle, end)
	}
}

func (w *walk) towards(target Point, node, from, end int) {
	const slack = 1e-9 // rounding may put a centre just outside its box
	switch middle := (from + end) / 2; {
	case end <= w.span.First, w.span.End <= from, w.tree.nodes[node].rank == 0:
	case w.best.rank > 0 && w.boxes[node].squaredDistance(target) > w.best.distance*(1+slack)+slack:
	case node >= w.leaves:
		w.best = better(w.best, w.scan(w.tree.question, max(from, w.span.First), min(end, w.span.End), target, false))
	case w.boxes[2*node+1].squaredDistance(target) < w.boxes[2*node].squaredDistance(target):
		w.towards(target, 2*node+1, middle, end)
		w.towards(target, 2*node, from, middle)
	default:
		w.towards(target, 2*node, from, middle)
		w.towards(target, 2*node+1, middle, end)
	}
}

func (f *finder) makeBoxes() []box {
	boxes := make([]box, 2*f.leaves)
	for block := range f.leaves {
		b := box{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
		end := (block + 1) * blockSize
		for i := block * blockSize; i < len(f.plan.Seats) && (i < end || i < end+MaxSeatsPerOrder && f.joined[i-1]); i++ {
			b = b.join(box{f.plan.Seats[i].point(), f.plan.Seats[i].point()})
		}
		boxes[f.leaves+block] = b
	}
	for n := f.leaves - 1; n > 0; n-- {
		boxes[n] = boxes[2*n].join(boxes[2*n+1])
	}
	return boxes
}
