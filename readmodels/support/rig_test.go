package support_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

const orderID = "tour.first"

// at is some seconds after 12:00:00 EET on 1 Mar 2027, at the venue.
func at(seconds float64) time.Time {
	return time.Date(2027, time.March, 1, 10, 0, 0, 0, time.UTC).Add(time.Duration(seconds * float64(time.Second)))
}

// hall has the seats C-1-1 to C-1-4, and two standing places.
func hall(t *testing.T) *show.Listing {
	t.Helper()
	var seats []seating.Seat
	for i, number := range []string{"1", "2", "3", "4"} {
		seats = append(seats, seating.Seat{ID: "C-1-" + number, Section: "C", Row: "1", Number: number, Category: "Gold", X: float64(i)})
	}
	for i, number := range []string{"1", "2"} {
		seats = append(seats, seating.Seat{ID: "Pit--" + number, Section: "Pit", Number: number, Category: "Gold", X: float64(i), Y: 5, Standing: true})
	}
	plan, err := seating.NewPlan(seats)
	expect.OK(t, err)
	return &show.Listing{Plan: plan, Settings: show.Settings{TimeZone: "Europe/Helsinki"}}
}

// entry is the event E in a seat's history.
func entry[E domain.Event](version int64, seconds float64, orderID string, then show.Status) readmodels.HistoryEntry {
	var e E
	return readmodels.HistoryEntry{Version: version, At: at(seconds), Type: e.EventType(), Status: then.String(), OrderID: orderID}
}

// moved is the event E in the past of the order with orderID.
func moved[E domain.Event](seconds float64, then show.Status, seatIDs ...string) readmodels.OrderEvent {
	return readmodels.OrderEvent{HistoryEntry: entry[E](1, seconds, orderID, then), SeatIDs: seatIDs}
}

// payment is an attempt to pay 90 euros, which began at 10 s and ended at 20 s.
func payment(state show.AttemptState) []show.Attempt {
	return []show.Attempt{{ID: "p1", State: state, Amount: 9000, Currency: "EUR", StartedAt: at(10), EndedAt: at(20)}}
}

func caseOf(t *testing.T, facts support.OrderFacts) support.Case {
	t.Helper()
	facts.Order.ID, facts.Order.Currency = orderID, "EUR"
	if facts.Listing == nil {
		facts.Listing = hall(t)
	}
	return support.NewCase([]support.OrderFacts{facts})
}

func texts(lines []support.StoryLine) (texts []string) {
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	return texts
}
