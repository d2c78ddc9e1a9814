package seating

import (
	"math"
	"math/bits"
	"sort"
)

// groupIndex holds the best free group of one size for every part of a plan. It cuts the
// places at which such a group can start into stretches, and has a tree over the stretches
// of each mix of categories. Most plans have few mixes beyond their single categories.
// It catches up with the seats that have changed only when it is next asked.
type groupIndex struct {
	*Finder
	size int

	trees  []*groupTree
	leaves []leaf // in plan order

	isStale []bool // by block
	stale   []int32
}

// stretch is up to blockSize places in one row at which a group can start.
type stretch struct{ first, end int32 }

type leaf struct {
	stretch
	tree *groupTree
	n    int32 // among the tree's stretches
}

// groupTree is a tournament tree over the groups whose seats are in exactly these categories.
type groupTree struct {
	categories CategorySet
	stretches  []stretch // in plan order
	nodes      []group   // node n has the children 2n and 2n+1; the second half are the leaves, one for each stretch
	boxes      []box     // each node's bounding box; made by the first search that needs them
}

func newGroupIndex(f *Finder, size int) *groupIndex {
	index := &groupIndex{Finder: f, size: size, isStale: make([]bool, len(f.open))}
	byCategories := map[CategorySet]*groupTree{}
	var tree *groupTree
	neighbours := 0 // the unbroken run that ends at the seat
	for last := range f.plan.Seats {
		if neighbours++; last > 0 && !f.joined[last-1] {
			neighbours = 1
		}
		if neighbours < size || f.plan.Seats[last].Standing {
			continue
		}
		first := last - size + 1
		var categories CategorySet
		for _, n := range f.plan.categoryOf[first : last+1] {
			categories.add(int(n))
		}
		if neighbours > size && categories == tree.categories && first%blockSize != 0 {
			tree.stretches[len(tree.stretches)-1].end++
			index.leaves[len(index.leaves)-1].end++
			continue
		}
		if tree = byCategories[categories]; tree == nil {
			tree = &groupTree{categories: categories}
			byCategories[categories], index.trees = tree, append(index.trees, tree)
		}
		s := stretch{int32(first), int32(first + 1)}
		index.leaves = append(index.leaves, leaf{s, tree, int32(len(tree.stretches))})
		tree.stretches = append(tree.stretches, s)
	}
	for _, t := range index.trees {
		index.fill(t)
	}
	return index
}

func (index *groupIndex) fill(t *groupTree) {
	width := 1 << bits.Len(uint(len(t.stretches)-1))
	t.nodes = make([]group, 2*width)
	for n, s := range t.stretches {
		t.nodes[width+n] = index.scan(s, index.size, index.stage, true)
	}
	for n := width - 1; n > 0; n-- {
		t.nodes[n] = better(t.nodes[2*n], t.nodes[2*n+1])
	}
}

// markStale marks the blocks that a changed seat affects: those with a group that includes the
// seat, or that could strand the seat or its neighbour.
func (index *groupIndex) markStale(seat int) {
	for block := max(seat-index.size-1, 0) / blockSize; block <= min((seat+2)/blockSize, len(index.isStale)-1); block++ {
		if !index.isStale[block] {
			index.isStale[block], index.stale = true, append(index.stale, int32(block))
		}
	}
}

func (index *groupIndex) refresh() {
	for _, block := range index.stale {
		index.isStale[block] = false
		from := sort.Search(len(index.leaves), func(n int) bool { return index.leaves[n].first >= block*blockSize })
		for _, l := range index.leaves[from:] {
			if l.first >= (block+1)*blockSize {
				break
			}
			l.tree.put(int(l.n), index.scan(l.stretch, index.size, index.stage, true))
		}
	}
	index.stale = index.stale[:0]
}

func (t *groupTree) put(n int, g group) {
	for n += len(t.nodes) / 2; n > 0 && t.nodes[n] != g; n /= 2 {
		t.nodes[n] = g
		g = better(g, t.nodes[n^1])
	}
}

// leavesIn returns the stretches [from, end) that lie in a span of whole rows.
func (t *groupTree) leavesIn(span Section) (from, end int) {
	at := func(seat int) int {
		return sort.Search(len(t.stretches), func(n int) bool { return int(t.stretches[n].first) >= seat })
	}
	return at(span.First), at(span.End)
}

// bestOf returns the group nearest the stage in the stretches [from, end).
func (t *groupTree) bestOf(from, end int) (best group) {
	width := len(t.nodes) / 2
	for from, end = from+width, end+width; from < end; from, end = (from+1)/2, end/2 {
		if from%2 == 1 {
			best = better(best, t.nodes[from])
		}
		if end%2 == 1 {
			best = better(best, t.nodes[end-1])
		}
	}
	return best
}

// nearestTo returns the group nearest a point in the stretches [from, end), if it beats best.
func (index *groupIndex) nearestTo(target Point, t *groupTree, from, end int, best group) group {
	if t.boxes == nil {
		t.boxes = index.boxesOf(t)
	}
	const slack = 1e-9 // rounding may put a centre just outside its box
	// visit takes the nearer child first, so that the other can often be skipped.
	var visit func(node, first, count int)
	visit = func(node, first, count int) {
		switch half := count / 2; {
		case first+count <= from, end <= first, t.nodes[node].rank == 0:
		case best.rank > 0 && t.boxes[node].squaredDistance(target) > best.distance*(1+slack)+slack:
		case count == 1:
			best = better(best, index.scan(t.stretches[first], index.size, target, false))
		case t.boxes[2*node+1].squaredDistance(target) < t.boxes[2*node].squaredDistance(target):
			visit(2*node+1, first+half, half)
			visit(2*node, first, half)
		default:
			visit(2*node, first, half)
			visit(2*node+1, first+half, half)
		}
	}
	visit(1, 0, len(t.nodes)/2)
	return best
}

func (index *groupIndex) boxesOf(t *groupTree) []box {
	boxes, width := make([]box, len(t.nodes)), len(t.nodes)/2
	for n := range width {
		b := box{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
		if n < len(t.stretches) {
			for i := int(t.stretches[n].first); i < int(t.stretches[n].end)+index.size-1; i++ {
				b = b.join(box{index.plan.Seats[i].point(), index.plan.Seats[i].point()})
			}
		}
		boxes[width+n] = b
	}
	for n := width - 1; n > 0; n-- {
		boxes[n] = boxes[2*n].join(boxes[2*n+1])
	}
	return boxes
}
