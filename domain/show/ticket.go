package show

import (
	"slices"

	"onsale/domain"
)

// Ticket admits its holder to one seat until it is void.
type Ticket struct {
	ID string
	Item
	// HolderID is the fan who alone gets the ticket's code. Money goes back to the order's fan.
	HolderID  string
	AttemptID string // the payment that bought it
	Test      bool
	Void      bool
	Replaced  bool  // it is void because another ticket took its place
	FeeKept   bool  // it was refunded without its fee
	Cancelled bool  // it is void because the show was cancelled
	replaces  int32 // the index of the ticket whose place it took, plus one
}

// Ticket returns the ticket with this id, or nil.
func (o *Order) Ticket(id string) *Ticket {
	return find(o.Tickets, func(t Ticket) bool { return t.ID == id })
}

// LiveTickets returns the tickets that are not void.
func (o *Order) LiveTickets() []Ticket {
	return slices.DeleteFunc(slices.Clone(o.Tickets), func(t Ticket) bool { return t.Void })
}

// TicketsHeldBy returns the live tickets whose codes a fan may see.
func (o *Order) TicketsHeldBy(fanID string) []Ticket {
	return slices.DeleteFunc(o.LiveTickets(), func(t Ticket) bool { return t.HolderID != fanID })
}

func (o *Order) liveTickets() (n int) {
	for i := range o.Tickets {
		if !o.Tickets[i].Void {
			n++
		}
	}
	return n
}

func itemsOf(tickets []Ticket) Items {
	items := make(Items, len(tickets))
	for n := range tickets {
		items[n] = tickets[n].Item
	}
	return items
}

// SeatIDs lists the seats of some tickets.
func SeatIDs(tickets []Ticket) []string { return itemsOf(tickets).SeatIDs() }

func totalPrice(tickets []Ticket) int64 { return itemsOf(tickets).Sum().Total }

// earns is what the seller is due for the ticket as it stands: its price, the fee that was kept, or nothing.
func (t *Ticket) earns() Price {
	switch {
	case !t.Void:
		return t.Price
	case t.FeeKept:
		return t.feePart()
	}
	return Price{}
}

func (o *Order) earned() (sum Price) {
	for i := range o.Tickets {
		sum = sum.plus(o.Tickets[i].earns())
	}
	return sum
}

// ticketPayment returns the payment that bought the order's tickets, or nil if it never had any.
func (o *Order) ticketPayment() *Attempt {
	if len(o.Tickets) == 0 {
		return nil
	}
	return o.Attempt(o.Tickets[0].AttemptID)
}

// issueTickets gives the order's fan a ticket for each item.
func (o *Order) issueTickets(paid *Attempt, items Items) *TicketsIssued {
	e := &TicketsIssued{
		OrderSeats: OrderSeats{OrderID: o.ID, SeatIDs: items.SeatIDs()}, AttemptID: paid.ID, FanID: o.FanID, Test: paid.Test, Presale: o.Presale,
		Tickets: make([]NewTicket, len(items)),
	}
	for n, item := range items {
		e.Tickets[n] = NewTicket{ID: o.partID('t', len(o.Tickets)+n+1), HolderID: o.FanID, Item: item}
	}
	return e
}

// replaceTickets gives the holder of each old ticket one for the item in its place.
func (o *Order) replaceTickets(old []Ticket, items Items) TicketsIssued {
	e := o.issueTickets(o.Attempt(old[0].AttemptID), items)
	for n, t := range old {
		e.Tickets[n].HolderID, e.Tickets[n].Replaces = t.HolderID, t.ID
	}
	return *e
}

func (o *Order) applyToTickets(e domain.Event) error {
	if voider, ok := e.(Voider); ok {
		refund, refunded := e.(*RefundOrdered)
		for _, id := range voider.Voided() {
			err := change(o.Ticket(id), id, func(t *Ticket) {
				t.Void, t.Replaced = true, !refunded
				t.FeeKept, t.Cancelled = refunded && refund.FeeKept > 0, refunded && refund.Cause == ShowCancelled
			})
			if err != nil {
				return err
			}
		}
	}
	issuer, ok := e.(Issuer)
	if !ok {
		return nil
	}
	issued := issuer.Issued()
	attemptID := issued.AttemptID
	if a := o.Attempt(attemptID); a != nil {
		attemptID = a.ID // share the string, to save memory
	}
	o.Tickets = slices.Grow(o.Tickets, len(issued.Tickets))
	for _, t := range issued.Tickets {
		if t.HolderID == o.FanID {
			t.HolderID = o.FanID // share this string too
		}
		replaces := int32(slices.IndexFunc(o.Tickets, func(old Ticket) bool { return old.ID == t.Replaces }) + 1)
		o.Tickets = append(o.Tickets, Ticket{ID: t.ID, Item: t.Item, HolderID: t.HolderID, AttemptID: attemptID, Test: issued.Test, replaces: replaces})
	}
	return nil
}
