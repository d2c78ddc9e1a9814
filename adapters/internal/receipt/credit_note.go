package receipt

import (
	"cmp"
	"slices"
	"strings"

	"onsale/adapters/language"
	"onsale/domain/show"
)

var purposes = map[show.RefundCause]string{
	show.ByStaff:       "receipt.refund.by_staff",
	show.ByFan:         "receipt.refund.by_fan",
	show.AtProcessor:   "receipt.refund.by_staff",
	show.InBulk:        "receipt.refund.in_bulk",
	show.Goodwill:      "receipt.refund.goodwill",
	show.LostSeats:     "receipt.refund.lost_seats",
	show.PaidTwice:     "receipt.refund.paid_twice",
	show.CheaperSeats:  "receipt.refund.cheaper_seats",
	show.ShowCancelled: "receipt.refund.cancelled",
}

// CreditNoteNumbers returns the numbers of an order's credit notes as they are printed, oldest first.
func CreditNoteNumbers(o *show.Order) (numbers []string) {
	for _, note := range o.CreditNotes {
		numbers = append(numbers, show.CreditNoteID(show.Of(o.ID), note.Number))
	}
	return numbers
}

// CreditNote returns a refund's credit note, or nil for a refund of nothing.
func CreditNote(l language.Language, o *show.ListedOrder, refundID string) *Document {
	n := slices.IndexFunc(o.Order.CreditNotes, func(note show.CreditNote) bool { return note.RefundID == refundID })
	if n < 0 {
		return nil
	}
	note := o.Order.CreditNotes[n]
	var voided show.Items
	for _, id := range note.TicketIDs {
		voided = append(voided, o.Order.Ticket(id).Item)
	}
	w := writer{l, o, note.Currency}
	d := w.begin("receipt.credit_note", show.CreditNoteID(show.Of(o.Order.ID), note.Number), note.IssuedAt, o.NoteSellers[n], voided)
	d.IsCreditNote = true
	if note.OfSale && o.Order.Receipt.Number > 0 {
		d.Facts = append(d.Facts, Entry{l.T("receipt.title"), Number(&o.Order)})
	}
	d.Facts = append(d.Facts, Entry{l.T("receipt.refund.for"), l.T(cmp.Or(purposes[note.Cause], "receipt.refund.any"))})

	if cost := voided.Sum().Total; len(voided) > 0 && cost != note.Amount {
		rest := note.Amount - (cost - note.FeeKept)
		d.Sums = slices.Concat(
			[]Entry{w.entry("receipt.tickets", cost)}, w.unlessZero("receipt.refund.fee_kept", -note.FeeKept),
			w.unlessZero("receipt.refund.earlier", min(rest, 0)), w.unlessZero("receipt.refund.rest", max(rest, 0)),
		)
	}
	if from, to := o.Order.MoveOf(refundID); from != nil {
		was, now := from.Sum().Total, to.Sum().Total
		d.Sums = append([]Entry{
			w.entry("receipt.refund.old_tickets", was, "seats", w.seats(from)), w.entry("receipt.refund.new_tickets", -now, "seats", w.seats(to)),
		}, w.unlessZero("receipt.refund.earlier", note.Amount-(was-now))...)
	}
	d.Total = w.entry("receipt.refund.total", note.Amount)
	d.Notes = w.unlessZero("receipt.refund.tax", note.Tax, "tax", w.taxNames(voided, n))
	d.Standing = w.standing(refundID)
	return d
}

func (w writer) seats(items show.Items) string { return w.Seats(w.Listing.Plan, items.SeatIDs()) }

// taxNames names the rates of the tax on the order's nth credit note: those of the tickets that it voids.
// A refund of an amount alone is spread over the whole order, so from then on a note may have any of its rates.
func (w writer) taxNames(voided show.Items, n int) string {
	onlyVoided := len(voided) > 0 && !slices.ContainsFunc(w.Order.CreditNotes[:n], func(earlier show.CreditNote) bool { return len(earlier.TicketIDs) == 0 })
	var names []string
	for _, line := range w.Taxes {
		charged := slices.ContainsFunc(voided, func(item show.Item) bool { return w.TaxOf(item) == line.Tax })
		if name := TaxName(w.Language, line.Tax); (charged || !onlyVoided) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return w.And(names)
}

// standing has a sentence for each state that a refund is in: a dispute can split it into parts.
func (w writer) standing(refundID string) string {
	var sentences []string
	amounts, parts := map[string]int64{}, []string{refundID}
	for _, r := range w.Order.Refunds { // a part comes after the refund that it was split off
		if r.ID != refundID && !slices.Contains(parts, r.PartOf) {
			continue
		}
		sentence := standingOf(r)
		if _, seen := amounts[sentence]; !seen {
			sentences = append(sentences, sentence)
		}
		parts, amounts[sentence] = append(parts, r.ID), amounts[sentence]+r.Amount
	}
	for n, sentence := range sentences {
		sentences[n] = w.T(sentence, "amount", w.money(amounts[sentence]))
	}
	return strings.Join(sentences, " ")
}

// standingOf returns the id of the sentence.
func standingOf(r show.Refund) string {
	switch {
	case r.State == show.RefundPaid && r.Outside:
		return "receipt.refund.paid_outside"
	case r.State == show.RefundPaid:
		return "receipt.refund.paid"
	case r.State == show.RefundRejected:
		return "receipt.refund.rejected"
	case r.State == show.RefundDisputed:
		return "receipt.refund.disputed"
	}
	return "receipt.refund.pending"
}
