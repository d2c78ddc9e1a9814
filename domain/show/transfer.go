package show

import (
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// TransferState is how the offer of a ticket stands.
type TransferState string

// An offer is open until it ends in one of the other states.
const (
	OnOffer    TransferState = "open"
	Accepted   TransferState = "accepted"
	TakenBack  TransferState = "taken_back"
	TurnedDown TransferState = "declined"
	Overtaken  TransferState = "overtaken" // its ticket was refunded, moved or reissued
)

// Transfer is a holder's offer of one ticket to another fan.
type Transfer struct {
	ID, TicketID       string
	FromID, ToID       string
	State              TransferState
	OfferedAt, EndedAt time.Time
	NewTicketID        string // once it is accepted
}

// Transfer returns the transfer with this id, or nil.
func (o *Order) Transfer(id string) *Transfer {
	return find(o.Transfers, func(t Transfer) bool { return t.ID == id })
}

// OpenOffer returns a ticket's open offer, or nil.
func (o *Order) OpenOffer(ticketID string) *Transfer {
	return find(o.Transfers, func(t Transfer) bool { return t.TicketID == ticketID && t.State == OnOffer })
}

// GivenAway returns the live tickets that another fan than the buyer holds.
func (o *Order) GivenAway() []Ticket {
	return slices.DeleteFunc(o.LiveTickets(), func(t Ticket) bool { return t.HolderID == o.FanID })
}

// Holders lists the holders of some tickets, each once.
func Holders(tickets []Ticket) (fanIDs []string) {
	for _, t := range tickets {
		if !slices.Contains(fanIDs, t.HolderID) {
			fanIDs = append(fanIDs, t.HolderID)
		}
	}
	return fanIDs
}

// otherHolders is Holders without the buyer. It returns nil if there are none.
func (o *Order) otherHolders(tickets []Ticket) []string {
	return Holders(slices.DeleteFunc(slices.Clone(tickets), func(t Ticket) bool { return t.HolderID == o.FanID }))
}

func (o *Order) countTransfers(match func(*Transfer) bool) (n int) {
	for i := range o.Transfers {
		if match(&o.Transfers[i]) {
			n++
		}
	}
	return n
}

// timesPassedOn counts the accepted transfers of a ticket, and of all that it has replaced.
func (o *Order) timesPassedOn(t *Ticket) (n int) {
	for t.replaces > 0 {
		before := &o.Tickets[t.replaces-1]
		if before.HolderID != t.HolderID {
			n++
		}
		t = before
	}
	return n
}

func (o *Order) endOffer(t *Transfer, reason TransferState) *TransferEnded {
	return &TransferEnded{OrderSeats: o.seatOf(t.TicketID), TransferID: t.ID, Reason: reason}
}

func (o *Order) seatOf(ticketID string) OrderSeats {
	return OrderSeats{OrderID: o.ID, SeatIDs: []string{o.Ticket(ticketID).SeatID}}
}

// overtaken returns the end of each open offer whose ticket some new events void.
func (o *Order) overtaken(decided []domain.Event) (ended []domain.Event) {
	if len(o.Transfers) == 0 {
		return nil
	}
	for _, e := range decided {
		voider, voids := e.(Voider)
		if !voids {
			continue
		}
		for _, id := range voider.Voided() {
			if offer := o.OpenOffer(id); offer != nil {
				ended = append(ended, o.endOffer(offer, Overtaken))
			}
		}
	}
	return ended
}

func (o *Order) applyToTransfers(e domain.Event, at time.Time) error {
	switch e := e.(type) {
	case *TransferOffered:
		if o.Ticket(e.TicketID) == nil {
			return fmt.Errorf("ticket %s was never made", e.TicketID)
		}
		o.Transfers = append(o.Transfers, Transfer{ID: e.TransferID, TicketID: e.TicketID, FromID: e.FromID, ToID: e.ToID, State: OnOffer, OfferedAt: at})
		return nil
	case *TransferEnded:
		return change(o.Transfer(e.TransferID), e.TransferID, func(t *Transfer) { t.State, t.EndedAt = e.Reason, at })
	case *TransferAccepted:
		if len(e.Tickets) != 1 {
			return fmt.Errorf("transfer %s needs one ticket", e.TransferID)
		}
		return change(o.Transfer(e.TransferID), e.TransferID, func(t *Transfer) { t.State, t.EndedAt, t.NewTicketID = Accepted, at, e.Tickets[0].ID })
	}
	return domain.Unhandled(e)
}
