package receipt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"onsale/domain/show"
)

var purposes = map[show.RefundCause]string{
	show.ByStaff:       "A refund by the box office",
	show.ByFan:         "Tickets that the buyer gave back",
	show.AtProcessor:   "A refund by the box office",
	show.InBulk:        "An order that the box office cancelled",
	show.Goodwill:      "Goodwill, which voids no ticket",
	show.LostSeats:     "A payment that came after the order had lost its seats",
	show.PaidTwice:     "A second payment for the same order",
	show.CheaperSeats:  "The difference to cheaper tickets",
	show.ShowCancelled: "A show that was cancelled",
}

// CreditNoteNumbers returns the numbers of an order's credit notes as they are printed, oldest first.
func CreditNoteNumbers(o *show.Order) (numbers []string) {
	for _, note := range o.CreditNotes {
		numbers = append(numbers, show.CreditNoteID(show.Of(o.ID), note.Number))
	}
	return numbers
}

// CreditNote returns a refund's credit note, or nil for a refund of nothing.
func CreditNote(o *show.ListedOrder, refundID string) *Document {
	n := slices.IndexFunc(o.Order.CreditNotes, func(note show.CreditNote) bool { return note.RefundID == refundID })
	if n < 0 {
		return nil
	}
	note := o.Order.CreditNotes[n]
	var voided show.Items
	for _, id := range note.TicketIDs {
		voided = append(voided, o.Order.Ticket(id).Item)
	}
	w := writer{o, note.Currency}
	d := w.begin("Credit note", show.CreditNoteID(show.Of(o.Order.ID), note.Number), note.IssuedAt, o.NoteSellers[n], voided)
	if note.OfSale && o.Order.Receipt.Number > 0 {
		d.Facts = append(d.Facts, Entry{"Receipt", Number(&o.Order)})
	}
	d.Facts = append(d.Facts, Entry{"For", cmp.Or(purposes[note.Cause], "A refund")})

	if cost := voided.Sum().Total; len(voided) > 0 && cost != note.Amount {
		rest := note.Amount - (cost - note.FeeKept)
		d.Sums = slices.Concat(
			[]Entry{w.entry("Tickets", cost)}, w.unlessZero("Fee kept", -note.FeeKept),
			w.unlessZero("Refunded earlier", min(rest, 0)), w.unlessZero("The rest of the payment", max(rest, 0)),
		)
	}
	if from, to := o.Order.MoveOf(refundID); from != nil {
		was, now := from.Sum().Total, to.Sum().Total
		d.Sums = append([]Entry{w.entry("Old tickets: "+w.seats(from), was), w.entry("New tickets: "+w.seats(to), -now)},
			w.unlessZero("Refunded earlier", note.Amount-(was-now))...)
	}
	d.Total = w.entry("Total refund", note.Amount)
	d.Notes = w.unlessZero("Includes "+w.taxNames(voided, n), note.Tax)
	d.Standing = w.standing(refundID)
	return d
}

func (w writer) seats(items show.Items) string { return w.Listing.Plan.NameSeats(items.SeatIDs()) }

// taxNames names the rates of the tax on the order's nth credit note: those of the tickets that it voids.
// A refund of an amount alone is spread over the whole order, so from then on a note may have any of its rates.
func (w writer) taxNames(voided show.Items, n int) string {
	onlyVoided := len(voided) > 0 && !slices.ContainsFunc(w.Order.CreditNotes[:n], func(earlier show.CreditNote) bool { return len(earlier.TicketIDs) == 0 })
	var names []string
	for _, line := range w.Taxes {
		charged := slices.ContainsFunc(voided, func(item show.Item) bool { return w.TaxOf(item) == line.Tax })
		if name := TaxName(line.Tax); (charged || !onlyVoided) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " and ")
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
		sentences[n] = fmt.Sprintf(sentence, w.money(amounts[sentence]))
	}
	return strings.Join(sentences, " ")
}

func standingOf(r show.Refund) string {
	switch {
	case r.State == show.RefundPaid && r.Outside:
		return "%s has been paid back by the box office, by other means."
	case r.State == show.RefundPaid:
		return "%s has been paid back."
	case r.State == show.RefundRejected:
		return "%s is still owed: it could not be sent back by the way it was paid. Please get in touch with the box office."
	case r.State == show.RefundDisputed:
		return "%s is not paid, because the payment was disputed and the bank has taken that money back."
	}
	return "%s is on its way back, and is not confirmed yet."
}
