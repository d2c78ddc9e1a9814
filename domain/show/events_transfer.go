package show

import "onsale/domain"

var transferEvents = []domain.Registration{
	domain.Register[*AfterSaleSet]("Whether and until when tickets can be transferred, and until when buyers can refund them, are replaced."),
	domain.Register[*TransferOffered]("A ticket's holder offers it to another fan. It stays the holder's, and valid."),
	domain.Register[*TransferEnded]("An offer is taken back or declined, or is overtaken because its ticket is about to be voided."),
	domain.Register[*TransferAccepted]("The offered ticket is void, and the other fan holds a new one for the same seat."),
}

// AfterSaleSet replaces the terms of transfers and the refund window.
type AfterSaleSet struct {
	AfterSale
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// TransferOffered opens an offer of one ticket. SeatIDs has its seat.
type TransferOffered struct {
	OrderSeats
	TransferID string `json:"transfer_id"`
	TicketID   string `json:"ticket_id"`
	FromID     string `json:"from_fan_id"`
	ToID       string `json:"to_fan_id"`
}

// TransferEnded closes an offer, and leaves the ticket with its holder. An overtaken offer
// ends before the event that voids its ticket, in the same append.
type TransferEnded struct {
	OrderSeats
	TransferID string        `json:"transfer_id"`
	Reason     TransferState `json:"reason"` // TakenBack, TurnedDown or Overtaken
}

// TransferAccepted replaces the offered ticket with one that has the same item and another holder.
type TransferAccepted struct {
	TicketsIssued
	TransferID string `json:"transfer_id"`
}

func (e *TransferAccepted) Voided() []string { return e.replaced() }

// An offer leaves its seat sold. It names the seat so that the seat's history has it.

func (e *TransferOffered) Move() Move { return Move{OrderSeats: e.OrderSeats, To: Sold} }
func (e *TransferEnded) Move() Move   { return Move{OrderSeats: e.OrderSeats, To: Sold} }

// The stored name of each event.

func (*AfterSaleSet) EventType() string     { return "AfterSaleSet.v1" }
func (*TransferOffered) EventType() string  { return "TransferOffered.v1" }
func (*TransferEnded) EventType() string    { return "TransferEnded.v1" }
func (*TransferAccepted) EventType() string { return "TransferAccepted.v1" }

func (*AfterSaleSet) aboutListing() {}
