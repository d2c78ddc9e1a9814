package show_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"onsale/domain/show"
)

func TestExpiriesAreRecordedOldestFirstAndBeforeTheNextOwner(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1", 600), held("b1", "A2", 599), held("c1", "A3", 601))
	equal(t, "next due", s.state.NextDue(s.now), second(599))
	s.now = second(599).Add(-time.Microsecond)
	s.refuses(hold("d1", "A2"), show.SeatsTaken)
	s.at(600)
	s.decides(hold("d1", "A1 A2"), expired("b1", "A2"), expired("a1", "A1"), held("d1", "A1 A2", 1200))
}

func TestTimeAloneNeverFreesPayingSeats(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1", 600), started("a1.p1", "A1", 900))
	equal(t, "next due", s.state.NextDue(s.now), time.Time{})
	s.at(9000)
	s.refuses(hold("b1", "A1"), show.SeatsTaken)
	s.decides(settle("a1.p1", show.Abandoned), failed("a1.p1", "A1", show.Abandoned))
	s.decides(hold("b1", "A1"), expired("a1", "A1"), held("b1", "A1", 9600))
}

func TestHoldLastsItsSecondsAcrossAChangeOfDaylightSaving(t *testing.T) {
	zone, err := time.LoadLocation("Europe/Helsinki")
	if err != nil {
		t.Fatal(err)
	}
	for change, wallClock := range map[time.Time]string{
		time.Date(2027, 3, 28, 1, 0, 0, 0, time.UTC):  "04:05",
		time.Date(2027, 10, 31, 1, 0, 0, 0, time.UTC): "03:05",
	} {
		s := onSale(t)
		s.now = change.Add(-5 * time.Minute)
		s.after(hold("a1", "A1"))
		equal(t, "deadline at the venue", s.order("a1").HeldUntil.In(zone).Format("15:04"), wallClock)
		s.now = s.now.Add(599 * time.Second)
		s.decides(show.ReadListing{})
		s.now = s.now.Add(time.Second)
		s.decides(show.ReadListing{}, expired("a1", "A1"))
	}
}
