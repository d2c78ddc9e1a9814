package show

import (
	"slices"

	"onsale/domain"
)

// Codec decodes the events of a show's stream.
var Codec = domain.NewCodec(slices.Concat(
	showEvents, planEvents, waitlistEvents, orderEvents, extensionEvents, moneyEvents, ticketEvents, transferEvents, disputeEvents, supersededEvents,
)...)

// Most events are about the listing, the waitlist or one order. Each of these groups has a fold
// that must handle every event in it, so other readers may ignore a whole group.
type (
	// ListingEvent is an event that Listing folds.
	ListingEvent interface {
		domain.Event
		aboutListing()
	}
	// WaitlistEvent is an event about the parties that wait.
	WaitlistEvent interface {
		domain.Event
		aboutWaitlist()
	}
	// OrderEvent is an event about one order.
	OrderEvent interface {
		domain.Event
		order() string
	}
)

// Issuer is an event that makes tickets.
type Issuer interface {
	Issued() *TicketsIssued
}

// Issued returns the tickets. Events that embed TicketsIssued share it.
func (e *TicketsIssued) Issued() *TicketsIssued { return e }

// Voider is an event that voids tickets. An event that is also an Issuer voids before it issues.
type Voider interface {
	Voided() (ticketIDs []string)
}

func (e *RefundOrdered) Voided() []string   { return e.TicketIDs }
func (e *TicketsVoided) Voided() []string   { return e.TicketIDs }
func (e *TicketsReissued) Voided() []string { return e.replaced() }

func (e *TicketsIssued) replaced() (ticketIDs []string) {
	for _, t := range e.Tickets {
		ticketIDs = append(ticketIDs, t.Replaces)
	}
	return ticketIDs
}

func (e *OrderSeats) order() string { return e.OrderID }

// OrderIDOf returns the order that an event is about, or "".
func OrderIDOf(e domain.Event) string {
	if e, ok := e.(OrderEvent); ok {
		return e.order()
	}
	return ""
}

func events(e ...domain.Event) []domain.Event { return e }
