package line

import (
	"encoding/binary"
	"math/bits"
	"unique"

	"github.com/google/uuid"
)

// fanIndex lists who has each number, and finds a fan's latest. It takes about 24
// bytes a fan, a third of a Go map, and gives the collector few pointers to follow.
type fanIndex struct {
	// The ids, by number. Full chunks are interned, so the two folds of a line that
	// a node keeps, the writer's and the readers', share them.
	chunks []unique.Handle[string]
	rest   []byte
	length int
	index  []uint32 // numbers, by open addressing on the fan's id; zero is empty
	fans   int
}

const chunkBytes = 64 << 10

func (r *fanIndex) fan(number int) (id uuid.UUID) {
	at := (number - 1) * len(id)
	if chunk := at / chunkBytes; chunk < len(r.chunks) {
		copy(id[:], r.chunks[chunk].Value()[at%chunkBytes:])
	} else {
		copy(id[:], r.rest[at%chunkBytes:])
	}
	return id
}

// number returns the fan's latest number, or zero.
func (r *fanIndex) number(fan uuid.UUID) int {
	if len(r.index) == 0 {
		return 0
	}
	return int(*r.cell(fan))
}

func (r *fanIndex) add(fan uuid.UUID) {
	if r.rest = append(r.rest, fan[:]...); len(r.rest) == chunkBytes {
		r.chunks, r.rest = append(r.chunks, unique.Make(string(r.rest))), r.rest[:0]
	}
	r.length++

	if r.fans >= len(r.index)*3/4 {
		old := r.index
		r.index = make([]uint32, max(2*len(old), 64))
		for _, number := range old {
			if number != 0 {
				*r.cell(r.fan(int(number))) = number
			}
		}
	}
	cell := r.cell(fan)
	if *cell == 0 {
		r.fans++
	}
	*cell = uint32(r.length)
}

// cell returns where the fan's number is, or would go. Ids are drawn by the
// server, so nobody can choose ones that collide.
func (r *fanIndex) cell(fan uuid.UUID) *uint32 {
	const goldenRatio = 0x9E3779B97F4A7C15
	mask := uint64(len(r.index) - 1)
	hash := (binary.BigEndian.Uint64(fan[:8]) ^ binary.BigEndian.Uint64(fan[8:])) * goldenRatio
	i := hash >> bits.LeadingZeros64(mask) // only its top bits depend on the whole id
	for r.index[i&mask] != 0 && r.fan(int(r.index[i&mask])) != fan {
		i++
	}
	return &r.index[i&mask]
}
