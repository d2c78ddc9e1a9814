package projections_test

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections"
)

// feedBy is a log whose feed a test stands in front of.
type feedBy struct {
	projections.Log
	feed func(context.Context, domain.FeedQuery) (domain.Page, error)
}

func (l feedBy) Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
	return l.feed(ctx, q)
}

func TestTwoRunnersThatReadTheSamePageApplyItOnce(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	for range 5 {
		s.sell(40).store()
		var bothRead sync.WaitGroup
		bothRead.Add(2)
		var runners errgroup.Group
		for range 2 {
			runner, read := s.runner(), sync.OnceFunc(bothRead.Done)
			runner.Log = feedBy{s.log, func(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
				read()
				bothRead.Wait()
				return s.log.Feed(ctx, q)
			}}
			runners.Go(func() error { return runner.CatchUp(t.Context()) })
		}
		expect.OK(t, runners.Wait())
	}
	s.wantViews()
}

func TestTripwireCountsADoubleSaleAndTheViewsGoOn(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	for n, want := range []int{0, 1, 2} {
		seats := show.OrderSeats{OrderID: fmt.Sprint("a.forged", n), SeatIDs: []string{seatID(1), seatID(2 + n)}}
		s.record(&show.SeatsHeld{OrderSeats: seats, Items: show.Items{{SeatID: seats.SeatIDs[0]}, {SeatID: seats.SeatIDs[1]}}}, &show.TicketsIssued{
			OrderSeats: seats, Tickets: []show.NewTicket{
				{ID: seats.OrderID + ".t1", Item: show.Item{SeatID: seats.SeatIDs[0]}}, {ID: seats.OrderID + ".t2", Item: show.Item{SeatID: seats.SeatIDs[1]}},
			},
		})
		s.store()
		expect.OK(t, s.runner().CatchUp(t.Context()))
		got, err := s.views.DoubleSales(t.Context())
		expect.OK(t, err)
		expect.Equal(t, "double sales", got, want)
	}
	expect.Equal(t, "tickets", len(s.column(`SELECT id FROM views.tickets`)), 6)
	s.wantRebuilt()
}
