package show_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// phaseModel is what a show with phases must do, in the plainest terms. It knows the allocations from the
// commands alone, and takes from the events only who got or lost which seat.
type phaseModel struct {
	*sale
	seats      []string
	allocation map[string]show.Allocation // by seat
	owner      map[string]string          // the order, by seat
	sold       map[string]bool            // by seat
	made       map[string]*show.SeatsHeld // by order
	releaseAt  map[show.Allocation]time.Time
}

type modelPhase struct {
	opens, closes int
	sells         []show.Allocation
}

const modelPresaleLimit = 3

var modelPhases = map[string]modelPhase{
	"club": {-3600, 600, []show.Allocation{"artist"}},
	"card": {-3000, 6000, []show.Allocation{"artist", "house", "general"}},
	"":     {0, 1 << 24, []show.Allocation{"general"}},
}

func newPhaseModel(t *rapid.T) *phaseModel {
	m := &phaseModel{
		sale: onSale(t, show.Changes{MaxPerFan: new(100)}), seats: ids("A1 A2 A3 A4 A5 A6 A7 B1 B2 B3"),
		allocation: map[string]show.Allocation{}, owner: map[string]string{}, sold: map[string]bool{},
		made: map[string]*show.SeatsHeld{}, releaseAt: map[show.Allocation]time.Time{},
	}
	m.at(rapid.SampledFrom([]int{-3600, -3000, 0}).Draw(t, "start"))
	var presales []show.PresaleChange
	for _, name := range []string{"card", "club"} {
		p := modelPhases[name]
		presales = append(presales, show.PresaleChange{ID: name, OpensAt: second(p.opens), ClosesAt: second(p.closes), Allocations: p.sells, MaxPerFan: modelPresaleLimit})
	}
	m.correct(show.Changes{Presales: &presales, Allocations: map[show.Allocation]show.AllocationChange{
		"artist": {Seats: seating.Selection{SeatIDs: ids("A1 A2 A3")}}, "house": {Seats: seating.Selection{SeatIDs: ids("B1 B2")}},
	}})
	for name, seats := range map[show.Allocation]string{"artist": "A1 A2 A3", "house": "B1 B2", "blocked": "B3", "general": "A4 A5 A6 A7 A8 C1"} {
		m.put(ids(seats), name)
	}
	return m
}

func (m *phaseModel) put(seats []string, to show.Allocation) {
	for _, seat := range seats {
		m.allocation[seat] = to
	}
}

func (m *phaseModel) releaseAll(name show.Allocation) {
	m.put(slices.DeleteFunc(slices.Collect(maps.Keys(m.allocation)), func(seat string) bool { return m.allocation[seat] != name }), "general")
}

// try carries a command out, and then what falls due. accepted, which may be nil, comes between the two.
func (m *phaseModel) try(c decider, accepted func()) bool {
	decided, err := m.run(c)
	m.follow(decided)
	if err == nil && accepted != nil {
		accepted()
	}
	m.catchUp()
	return err == nil
}

func (m *phaseModel) catchUp() {
	for name, at := range m.releaseAt {
		if !m.now.Before(at) {
			m.releaseAll(name)
			delete(m.releaseAt, name)
		}
	}
	m.follow(m.recordDue())
}

func (m *phaseModel) follow(events []domain.Event) {
	var kept []string // by the fan who has just chosen again
	var keptIn string
	for _, e := range events {
		switch e := e.(type) {
		case *show.SeatsHeld:
			m.made[e.OrderID] = e
			byStaff := e.Origin == show.Complimentary || e.Origin == show.BoxOffice
			m.take(e.OrderSeats, func(seat string) bool {
				return byStaff || m.isOpen(e.Presale) && (m.offers(e.Presale, seat) || keptIn == e.Presale && slices.Contains(kept, seat))
			})
		case *show.TicketsMoved:
			m.take(e.OrderSeats, func(seat string) bool { return m.allocation[seat] != "blocked" })
		case *show.HoldSuperseded:
			kept, keptIn = e.SeatIDs, m.made[e.OrderID].Presale
		}
		if mover, ok := e.(show.Mover); ok && mover.Move().OrderID != "" {
			for _, seat := range mover.Move().SeatIDs {
				equal(m.t, "the owner of "+seat, mover.Move().OrderID, m.owner[seat])
				if m.sold[seat] = mover.Move().To == show.Sold; mover.Move().To == show.Available {
					delete(m.owner, seat)
				}
			}
		}
	}
}

