package show

import (
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// Receipt records a sale. A show's receipts are numbered from 1 with no gaps, in the order of their events.
type Receipt struct {
	Number   int
	IssuedAt time.Time
	tariff   int32 // the show's at that time, for the seller
	tickets  int32 // the order's first so many
}

// CreditNote records a refund. A show's credit notes have their own numbers from 1.
type CreditNote struct {
	Number    int
	IssuedAt  time.Time
	RefundID  string
	Cause     RefundCause
	Amount    int64
	Currency  string
	Tax       int64    // the part of Amount that gives tax back
	FeeKept   int64    // with the tax on it
	TicketIDs []string // those that it voided
	Moved     []string // the ids of the new tickets, if it is for the difference after a move
	// OfSale is false for money that bought no tickets, and so had no receipt and no tax.
	OfSale bool
	tariff int32
}

// ReceiptID is a receipt's number as it is printed. It is unique among all shows.
func ReceiptID(showID string, number int) string { return fmt.Sprintf("%s-R%06d", showID, number) }

// CreditNoteID is the same for a credit note.
func CreditNoteID(showID string, number int) string { return fmt.Sprintf("%s-C%06d", showID, number) }

// number gives the sale and the refunds among an order's new events their numbers.
func (s *Show) number(o *Order, decided []domain.Event) {
	creditNotes := s.creditNotes
	for _, e := range decided {
		switch e := e.(type) {
		case *TicketsIssued:
			if o.Origin != Complimentary {
				e.Receipt = s.receipts + 1
			}
		case *RefundOrdered:
			if e.Amount > 0 {
				creditNotes++
				e.CreditNote = creditNotes
			}
		}
	}
}

// applyToReceipts follows an event that the order has folded. Older versions of the events state no
// number, and take the next one all the same.
func (s *Show) applyToReceipts(o *Order, e domain.Event, at time.Time) error {
	next := func(count *int, stated int) error {
		*count++
		if stated != 0 && stated != *count {
			return fmt.Errorf("order %s has the number %d where %d is next", o.ID, stated, *count)
		}
		return nil
	}
	switch e := e.(type) {
	case *TicketsIssued:
		if o.Origin != Complimentary {
			o.Receipt = Receipt{Number: s.receipts + 1, IssuedAt: at, tariff: s.TariffVersion, tickets: int32(len(e.Tickets))}
			return next(&s.receipts, e.Receipt)
		}
	case *TicketsMoved:
		o.lastMoved = e.TicketIDs()
	case *RefundOrdered:
		if e.Amount > 0 {
			o.CreditNotes = append(o.CreditNotes, o.creditNoteFor(e, s.creditNotes+1, s.TariffVersion, at))
			return next(&s.creditNotes, e.CreditNote)
		}
	}
	return nil
}

// creditNoteFor gives back the tax that is no longer due. Once all the money is back, so is all the tax.
func (o *Order) creditNoteFor(e *RefundOrdered, number int, tariff int32, at time.Time) CreditNote {
	note := CreditNote{
		Number: number, IssuedAt: at, RefundID: e.RefundID, Cause: e.Cause, Amount: e.Amount, Currency: e.Currency,
		FeeKept: e.FeeKept, TicketIDs: e.TicketIDs, tariff: tariff,
	}
	if e.Cause == CheaperSeats {
		note.Moved = o.lastMoved
	}
	if paid := o.ticketPayment(); paid != nil && paid.ID == e.AttemptID {
		earned, due := o.earned(), int64(0)
		if earned.Total > 0 {
			due = shareOf(earned.Tax, min(o.Balance(paid).unclaimed(), earned.Total), earned.Total)
		}
		note.OfSale, note.Tax = true, min(max(o.taxCharged()-due, 0), e.Amount)
	}
	return note
}

// MoveOf returns the old and the new tickets of the move whose difference a refund pays back, if it is for one.
func (o *Order) MoveOf(refundID string) (from, to Items) {
	if note := find(o.CreditNotes, func(note CreditNote) bool { return note.RefundID == refundID }); note != nil {
		for _, id := range note.Moved {
			t := o.Ticket(id)
			from, to = append(from, o.Tickets[t.replaces-1].Item), append(to, t.Item)
		}
	}
	return from, to
}

// sold returns what the order's receipt lists.
func (o *Order) sold() []Ticket { return o.Tickets[:o.Receipt.tickets] }

// taxCharged is the tax on the order's receipt, less that on its credit notes.
func (o *Order) taxCharged() (tax int64) {
	for _, t := range o.sold() {
		tax += t.Tax
	}
	for i := range o.CreditNotes {
		tax -= o.CreditNotes[i].Tax
	}
	return tax
}

// Paperwork is all that an order's receipt and credit notes state.
type Paperwork struct {
	Order Order
	// Items are the tickets as they were sold, before any move. It is empty if the order has no receipt.
	Items Items
	Taxes []TaxLine
	// Paid is what the payment took. It is more than the items cost only if staff gave cheaper seats for
	// money under review, and a credit note then has the difference.
	Paid int64
	Test bool
	// Seller is the receipt's, and NoteSellers has one for each of the order's credit notes.
	Seller      Seller
	NoteSellers []Seller

	pastTariffs
}

// pastTariffs are a show's tariffs by version. The list only grows, so a copy of it can leave the show's goroutine.
type pastTariffs []Tariff

// TaxOf returns the tax under which an item was priced.
func (t pastTariffs) TaxOf(item Item) Tax { return t[item.Tariff].Tax }

// TaxLines sums the items' tax by rate.
func (t pastTariffs) TaxLines(items Items) (lines []TaxLine) {
	for _, item := range items {
		tax := t.TaxOf(item)
		if tax.Percent == 0 {
			continue
		}
		if !slices.ContainsFunc(lines, func(line TaxLine) bool { return line.Tax == tax }) {
			lines = append(lines, TaxLine{Tax: tax})
		}
		line := find(lines, func(line TaxLine) bool { return line.Tax == tax })
		line.Amount, line.Net = line.Amount+item.Tax, line.Net+item.Total-item.Tax
	}
	return lines
}

// TaxLine is the tax of the items that have one rate.
type TaxLine struct {
	Tax
	Amount int64
	Net    int64 // what those items cost without it
}

// ReadPaperwork is the command that returns an order for its Paperwork.
type ReadPaperwork struct{ OrderID string }

// Decide refuses an order that has neither a receipt nor a credit note.
func (c ReadPaperwork) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	switch order, err := s.order(c.OrderID); {
	case err != nil:
		return nil, err
	case order.Origin == Complimentary:
		return nil, domain.Refuse(NoReceipt, "complimentary tickets have no receipt")
	case order.Receipt.Number == 0 && len(order.CreditNotes) == 0:
		return nil, domain.Refuse(NoReceipt, "this order is %s, so it has no receipt", order.Status.Words())
	}
	return nil, nil
}

// Answer returns the order and its show.
func (c ReadPaperwork) Answer(s *Show) ListedOrder { return ReadListedOrder{ReadOrder(c)}.Answer(s) }

func (s *Show) paperwork(o *Order) Paperwork {
	p := Paperwork{Order: o.snapshot(), Items: itemsOf(o.sold()), Seller: s.sellerAt(o.Receipt.tariff), pastTariffs: s.tariffs}
	p.Test = slices.ContainsFunc(o.Attempts, func(a Attempt) bool { return a.State == Succeeded && a.Test })
	if paid := o.ticketPayment(); paid != nil {
		p.Paid = paid.Amount
	}
	p.Taxes = p.TaxLines(p.Items)
	for _, note := range o.CreditNotes {
		p.NoteSellers = append(p.NoteSellers, s.sellerAt(note.tariff))
	}
	return p
}

// sellerAt returns the seller under a tariff. If that names none, it is the first who was named afterwards.
func (s *Show) sellerAt(tariff int32) Seller {
	for _, t := range s.tariffs[tariff:] {
		if t.Seller != (Seller{}) {
			return t.Seller
		}
	}
	return Seller{}
}
