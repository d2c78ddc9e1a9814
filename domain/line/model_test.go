package line_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/line"
)

// model follows the events with lists and maps, and checks each as it comes.
type model struct {
	*room
	rate     float64
	numbers  map[uuid.UUID]int // each fan's latest
	joined   int
	upTo     int
	called   []time.Time       // one for each call ever made
	slots    map[int]uuid.UUID // by position; the zero id until the pass
	passed   map[int]bool      // by number
	passedAt map[uuid.UUID]time.Time
}

func (m *model) do(c command) {
	events, _ := c.Decide(m.Line, m.now)
	m.follow(events)
}

func (m *model) follow(events []domain.Event) {
	for _, e := range events {
		switch e := e.(type) {
		case *line.FansJoined:
			m.joins(e)
		case *line.FansCalled:
			for _, position := range e.Latecomers {
				m.slots[position], m.called = uuid.Nil, append(m.called, m.now)
			}
			for ; m.upTo < e.UpTo; m.upTo++ {
				m.slots[m.upTo+1], m.called = uuid.Nil, append(m.called, m.now)
			}
		case *line.PassIssued:
			if _, isCalled := m.slots[e.Position]; !isCalled || m.passed[e.Number] {
				m.t.Fatalf("%+v is a second pass, or has no slot", e)
			}
			m.slots[e.Position], m.passed[e.Number] = e.FanID, true
			m.passedAt[e.FanID] = m.now
		case *line.CallsLapsed:
			m.free(e.Positions...)
		case *line.PassesLapsed:
			m.free(e.Positions...)
		case *line.SlotFreed:
			m.free(e.Position)
		}
	}
	m.fold(events...)
}

func (m *model) joins(e *line.FansJoined) {
	want(m.t, e.FirstNumber, m.joined+1)
	for _, id := range e.FanIDs {
		if m.hasPlace(id) {
			m.t.Fatalf("%s gets a second place", id)
		}
		m.joined++
		m.numbers[id] = m.joined
	}
}

func (m *model) hasPass(id uuid.UUID) bool {
	return slices.Contains(slices.Collect(maps.Values(m.slots)), id)
}

func (m *model) hasPlace(id uuid.UUID) bool {
	return m.numbers[id] != 0 && (!m.passed[m.numbers[id]] || m.hasPass(id))
}

func (m *model) free(positions ...int) {
	for _, position := range positions {
		delete(m.slots, position)
	}
}

func (m *model) wait(d time.Duration) {
	m.now = m.now.Add(d)
	m.follow(m.Due(m.now))
}

func (m *model) admit(capacity, freeSeats int, holding []uuid.UUID) {
	c := line.Admit{OnsaleAt: onsale, Capacity: capacity, RatePerSecond: m.rate, ClaimFor: claimFor, FreeSeats: freeSeats, Holding: holding}
	before, worthwhile := len(m.called), c.MightCall(m.Line, m.now)
	if m.do(c); len(m.called) == before {
		return
	}
	looking := len(m.slots)
	for id, at := range m.passedAt {
		if m.hasPass(id) && (slices.Contains(holding, id) || m.now.Sub(at) >= line.LookFor) {
			looking--
		}
	}
	if len(m.slots) > capacity || looking > freeSeats || !worthwhile {
		m.t.Fatalf("%+v leaves %d inside and %d looking (thought worthwhile: %v)", c, len(m.slots), looking, worthwhile)
	}
	for i, at := range m.called {
		if n, span := len(m.called)-i, m.now.Sub(at); float64(n) > m.rate*(span.Seconds()+0.25)+1 {
			m.t.Fatalf("%d were called in %s, at %g a second", n, span, m.rate)
		}
	}
}

func TestLineKeepsItsLimitsAndLosesNoPlace(t *testing.T) {
	t.Parallel()
	crowd := fans(1, 12)
	anyFan := rapid.SampledFrom(crowd)
	rapid.Check(t, func(t *rapid.T) {
		m := &model{
			room: given(t, opened), rate: rapid.SampledFrom([]float64{0.1, 3, 10, 1000}).Draw(t, "rate"),
			numbers: map[uuid.UUID]int{}, slots: map[int]uuid.UUID{}, passed: map[int]bool{}, passedAt: map[uuid.UUID]time.Time{},
		}
		m.now = early
		m.do(join(crowd[:rapid.IntRange(0, len(crowd)).Draw(t, "early")]...))
		m.wait(time.Microsecond)
		m.do(line.Prepare{Seed: seed, OnsaleAt: onsale})
		enter := func(id uuid.UUID) { m.do(line.Claim{FanID: id, Number: m.numbers[id], PassFor: passFor}) }
		t.Repeat(map[string]func(*rapid.T){
			"join": func(t *rapid.T) { m.do(join(rapid.SliceOfN(anyFan, 1, 6).Draw(t, "fans")...)) },
			"admit": func(t *rapid.T) {
				m.admit(rapid.IntRange(1, 6).Draw(t, "capacity"), rapid.IntRange(0, 8).Draw(t, "seats"), rapid.SliceOfDistinct(anyFan, rapid.ID).Draw(t, "holding"))
			},
			"claim": func(t *rapid.T) {
				for _, id := range rapid.SliceOfN(anyFan, 1, 12).Draw(t, "fans") {
					enter(id)
				}
			},
			"pay": func(t *rapid.T) { m.do(line.Leave{FanID: anyFan.Draw(t, "fan"), PaidAt: m.now}) },
			"wait": func(t *rapid.T) {
				m.wait(rapid.SampledFrom([]time.Duration{100 * time.Millisecond, time.Second, claimFor, passFor}).Draw(t, "for"))
			},
			"": func(t *rapid.T) {
				want(t, m.Summary(m.now).Inside, len(m.slots))
				for _, id := range crowd {
					p, has := m.PlaceOf(id, m.now)
					want(t, [2]any{p.Number, has}, [2]any{m.numbers[id], m.hasPlace(id)})
				}
			},
		})

		// Whatever has happened, all who keep asking get in.
		for range 2 * len(crowd) {
			m.wait(10 * time.Second)
			m.admit(100, 100, nil)
			for _, id := range crowd {
				enter(id)
			}
		}
		for id, number := range m.numbers {
			if !m.passed[number] {
				t.Fatalf("%s never got a pass for number %d", id, number)
			}
		}
	})
}
