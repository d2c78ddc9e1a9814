package projections_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
)

// feedBy is a log whose feed a test stands in front of.
type feedBy struct {
	projections.Log
	feed func(context.Context, domain.FeedQuery) (domain.Page, error)
}

func (l feedBy) Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
	return l.feed(ctx, q)
}

// wantViews checks the views against the domain's own state, and against the log.
func (s *sale) wantViews() {
	s.t.Helper()
	var orders, tickets, unsettled []string
	for _, id := range s.orders {
		o := s.order(id)
		orders = append(orders, fmt.Sprint(id, " ", o.Status, " ", o.Amount, o.Refunded()))
		for _, ticket := range o.LiveTickets() {
			tickets = append(tickets, ticket.ID+ticket.SeatID)
		}
		if a := o.OpenAttempt(); a != nil {
			unsettled = append(unsettled, a.ID)
		}
		for _, r := range o.Refunds {
			if r.State != show.RefundPaid {
				unsettled = append(unsettled, r.ID)
			}
		}
	}
	ofShow := ` WHERE starts_with(id, '` + s.id + `.')`
	for sql, want := range map[string][]string{
		`SELECT concat_ws(' ', id, status, amount, refunded) FROM views.orders` + ofShow:                  orders,
		`SELECT id || seat_id FROM views.tickets` + ofShow + ` AND voided_at IS NULL AND NOT double_sale`: tickets,
		`SELECT id FROM views.unsettled` + ofShow:                                                         unsettled,
	} {
		equal(s.t, sql, slices.Sorted(slices.Values(s.column(sql))), slices.Sorted(slices.Values(want)))
	}
	listed, err := s.views.Catalogue(s.t.Context(), readmodels.CatalogueQuery{Name: s.id, Limit: 1})
	must(s.t, err)
	equal(s.t, "the catalogue", listed, []readmodels.Listed{{ID: s.id, Settings: s.state.Settings, Capacity: capacity, Suspended: s.state.Suspended}})
	history, err := s.views.SeatHistory(s.t.Context(), s.id, seatID(1))
	must(s.t, err)
	_, replayed, err := readmodels.ReplayHistory(s.t.Context(), s.log, s.id, seatID(1))
	must(s.t, err)
	equal(s.t, "a seat's history", history, replayed)
}

func TestViewsAgreeWithTheDomainAndWithARebuildAtAnyPageSize(t *testing.T) {
	for _, size := range []int{1, 2, 7, 50} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			s := newSite(t)
			a, b := s.newSale("a", uint64(size)), s.newSale("b", 0)
			for range 10 {
				a.sell(20 + size).store()
				b.sell(3).store()
			}
			runner, behind := s.runner(), true
			runner.Log = feedBy{s.log, func(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
				q.Limit = size
				page, err := s.log.Feed(ctx, q)
				behind = len(page.Entries) > 0
				return page, err
			}}
			for behind { // a short page ends each call
				must(t, runner.CatchUp(t.Context()))
			}
			a.wantViews()
			b.wantViews()
			s.wantRebuilt()
		})
	}
}

func TestRandomSaleMovesSeatsInEveryWay(t *testing.T) {
	facts := (&site{t: t}).newSale("a", 50).sell(700).facts
	for _, e := range show.Codec.Events() {
		if _, moves := e.(show.Mover); moves && !slices.ContainsFunc(facts, func(f domain.Fact) bool { return f.Type == e.EventType() }) {
			t.Errorf("the views are never tested with %s: have sale.step bring it about", e.EventType())
		}
	}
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
		must(t, runners.Wait())
	}
	s.wantViews()
}

func TestTripwireCountsADoubleSaleAndTheViewsGoOn(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	for n, want := range []int{0, 1, 2} {
		seats := show.OrderSeats{OrderID: fmt.Sprint("a.forged", n), SeatIDs: []string{seatID(1), seatID(2 + n)}}
		s.record(&show.SeatsHeld{OrderSeats: seats}, &show.TicketsIssued{
			OrderSeats: seats, TicketIDs: []string{seats.OrderID + ".t1", seats.OrderID + ".t2"}, Prices: []int64{1, 1},
		})
		s.store()
		must(t, s.runner().CatchUp(t.Context()))
		got, err := s.views.DoubleSales(t.Context())
		must(t, err)
		equal(t, "double sales", got, want)
	}
	equal(t, "tickets", len(s.column(`SELECT id FROM views.tickets`)), 6)
	s.wantRebuilt()
}

func TestUnknownEventStopsTheViewsAndIsNeverSkipped(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.sell(20).store()
	must(t, s.runner().CatchUp(t.Context()))
	before := s.dump()
	s.record(fromTheFuture{})
	s.sell(20).store()
	for _, err := range []error{s.runner().CatchUp(t.Context()), s.runner().Rebuild(t.Context(), func(int) {}), s.runner().CatchUp(t.Context())} {
		if err == nil || !strings.Contains(err.Error(), fromTheFuture{}.EventType()) {
			t.Errorf("got %v", err)
		}
	}
	equal(t, "the views", s.dump(), before)
}
