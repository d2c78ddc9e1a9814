package projections_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
	"onsale/readmodels"
)

const fullLength = 450

// fullSeeds finds a few sales that between them have had every type of event by fullLength
// and their cancellation. A search, so that no change to the show's decisions spoils it.
func fullSeeds(t *testing.T) []uint64 {
	t.Helper()
	searching.Lock()
	defer searching.Unlock()
	if searched != nil {
		return searched
	}
	var missing []string
	for _, e := range show.Codec.Events() {
		_, needsALine := e.(*show.StreamLinked) // which these sales lack, so their audit would fail
		if _, old := e.(domain.Superseded); !old && !needsALine {
			missing = append(missing, e.EventType())
		}
	}
	var found []uint64
	for seed := uint64(0); seed < 200 && len(missing) > 0; seed++ {
		s := (&site{t: t}).fullSale(seed)
		s.sell(fullLength - len(s.facts))
		s.try(show.Cancel{})
		before := len(missing)
		missing = slices.DeleteFunc(missing, func(name string) bool {
			return slices.ContainsFunc(s.facts, func(f domain.Fact) bool { return f.Type == name })
		})
		if len(missing) < before {
			found = append(found, seed)
		}
	}
	if len(missing) > 0 {
		t.Errorf("no sale has %q: have saletest bring them about", missing)
	}
	searched = found
	return found
}

// fullSale begins the first seed's sale with what chance seldom brings about.
func (s *site) fullSale(seed uint64) *sale {
	a := s.newSale("a", seed)
	if seed > 0 {
		return a
	}
	a.record(&show.PlanSketched{})
	a.try(show.Correct{Changes: show.Changes{Venue: new("Arena")}})
	a.dice.Orders++
	a.try(show.Hold{OrderID: "a.1", FanID: "fan", Choice: show.Choice{SeatIDs: []string{seatID(guestSeat)}}})
	a.try(show.Pay{OrderID: "a.1", Processor: "bank"})
	a.try(show.Correct{Changes: show.Changes{Room: &show.RoomChanges{}}}) // only now, since that fan has no pass
	all := a.random.Perm(len(a.state.Plan.Seats))
	a.try(show.Allocate{SeatIDs: a.state.Plan.IDs(all), To: show.BlockedAllocation})
	a.try(show.Allocate{SeatIDs: a.state.Plan.IDs(all), To: show.GeneralAllocation})
	return a
}

var (
	searching sync.Mutex
	searched  []uint64
)

// wantViews checks the views against the domain's own state.
func (s *sale) wantViews() {
	s.t.Helper()
	var orders, tickets, unsettled []string
	row := func(values ...any) string { return strings.TrimSpace(fmt.Sprintln(values...)) }
	for _, o := range s.orders() {
		orders = append(orders, row(o.ID, o.FanID, o.Status, strings.Join(o.Items.SeatIDs(), ","), o.Amount, o.Refunded(), o.HeldAt.UnixMicro(), o.HeldUntil.UnixMicro()))
		for _, ticket := range o.Tickets {
			tickets = append(tickets, row(ticket.ID, o.ID, ticket.SeatID, ticket.Total, ticket.Test, ticket.Void))
		}
		if a := o.OpenAttempt(); a != nil {
			unsettled = append(unsettled, row(a.ID, readmodels.OpenPayment))
		}
		for _, r := range o.Refunds {
			switch r.State {
			case show.RefundOwed, show.RefundPending:
				unsettled = append(unsettled, row(r.ID, readmodels.OpenRefund))
			case show.RefundRejected:
				unsettled = append(unsettled, row(r.ID, readmodels.FailedRefund))
			}
		}
	}
	windingUp := s.state.Cancelled && show.ReadRefunds{}.Answer(s.state).OrdersLeft > 0
	micros := func(column string) string { return `(extract(epoch FROM ` + column + `) * 1000000)::bigint` }
	for table, rows := range map[string]struct {
		columns string
		want    []string
	}{
		"orders":    {`fan_id, status, array_to_string(seat_ids, ','), amount, refunded, ` + micros("held_at") + `, ` + micros("held_until"), orders},
		"tickets":   {`order_id, seat_id, price, test::text, (voided_at IS NOT NULL OR double_sale)::text`, tickets},
		"unsettled": {`kind`, unsettled},
		"shows":     {`payments_down::text, winding_up::text`, []string{row(s.id, s.state.PaymentsDown, windingUp)}},
	} {
		got := s.column(`SELECT concat_ws(' ', id, ` + rows.columns + `) FROM views.` + table + ` WHERE split_part(id, '.', 1) = '` + s.id + `'`)
		expect.Equal(s.t, table, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(rows.want)))
	}
	listed, err := s.views.Shows(s.t.Context(), []string{s.id})
	expect.OK(s.t, err)
	expect.Equal(s.t, "the catalogue", listed[0].Listed, readmodels.Listed{
		ID: s.id, Capacity: len(s.state.Plan.Seats),
		Listing: show.Listing{
			PlanVersion: s.state.PlanVersion, Settings: s.state.Settings, Phases: s.state.Phases, Tariff: s.state.Tariff, TariffVersion: s.state.TariffVersion, AfterSale: s.state.AfterSale,
			Poster: s.state.Poster, Description: s.state.Description,
			Suspended: s.state.Suspended, Cancelled: s.state.Cancelled, PaymentsDown: s.state.PaymentsDown,
		},
	})
}

