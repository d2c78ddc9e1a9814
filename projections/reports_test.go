package projections_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// factLog is one stream in memory.
type factLog []domain.Fact

func (l factLog) Read(_ context.Context, _ string, after int64, each func(domain.Record) error) error {
	for _, f := range l[after:] {
		if err := each(f.Record); err != nil {
			return err
		}
	}
	return nil
}

func TestAFoldThatForgetsOrdersReportsWhatTheWholeStateHas(t *testing.T) {
	t.Parallel()
	for _, seed := range fullSeeds(t) {
		s := (&site{t: t}).fullSale(seed)
		for range 3 {
			s.sell(fullLength / 3).wantReports()
		}
		s.try(show.Cancel{})
		s.wantReports()
	}
}

func (s *sale) wantReports() {
	s.t.Helper()
	var got, want []string
	sums := map[show.Group][3]int64{}
	_, err := readmodels.ReportOrders(s.t.Context(), factLog(s.facts), s.id, func(o *show.ReportedOrder) error {
		got = append(got, fmt.Sprint(o.OrderReport))
		for _, t := range o.Tickets {
			got = append(got, fmt.Sprint(t.ID, t.HolderID, t.Item, !t.VoidedAt.IsZero()))
			for _, g := range []show.Group{{Category: t.Category, TicketType: t.TypeID()}, {Allocation: t.Allocation}} {
				if sum := sums[g]; t.VoidedAt.IsZero() {
					sums[g] = [3]int64{sum[0] + 1, sum[1] + t.Face, sum[2] + t.Total}
				}
			}
		}
		return nil
	})
	expect.OK(s.t, err)
	for _, o := range (show.ReadOrders{}).Answer(s.state).Orders {
		want = append(want, fmt.Sprint(o.OrderReport))
		for _, t := range (show.ReadOrder{OrderID: o.ID}).Answer(s.state).Tickets {
			want = append(want, fmt.Sprint(t.ID, t.HolderID, t.Item, t.Void))
		}
	}
	expect.Equal(s.t, "orders and tickets", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	settlement := show.ReadSettlement{}.Answer(s.state)
	for _, row := range slices.Concat(settlement.Rows, settlement.Allocations) {
		expect.Equal(s.t, fmt.Sprint("the tickets of ", row.Group), sums[row.Group], [3]int64{int64(row.Tickets), row.Face, row.Total})
	}
}

func TestASettlementAtAVersionCountsJustThoseEventsAndNeverHalfAMove(t *testing.T) {
	t.Parallel()
	s, state, moves := (&site{t: t}).newSale("a", 1), show.New(), 0
	for isMove := func(f domain.Fact) bool { return strings.HasPrefix(f.Type, "TicketsMoved") }; !slices.ContainsFunc(s.facts, isMove); {
		s.sell(20)
	}
	for n, f := range s.facts {
		expect.OK(t, state.Apply(f.Event, f.At))
		_, midMove := f.Event.(*show.TicketsVoided)
		if state.Empty() || !midMove && n%10 != 0 {
			continue
		}
		got, err := readmodels.SettlementAt(t.Context(), factLog(s.facts), "a", readmodels.Moment{Version: f.Version})
		if midMove {
			moves++
			expect.Equal(t, "in a move", domain.CodeOf(err), domain.Invalid)
			continue
		}
		expect.OK(t, err)
		expect.Equal(t, "the settlement", got, readmodels.NewSettlement("a", f.Head(), show.ReadSettlement{}.Answer(state)))
	}
	expect.Equal(t, "some move was tried", moves > 0, true)
}
