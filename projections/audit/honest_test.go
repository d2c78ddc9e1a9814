package audit_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/projections/audit"
)

const smallHall = 30

// step does one thing that a fan, the processor, staff or the clock might do.
func (s *sale) step(r *rand.Rand) {
	order := fmt.Sprintf("gig.%d", s.orders-r.IntN(1+r.IntN(25)))
	switch n := r.IntN(100); {
	case n < 22:
		s.try(s.holding(fmt.Sprint("fan", r.IntN(6)), r.Perm(smallHall)[:1+r.IntN(3)]...))
	case n < 42:
		s.try(show.Pay{OrderID: order, Processor: "bank", Test: r.IntN(4) == 0})
	case n < 68:
		results := []show.AttemptState{show.Open, show.Succeeded, show.Declined, show.Declined, show.Abandoned}
		c := settling(order, 1+r.IntN(1+r.IntN(3)), results[r.IntN(len(results))])
		c.Reference = "ref"
		s.try(c)
	case n < 71:
		s.try(show.Release{OrderID: order})
	case n < 82:
		c := show.RefundSeats{OrderID: order}
		if _, err := (show.ReadOrder{OrderID: order}).Decide(s.state, s.now); err == nil && r.IntN(2) == 0 {
			c.SeatIDs = show.ReadOrder{OrderID: order}.Answer(s.state).SeatIDs[:1]
		}
		s.try(c)
	case n < 88:
		s.try(paidBack(fmt.Sprintf("%s.r%d", order, 1+r.IntN(2))))
	case n < 89:
		s.try(show.Correct{Changes: show.Changes{Room: &show.RoomChanges{}}})
		s.try(show.CloseRoom{})
	case n < 92:
		s.try(show.Correct{Suspended: new(r.IntN(6) == 0), Changes: show.Changes{
			Prices:      map[string]int64{"Silver": r.Int64N(3) * silver},
			HoldSeconds: new(300 + r.IntN(600)), PaymentSeconds: new(1 + r.IntN(300)),
			MaxPerOrder: new(2 + r.IntN(2)), MaxPerFan: new(3 + r.IntN(6)),
		}})
	case n < 99:
		s.wait(time.Duration(r.Int64N(4*60e6)) * time.Microsecond)
	default:
		s.wait(time.Duration(r.IntN(20)) * time.Hour)
	}
}

// totals asks the domain's fold for what the audit works out by itself.
func (s *sale) totals() audit.Show {
	t := audit.Show{Capacity: smallHall, Currency: "EUR", Seats: audit.Seats{Blocked: 1}}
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
			t.Seats.Held += len(o.SeatIDs)
		case show.OrderPaying:
			t.Seats.Paying += len(o.SeatIDs)
		}
		for _, a := range o.Attempts {
			if a.State == show.Succeeded {
				t.Taken += a.Amount
				if a.Test {
					t.Test += a.Amount
				}
			}
		}
		for _, refund := range o.Refunds {
			if refund.State == show.RefundPaid {
				t.Refunded += refund.Amount
			} else {
				t.Owed += refund.Amount
			}
		}
	}
	t.Seats.Sold = t.Tickets
	t.Seats.Available = smallHall - 1 - t.Seats.Held - t.Seats.Paying - t.Seats.Sold
	return t
}

func TestRandomSalePassesWhileItGoesOnAndAgreesWithTheDomain(t *testing.T) {
	t.Parallel()
	written := map[string]bool{}
	for seed := range uint64(60) {
		s, r := newSale(t, smallHall), rand.New(rand.NewPCG(seed, 0))
		for step := 1; step <= 1200; step++ {
			if s.step(r); step%200 != 0 {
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
		if !written[e.EventType()] {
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
