package support

import (
	"cmp"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// words is all that support says about one kind of event. Any part may be empty.
type words struct {
	// seat is the event in a seat's history. Every event that moves seats has it.
	seat string
	// withheld replaces seat if the event moves the seat to an allocation other than the general one.
	withheld string
	// retyped replaces seat in a move that changes only the ticket's type.
	retyped string
	// order is the event in an order's story, with %s for the seats. A payment has none:
	// it is told from the order's attempts, which also know of money that bought no seats.
	order string
	stage stage
	// loss says why an order has no seats after this event, with %s for the time.
	loss string
}

// eventWords has every event of a show, by its name without the version.
var eventWords = map[string]words{
	domain.NameOf[*show.Created](): {seat: "Blocked when the show was created"},
	domain.NameOf[*show.SeatsHeld](): {
		seat:  "Held",
		order: "Held %s.", stage: holding,
	},
	domain.NameOf[*show.TicketTypesChosen](): {
		seat:  "The fan changed the order's ticket types",
		order: "Changed the ticket types for %s.", stage: holding,
	},
	domain.NameOf[*show.HoldReleased](): {
		seat:  "Given back by the fan",
		order: "Gave back %s.", stage: ticketing,
		loss: "The fan gave the seats back at %s.",
	},
	domain.NameOf[*show.HoldExpired](): {
		seat:  "The hold expired",
		order: "The hold ran out unpaid, which freed %s.", stage: ticketing,
		loss: "The hold ran out at %s, before a payment had gone through.",
	},
	domain.NameOf[*show.HoldSuperseded](): {
		seat:  "The fan chose again",
		order: "Chose again, which ended the hold on %s.", stage: ticketing,
		loss: "The fan made a new choice at %s, and that hold replaced this one.",
	},
	domain.NameOf[*show.PaymentStarted](): {seat: "Payment started"},
	domain.NameOf[*show.PaymentFailed]():  {seat: "Payment ended with no money taken"},
	domain.NameOf[*show.TicketsIssued](): {
		seat:  "Ticket issued",
		order: "Tickets were issued for %s.", stage: ticketing,
	},
	domain.NameOf[*show.HoldExtended](): {
		seat:  "The fan asked for more time",
		order: "Asked for more time for %s.", stage: holding,
	},
	domain.NameOf[*show.HoldCancelled](): {
		seat:  "The order was cancelled",
		order: "The order was cancelled, which freed %s.", stage: ticketing,
		loss: "The order was cancelled at %s, before a payment had gone through.",
	},
	domain.NameOf[*show.PaymentHeldForReview](): {
		seat:  "Freed, with the payment left for review",
		order: "The payment did not match the order. It was left for review, which freed %s.", stage: ticketing,
		loss: "The payment did not match the order, so the seats were freed at %s.",
	},
	domain.NameOf[*show.TicketsVoided](): {
		seat:    "The fan was moved to another seat",
		retyped: "Ticket voided, to change its type",
		order:   "Was moved out of %s.", stage: ticketing,
	},
	domain.NameOf[*show.TicketsMoved](): {
		seat:    "Ticket issued in place of another seat",
		retyped: "Ticket issued with another type",
		order:   "Was moved to %s, with new tickets.", stage: ticketing,
	},
	domain.NameOf[*show.TicketsReissued](): {
		seat:  "Ticket reissued, and the old one voided",
		order: "Tickets were reissued for %s. The old codes are void.", stage: ticketing,
	},
	// An order's story tells of its transfers from the order itself, which knows their fans.
	domain.NameOf[*show.TransferOffered]():  {seat: "The holder offered the ticket to another fan"},
	domain.NameOf[*show.TransferEnded]():    {seat: "The offer of the ticket ended, and its holder kept it"},
	domain.NameOf[*show.TransferAccepted](): {seat: "Transferred to another fan, with a new ticket, and the old one voided"},
	domain.NameOf[*show.SeatsAllocated]():   {seat: "Put on sale", withheld: "Blocked"},
	domain.NameOf[*show.PlanChanged]():      {seat: "The plan changed"},
	domain.NameOf[*show.RefundOrdered](): {
		seat:  "Refunded, and the ticket voided",
		order: "A refund voided the tickets for %s.", stage: ticketing,
		loss: "The tickets were refunded at %s.",
	},

	// These move no seat. An order's story tells of its money from the order itself.
	domain.NameOf[*show.PaymentOpened]():    {},
	domain.NameOf[*show.PaymentSucceeded](): {},
	domain.NameOf[*show.RefundSubmitted]():  {},
	domain.NameOf[*show.RefundSettled]():    {},
	domain.NameOf[*show.RefundFailed]():     {},
	domain.NameOf[*show.RefundRetried]():    {},
	domain.NameOf[*show.RefundExplained]():  {},
	domain.NameOf[*show.RefundSplit]():      {},
	domain.NameOf[*show.DisputeOpened]():    {},
	domain.NameOf[*show.DisputeClosed]():    {},
	domain.NameOf[*show.RefundWithheld]():   {},
	domain.NameOf[*show.RefundReleased]():   {},

	// These move no seat, and are about no single order.
	domain.NameOf[*show.PlanPartStored]():          {},
	domain.NameOf[*show.PlanEditsStored]():         {},
	domain.NameOf[*show.Corrected]():               {},
	domain.NameOf[*show.PhasesSet]():               {},
	domain.NameOf[*show.TariffSet]():               {},
	domain.NameOf[*show.AfterSaleSet]():            {},
	domain.NameOf[*show.PresentationSet]():         {},
	domain.NameOf[*show.SalesSuspended]():          {},
	domain.NameOf[*show.SalesResumed]():            {},
	domain.NameOf[*show.RoomClosed]():              {},
	domain.NameOf[*show.Cancelled]():               {},
	domain.NameOf[*show.AccessibleSeatsReleased](): {},
	domain.NameOf[*show.CouponCreated]():           {},
	domain.NameOf[*show.CouponLimited]():           {},
	domain.NameOf[*show.Rescheduled]():             {},
	domain.NameOf[*show.StreamLinked]():            {},
	domain.NameOf[*show.RoomReopened]():            {},
	domain.NameOf[*show.PlanSketched]():            {},
	domain.NameOf[*show.PaymentsInterrupted]():     {},
	domain.NameOf[*show.PaymentsRestored]():        {},
	domain.NameOf[*show.HoldsExtended]():           {},
	domain.NameOf[*show.StoreInterrupted]():        {},
	domain.NameOf[*show.WaitlistJoined]():          {},
	domain.NameOf[*show.WaitlistLeft]():            {},
	domain.NameOf[*show.WaitlistEnded]():           {},
}

func wordsFor(storedType string) words { return eventWords[show.Codec.Name(storedType)] }

// is reports whether a stored type is any version of the event E.
func is[E domain.Event](storedType string) bool {
	return show.Codec.Name(storedType) == domain.NameOf[E]()
}

// SeatEventInWords says what an event did to a seat, with no full stop. For an event that it
// does not know, it returns the type.
func SeatEventInWords(e readmodels.HistoryEntry) string {
	w := wordsFor(e.Type)
	switch {
	case e.Door != nil:
		return doorEventInWords(e)
	case e.Change != "":
		return w.seat + ": " + e.Change
	case e.Retyped:
		return w.retyped
	case w.withheld == "":
	case e.Allocation == show.BlockedAllocation:
		return w.withheld
	case e.Allocation.Named():
		return "Moved to the allocation " + string(e.Allocation)
	case e.Allocation == show.GeneralAllocation && e.OrderID != "":
		return "Moved to the general allocation. Its order keeps it"
	}
	return cmp.Or(w.seat, e.Type)
}