func (m *phaseModel) take(e show.OrderSeats, allowed func(seat string) bool) {
	for _, seat := range e.SeatIDs {
		if m.owner[seat] != "" || !allowed(seat) {
			m.t.Fatalf("%s gets %s, which is in %s and belongs to %q", e.OrderID, seat, m.allocation[seat], m.owner[seat])
		}
		m.owner[seat] = e.OrderID
	}
}

func (m *phaseModel) isOpen(phase string) bool {
	return !m.now.Before(second(modelPhases[phase].opens)) && m.now.Before(second(modelPhases[phase].closes))
}

func (m *phaseModel) offers(phase, seat string) bool {
	return slices.Contains(modelPhases[phase].sells, m.allocation[seat])
}

// mayHold is for a fan who has no unpaid order. sure is false for any other.
func (m *phaseModel) mayHold(c show.Hold) (may, sure bool) {
	inPresale := len(c.SeatIDs)
	for seat, order := range m.owner {
		if o := m.made[order]; o.FanID == c.FanID && !m.sold[seat] {
			return false, false
		} else if o.FanID == c.FanID && o.Presale == c.Presale {
			inPresale++
		}
	}
	unavailable := slices.ContainsFunc(c.SeatIDs, func(seat string) bool { return m.owner[seat] != "" || !m.offers(c.Presale, seat) })
	return m.isOpen(c.Presale) && !unavailable && (c.Presale == "" || inPresale <= modelPresaleLimit), true
}

func (m *phaseModel) check(*rapid.T) {
	want := map[show.Allocation]show.Stock{"general": {}, "blocked": {}, "artist": {}, "house": {}}
	got := show.ReadAllocationMap{}.Answer(m.state)
	for i, seat := range m.state.Plan.Seats {
		name := m.allocation[seat.ID]
		equal(m.t, "the allocation of "+seat.ID, got.Counts[got.BySeat[i]].Name, name)
		stock := want[name]
		switch {
		case m.sold[seat.ID]:
			stock.Sold++
		case m.owner[seat.ID] != "":
			stock.Held++
		default:
			stock.Free++
		}
		want[name] = stock
	}
	equal(m.t, "the counts", m.allocations(), want)
}

