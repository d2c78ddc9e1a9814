package show

import (
	"slices"

	"onsale/domain"
)

// Audience is the fans who must be told when a show is rescheduled or cancelled.
type Audience struct {
	TicketOrders []string // the ids of the orders with live tickets, oldest first
	// OtherHolders has the fans who hold tickets that another fan bought, by the order's id.
	OtherHolders map[string][]string
	// The ids of fans, who may be named more than once.
	Refunded []string // a cancellation has refunded their tickets, or will
	Waiting  []string // they are on the waitlist, or have an offer that is unpaid or was cancelled
}

// ReadAudience is the command that returns a show's Audience and changes nothing.
type ReadAudience struct{ ReadListing }

// Answer looks at every order.
func (ReadAudience) Answer(s *Show) (a Audience) {
	for o := range s.liveOrders() {
		if o.liveTickets() > 0 {
			a.TicketOrders = append(a.TicketOrders, o.ID)
		}
		if len(o.Transfers) > 0 {
			a.addOtherHolders(o, s.Cancelled)
		}
		switch {
		case o.offered && (o.Unpaid() || o.Status == OrderCancelled):
			a.Waiting = append(a.Waiting, o.FanID)
		case s.Cancelled && o.refundedByCancellation():
			a.Refunded = append(a.Refunded, o.FanID)
		}
	}
	for fanID := range s.waitlist.byFan {
		a.Waiting = append(a.Waiting, fanID)
	}
	return a
}

func (a *Audience) addOtherHolders(o *Order, cancelled bool) {
	if a.OtherHolders == nil {
		a.OtherHolders = map[string][]string{}
	}
	a.OtherHolders[o.ID] = o.otherHolders(o.LiveTickets())
	if !cancelled {
		return
	}
	a.Refunded = append(a.Refunded, a.OtherHolders[o.ID]...)
	for _, r := range o.Refunds {
		if r.Cause == ShowCancelled {
			a.Refunded = append(a.Refunded, r.holderIDs...)
		}
	}
}

func (o *Order) refundedByCancellation() bool {
	return slices.ContainsFunc(o.Refunds, func(r Refund) bool { return r.Cause == ShowCancelled }) ||
		slices.ContainsFunc(o.windUp(), func(e domain.Event) bool { _, ok := e.(*RefundOrdered); return ok })
}

// ListedOrder is an order with its paperwork, and its show, as they stood at one moment.
type ListedOrder struct {
	Paperwork
	Listing Listing
}

// ReadListedOrder is the command that returns a ListedOrder and changes nothing.
type ReadListedOrder struct{ ReadOrder }

// Answer returns the order and its show.
func (c ReadListedOrder) Answer(s *Show) ListedOrder {
	return ListedOrder{Paperwork: s.paperwork(s.findOrder(c.OrderID)), Listing: s.Listing}
}
