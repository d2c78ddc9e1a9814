package line_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/line"
)

func TestSeedIsRevealedOnlyWithTheSizeOfItsShuffle(t *testing.T) {
	t.Parallel()
	prepare := line.Prepare{Seed: seed, OnsaleAt: onsale}
	r := given(t).at(early).
		refuses(join(fan(1)), domain.Unavailable).
		when(prepare, opened).
		when(join(fans(1, 3)...), &line.FansJoined{FirstNumber: 1, FanIDs: fans(1, 3)}).
		when(prepare)
	want(t, r.Summary(r.now).Shuffle, nil)
	r.at(onsale).
		refuses(join(fan(4)), domain.Unavailable).
		when(prepare, &line.Shuffled{Size: 3, Seed: seed.String()}).
		when(prepare).
		when(join(fan(4)), &line.FansJoined{FirstNumber: 4, FanIDs: fans(4, 4)})
	want(t, join(fan(4)).Answer(r.Line), []line.Place{place(4)})
}

func TestLineThatOpensAfterTheOnsaleShufflesNobody(t *testing.T) {
	t.Parallel()
	given(t).when(line.Prepare{Seed: seed, OnsaleAt: onsale}, opened, &line.Shuffled{Size: 0, Seed: seed.String()})
}

func TestAnotherSeedThanTheCommittedOneIsAFault(t *testing.T) {
	t.Parallel()
	given(t, opened).refuses(line.Prepare{Seed: line.Seed{9}, OnsaleAt: onsale}, "")
}

func TestPostponingKeepsPlacesAndLetsMoreIntoTheShuffle(t *testing.T) {
	t.Parallel()
	later := onsale.Add(time.Hour)
	given(t, opened, &line.FansJoined{FirstNumber: 1, FanIDs: fans(1, 2)}).
		when(line.Prepare{Seed: seed, OnsaleAt: later}).
		when(line.Join{FanIDs: fans(1, 3), OnsaleAt: later}, &line.FansJoined{FirstNumber: 3, FanIDs: fans(3, 3)}).
		at(later).when(line.Prepare{Seed: seed, OnsaleAt: later}, &line.Shuffled{Size: 3, Seed: seed.String()})
}

func TestFanHasOnePlaceHoweverOftenTheyJoin(t *testing.T) {
	t.Parallel()
	again := join(fan(3), fan(1), fan(3))
	r := inOrder(t, 2).when(again, &line.FansJoined{FirstNumber: 3, FanIDs: fans(3, 3)}).when(again)
	want(t, again.Answer(r.Line), []line.Place{place(3), place(1), place(3)})
}

func TestOnlyASpentPassLetsAFanJoinAgainAtTheBack(t *testing.T) {
	t.Parallel()
	r := inOrder(t, 3).calls(admit(2), 2).enters(1).when(join(fans(1, 3)...)).
		at(onsale.Add(passFor)).when(join(fans(1, 3)...), &line.FansJoined{FirstNumber: 4, FanIDs: fans(1, 1)}).
		refuses(claim(1), line.PassSpent).
		refuses(line.Claim{FanID: fan(1), Number: 4}, line.NotYourTurn)
	want(t, join(fan(1)).Answer(r.Line), []line.Place{{FanID: fan(1), Number: 4, Position: 4}})
}

func TestEveryFanOfALongLineKeepsTheirNumber(t *testing.T) {
	t.Parallel()
	const n = 40_000 // several chunks of the fan index, and many doublings of its index
	r := inOrder(t, n)
	for number := 1; number <= n; number++ {
		if got, ok := r.PlaceOf(fan(number), r.now); !ok || got != place(number) {
			t.Fatalf("fan %d has %+v", number, got)
		}
	}
	_, has := r.PlaceOf(fan(n+1), r.now)
	want(t, has, false)
}

func TestCorruptStreamIsAnErrorAndNoPanic(t *testing.T) {
	t.Parallel()
	for _, e := range []domain.Event{
		&line.FansJoined{FirstNumber: 2, FanIDs: fans(3, 3)},
		&line.Shuffled{Seed: "abcd"},
		&line.FansCalled{UpTo: 3},
		&line.FansCalled{Latecomers: []int{1}},
		&line.PassIssued{Place: place(1)},
		&line.CallsLapsed{Positions: []int{0}},
		&line.SlotFreed{Position: 9},
	} {
		if inOrder(t, 2).Apply(e, onsale) == nil {
			t.Errorf("folded %s %+v", e.EventType(), e)
		}
	}
}
