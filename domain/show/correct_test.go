package show_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

func TestOrderKeepsThePriceAndDeadlineAtWhichItWasHeld(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), show.Correct{Changes: show.Changes{Prices: map[string]int64{"A": 150}, HoldSeconds: new(60)}})
	s.decides(pay("a1"), started("a1.p1", "A1", 900))
	s.decides(hold("b1", "A2 B1"), held("b1", "A2 B1", 60, 150, 60))
	s.after(hold("c1", "B2"))
	s.decides(pay("c1"), started("c1.p1", "B2", 360))
}

func TestSuspensionStopsHoldsButNotPayments(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1", 600))
	suspend := show.Correct{Suspended: new(true), Key: withKey}
	s.decides(suspend, &show.SalesSuspended{IdempotencyKey: withKey})
	s.refuses(hold("b1", "A2"), show.Suspended)
	s.after(pay("a1"))
	s.decides(show.Correct{Suspended: new(false)}, &show.SalesResumed{})
	s.decides(suspend) // a late copy of the first request
	s.after(hold("b1", "A2"))
}

func TestCorrectionThatChangesNothingRecordsNothing(t *testing.T) {
	onSale(t).decides(show.Correct{Changes: described(), Suspended: new(false)})
	noShow(t).refuses(show.Correct{}, domain.NotFound)
}

func TestNewStartOrVenueIsAnnouncedAndTakesAHandSetCloseAlong(t *testing.T) {
	start := opening.AddDate(1, 0, 0)
	later, closes := start.AddDate(0, 1, 0), start.Add(-time.Hour)
	s := onSale(t, show.Changes{SalesCloseAt: &closes})
	s.refuses(show.Correct{Changes: show.Changes{StartsAt: &later, SalesCloseAt: &closes}}, domain.Invalid)

	want := s.state.Settings
	want.StartsAt, want.SalesCloseAt = later, later.Add(-time.Hour)
	s.decides(show.Correct{Changes: show.Changes{StartsAt: &later}}, &show.Corrected{Settings: want}, &show.Rescheduled{StartsAt: later, WasStartsAt: start})
	want.Venue = "Arena"
	s.decides(show.Correct{Changes: show.Changes{Venue: &want.Venue}}, &show.Corrected{Settings: want}, &show.Rescheduled{StartsAt: later, Venue: "Arena", WasStartsAt: later})
	want.Name = "Farewell"
	s.decides(show.Correct{Changes: show.Changes{Name: &want.Name}}, &show.Corrected{Settings: want})
}

func TestStartCannotBeMovedIntoThePast(t *testing.T) {
	s := onSale(t)
	s.at(100)
	s.refuses(show.Correct{Changes: show.Changes{StartsAt: new(second(99))}}, domain.Invalid)
	s.after(show.Correct{Changes: show.Changes{StartsAt: new(second(101))}})
	s.at(200)
	s.after(show.Correct{Changes: show.Changes{Name: new("Renamed afterwards")}})
}
