package audit_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

const smallHall = 30

// totals asks the domain's fold for what the audit works out by itself.
func (s *sale) totals() audit.Show {
	t := audit.Show{Capacity: len(s.state.Plan.Seats), Currency: "EUR", Cancelled: s.state.Cancelled}
	settled := show.ReadSettlement{}.Answer(s.state)
	f := settled.Totals
	t.Comps, t.Face, t.Discount, t.Fee, t.Tax, t.Total, t.FeesKept = f.Comps, f.Face, f.Discount, f.Fee, f.Tax, f.Total, f.FeesKept
	t.Receipts, t.CreditNotes = settled.Receipts, settled.CreditNotes
	for _, withheld := range (show.ReadAllocations{}).Answer(s.state)[1:] {
		t.Seats.Blocked += withheld.Free
	}
	for n := range s.orders {
		read := show.ReadOrder{OrderID: fmt.Sprintf("gig.%d", n+1)}
		if _, err := read.Decide(s.state, s.now); err != nil {
			continue
		}
		o := read.Answer(s.state)
		t.Orders++
		t.Tickets += len(o.LiveTickets())
		switch o.Status {
		case show.OrderHeld:
			t.Seats.Held += len(o.Items.SeatIDs())
		case show.OrderPaying:
			t.Seats.Paying += len(o.Items.SeatIDs())
		}
		for _, a := range o.Attempts {
			if a.State == show.Succeeded {
				addPayment(&t, o, a)
			}
		}
	}
	expect.Equal(s.tb, "the settlement's tickets and money",
		[]int64{int64(f.Tickets), f.Taken, f.Refunded, f.Disputed, settled.Money.Owed, settled.Money.PaidOutside},
		[]int64{int64(t.Tickets), t.Taken, t.Refunded + t.RefundedOutside + t.Owed, t.Disputed, t.Owed, t.RefundedOutside})
	t.Seats.Sold = t.Tickets
	t.Seats.Available = t.Capacity - t.Seats.Blocked - t.Seats.Held - t.Seats.Paying - t.Seats.Sold
	return t
}

func addPayment(t *audit.Show, o show.Order, a show.Attempt) {
	if a.Currency != t.Currency {
		t.Foreign++
		return
	}
	t.Taken += a.Amount
	if a.Test {
		t.Test += a.Amount
	}
	left := a.Amount
	for _, refund := range o.Refunds {
		switch {
		case refund.AttemptID != a.ID:
		case refund.State == show.RefundDisputed:
			left -= refund.Amount
		case refund.Outside:
			t.RefundedOutside, left = t.RefundedOutside+refund.Amount, left-refund.Amount
		case refund.State == show.RefundPaid:
			t.Refunded, left = t.Refunded+refund.Amount, left-refund.Amount
		default:
			t.Owed, left = t.Owed+refund.Amount, left-refund.Amount
		}
	}
	for _, d := range o.Disputes {
		if d.AttemptID == a.ID && d.State != show.DisputeWon {
			t.Disputed += d.Amount
		}
	}
	if o.Review != nil && o.Review.AttemptID == a.ID {
		t.Review += left
	}
}

func TestRandomSalePassesWhileItGoesOnAndAgreesWithTheDomain(t *testing.T) {
	t.Parallel()
	written := map[string]bool{"StreamLinked.v1": true} // it needs a line, so TestRandomLinePasses writes it
	for seed := range uint64(30) {
		s, r := newVariedSale(t), rand.New(rand.NewPCG(seed, 0))
		for step := 1; step <= 1200; step++ {
			if step == 1150 && seed%2 == 0 {
				s.try(show.Cancel{})
			}
			if s.step(r); step%300 != 0 {
				continue
			}
			report := run(t, s.log())
			if !report.OK() {
				t.Fatalf("seed %d, step %d: %+v", seed, step, report.Findings)
			}
			got := report.Streams[0]
			if want := s.totals(); *got.Show != want || got.Version != s.head.Version || got.Hash != s.head.Hash {
				t.Fatalf("seed %d, step %d: got %+v with %+v, want %+v with %+v", seed, step, got, *got.Show, s.head, want)
			}
		}
		for _, record := range s.records {
			written[record.Type] = true
		}
	}
	for _, e := range show.Codec.Events() {
		if _, old := e.(domain.Superseded); !old && !written[e.EventType()] {
			t.Errorf("no sale wrote a %s: add its command to step", e.EventType())
		}
	}
}

func TestMoneyAfterADeclinePassesHoweverItEnds(t *testing.T) {
	t.Parallel()
	for name, meanwhile := range map[string]func(s *sale, order string){
		"the order is still held":    func(*sale, string) {},
		"another fan has the seat":   func(s *sale, _ string) { s.wait(holdPeriod); s.buy("b", 0) },
		"a second attempt is open":   func(s *sale, order string) { s.do(paying(order)) },
		"a second attempt succeeded": func(s *sale, order string) { s.do(paying(order)); s.do(settling(order, 2, show.Succeeded)) },
	} {
		for _, second := range []show.AttemptState{show.Succeeded, show.Declined} {
			s := newSale(t, smallHall)
			order := s.startPaying("a", 0)
			s.do(settling(order, 1, show.Declined))
			meanwhile(s, order)
			s.do(settling(order, 1, show.Succeeded))
			s.try(settling(order, 2, second))
			if report := run(t, s.log()); !report.OK() || *report.Streams[0].Show != s.totals() {
				t.Errorf("%s, then %s: got %+v with %+v, want %+v", name, second, report.Findings, *report.Streams[0].Show, s.totals())
			}
		}
	}
}

// BenchmarkRun audits a sold-out stadium. Its baseline is loading the same
// records into the domain's fold.
func BenchmarkRun(b *testing.B) {
	const capacity = 50_000
	s := newSale(b, capacity)
	for seat := 6; seat < capacity; seat += 2 {
		s.buy(fmt.Sprint("fan", seat), seat, seat+1)
	}
	events := func(b *testing.B) { b.ReportMetric(float64(b.N*len(s.records))/b.Elapsed().Seconds(), "events/s") }
	b.Run("audit", func(b *testing.B) {
		for b.Loop() {
			if report := run(b, s.log()); !report.OK() {
				b.Fatal(report.Findings)
			}
		}
		events(b)
	})
	b.Run("fold", func(b *testing.B) {
		for b.Loop() {
			state := show.New()
			for _, record := range s.records {
				fact, err := show.Codec.Decode(record)
				if err == nil {
					err = state.Apply(fact.Event, fact.At)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		}
		events(b)
	})
}
