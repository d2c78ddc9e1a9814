package audit

import "hash/maphash"

// idList keeps UUIDs in the order in which they came, and finds where each came last. It takes
// about 24 bytes for each. A map takes three times that, which matters in a line of millions.
type idList struct {
	chunks [][][16]byte // so that growing copies nothing
	length int
	cells  []uint32 // places in the list, by open addressing; zero is empty
	unique int
}

const idsPerChunk = 1024

// idSeed is random, so that a forged log cannot hold ids that collide.
var idSeed = maphash.MakeSeed()

// at returns the id at a place, which counts from 1.
func (l *idList) at(place int) [16]byte {
	return l.chunks[(place-1)/idsPerChunk][(place-1)%idsPerChunk]
}

// add appends an id, and returns the last place that had it before, or zero.
func (l *idList) add(id [16]byte) (before int) {
	if l.unique >= len(l.cells)*3/4 {
		old := l.cells
		l.cells = make([]uint32, max(2*len(old), 64))
		for _, place := range old {
			if place != 0 {
				*l.cell(l.at(int(place))) = place
			}
		}
	}
	if l.length%idsPerChunk == 0 {
		l.chunks = append(l.chunks, make([][16]byte, idsPerChunk))
	}
	l.chunks[len(l.chunks)-1][l.length%idsPerChunk] = id
	l.length++
	cell := l.cell(id)
	if before = int(*cell); before == 0 {
		l.unique++
	}
	*cell = uint32(l.length)
	return before
}

func (l *idList) cell(id [16]byte) *uint32 {
	mask := uint64(len(l.cells) - 1)
	i := maphash.Comparable(idSeed, id)
	for l.cells[i&mask] != 0 && l.at(int(l.cells[i&mask])) != id {
		i++
	}
	return &l.cells[i&mask]
}
