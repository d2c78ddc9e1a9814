package support_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

func TestAPaymentIsToldBeforeTheTicketsOfTheSameInstant(t *testing.T) {
	c := caseOf(t, support.OrderFacts{Order: show.Order{Attempts: payment(show.Succeeded)}, Events: []readmodels.OrderEvent{
		moved[*show.SeatsHeld](0, show.Held, "C-1-1", "C-1-2"),
		moved[*show.HoldExtended](5, show.Held, "C-1-1", "C-1-2"),
		moved[*show.PaymentStarted](10, show.Paying, "C-1-1", "C-1-2"),
		moved[*show.TicketsIssued](20, show.Sold, "C-1-1", "C-1-2"),
		moved[*show.TicketsVoided](30, show.Available, "C-1-2"),
		moved[*show.TicketsMoved](30, show.Sold, "Pit--1"),
		moved[*show.TicketsReissued](40, show.Sold, "C-1-1"),
	}})
	expect.Equal(t, "the story", texts(c.Lines), []string{
		"Held seats 1, 2 (C, row 1).",
		"Asked for more time for seats 1, 2 (C, row 1).",
		"Started to pay €90.00.",
		"The payment of €90.00 went through.",
		"Tickets were issued for seats 1, 2 (C, row 1).",
		"Was moved out of seat 2 (C, row 1).",
		"Was moved to standing place 1 (Pit), with new tickets.",
		"Tickets were reissued for seat 1 (C, row 1). The old codes are void.",
	})
}

func TestAStorySaysWhenOtherFansTookTheFreedSeats(t *testing.T) {
	expired := moved[*show.HoldExpired](600, show.Available, "C-1-1", "C-1-2", "C-1-3")
	expired.NextTaken = []readmodels.Taking{
		{SeatID: "C-1-1", OrderID: "tour.second", At: at(600)},
		{SeatID: "C-1-2", OrderID: "tour.second", At: at(600)},
		{SeatID: "C-1-3", OrderID: "tour.third", At: at(700)},
	}
	c := caseOf(t, support.OrderFacts{Order: show.Order{Attempts: payment(show.Declined)}, Events: []readmodels.OrderEvent{expired}})
	expect.Equal(t, "the story", texts(c.Lines), []string{
		"Started to pay €90.00.",
		"The payment of €90.00 was declined. No money was taken.",
		"The hold ran out unpaid, which freed seats 1, 2, 3 (C, row 1).",
		"Another fan took seats 1, 2 (C, row 1).",
		"Another fan took seat 3 (C, row 1).",
	})
}

func TestAHoldIsToldByWhereItCameFrom(t *testing.T) {
	for origin, want := range map[show.Origin]string{
		show.Offered:       "Was offered seat 1 (C, row 1) from the waitlist.",
		show.Complimentary: "Was given seat 1 (C, row 1), free of charge.",
	} {
		c := caseOf(t, support.OrderFacts{Order: show.Order{Origin: origin}, Events: []readmodels.OrderEvent{moved[*show.SeatsHeld](0, show.Held, "C-1-1")}})
		expect.Equal(t, string(origin), texts(c.Lines), []string{want})
	}
}

func TestRefundsDisputesAndWhatStaffCompletedAreTold(t *testing.T) {
	c := caseOf(t, support.OrderFacts{
		Order: show.Order{
			Attempts: payment(show.Succeeded), Tickets: []show.Ticket{{Item: show.Item{SeatID: "C-1-1"}, Void: true}},
			Refunds:  []show.Refund{{AttemptID: "p1", Amount: 4500, Cause: "staff", State: show.RefundRejected, Reason: "lost_or_stolen_card", OrderedAt: at(30)}},
			Disputes: []show.Dispute{{AttemptID: "p1", Amount: 9000, State: show.DisputeWon, Reason: "product_not_received", OpenedAt: at(50), ClosedAt: at(60)}},
		},
		Events: []readmodels.OrderEvent{moved[*show.RefundOrdered](30, show.Available, "C-1-1")},
		Actions: []support.Action{
			{At: at(41), Action: "resendTickets", Outcome: "not_paid"},
			{At: at(40), Action: "retryRefund", Outcome: "done"},
			{At: at(30), Action: "refundOrder", Outcome: "done"},
		},
	})
	expect.Equal(t, "the story after the payment", texts(c.Lines)[2:], []string{
		"A refund voided the tickets for seat 1 (C, row 1).",
		"A refund of €45.00 was ordered by staff. It failed, so the money is still owed. The card has been reported lost or stolen.",
		"A failed refund was sent again.",
		"Disputed the payment with their bank, which took €90.00 back. The reason given: product not received.",
		"The dispute was decided against the fan, and their bank has returned €90.00.",
	})
}

func TestACaseHasItsOrdersNewestFirstAndOneTimeline(t *testing.T) {
	order := func(id string, heldAt, releasedAt float64, seatID string) support.OrderFacts {
		return support.OrderFacts{Order: show.Order{ID: id, HeldAt: at(heldAt)}, Listing: hall(t), Events: []readmodels.OrderEvent{
			moved[*show.SeatsHeld](heldAt, show.Held, seatID), moved[*show.HoldReleased](releasedAt, show.Available, seatID),
		}}
	}
	c := support.NewCase([]support.OrderFacts{order("tour.early", 0, 9, "C-1-1"), order("gala.late", 3, 6, "C-1-2")})
	expect.Equal(t, "the orders", []string{c.Orders[0].Order.ID, c.Orders[1].Order.ID}, []string{"gala.late", "tour.early"})
	expect.Equal(t, "the story", texts(c.Lines), []string{
		"Held seat 1 (C, row 1).", "Held seat 2 (C, row 1).", "Gave back seat 2 (C, row 1).", "Gave back seat 1 (C, row 1).",
	})
}

func TestACaseLagsUntilTheViewsHaveEveryTicket(t *testing.T) {
	order := show.Order{Status: show.OrderPaid, Tickets: []show.Ticket{{Item: show.Item{SeatID: "C-1-1"}}}}
	events := []readmodels.OrderEvent{moved[*show.SeatsHeld](0, show.Held, "C-1-1"), moved[*show.TicketsIssued](20, show.Sold, "C-1-1")}
	for known, want := range []bool{true, true, false} {
		if got := caseOf(t, support.OrderFacts{Order: order, Events: events[:known]}).Lagging; got != want {
			t.Errorf("with %d events, lagging is %t", known, got)
		}
	}
}