func TestEachSeatIsInOneAllocationAndNobodyHoldsASeatThatTheirPhaseDoesNotOffer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, made := newPhaseModel(t), 0
		some := func(t *rapid.T) []string {
			return rapid.SliceOfNDistinct(rapid.SampledFrom(m.seats), 1, 2, rapid.ID).Draw(t, "seats")
		}
		named := rapid.SampledFrom([]show.Allocation{"artist", "house"})
		anywhere := rapid.SampledFrom([]show.Allocation{"artist", "house", "general", "blocked"})
		newOrder := func(t *rapid.T) (orderID, fanID string) {
			made++
			return id(fmt.Sprint("o", made)), rapid.SampledFrom([]string{"a", "b", "c", "d", "e"}).Draw(t, "fan")
		}
		choice := func(t *rapid.T) show.Choice {
			if rapid.Bool().Draw(t, "best") {
				return show.Choice{Best: &show.Best{Quantity: rapid.IntRange(1, 2).Draw(t, "quantity")}}
			}
			return show.Choice{SeatIDs: some(t)}
		}
		order := func(t *rapid.T) string {
			if len(m.owner) == 0 {
				t.Skip("no order has seats")
			}
			return rapid.SampledFrom(slices.Sorted(maps.Values(m.owner))).Draw(t, "order")
		}
		holdSeats := func(t *rapid.T) {
			c := show.Hold{Choice: choice(t), Presale: rapid.SampledFrom([]string{"", "club", "card"}).Draw(t, "phase")}
			c.OrderID, c.FanID = newOrder(t)
			may, sure := m.mayHold(c)
			if _, err := c.Decide(m.state, m.now); sure && c.Best == nil && domain.CodeOf(err) != show.HoldingLimit {
				equal(t, fmt.Sprint("whether it is held, given ", err), err == nil, may)
			}
			m.try(c, nil)
		}
		t.Repeat(map[string]func(*rapid.T){
			"": m.check, "hold": holdSeats, "hold again": holdSeats,
			"buy": func(t *rapid.T) {
				orderID := order(t)
				m.try(show.Pay{OrderID: orderID, Processor: "bank"}, nil)
				m.try(show.Settle{AttemptID: orderID + ".p1", State: show.Succeeded}, nil)
			},
			"give back": func(t *rapid.T) { m.try(show.Release{OrderID: order(t)}, nil) },
			"refund":    func(t *rapid.T) { m.try(show.RefundInBulk{OrderID: order(t)}, nil) },
			"move":      func(t *rapid.T) { m.try(show.MoveSeats{OrderID: order(t), To: some(t), Upgrade: true}, nil) },
			"comp": func(t *rapid.T) {
				c := show.Give{Choice: choice(t), Allocation: anywhere.Draw(t, "from"), Processor: "bank"}
				c.OrderID, c.FanID = newOrder(t)
				c.FanID = "guest"
				m.try(c, nil)
			},
			"offer": func(t *rapid.T) {
				c := show.OfferSeats{Choice: choice(t), Allocation: anywhere.Draw(t, "from"), ReplaceBasket: rapid.Bool().Draw(t, "replace")}
				c.OrderID, c.FanID = newOrder(t)
				if m.try(c, nil) && c.Best != nil {
					equal(t, "where the offer was found", m.allocation[m.made[c.OrderID].SeatIDs[0]], c.Allocation)
				}
			},
			"wait": func(t *rapid.T) {
				c := show.JoinWaitlist{Party: show.Party{Quantity: rapid.IntRange(1, 3).Draw(t, "quantity")}}
				c.OrderID, c.FanID = newOrder(t)
				m.try(c, nil)
			},
			"allocate": func(t *rapid.T) {
				c := show.Allocate{SeatIDs: some(t), To: anywhere.Draw(t, "to")}
				m.try(c, func() { m.put(c.SeatIDs, c.To) })
			},
			"release": func(t *rapid.T) {
				name := named.Draw(t, "name")
				m.try(show.ReleaseAllocation{Name: name}, func() { m.releaseAll(name) })
			},
			"release later": func(t *rapid.T) {
				name, at := named.Draw(t, "name"), m.now.Add(time.Duration(rapid.IntRange(1, 900).Draw(t, "in"))*time.Second)
				changes := show.Changes{Allocations: map[show.Allocation]show.AllocationChange{name: {ReleaseAt: &at}}}
				m.try(show.Correct{Changes: changes}, func() { m.releaseAt[name] = at })
			},
			"clear": func(t *rapid.T) {
				terms := show.ClearingTerms{Seats: seating.Selection{SeatIDs: some(t)}, Into: []show.Allocation{"general", named.Draw(t, "into")}}
				m.try(show.Allocate{SeatIDs: terms.Seats.SeatIDs, To: "blocked"}, func() { m.put(terms.Seats.SeatIDs, "blocked") })
				for n, move := range m.planClearing(terms).Moves {
					move.Into = terms.Into
					if moved := m.try(move.Relocate, nil); !moved && n == 0 { // a later one may lose its seats to the waitlist
						t.Fatalf("%+v was planned, and is refused", move)
					}
				}
			},
			"change the plan": func(t *rapid.T) {
				seats, to := slices.Clone(m.state.Plan.Seats), anywhere.Draw(t, "to")
				at, number := rapid.IntRange(0, 6).Draw(t, "at"), fmt.Sprint(len(seats))
				seats[at].Category = rapid.SampledFrom([]string{"A", "B"}).Draw(t, "category")
				seats = slices.Insert(seats, at, seating.Seat{Section: "A", Row: "1", Number: number, Category: "A"})
				if !m.try(m.replan(seats, to), func() { m.put(ids("A"+number), to) }) {
					t.Fatal("the change is refused")
				}
				m.seats = append(m.seats, ids("A"+number)...)
			},
			"time passes": func(t *rapid.T) {
				m.now = m.now.Add(time.Duration(rapid.IntRange(1, 1500).Draw(t, "seconds")) * time.Second)
				m.catchUp()
			},
		})
	})
}
