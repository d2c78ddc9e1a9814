package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// ReportedOrder is an order that a Reporter has finished with.
type ReportedOrder struct {
	OrderReport
	Tickets []TicketReport
	Version int64 // of the last event that may have changed it

	order *Order
	past  *openReport
}

// ItemReport is a seat that an order has, or has had.
type ItemReport struct {
	Item
	// Status is sold or refunded once it has had a ticket, replaced once the order has another
	// seat in its place, and otherwise the order's.
	Status   string
	TicketID string // its latest, if any
	Category string // that was paid for, if it has had a ticket
}

// Items returns one for each seat, so a seat that a move takes out of the order is still there.
func (r *ReportedOrder) Items() (items []ItemReport) {
	for n, item := range slices.Concat(r.order.Items, r.past.replaced) {
		report := ItemReport{Item: item, Status: string(r.Status)}
		for i, t := range r.Tickets {
			if t.SeatID != item.SeatID {
				continue
			}
			report.TicketID, report.Category, report.Status = t.ID, t.Category, "sold"
			if r.order.Tickets[i].Void {
				report.Status = "refunded"
			}
		}
		if n >= len(r.order.Items) {
			report.Status = "replaced"
		}
		items = append(items, report)
	}
	return items
}

// PaymentReport is an attempt to pay, with what has become of its money.
type PaymentReport struct {
	ID                   string
	State                AttemptState
	Processor, Reference string
	Test                 bool
	Currency             string
	Amount               int64
	StartedAt, EndedAt   time.Time
	// Refunded is paid back or owed. Disputed is in disputes that are open or lost, of which the first began at DisputedAt.
	Refunded, Disputed int64
	DisputedAt         time.Time
}

// Payments returns every attempt, failed ones too.
func (r *ReportedOrder) Payments() (payments []PaymentReport) {
	for _, a := range r.order.Attempts {
		b := r.order.Balance(&a)
		p := PaymentReport{
			ID: a.ID, State: a.State, Processor: a.Processor, Reference: a.Reference, Test: a.Test, Currency: a.Currency, Amount: a.Amount,
			StartedAt: a.StartedAt, EndedAt: a.EndedAt, Refunded: b.PaidBack + b.Owed, Disputed: b.Disputed,
		}
		if d := find(r.order.Disputes, func(d Dispute) bool { return d.AttemptID == a.ID && d.State != DisputeWon }); d != nil {
			p.DisputedAt = d.OpenedAt
		}
		payments = append(payments, p)
	}
	return payments
}

// RefundWithNote is a refund and its credit note, whose number is zero if it has none.
type RefundWithNote struct {
	Refund
	Currency string
	PaidAt   time.Time // zero unless it stands as paid
	Note     CreditNote
}

// Refunds returns every refund. A part that was split off has no credit note: that stays with the first.
func (r *ReportedOrder) Refunds() (refunds []RefundWithNote) {
	for _, refund := range r.order.Refunds {
		report := RefundWithNote{Refund: refund, Currency: r.Currency}
		if paid := r.order.Attempt(refund.AttemptID); paid != nil {
			report.Currency = paid.Currency
		}
		if refund.State == RefundPaid {
			report.PaidAt = r.past.refundsPaid[refund.ID]
		}
		if note := find(r.order.CreditNotes, func(note CreditNote) bool { return note.RefundID == refund.ID }); note != nil {
			report.Note = *note
		}
		refunds = append(refunds, report)
	}
	return refunds
}

// noteReplaced takes the items that an order had before an event that issued tickets.
func (open *openReport) noteReplaced(before, now Items) {
	for _, item := range before {
		if now.forSeat(item.SeatID) == nil {
			open.replaced = append(open.replaced, item)
		}
	}
	open.replaced = slices.DeleteFunc(open.replaced, func(item Item) bool { return now.forSeat(item.SeatID) != nil })
}

func (open *openReport) noteRefundPaid(f domain.Fact) {
	if settled, ok := f.Event.(*RefundSettled); ok {
		if open.refundsPaid == nil {
			open.refundsPaid = map[string]time.Time{}
		}
		open.refundsPaid[settled.RefundID] = f.At
	}
}