// wantHistories checks that each seat's history is the stored events that move it.
func (s *sale) wantHistories() {
	s.t.Helper()
	listing := map[string][]string{}
	for _, f := range s.facts {
		if _, moves := f.Event.(show.Mover); !moves {
			continue
		}
		var e show.OrderSeats
		expect.OK(s.t, json.Unmarshal(f.Data, &e))
		for _, seatID := range e.SeatIDs {
			listing[seatID] = append(listing[seatID], fmt.Sprint(f.Version, f.At, f.Type, e.OrderID))
		}
	}
	m := readmodels.NewSeatMap()
	expect.OK(s.t, m.Apply(s.facts...))
	for i, status := range s.seats() {
		seat := s.state.Plan.Seats[i]
		history, err := s.views.SeatHistory(s.t.Context(), m, s.id, seat.ID)
		expect.OK(s.t, err)
		var got []string
		for _, e := range history {
			switch show.Codec.Name(e.Type) {
			case domain.NameOf[*show.Created](), domain.NameOf[*show.PlanChanged](): // these come from the map, and not from the view
				continue
			case domain.NameOf[*show.SeatsAllocated]():
				e.OrderID = "" // the history adds whichever order had the seat
			}
			got = append(got, fmt.Sprint(e.Version, e.At, e.Type, e.OrderID))
		}
		expect.Equal(s.t, "the history of "+seat.ID, got, listing[seat.ID])
		if len(history) > 0 {
			expect.Equal(s.t, "the last status of "+seat.ID, history[len(history)-1].Status, status.String())
		}
		if i == 1 && len(history) > 0 {
			_, replayed, err := readmodels.ReplayHistory(s.t.Context(), s.log, s.id, seat.ID)
			expect.OK(s.t, err)
			expect.Equal(s.t, "a replayed history", replayed, history)
		}
	}
}

// audit compares every column with the audit's books.
func (s *site) audit() []audit.Finding {
	s.t.Helper()
	report, err := audit.Run(s.t.Context(), s.log, audit.Options{Views: func(ctx context.Context, look func(audit.Views) error) error {
		return s.views.Inspect(ctx, s.log, func(rows *readmodels.Inspection) error { return look(rows) })
	}})
	expect.OK(s.t, err)
	return report.Findings
}

func (s *site) wantAudited() {
	s.t.Helper()
	expect.Equal(s.t, "the audit's findings", s.audit(), nil)
}

// catchUpBy projects in pages of a size.
func (s *site) catchUpBy(size int) {
	s.t.Helper()
	runner, behind := s.runner(), true
	runner.Log = feedBy{s.log, func(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
		q.Limit = size
		page, err := s.log.Feed(ctx, q)
		behind = len(page.Entries) > 0
		return page, err
	}}
	for behind { // a short page ends each call
		expect.OK(s.t, runner.CatchUp(s.t.Context()))
	}
}

func TestViewsAgreeWithTheDomainTheAuditAndARebuildAtAnyPageSize(t *testing.T) {
	sizes, seeds := []int{1, 2, 7, 50, 4000}, fullSeeds(t)
	for n := range max(len(sizes), len(seeds)) {
		size, seed := sizes[min(n, len(sizes)-1)], seeds[n%len(seeds)]
		t.Run(fmt.Sprint("pages of ", size, ", seed ", seed), func(t *testing.T) {
			s := newSite(t)
			a, b := s.fullSale(seed), s.newSale("a-b", uint64(100+size))
			for round := range 10 {
				a.sell((round+1)*fullLength/10 - len(a.facts)).store()
				b.sell(5 + min(2*size, 100)).store()
				if round%3 == 0 {
					s.catchUpBy(size)
					a.wantViews()
					b.wantViews()
				}
			}
			a.try(show.Cancel{})
			a.store()
			s.catchUpBy(size)
			for _, sale := range []*sale{a, b} {
				sale.wantViews()
				sale.wantHistories()
			}
			s.wantAudited()
			s.wantRebuilt()
		})
	}
}

func TestCancelledShowIsWoundUpWhenItsLastOrderSimplyExpires(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.dice.Orders++
	s.try(show.Hold{OrderID: "a.1", FanID: "fan", Choice: show.Choice{SeatIDs: []string{seatID(1)}}})
	s.record(&show.Cancelled{})
	for range 2 {
		s.store()
		s.catchUpBy(10)
		s.wantViews()
		s.now = s.now.AddDate(0, 0, 1)
		s.try(show.ReadListing{})
	}
}

func TestInspectionThatARebuildCrossesStartsAgain(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.sell(30).store()
	s.catchUpBy(100)
	var rebuilt chan error
	var orders []int
	expect.OK(t, s.views.Inspect(t.Context(), s.log, func(rows *readmodels.Inspection) error {
		if rebuilt == nil {
			rebuilt = make(chan error, 1)
			const checkpoint = `SELECT 'views.checkpoint'::regclass::oid::text`
			old := s.column(checkpoint)
			go func() { rebuilt <- s.runner().Rebuild(t.Context(), func(int) {}) }()
			expect.Eventually(t, "the new views are swapped in", func() bool { return !slices.Equal(s.column(checkpoint), old) })
		}
		orders = append(orders, 0)
		return rows.Rows(t.Context(), "orders", []string{"id"}, s.id, func([]any) { orders[len(orders)-1]++ })
	}))
	expect.OK(t, <-rebuilt)
	expect.Equal(t, "the orders seen each time", orders, []int{0, len(s.orders())})
}
