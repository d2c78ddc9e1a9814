// Package receipt puts an order's receipt and credit notes into words. A Document has no markup, so the
// page and both parts of a mail state the same.
package receipt

import (
	"cmp"
	"strings"
	"time"

	"onsale/adapters/language"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Document is a receipt or a credit note, in one language.
type Document struct {
	Title, Number     string
	IsCreditNote      bool
	Seller            Seller
	Test              bool // no real money moved
	OrderID           string
	Show, Venue, When string
	// Facts are the date and, on a credit note, its receipt and what it is for.
	Facts   []Entry
	Tickets []Ticket
	// Sums add up to Total. They are left out if the tickets' totals say it all.
	Sums  []Entry
	Total Entry
	// Notes follow the total and do not change it, such as the tax that it contains.
	Notes []Entry
	// Standing says whether a credit note has been paid. It alone changes as the refund goes on.
	Standing string
}

// Seller is empty if the show has never named one.
type Seller struct {
	Name, TaxID string
	Address     []string // line by line
}

// Entry is a value and what it is called.
type Entry struct{ Label, Value string }

// Ticket is one line of a document.
type Ticket struct {
	Seat, Type string
	Parts      []Entry // none if the total is the face value
	Total      string
}

// All returns an order's receipt, if it has one, and then its credit notes.
func All(l language.Language, o *show.ListedOrder) (documents []Document) {
	if d := Of(l, o); d != nil {
		documents = append(documents, *d)
	}
	for _, note := range o.Order.CreditNotes {
		documents = append(documents, *CreditNote(l, o, note.RefundID))
	}
	return documents
}

// Number returns the number of an order's receipt as it is printed, or "" if it has none.
func Number(o *show.Order) string {
	if o.Receipt.Number == 0 {
		return ""
	}
	return show.ReceiptID(show.Of(o.ID), o.Receipt.Number)
}

// Path returns where an order's fan reads its documents, or "" if it has none.
func Path(o *show.Order) string {
	if o.Receipt.Number == 0 && len(o.CreditNotes) == 0 {
		return ""
	}
	return "/orders/" + o.ID + "/receipt"
}

// Of returns an order's receipt, or nil if it has none.
func Of(l language.Language, o *show.ListedOrder) *Document {
	if o.Order.Receipt.Number == 0 {
		return nil
	}
	w := writer{l, o, o.Order.Currency}
	d := w.begin("receipt.title", Number(&o.Order), o.Order.Receipt.IssuedAt, o.Seller, o.Items)
	sum := o.Items.Sum()
	d.Sums = append(w.unlessZero("receipt.discount", -sum.Discount), w.unlessZero("receipt.fees", sum.Fee)...)
	for _, tax := range o.Taxes {
		if name, net := TaxName(l, tax.Tax), w.money(tax.Net); tax.Included {
			d.Notes = append(d.Notes, w.entry("receipt.tax_included", tax.Amount, "tax", name, "net", net))
		} else {
			d.Sums = append(d.Sums, w.entry("receipt.tax_added", tax.Amount, "tax", name, "net", net))
		}
	}
	if d.Sums != nil {
		d.Sums = append([]Entry{w.entry("receipt.face_value", sum.Face)}, d.Sums...)
	}
	d.Total = w.entry("receipt.total", sum.Total)
	if o.Paid != sum.Total {
		d.Notes = append(d.Notes, w.entry("receipt.overpaid", o.Paid))
	}
	return d
}

// TaxName names a tax with its rate, as in "VAT 20%".
func TaxName(l language.Language, t show.Tax) string {
	if t.Name == show.UnnamedTax {
		t.Name = l.T("receipt.payment.tax")
	}
	return t.Name + " " + l.Percent(t.Percent)
}

// TypeName names an item's ticket type. It is empty for a standard ticket of a show that has no other kind.
func TypeName(l language.Language, item show.Item, listing *show.Listing) string {
	if item.TicketType == "" && len(listing.Tariff.TicketTypes) > 0 {
		return l.T("receipt.standard")
	}
	return cmp.Or(item.TypeName, item.TicketType)
}

// writer writes one document.
type writer struct {
	language.Language
	*show.ListedOrder
	currency string
}

func (w writer) begin(titleID, number string, issued time.Time, seller show.Seller, items show.Items) *Document {
	settings := &w.Listing.Settings
	zone := readmodels.Zone(settings.TimeZone)
	d := &Document{
		Title: w.T(titleID), Number: number, Seller: Seller{Name: seller.Name, TaxID: seller.TaxID}, Test: w.Test, OrderID: w.Order.ID,
		Show: settings.Name, Venue: settings.Venue, When: w.DayAndTime(settings.StartsAt.In(zone)),
		Facts: []Entry{{w.T("receipt.date"), w.Time(issued.In(zone))}},
	}
	for line := range strings.Lines(seller.Address) {
		if line = strings.TrimSpace(line); line != "" {
			d.Seller.Address = append(d.Seller.Address, line)
		}
	}
	for _, item := range items {
		d.Tickets = append(d.Tickets, w.ticket(item))
	}
	return d
}

func (w writer) ticket(item show.Item) Ticket {
	t := Ticket{Seat: item.SeatID, Type: TypeName(w.Language, item, &w.Listing), Total: w.money(item.Total)}
	if i, ok := w.Listing.Plan.Index(item.SeatID); ok {
		t.Seat = w.Seat(&w.Listing.Plan.Seats[i])
	}
	t.Parts = append(w.unlessZero("receipt.part.discount", -item.Discount), w.unlessZero("receipt.part.fee", item.Fee)...)
	if tax := w.TaxOf(item); tax.Included {
		t.Parts = append(t.Parts, w.unlessZero("receipt.part.including", item.Tax, "tax", TaxName(w.Language, tax))...)
	} else if item.Tax != 0 {
		t.Parts = append(t.Parts, Entry{TaxName(w.Language, tax), w.money(item.Tax)})
	}
	if t.Parts != nil {
		t.Parts = append([]Entry{w.entry("receipt.face_value", item.Face)}, t.Parts...)
	}
	return t
}

func (w writer) money(amount int64) string { return w.Money(amount, w.currency) }

// entry labels an amount with a message of the catalogue.
func (w writer) entry(id string, amount int64, params ...any) Entry {
	return Entry{w.T(id, params...), w.money(amount)}
}

func (w writer) unlessZero(id string, amount int64, params ...any) []Entry {
	if amount == 0 {
		return nil
	}
	return []Entry{w.entry(id, amount, params...)}
}
