package line_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
)

func TestNobodyIsCalledBeforeTheShuffleOrAPostponedOnsale(t *testing.T) {
	t.Parallel()
	given(t, opened, &line.FansJoined{FirstNumber: 1, FanIDs: fans(1, 2)}).when(admit(5)).refuses(claim(1), line.NotYourTurn)
	inOrder(t, 2).at(early).when(admit(5)).at(onsale).calls(admit(5), 2)
}

func TestPlaceGivesOnePassToItsOwnFanOnceCalled(t *testing.T) {
	t.Parallel()
	r := inOrder(t, 3).calls(admit(2), 2).
		refuses(claim(3), line.NotYourTurn).
		refuses(claim(4), line.NotYourTurn).
		refuses(line.Claim{FanID: fan(3), Number: 1}, line.NotYourTurn).
		enters(1).at(onsale.Add(time.Minute)).when(claim(1))
	want(t, claim(1).Answer(r.Line), onsale.Add(passFor))
	r.now = onsale.Add(passFor) // with the lapse not yet recorded
	r.refuses(claim(1), line.PassSpent)
}

func TestSlotFreesOnPaymentOnANoShowAndWhenThePassLapses(t *testing.T) {
	t.Parallel()
	r := inOrder(t, 9).calls(admit(3), 3).enters(1).enters(2).when(admit(3)).
		when(line.Leave{FanID: fan(1), OrderID: "o", PaidAt: onsale}, &line.SlotFreed{FanID: fan(1), Position: 1, OrderID: "o"}).
		when(line.Leave{FanID: fan(1), OrderID: "o", PaidAt: onsale}).
		calls(admit(3), 4)
	want(t, r.NextDue(r.now), onsale.Add(claimFor))
	want(t, r.Due(onsale.Add(claimFor-time.Microsecond)), nil)
	want(t, r.Due(onsale.Add(passFor)), []domain.Event{&line.CallsLapsed{Positions: []int{3, 4}}, &line.PassesLapsed{Positions: []int{2}}})
	r.at(onsale.Add(passFor)).calls(admit(3), 7)
}

func TestOldPaymentDoesNotFreeANewerPass(t *testing.T) {
	t.Parallel()
	inOrder(t, 1).calls(admit(1), 1).enters(1).when(line.Leave{FanID: fan(1), PaidAt: early})
}

func TestLatecomersGetTheNextSlotsInTheOrderOfTheirReturn(t *testing.T) {
	t.Parallel()
	inOrder(t, 9).calls(admit(2), 2).at(onsale.Add(claimFor)).calls(admit(2), 4).
		when(claim(2), &line.LatecomerQueued{Place: place(2)}).
		when(claim(1), &line.LatecomerQueued{Place: place(1)}).
		refuses(claim(2), line.NotYourTurn).
		when(admit(2)).
		calls(admit(3), 4, 2).enters(2).
		calls(admit(5), 5, 1).enters(1)
}

func TestAPlaceThatMissesThreeCallsIsSpent(t *testing.T) {
	t.Parallel()
	r := inOrder(t, 1).calls(admit(1), 1)
	for range line.MaxCalls - 1 {
		r.at(r.now.Add(claimFor)).when(claim(1), &line.LatecomerQueued{Place: place(1)}).calls(admit(1), 1, 1)
	}
	r.at(r.now.Add(claimFor)).refuses(claim(1), line.PassSpent)
	_, has := r.PlaceOf(place(1).FanID, r.now)
	want(t, has, false)
}

func TestNoMoreFansLookThanThereAreFreeSeats(t *testing.T) {
	t.Parallel()
	c := admit(9)
	c.FreeSeats = 3
	r := inOrder(t, 9).calls(c, 3).enters(1)
	c.FreeSeats = 2
	r.when(c)
	c.Holding = fans(1, 2) // 2 has no pass, so is counted as looking
	r.when(c)
	c.FreeSeats = 3
	r.calls(c, 4)
}

func TestLineMovesAtItsRateWhateverTheGapsBetweenTries(t *testing.T) {
	t.Parallel()
	const seconds = 100
	for _, rate := range []float64{0.1, 1, 4, 33} {
		r, c := inOrder(t, 4000), admit(4000)
		c.RatePerSecond = rate
		for ; r.now.Sub(onsale) < seconds*time.Second; r.now = r.now.Add(115 * time.Millisecond) {
			events, _ := c.Decide(r.Line, r.now)
			r.fold(events...)
		}
		if got := float64(r.Summary(r.now).CalledUpTo); got < rate*seconds-1 || got > rate*(seconds+0.25)+1 {
			t.Errorf("at %g a second, %g fans were called in %d s", rate, got, seconds)
		}
	}
}

func TestEachPauseEndsByItselfAndNoWaveFollows(t *testing.T) {
	t.Parallel()
	c := admit(999)
	c.RatePerSecond = 8
	inOrder(t, 99).calls(c, 3).
		when(line.Pause{Cause: line.ByOperator, Paused: true}, &line.AdmissionPaused{Cause: line.ByOperator}).
		when(line.Pause{Cause: line.ByOperator, Paused: true}).
		when(line.Pause{Cause: line.ByProcessor, Paused: true}, &line.AdmissionPaused{Cause: line.ByProcessor}).
		enters(1).at(onsale.Add(time.Minute)).
		when(line.Pause{Cause: line.ByProcessor}, &line.AdmissionResumed{Cause: line.ByProcessor}).
		when(c).
		when(line.Pause{Cause: line.ByOperator}, &line.AdmissionResumed{Cause: line.ByOperator}).
		calls(c, 6)
}

