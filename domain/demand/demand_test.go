package demand_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/foldtest"
)

func TestTheFoldHandlesEveryEvent(t *testing.T) {
	foldtest.HandlesAll(t, demand.Codec, func(e domain.Event) error { return demand.New().Apply(e, time.Time{}) })
}

func TestARequestIsSplitByWhereItsSeatsAre(t *testing.T) {
	plan, err := seating.NewPlan([]seating.Seat{
		{ID: "a1", Section: "A", Row: "1", Number: "1", Category: "Gold"}, {ID: "a2", Section: "A", Row: "1", Number: "2", Category: "Gold"},
		{ID: "b1", Section: "B", Row: "1", Number: "1", Category: "Gold"}, {ID: "f1", Section: "Floor", Number: "1", Category: "Free", Standing: true},
	})
	expect.OK(t, err)
	l := &show.Listing{Plan: plan}
	l.Settings.Prices, l.Tariff.Fee.Amount = map[string]int64{"Gold": 100, "Free": 0}, 5
	ask := func(section, category string, price, seats int64) demand.Ask {
		return demand.Ask{Wanted: demand.Wanted{Section: section, Category: category, Price: price}, Seats: seats}
	}
	for name, c := range map[string]struct {
		choice show.Choice
		want   []demand.Ask
	}{
		"two sections":      {show.Choice{SeatIDs: []string{"a1", "b1", "a2"}}, []demand.Ask{ask("A", "Gold", 105, 2), ask("B", "Gold", 105, 1)}},
		"the best anywhere": {show.Choice{Best: &show.Best{Quantity: 3}}, []demand.Ask{ask("", "", 0, 3)}},
		"the best at a price, and standing": {
			show.Choice{Best: &show.Best{Quantity: 2, Category: "Gold"}, Standing: []seating.Standing{{Section: "Floor", Quantity: 4}}},
			[]demand.Ask{ask("", "Gold", 105, 2), ask("Floor", "Free", 0, 4)},
		},
		"names that the plan lacks": {show.Choice{Best: &show.Best{Quantity: 1, Section: "me@example.com", Category: "x"}}, []demand.Ask{ask("", "", 0, 1)}},
	} {
		expect.Equal(t, name, demand.AppendAsks(nil, l, c.choice), c.want)
	}
}
