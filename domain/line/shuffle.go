package line

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
)

// Seed keys a shuffle. It is secret until the shuffle's size is fixed.
type Seed [32]byte

func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// Commitment is the seed's hash, which is published while the seed is secret.
func (s Seed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

const shuffleRounds = 90

// Shuffle is a keyed permutation of 1 to Size: the swap-or-not shuffle of Hoang,
// Morris and Rogaway. One position can be worked out without the others, so each
// browser finds its own. docs/waiting-room.md specifies it.
type Shuffle struct {
	Seed Seed
	Size int

	pivots [shuffleRounds]int
}

// NewShuffle returns the permutation that a seed gives for this many fans.
func NewShuffle(seed Seed, size int) *Shuffle {
	s := &Shuffle{Seed: seed, Size: size}
	for round := range s.pivots {
		sum := s.hash(0, round, 0)
		s.pivots[round] = int(binary.BigEndian.Uint64(sum[:]) >> 16 % uint64(max(size, 1))) // 48 bits, which JavaScript holds exactly
	}
	return s
}

// Position returns where the fan with this number stands. Those who joined after
// the shuffle keep their number.
func (s *Shuffle) Position(number int) int {
	if number > s.Size {
		return number
	}
	x := number - 1
	for round := range shuffleRounds {
		x = s.swap(round, x)
	}
	return x + 1
}

// Number is the inverse of Position: it says who stands there.
func (s *Shuffle) Number(position int) int {
	if position > s.Size {
		return position
	}
	x := position - 1
	for round := shuffleRounds - 1; round >= 0; round-- {
		x = s.swap(round, x)
	}
	return x + 1
}

// swap is one round. It pairs each index with a partner, and one hash bit decides for both whether they swap.
func (s *Shuffle) swap(round, x int) int {
	partner := (s.pivots[round] + s.Size - x) % s.Size
	if s.hash(1, round, max(x, partner))[0]&1 == 1 {
		return partner
	}
	return x
}

func (s *Shuffle) hash(purpose byte, round, n int) [sha256.Size]byte {
	var input [len(s.Seed) + 6]byte
	copy(input[:], s.Seed[:])
	input[32], input[33] = purpose, byte(round)
	binary.BigEndian.PutUint32(input[34:], uint32(n))
	return sha256.Sum256(input[:])
}
