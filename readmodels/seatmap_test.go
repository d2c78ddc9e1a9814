package readmodels_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
	"onsale/readmodels"
)

func minute(n int) time.Time { return time.Date(2027, 1, 15, 8, n, 0, 0, time.UTC) }

const stream = "show-s"

// sale ends with seat 1 held until minute 10, seat 2 being paid for, and seat 3 blocked.
var sale = []domain.Event{
	&show.PlanPartStored{Part: 1, Seats: []seating.Seat{seat("1"), seat("2"), seat("3")}},
	&show.Created{Capacity: 3},
	&show.SeatsHeld{OrderSeats: order("1"), HeldUntil: minute(10)},
	&show.SeatsHeld{OrderSeats: order("2"), HeldUntil: minute(10)},
	&show.PaymentStarted{OrderSeats: order("2")},
}

func seat(id string) seating.Seat {
	return seating.Seat{ID: id, Section: "A", Number: id, Category: "Gold", Blocked: id == "3"}
}

func order(seatID string) show.OrderSeats {
	return show.OrderSeats{OrderID: "s." + seatID, SeatIDs: []string{seatID}}
}

// saleLog stores version n of the sale at minute n.
func saleLog(t *testing.T) *memlog.Log {
	log := memlog.New()
	for i, e := range sale {
		log.Add(t, stream, minute(i+1), e)
	}
	return log
}

func letters(s readmodels.Snapshot) (text string) {
	for _, status := range s.Seats {
		text += status.String()[:1]
	}
	return text
}

func TestLapsedHoldShowsAsFreeAtOnceButAPaymentDoesNot(t *testing.T) {
	m := readmodels.NewSeatMap()
	changed := m.Changed()
	for _, e := range sale {
		if err := m.Apply(domain.Fact{Event: e}); err != nil {
			t.Fatal(err)
		}
	}
	select {
	case <-changed:
	default:
		t.Error("the change was not announced")
	}
	lapsed, before := m.Snapshot(minute(10), nil), m.Snapshot(minute(10).Add(-time.Microsecond), nil)
	if letters(before) != "hpb" || letters(lapsed) != "apb" {
		t.Errorf("got %s just before the deadline and %s at it", letters(before), letters(lapsed))
	}
}
