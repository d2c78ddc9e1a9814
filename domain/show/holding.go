package show

import (
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// Holding is a live ticket as its holder has it.
type Holding struct {
	Ticket
	Seat  seating.Seat
	Order *Order // a copy, which is not for a holder who is not its fan to see
	// Offer is its open offer, if it has one.
	Offer *Transfer
	// NotOfferable says why the holder cannot make a new offer of it now. It is nil if they can.
	NotOfferable error
}

// SeatTransfer is a transfer with the ticket that was offered and its seat.
type SeatTransfer struct {
	Transfer
	Ticket Ticket
	Seat   seating.Seat
	Order  *Order
}

// Holdings is what one fan has of some orders of a show.
type Holdings struct {
	Listing   Listing
	Tickets   []Holding      // in the order of the plan
	Transfers []SeatTransfer // from the fan or to them, in any state
}

// ReadHoldings is the command that returns a fan's Holdings and changes nothing.
type ReadHoldings struct {
	ReadListing
	FanIDs   []string // all are one person's
	OrderIDs []string // those that the show does not have are passed over
	At       time.Time
}

// Answer has no ticket that another fan holds.
func (c ReadHoldings) Answer(s *Show) Holdings {
	h := Holdings{Listing: s.Listing}
	var tickets []Ticket
	orders := map[string]*Order{}
	for _, id := range c.OrderIDs {
		if s.orders[id] == nil { // an ended order has no tickets
			continue
		}
		o := new(s.orders[id].snapshot())
		orders[id] = o
		for _, fanID := range c.FanIDs {
			tickets = append(tickets, o.TicketsHeldBy(fanID)...)
		}
		for _, t := range o.Transfers {
			if slices.Contains(c.FanIDs, t.FromID) || slices.Contains(c.FanIDs, t.ToID) {
				ticket := *o.Ticket(t.TicketID)
				h.Transfers = append(h.Transfers, SeatTransfer{t, ticket, s.seat(ticket.SeatID), o})
			}
		}
	}
	s.sortByPlan(tickets)
	for n := range tickets {
		h.Tickets = append(h.Tickets, s.holding(orders[OrderOf(tickets[n].ID)], &tickets[n], c.At))
	}
	return h
}

// DueFirst returns what is overdue for the first of the orders that has any.
func (c ReadHoldings) DueFirst(s *Show, now time.Time) []domain.Event {
	for _, id := range c.OrderIDs {
		if due := s.overdue(s.findOrder(id), now); due != nil {
			return due
		}
	}
	return nil
}

func (s *Show) holding(o *Order, t *Ticket, now time.Time) Holding {
	return Holding{Ticket: *t, Seat: s.seat(t.SeatID), Order: o, Offer: o.OpenOffer(t.ID), NotOfferable: s.checkOfferable(o, t, now)}
}

func (s *Show) seat(id string) seating.Seat {
	i, _ := s.Plan.Index(id) // the fold has checked it
	return s.Plan.Seats[i]
}