func TestRepeatedRequestDoesNotUndoALaterOne(t *testing.T) {
	t.Parallel()
	retry := domain.NewIdempotencyKey("room", "key", "first")
	first := line.SetMessage{Message: "first", Key: retry}
	given(t).when(first, &line.MessageSet{Message: "first", IdempotencyKey: retry}).
		when(line.SetMessage{}, &line.MessageSet{}).
		when(first).
		refuses(line.SetMessage{Message: "other", Key: domain.NewIdempotencyKey("room", "key", "other")}, domain.KeyReused).
		refuses(line.SetMessage{Message: strings.Repeat("x", line.MaxMessageLength+1)}, domain.Invalid)
}

func TestFanWhoOnlyLooksKeepsTheLastSeatFromTheLineForTwoMinutes(t *testing.T) {
	t.Parallel()
	c := admit(9)
	c.FreeSeats = 1
	inOrder(t, 9).calls(c, 1).enters(1).
		at(onsale.Add(line.LookFor-time.Second)).when(c).
		at(onsale.Add(line.LookFor)).calls(c, 2).when(c)
}

func TestFanWhoGivesUpTheirPlaceMakesWayAtOnce(t *testing.T) {
	t.Parallel()
	inOrder(t, 9).calls(admit(2), 2).enters(1).
		when(line.GiveUp{FanID: fan(3)}).
		when(line.GiveUp{FanID: fan(1)}, &line.PlaceGivenUp{Place: place(1)}).
		when(line.GiveUp{FanID: fan(1)}).
		when(line.GiveUp{FanID: fan(2)}, &line.PlaceGivenUp{Place: place(2)}).
		refuses(claim(2), line.PassSpent).
		at(onsale.Add(time.Second)).calls(admit(2), 4)
}

func TestCallsAndPassesLoseNoTimeWhileFansCannotBuy(t *testing.T) {
	t.Parallel()
	minute := func(n time.Duration) time.Time { return onsale.Add(n * time.Minute) }
	r := inOrder(t, 9).when(line.PauseDeadlines{Paused: true}).calls(admit(3), 3).enters(1).
		at(minute(1)).when(line.PauseDeadlines{Paused: true}, &line.DeadlinesPaused{}).
		at(minute(31)).enters(2)
	want(t, r.ExtendForOutages(domain.Outages{{From: minute(2), Until: minute(3)}}, r.now), nil)
	want(t, r.NextDue(r.now), time.Time{})
	r.at(minute(61)).when(line.PauseDeadlines{}, &line.DeadlinesResumed{})
	deadlines := func() []time.Time {
		return []time.Time{r.PassUntil(fan(1), r.now), r.PassUntil(fan(2), r.now), r.NextDue(r.now)}
	}
	want(t, deadlines(), []time.Time{minute(75), minute(76), minute(62)})

	r.now = minute(71)
	r.fold(r.ExtendForOutages(domain.Outages{{From: minute(61), Until: minute(71)}}, r.now)...)
	want(t, r.Due(r.now), nil)
	want(t, deadlines(), []time.Time{minute(85), minute(86), minute(72)})
}

func TestStandingTellsAFanHowManyCallsTheyMayStillMiss(t *testing.T) {
	t.Parallel()
	r := inOrder(t, 1)
	stands := func(stage string, callsLeft int) {
		t.Helper()
		s, _ := r.StandingOf(fan(1), r.now)
		want(t, []any{s.Stage, s.CallsLeft}, []any{stage, callsLeft})
	}
	stands("waiting", 3)
	r.calls(admit(1), 1)
	for left := 3; left > 1; left-- {
		stands("called", left)
		r.at(r.now.Add(claimFor))
		stands("missed", left-1)
		r.when(claim(1), &line.LatecomerQueued{Place: place(1)})
		stands("latecomer", left-1)
		r.calls(admit(1), 1, 1)
	}
	r.at(r.now.Add(claimFor))
	stands("spent", 0)
}

func TestThoseStillWaitingAreListedOnceEach(t *testing.T) {
	t.Parallel()
	r := inOrder(t, 4).calls(admit(2), 2)
	r.fold(&line.PlaceGivenUp{Place: place(1)}, &line.PlaceGivenUp{Place: place(2)}, &line.FansJoined{FirstNumber: 5, FanIDs: fans(1, 1)})
	first, last := r.AppendWaiting(nil, 0, 2)
	rest, last := r.AppendWaiting(nil, last, 2)
	want(t, []any{first, rest, last}, []any{fans(3, 4), fans(1, 1), 5})
}

func TestCallNamesTheShowsVersionAndIsDroppedIfThatWasReadLongAgo(t *testing.T) {
	l := line.New()
	for _, e := range []domain.Event{&line.FansJoined{FirstNumber: 1, FanIDs: []uuid.UUID{fan(1)}}, &line.Shuffled{Size: 1, Seed: line.Seed{}.String()}} {
		expect.OK(t, l.Apply(e, onsale))
	}
	c := admit(1)
	c.ShowVersion, c.ReadAt = 7, onsale
	fresh, _ := c.Decide(l, onsale.Add(30*time.Second))
	expect.Equal(t, "the version", fresh[0].(*line.FansCalled).ShowVersion, 7)
	stale, _ := c.Decide(l, onsale.Add(31*time.Second))
	expect.Equal(t, "calls by an old count", len(stale), 0)
}
