package show

import (
	"hash/fnv"
	"iter"
)

// numberIndex finds an order's number by an id, without keeping the id. Unlike a map it is one
// list of integers, which a snapshot loads at almost no cost.
type numberIndex struct {
	// cells uses open addressing. One has an id's hash in its high half and the number plus one in its
	// low half, or is zero. At least a quarter are zero.
	cells []uint64
	used  int
}

// candidates yields the numbers whose ids have the same hash as this one.
func (x *numberIndex) candidates(id string) iter.Seq[int] {
	return func(yield func(int) bool) {
		if x.used > 0 {
			x.probe(hashOf(id), func(number int) bool { return !yield(number) })
		}
	}
}

// put notes an id's number, in place of a candidate for which replaces is true.
func (x *numberIndex) put(id string, number int, replaces func(number int) bool) {
	if x.used >= len(x.cells)*3/4 {
		old := x.cells
		x.cells = make([]uint64, max(2*len(old), 16))
		for _, cell := range old {
			if cell != 0 {
				*x.probe(cell>>32, func(int) bool { return false }) = cell
			}
		}
	}
	hash := hashOf(id)
	cell := x.probe(hash, replaces)
	if *cell == 0 {
		x.used++
	}
	*cell = hash<<32 | uint64(number+1)
}

// probe returns the first cell with this hash whose number is wanted, or else a free cell.
func (x *numberIndex) probe(hash uint64, wanted func(number int) bool) *uint64 {
	for i := hash; ; i++ {
		cell := &x.cells[i%uint64(len(x.cells))]
		if *cell == 0 || *cell>>32 == hash && wanted(int(uint32(*cell))-1) {
			return cell
		}
	}
}

// hashOf is the same in every process, since the index is part of a snapshot. The server makes
// the ids, so nobody can choose ones that collide.
func hashOf(id string) uint64 {
	h := fnv.New32a()
	_, _ = h.Write([]byte(id)) // it never fails
	return uint64(h.Sum32())
}
