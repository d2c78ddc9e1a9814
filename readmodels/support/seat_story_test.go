package support_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

// contested is the history of a seat that one order lost and another bought.
var contested = []readmodels.HistoryEntry{
	{Version: 2, At: at(0), Type: "SeatsUnblocked.v1", Status: "available", Allocation: show.GeneralAllocation},
	entry[*show.SeatsHeld](3, 10, "tour.first", show.Held),
	entry[*show.HoldExpired](4, 610, "tour.first", show.Available),
	entry[*show.SeatsHeld](5, 700, "tour.second", show.Held),
	entry[*show.PaymentStarted](6, 710, "tour.second", show.Paying),
	entry[*show.TicketsIssued](7, 720, "tour.second", show.Sold),
}

func TestASeatsHistoryHasALineForEachEvent(t *testing.T) {
	expect.Equal(t, "the story", texts(support.SeatLines("tour", contested)), []string{
		"Put on sale.", "Held.", "The hold expired.", "Held.", "Payment started.", "Ticket issued.",
	})
}

func TestASeatAtAMomentNamesItsOrderAndWhatBecameOfIt(t *testing.T) {
	for _, c := range []struct {
		known         int // how many events the views have
		status        show.Status
		version       int64
		seconds       float64
		orderID, text string
	}{
		{6, show.Blocked, 1, -1, "", "At 11:59:59 EET on 1 Mar 2027 the seat was blocked, so no fan could have it."},
		{6, show.Available, 2, 9.75, "tour.first", "At 12:00:09 EET on 1 Mar 2027 the seat was free. " +
			"An order took it 250 ms later, at 12:00:10. The seat was freed at 12:10:10: the hold expired."},
		{3, show.Available, 4, 650, "", "At 12:10:50 EET on 1 Mar 2027 the seat was free. Nobody has taken it since."},
		{2, show.Held, 3, 310, "tour.first", "At 12:05:10 EET on 1 Mar 2027 the seat was held by an order " +
			"that took it 5 minutes earlier, at 12:00:10. That order has not been paid for yet."},
		{6, show.Paying, 6, 715, "tour.second", "At 12:11:55 EET on 1 Mar 2027 the seat was being paid for by an order " +
			"that took it 15.0 seconds earlier, at 12:11:40. That order got its ticket at 12:12:00. The ticket is still valid."},
		{6, show.Sold, 7, 3 * 86400, "tour.second", "At 12:00:00 EET on 4 Mar 2027 the seat was sold to an order that took it 3 days earlier, " +
			"at 12:11:40 EET on 1 Mar 2027. That order got its ticket at 12:12:00 EET on 1 Mar 2027. The ticket is still valid."},
		{0, show.Held, 3, 11, "", "At 12:00:11 EET on 1 Mar 2027 the seat was held. Its history has not caught up yet; ask again in a moment."},
	} {
		got := support.SeatAt(readmodels.Zone("Europe/Helsinki"), contested[:c.known], c.status, c.version, at(c.seconds))
		expect.Equal(t, "the seat then", got, support.SeatThen{Status: c.status.String(), OrderID: c.orderID, Text: c.text})
	}
}
