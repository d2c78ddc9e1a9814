package show

import "onsale/domain"

var ticketEvents = []domain.Registration{
	domain.Register[*TicketsIssued]("The seats are sold against a payment, with a ticket for each."),
	domain.Register[*TicketsVoided]("The seats that a fan is moved from are freed. TicketsMoved follows."),
	domain.Register[*TicketsMoved]("Other seats are sold against the payment behind the tickets that they replace."),
	domain.Register[*TicketsReissued]("New tickets replace old ones for the same seats, and the old codes stop working."),
}

// TicketsIssued sells an order's seats against a settlement.
type TicketsIssued struct {
	OrderSeats
	AttemptID string      `json:"attempt_id"`
	FanID     string      `json:"fan_id"`  // who paid
	Tickets   []NewTicket `json:"tickets"` // in the order of SeatIDs
	Test      bool        `json:"test"`
	// Attached says that staff chose these seats for money under review.
	Attached bool   `json:"attached,omitempty"`
	Presale  string `json:"presale,omitempty"` // the order's
	// Receipt counts the show's sales from 1. Comps, moves, reissues and transfers have none.
	Receipt int `json:"receipt,omitempty"`
}

// NewTicket is a ticket as it is issued.
type NewTicket struct {
	ID       string `json:"ticket_id"`
	HolderID string `json:"holder_id"`
	Item
	Replaces string `json:"replaces,omitempty"` // a ticket's id, in a move, a reissue or a transfer
}

// TicketIDs lists the new tickets.
func (e *TicketsIssued) TicketIDs() (ids []string) {
	for _, t := range e.Tickets {
		ids = append(ids, t.ID)
	}
	return ids
}

func (e *TicketsIssued) items() Items {
	items := make(Items, len(e.Tickets))
	for n := range e.Tickets {
		items[n] = e.Tickets[n].Item
	}
	return items
}

// TicketsVoided frees the seats that a fan is moved from. TicketsMoved follows it.
type TicketsVoided struct {
	OrderSeats
	TicketIDs []string `json:"ticket_ids"` // one for each of SeatIDs
}

// TicketsMoved sells other seats against the payment behind the tickets that they replace.
type TicketsMoved struct {
	TicketsIssued
	// Upgrade says that the new seats cost more, and that staff gave them at no charge.
	Upgrade bool `json:"upgrade,omitempty"`
	// InBulk says that staff moved everyone out of a selection, and this order with them.
	InBulk                bool `json:"in_bulk,omitempty"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// TicketsReissued voids tickets and issues new ones for the same seats.
type TicketsReissued struct {
	TicketsIssued
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// The stored name of each event.

func (*TicketsIssued) EventType() string   { return "TicketsIssued.v2" }
func (*TicketsVoided) EventType() string   { return "TicketsVoided.v1" }
func (*TicketsMoved) EventType() string    { return "TicketsMoved.v2" }
func (*TicketsReissued) EventType() string { return "TicketsReissued.v2" }
