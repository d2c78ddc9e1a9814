package support

import (
	"fmt"
	"slices"
	"strings"

	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/readmodels"
)

// SeatEventInFull is SeatEventInWords, followed by the ticket's type and paperwork if the event has any.
// It has no final full stop.
func SeatEventInFull(e readmodels.HistoryEntry) string {
	text := SeatEventInWords(e)
	if e.TypeName != "" {
		text += ". The type is “" + strings.Join(strings.Fields(e.TypeName), " ") + "”"
	}
	if e.FeeKept {
		text += ". The fee was kept"
	}
	switch {
	case e.Document == "":
		return text
	case is[*show.RefundOrdered](e.Type):
		return text + ". The credit note is " + e.Document
	}
	return text + ". The receipt is " + e.Document
}

// typeWords has a sentence for each ticket type that an event gives, other than the standard one. Each starts with a space.
func (n narrator) typeWords(e readmodels.OrderEvent) (text string) {
	for first, name := range e.TypeNames {
		if name == "" || slices.Index(e.TypeNames, name) < first {
			continue
		}
		var seatIDs []string
		for i, id := range e.SeatIDs {
			if e.TypeNames[i] == name {
				seatIDs = append(seatIDs, id)
			}
		}
		text += fmt.Sprintf(" The type is “%s” for %s.", name, n.seats(seatIDs))
	}
	return text
}

// creditNoteWords follows a refund in an order's story. A part that was split off has no credit note of its own.
func creditNoteWords(o *show.Order, r show.Refund) (text string) {
	for _, note := range o.CreditNotes {
		if note.RefundID != r.ID {
			continue
		}
		if note.FeeKept > 0 {
			text = " The fee of " + money.Format(note.FeeKept, note.Currency) + " was kept."
		}
		text += " The credit note is " + show.CreditNoteID(show.Of(o.ID), note.Number) + "."
	}
	return text
}
