package line

import (
	"encoding/binary"

	"github.com/google/uuid"
)

// roll lists who has each number, and finds a fan's latest. It takes about 24
// bytes a fan, a third of a Go map, and holds no pointers for the collector to follow.
type roll struct {
	chunks [][]uuid.UUID // by number, in chunks so that growing copies nothing
	length int
	index  []uint32 // numbers, by open addressing on the fan's id; zero is empty
	fans   int
}

const chunkSize = 1 << 14

func (r *roll) fan(number int) uuid.UUID { return r.chunks[(number-1)/chunkSize][(number-1)%chunkSize] }

// number returns the fan's latest number, or zero.
func (r *roll) number(fan uuid.UUID) int {
	if len(r.index) == 0 {
		return 0
	}
	return int(*r.cell(fan))
}

func (r *roll) add(fan uuid.UUID) {
	if r.length%chunkSize == 0 {
		r.chunks = append(r.chunks, nil)
	}
	last := &r.chunks[len(r.chunks)-1]
	*last = append(*last, fan)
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
func (r *roll) cell(fan uuid.UUID) *uint32 {
	const goldenRatio = 0x9E3779B97F4A7C15
	mask := uint64(len(r.index) - 1)
	i := (binary.BigEndian.Uint64(fan[:8]) ^ binary.BigEndian.Uint64(fan[8:])) * goldenRatio >> 32
	for r.index[i&mask] != 0 && r.fan(int(r.index[i&mask])) != fan {
		i++
	}
	return &r.index[i&mask]
}
