package line

// PositionAfter is Position with only the first rounds.
func (s *Shuffle) PositionAfter(rounds, number int) int {
	x := number - 1
	for round := range rounds {
		x = s.swap(round, x)
	}
	return x + 1
}

// NumberAt undoes Position, by making its swaps backwards.
func (s *Shuffle) NumberAt(position int) int {
	x := position - 1
	for round := shuffleRounds - 1; round >= 0; round-- {
		x = s.swap(round, x)
	}
	return x + 1
}
