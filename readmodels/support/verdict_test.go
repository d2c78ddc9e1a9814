package support_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

func TestAVerdictSaysWhereTheSeatsAndTheMoneyAre(t *testing.T) {
	type events = []readmodels.OrderEvent
	cancelled := hall(t)
	cancelled.Cancelled = true
	for want, facts := range map[string]support.OrderFacts{
		"The seats are held until 12:10:00 EET on 1 Mar 2027. No money was taken.": {
			Order: show.Order{Status: show.OrderHeld, HeldUntil: at(600)},
		},
		"A payment is under way. The seats are safe until the payment processor answers.": {
			Order: show.Order{Status: show.OrderPaying, Attempts: payment(show.Open)},
		},
		"The fan has valid tickets for seat 2 (C, row 1). €90.00 was taken, and €45.00 has been paid back.": {
			Order: show.Order{
				Status: show.OrderPaid, Attempts: payment(show.Succeeded), Tickets: []show.Ticket{{Item: show.Item{SeatID: "C-1-1"}, Void: true}, {Item: show.Item{SeatID: "C-1-2"}}},
				Refunds: []show.Refund{{AttemptID: "p1", Amount: 4500, State: show.RefundPaid}},
			},
		},
		"The hold ran out at 12:10:00 EET on 1 Mar 2027, before a payment had gone through. A payment was declined, and no money was taken.": {
			Order:  show.Order{Status: show.OrderExpired, HeldUntil: at(600), Attempts: payment(show.Declined)},
			Events: events{moved[*show.HoldExpired](603, show.Available, "C-1-1")}, // recorded after the deadline
		},
		"The fan gave the seats back at 12:00:05 EET on 1 Mar 2027. No money was taken.": {
			Order: show.Order{Status: show.OrderReleased}, Events: events{moved[*show.HoldReleased](5, show.Available, "C-1-1")},
		},
		"The fan made a new choice at 12:00:05 EET on 1 Mar 2027, and that hold replaced this one. No money was taken.": {
			Order: show.Order{Status: show.OrderSuperseded}, Events: events{moved[*show.HoldSuperseded](5, show.Available, "C-1-1")},
		},
		"The order was cancelled at 12:00:15 EET on 1 Mar 2027, before a payment had gone through. A payment is still open at the payment processor.": {
			Order: show.Order{Status: "cancelled", Attempts: payment(show.Open)}, Events: events{moved[*show.HoldCancelled](15, show.Available, "C-1-1")},
		},
		"The payment did not match the order, so the seats were freed at 12:00:20 EET on 1 Mar 2027. €90.00 was taken. " +
			"The money waits for staff, who must attach seats or refund it.": {
			Order:  show.Order{Status: show.OrderNeedsReview, Attempts: payment(show.Succeeded)},
			Events: events{moved[*show.PaymentHeldForReview](20, show.Available, "C-1-1")},
		},
		"The show has been cancelled. The tickets were refunded at 12:00:30 EET on 1 Mar 2027. €90.00 was taken. " +
			"A refund of €90.00 is still owed. The payment processor says: bank on holiday.": {
			Order: show.Order{
				Status: show.OrderRefunded, Attempts: payment(show.Succeeded),
				Refunds: []show.Refund{{AttemptID: "p1", Amount: 9000, State: show.RefundPending, Reason: "bank_on_holiday"}},
			},
			Listing: cancelled, Events: events{moved[*show.RefundOrdered](30, show.Available, "C-1-1")},
		},
		"The order no longer has its seats. €90.00 was taken. " +
			"The fan has disputed the payment, and their bank has taken €90.00 back until it decides. Do not pay it again.": {
			Order: show.Order{
				Status: show.OrderRefunded, Attempts: payment(show.Succeeded), Disputes: []show.Dispute{{AttemptID: "p1", Amount: 9000, State: show.DisputeOpen}},
			},
		},
	} {
		expect.Equal(t, "the verdict", caseOf(t, facts).Orders[0].Verdict, want)
	}
}
