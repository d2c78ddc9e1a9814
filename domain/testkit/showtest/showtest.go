// Package showtest runs real commands on a show with no log, for tests of what is made from its orders.
package showtest

import (
	"fmt"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// Now is when everything happens. It is half past midnight on 2 March 2100 at the venue.
var Now = time.Date(2100, 3, 1, 22, 30, 0, 0, time.UTC)

// Sale is the show "tour". Its seats A1 to A100 are Gold, and B1 to B100 are Silver.
type Sale struct {
	State *show.Show
	tb    testing.TB
}

// New creates the show with standard prices for its two categories.
func New(tb testing.TB, currency string, gold, silver int64) *Sale {
	tb.Helper()
	var seats []seating.Seat
	for y, category := range []string{"Gold", "Silver"} {
		for x := range 100 {
			row, number := string(rune('A'+y)), fmt.Sprint(x+1)
			seats = append(seats, seating.Seat{ID: row + number, Section: "Stalls", Row: row, Number: number, Category: category, X: float64(x), Y: float64(y)})
		}
	}
	plan, err := seating.NewPlan(seats)
	expect.OK(tb, err)
	draft, err := show.NewDraft("tour", show.Changes{
		Name: new("Tour"), Venue: new("Old Hall"), Currency: &currency, TimeZone: new("Europe/Helsinki"), OnsaleAt: &Now, StartsAt: new(Now.AddDate(0, 1, 0)),
		Prices: map[string]int64{"Gold": gold, "Silver": silver}, MaxPerOrder: new(100), MaxPerFan: new(100),
	}, plan, seating.Selection{})
	expect.OK(tb, err)
	s := &Sale{show.New(), tb}
	parts, create := draft.Commands("")
	for _, part := range parts {
		s.Do(part)
	}
	s.Do(create)
	return s
}

// Command is any command to a show.
type Command interface {
	Decide(*show.Show, time.Time) ([]domain.Event, error)
}

// Do carries out commands, each with whatever then falls due. A refusal fails the test.
func (s *Sale) Do(commands ...Command) {
	s.tb.Helper()
	for _, c := range commands {
		events, err := c.Decide(s.State, Now)
		for expect.OK(s.tb, err); len(events) > 0; events = s.State.Due(Now) {
			for _, e := range events {
				expect.OK(s.tb, s.State.Apply(e, Now))
			}
		}
	}
}

// Order returns an order as it stands.
func (s *Sale) Order(id string) *show.ListedOrder {
	return new(show.ReadListedOrder{ReadOrder: show.ReadOrder{OrderID: id}}.Answer(s.State))
}
