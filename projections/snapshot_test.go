package projections_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/foldtest"
	"onsale/projections/internal/saletest"
	"onsale/readmodels"
)

// longSale has, between the seeds, every type of event.
func longSale(t *testing.T, seed uint64) *sale {
	s := (&site{t: t}).fullSale(seed)
	s.sell(fullLength - len(s.facts))
	s.record(&show.StreamLinked{Stream: "line-a"})
	s.try(show.Cancel{})
	return s
}

func TestASnapshotAndTheEventsAfterItGiveTheStateThatTheLogGives(t *testing.T) {
	t.Parallel()
	for _, seed := range fullSeeds(t) {
		var records []domain.Record
		for _, f := range longSale(t, seed).facts {
			records = append(records, f.Record)
		}
		foldtest.SurvivesSnapshots(t, show.Codec, records, seed, show.New, func(s *show.Show, f domain.Fact) error { return s.Apply(f.Event, f.At) })
		foldtest.SurvivesSnapshots(t, show.Codec, records, seed, readmodels.NewSeatMap, func(m *readmodels.SeatMap, f domain.Fact) error { return m.Apply(f) })
	}
}

func TestAShowFromASnapshotDecidesAsOneFromTheLog(t *testing.T) {
	t.Parallel()
	for seed := range uint64(8) {
		s := (&site{t: t}).fullSale(seed).sell(20)
		chance, restored, folded := rand.New(rand.NewPCG(seed, 1)), foldtest.Restored(t, s.state, show.New), len(s.facts)
		decide := func(c saletest.Command, state *show.Show) string {
			events, refusal := c.Decide(state, s.now)
			text, err := json.Marshal([]any{events, state.Due(s.now.Add(time.Hour)), state.NextDue(s.now)})
			expect.OK(t, err)
			return fmt.Sprint(string(text), refusal)
		}
		for len(s.facts) < fullLength {
			command, wait := s.dice.Roll(s.random, s.state, s.now)
			if got, want := decide(command, restored), decide(command, s.state); got != want {
				t.Fatalf("seed %d, version %d: %+v decides\n%s\nand from the log\n%s", seed, folded, command, got, want)
			}
			s.try(command)
			s.now = s.now.Add(wait)
			s.try(show.ReadListing{})
			for ; folded < len(s.facts); folded++ {
				f, err := show.Codec.Decode(s.facts[folded].Record)
				expect.OK(t, err)
				expect.OK(t, restored.Apply(f.Event, f.At))
			}
			if chance.IntN(20) == 0 {
				restored = foldtest.Restored(t, restored, show.New)
			}
		}
	}
}

// An export's fold packs no order, so it is an independent witness.
func TestEndedOrdersAreListedAndReadAsIfTheyHadNeverBeenPacked(t *testing.T) {
	t.Parallel()
	for _, seed := range fullSeeds(t) {
		s, want := longSale(t, seed), map[string]show.OrderReport{}
		reporter := show.NewReporter(func(o *show.ReportedOrder) error { want[o.ID] = o.OrderReport; return nil })
		var oldestFirst []string
		for _, f := range s.facts {
			expect.OK(t, reporter.Apply(f, false))
			if held, ok := f.Event.(*show.SeatsHeld); ok {
				oldestFirst = append(oldestFirst, held.OrderID)
			}
		}
		expect.OK(t, reporter.Finish())
		listed := show.ReadOrders{}.Answer(s.state).Orders
		expect.Equal(t, "listed orders", len(listed), len(oldestFirst))
		for n, id := range oldestFirst {
			expect.Equal(t, "the listed order", listed[n].OrderReport, want[id])
			expect.Equal(t, "the status of "+id, show.ReadOrder{OrderID: id}.Answer(s.state).Status, want[id].Status)
		}
	}
}
