package show

import (
	"slices"

	"onsale/domain"
)

// Codec decodes the events of a show's stream.
var Codec = domain.NewCodec(slices.Concat(showEvents, orderEvents, moneyEvents, extensionEvents)...)

// Issuer is an event that makes tickets.
type Issuer interface {
	Issued() *TicketsIssued
}

// Issued returns the tickets. Events that embed TicketsIssued share it.
func (e *TicketsIssued) Issued() *TicketsIssued { return e }

// Voider is an event that voids tickets. One that is an Issuer too voids first.
type Voider interface {
	Voided() (ticketIDs []string)
}

func (e *RefundOrdered) Voided() []string   { return e.TicketIDs }
func (e *TicketsVoided) Voided() []string   { return e.TicketIDs }
func (e *TicketsReissued) Voided() []string { return e.Replaces }

// orderEvent is an event about one order.
type orderEvent interface {
	domain.Event
	order() string
}

func (e *OrderSeats) order() string { return e.OrderID }

// OrderIDOf returns the order that an event is about, or "".
func OrderIDOf(e domain.Event) string {
	if e, ok := e.(orderEvent); ok {
		return e.order()
	}
	return ""
}

func events(e ...domain.Event) []domain.Event { return e }
