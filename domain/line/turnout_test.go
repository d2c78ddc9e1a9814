package line_test

import (
	"testing"

	"onsale/domain/line"
)

func TestAllPositionsAtOnceAreThoseOfEachNumber(t *testing.T) {
	for _, size := range []int{0, 1, 2, 7, 500} {
		s := line.NewShuffle(seed, size)
		positions := s.Positions()
		want(t, len(positions), size)
		for n, position := range positions {
			want(t, int(position), s.Position(n+1))
		}
	}
}

func TestTurnoutCountsAFanWhoJoinsAgainOnce(t *testing.T) {
	r := given(t, opened, &line.Shuffled{Seed: seed.String()}, &line.FansJoined{FirstNumber: 1, FanIDs: fans(1, 4)},
		&line.FansCalled{UpTo: 3}, &line.PassIssued{Place: place(1)})
	want(t, r.Turnout(), line.Turnout{Joined: 4, Called: 3, LetIn: 1, Expected: 2})

	// Fan 1 has been inside, and fan 2 has not. Both join again, and fan 3 misses the call.
	r.fold(&line.PassesLapsed{Positions: []int{1}}, &line.PlaceGivenUp{Place: place(2)}, &line.CallsLapsed{Positions: []int{3}},
		&line.FansJoined{FirstNumber: 5, FanIDs: fans(1, 2)})
	want(t, r.Turnout(), line.Turnout{Joined: 4, Called: 3, LetIn: 1})
	r.fold(&line.FansCalled{UpTo: 6}, &line.LatecomerQueued{Place: place(3)})
	want(t, r.Turnout(), line.Turnout{Joined: 4, Called: 4, LetIn: 1, Expected: 3})
	want(t, [2]bool{r.WasLetIn(fan(1)), r.WasLetIn(fan(2))}, [2]bool{true, false})

	r.fold(&line.PassIssued{Place: line.Place{FanID: fan(1), Number: 5, Position: 5}}, &line.PassIssued{Place: line.Place{FanID: fan(2), Number: 6, Position: 6}})
	want(t, r.Turnout(), line.Turnout{Joined: 4, Called: 4, LetIn: 2, Expected: 2})
}
