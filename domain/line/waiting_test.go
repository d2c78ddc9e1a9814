package line_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
)

func TestInAShuffledLineOnlyTheFansAtSpentPositionsNoLongerWait(t *testing.T) {
	t.Parallel()
	const size = 50
	all, shuffle, l := make([]uuid.UUID, size), line.NewShuffle(line.Seed{1}, size), line.New()
	for i := range all {
		all[i] = uuid.UUID{byte(i + 1)}
	}
	at := func(position int) line.Place {
		number := shuffle.Number(position)
		return line.Place{FanID: all[number-1], Number: number, Position: position}
	}
	for _, e := range []domain.Event{
		&line.FansJoined{FirstNumber: 1, FanIDs: all}, &line.Shuffled{Size: size, Seed: shuffle.Seed.String()}, &line.FansCalled{UpTo: 4},
		&line.PassIssued{Place: at(1)}, &line.PassesLapsed{Positions: []int{1}},
		&line.PlaceGivenUp{Place: at(2)},
		&line.PassIssued{Place: at(3)}, &line.CallsLapsed{Positions: []int{4}}, // neither is spent
	} {
		expect.OK(t, l.Apply(e, time.Unix(1, 0)))
	}
	waiting, _ := l.AppendWaiting(nil, 0, size)
	gone := func(fan uuid.UUID) bool { return fan == at(1).FanID || fan == at(2).FanID }
	expect.Equal(t, "those who wait", waiting, slices.DeleteFunc(slices.Clone(all), gone))
	expect.Equal(t, "the first and the third wait", []bool{l.IsWaiting(at(1).FanID), l.IsWaiting(at(3).FanID)}, []bool{false, true})
}
