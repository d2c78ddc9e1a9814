package readmodels_test

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

func minute(n int) time.Time { return time.Date(2027, 1, 15, 8, n, 0, 0, time.UTC) }

// stream is a show whose version n happens at minute n. It ends with seat 1 held
// until minute 10, seat 2 being paid for, and seat 3 blocked.
type stream []domain.Event

var sale = stream{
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

func (s stream) Read(_ context.Context, _ string, _ int64, each func(domain.Record) error) error {
	for i, e := range s {
		data, err := json.Marshal(e)
		if err == nil {
			err = each(domain.Record{Version: int64(i + 1), Type: e.EventType(), Data: data, Meta: []byte(`{"actor":"system"}`), At: minute(i + 1)})
		}
		if err != nil {
			return err
		}
	}
	return nil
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
