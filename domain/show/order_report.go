package show

import (
	"slices"
	"time"
)

// OrderReport is an order as lists and exports give it.
type OrderReport struct {
	ID, FanID         string
	Status            OrderStatus
	SeatIDs           []string
	Currency          string
	Amount, Refunded  int64
	HeldAt, HeldUntil time.Time
	Origin            Origin
	CouponID, Presale string
	Receipt           int // zero if it has none
	// PaidAt and Reference are of its MainPayment.
	PaidAt    time.Time
	Reference string
}

func (o *Order) report() OrderReport {
	r := OrderReport{
		ID: o.ID, FanID: o.FanID, Status: o.Status, SeatIDs: o.Items.SeatIDs(), Currency: o.Currency, Amount: o.Amount, Refunded: o.Refunded(),
		HeldAt: o.HeldAt, HeldUntil: o.HeldUntil, Origin: o.Origin, CouponID: o.CouponID, Presale: o.Presale, Receipt: o.Receipt.Number,
	}
	if paid := o.MainPayment(); paid != nil {
		r.PaidAt, r.Reference = paid.EndedAt, paid.Reference
	}
	return r
}

// MainPayment returns the payment that bought the order's tickets, or else the first that took money, or nil.
func (o *Order) MainPayment() *Attempt {
	if paid := o.ticketPayment(); paid != nil {
		return paid
	}
	return find(o.Attempts, func(a Attempt) bool { return a.State == Succeeded })
}

// ReceiptID is the number of the order's receipt as it is printed, or empty.
func (r *OrderReport) ReceiptID() string {
	if r.Receipt == 0 {
		return ""
	}
	return ReceiptID(Of(r.ID), r.Receipt)
}

// OrderEntry is an order with what else staff may know it by.
type OrderEntry struct {
	OrderReport
	Place       int      // among the show's orders, from 1. It never changes
	Tickets     int      // live ones
	HolderIDs   []string // other fans who hold some of its live tickets
	CreditNotes []int
}

// ReadOrders is the command that lists a page of a show's orders, oldest first.
type ReadOrders struct {
	ReadListing
	Statuses []OrderStatus // empty for all
	// Match, if set, narrows them further. It runs on the writer, so it must be quick, and change and keep nothing.
	Match func(*Order) bool
	// Of the orders that match, only the Latest before a Place are listed. Zero sets no limit.
	Latest, Before int
	From           int // the Next of the page before
}

// OrderPage is some orders. Next is zero on the last page.
type OrderPage struct {
	Orders  []OrderEntry
	Matches int // listed or not
	Next    int
}

// Answer may return an empty page that is not the last.
func (c ReadOrders) Answer(s *Show) (page OrderPage) {
	orders, next := s.ordersFrom(c.From)
	page.Next = next
	wantsEnded := len(c.Statuses) == 0 || slices.ContainsFunc(c.Statuses, OrderStatus.endedUnpaid)
	for n, o := range slices.Backward(orders) {
		if o == nil {
			if !wantsEnded {
				continue
			}
			o = &s.ended.at(c.From + n).order
		}
		if len(c.Statuses) > 0 && !slices.Contains(c.Statuses, o.Status) || c.Match != nil && !c.Match(o) {
			continue
		}
		page.Matches++
		if c.Before > 0 && c.From+n+1 >= c.Before || c.Latest > 0 && len(page.Orders) == c.Latest {
			continue
		}
		listed := OrderEntry{OrderReport: o.report(), Place: c.From + n + 1, Tickets: o.liveTickets()}
		for i := range o.Tickets {
			if t := &o.Tickets[i]; !t.Void && t.HolderID != o.FanID && !slices.Contains(listed.HolderIDs, t.HolderID) {
				listed.HolderIDs = append(listed.HolderIDs, t.HolderID)
			}
		}
		for i := range o.CreditNotes {
			listed.CreditNotes = append(listed.CreditNotes, o.CreditNotes[i].Number)
		}
		page.Orders = append(page.Orders, listed)
	}
	slices.Reverse(page.Orders)
	return page
}
