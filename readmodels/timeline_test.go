package readmodels_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
	"onsale/readmodels"
)

// created returns a log and a live map of a show with four seats.
func created(t *testing.T) (*memlog.Log, *readmodels.SeatMap) {
	t.Helper()
	log, live := memlog.New(), readmodels.NewSeatMap()
	plan := log.Add(t, stream, minute(0), &show.PlanPartStored{Part: 1, Seats: []seating.Seat{seat("1"), seat("2"), seat("3"), seat("4")}})
	if err := live.Apply(append(plan, log.Add(t, stream, minute(1), &show.Created{Capacity: 4})...)...); err != nil {
		t.Fatal(err)
	}
	return log, live
}

// anyEvent keeps to no rule of the sale, so holds lapse unrecorded and come back.
func anyEvent(r *rand.Rand, now time.Time) domain.Event {
	seats := show.OrderSeats{OrderID: "s.1", SeatIDs: []string{}}
	for _, i := range r.Perm(4)[:r.IntN(3)] {
		seats.SeatIDs = append(seats.SeatIDs, fmt.Sprint(i+1))
	}
	until := now.Add(time.Duration(r.IntN(6)) * time.Second)
	events := []domain.Event{
		&show.SeatsHeld{OrderSeats: seats, HeldUntil: until}, &show.HoldExtended{OrderSeats: seats, HeldUntil: until},
		&show.PaymentFailed{OrderSeats: seats, HeldUntil: until}, &show.HoldsExtended{Seconds: 1 + r.IntN(3)},
		&show.PaymentStarted{OrderSeats: seats}, &show.TicketsIssued{OrderSeats: seats}, &show.HoldExpired{OrderSeats: seats},
		&show.SeatsAllocated{SeatIDs: seats.SeatIDs, Allocation: show.BlockedAllocation},
		&show.SeatsAllocated{SeatIDs: seats.SeatIDs, Allocation: show.GeneralAllocation}, &show.PaymentSucceeded{OrderID: "s.1"}, &show.WaitlistLeft{},
		&show.Corrected{Settings: show.Settings{Prices: map[string]int64{"Gold": r.Int64N(100)}}}, &show.SalesSuspended{}, &show.SalesResumed{},
	}
	return events[r.IntN(len(events))]
}

func TestATimelineAgreesWithMapAtAtEveryVersionAndInstantHoweverItGrew(t *testing.T) {
	for seed := range uint64(8) {
		r, now := rand.New(rand.NewPCG(seed, 0)), minute(1)
		log, live := created(t)
		timelines := readmodels.NewTimelines(log)
		var timeline readmodels.Timeline
		for n := range 50 {
			now = now.Add(time.Duration(r.IntN(3)) * time.Second)
			log.Add(t, stream, now, anyEvent(r, now))
			if n%7 == 0 {
				var err error
				if timeline, err = timelines.Of(t.Context(), "s", live); err != nil {
					t.Fatal(err)
				}
			}
		}
		var moments []readmodels.Moment
		for version := range int64(len(log.Records(stream)) + 1) {
			moments = append(moments, readmodels.Moment{Version: version + 1})
		}
		for at := minute(1); at.Before(now.Add(15 * time.Second)); at = at.Add(time.Second) {
			moments = append(moments, readmodels.Moment{Time: at}, readmodels.Moment{Time: at.Add(-time.Nanosecond)})
		}
		for _, at := range moments {
			want, wantErr := readmodels.MapAt(t.Context(), log, "s", at)
			got, err := timeline.At(at)
			if fmt.Sprint(err) != fmt.Sprint(wantErr) || err == nil && !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d at %+v:\n got %+v, %v\nwant %+v, %v", seed, at, got, err, want, wantErr)
			}
		}
	}
}

func TestChangesComeInPagesThatLeaveNothingOut(t *testing.T) {
	log, live := created(t)
	log.Add(t, stream, minute(2), &show.SeatsHeld{OrderSeats: show.OrderSeats{SeatIDs: []string{"1", "4"}}, HeldUntil: minute(12)})
	log.Add(t, stream, minute(3), &show.HoldsExtended{Seconds: 60})
	log.Add(t, stream, minute(4), &show.WaitlistLeft{})
	log.Add(t, stream, minute(5), &show.HoldExtended{OrderSeats: order("4"), HeldUntil: minute(18)})
	timeline, err := readmodels.NewTimelines(log).Of(t.Context(), "s", live)
	if err != nil {
		t.Fatal(err)
	}
	const m = 60e6
	first := timeline.Changes(0, 3)
	for _, page := range [][2]readmodels.Changes{
		{first, {Kinds: "h", Versions: []int64{3}, Gaps: []int64{m}, Spans: []int64{10 * m}, Counts: []int{2}, Seats: []int32{0, 3}, UpTo: 3}},
		{timeline.Changes(first.UpTo, 3), {
			Kinds: "xh", Versions: []int64{4, 2}, Gaps: []int64{2 * m, 2 * m}, Spans: []int64{m, 13 * m}, Counts: []int{0, 1}, Seats: []int32{3}, UpTo: 6,
		}},
	} {
		if !reflect.DeepEqual(page[0], page[1]) {
			t.Errorf("got %+v, want %+v", page[0], page[1])
		}
	}
}

func TestChangesSayWhatEachSeatBecomesInItsAllocation(t *testing.T) {
	log, live := created(t)
	seats := show.OrderSeats{OrderID: "s.1", SeatIDs: []string{"1", "4"}}
	log.Add(t, stream, minute(2), &show.SeatsHeld{OrderSeats: seats, HeldUntil: minute(12)})
	log.Add(t, stream, minute(3), &show.SeatsAllocated{SeatIDs: []string{"4"}, Allocation: show.BlockedAllocation})
	log.Add(t, stream, minute(4), &show.HoldReleased{OrderSeats: seats})
	timeline, err := readmodels.NewTimelines(log).Of(t.Context(), "s", live)
	expect.OK(t, err)
	expect.Equal(t, "the changes after the hold", timeline.Changes(3, 100), readmodels.Changes{
		Kinds: "bhab", Versions: []int64{4, 0, 1, 0}, Gaps: []int64{120e6, 0, 60e6, 0}, Spans: []int64{0, 540e6, 0, 0},
		Counts: []int{1, 1, 1, 1}, Seats: []int32{3, 3, 0, 3}, UpTo: 5,
	})
}

// stalled is a log that counts its readers, and answers none.
type stalled struct{ readers atomic.Int64 }

func (s *stalled) Read(ctx context.Context, _ string, _ int64, _ func(domain.Record) error) error {
	s.readers.Add(1)
	<-ctx.Done()
	return ctx.Err()
}

func TestOnlySoManyReplaysReadAtOnceAndTheRestAreTurnedAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const asked = readmodels.MaxReplays + 3
		_, live := created(t)
		log, answers := &stalled{}, make(chan error)
		timelines := readmodels.NewTimelines(log)
		ctx, hangUp := context.WithCancel(t.Context())
		for n := range asked {
			go func() {
				_, err := timelines.Of(ctx, fmt.Sprint(n), live)
				answers <- err
			}()
		}
		for range asked - readmodels.MaxReplays {
			if err := <-answers; domain.CodeOf(err) != domain.Overloaded {
				t.Errorf("one who waited got %v", err)
			}
		}
		hangUp()
		for range readmodels.MaxReplays {
			if err := <-answers; !errors.Is(err, context.Canceled) {
				t.Errorf("one who read got %v", err)
			}
		}
		if n := log.readers.Load(); n != readmodels.MaxReplays {
			t.Errorf("%d replays read the log", n)
		}
	})
}
