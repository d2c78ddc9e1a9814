package line

// PositionAfter is Position with only the first rounds.
func (s *Shuffle) PositionAfter(rounds, number int) int {
	x := number - 1
	for round := range rounds {
		x = s.swap(round, x)
	}
	return x + 1
}
