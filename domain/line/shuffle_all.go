package line

// Positions returns the position of each number up to Size, from number 1. It hashes once for each
// pair of a round, so it takes half as long as asking for each.
func (s *Shuffle) Positions() []int32 {
	positions := make([]int32, s.Size)
	for x := range positions {
		positions[x] = int32(x + 1)
	}
	// Swapping a list's entries in the rounds' reverse order leaves each index with where it ends up.
	for round := shuffleRounds - 1; round >= 0; round-- {
		for x := range positions {
			if partner := (s.pivots[round] + s.Size - x) % s.Size; partner < x && s.swap(round, x) == partner {
				positions[x], positions[partner] = positions[partner], positions[x]
			}
		}
	}
	return positions
}
