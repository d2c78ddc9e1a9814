package readmodels

import (
	"cmp"

	"onsale/domain"
	"onsale/domain/show"
)

// SeatDetails is what an event says of one seat's ticket and its paperwork.
type SeatDetails struct {
	TypeName string `json:"ticket_type_name,omitempty" doc:"If the event gave the seat a ticket type other than the standard one."`
	Document string `json:"document,omitempty" doc:"The number of the receipt or the credit note that the event issued."`
	FeeKept  bool   `json:"fee_kept,omitempty" doc:"The ticket was refunded without its fee."`
}

// DetailsOf returns them for one of the seats that an event moves.
func DetailsOf(e domain.Event, seatID string) (d SeatDetails) {
	var items show.Items
	switch e := e.(type) {
	case *show.SeatsHeld:
		items = e.Items
	case *show.TicketTypesChosen:
		items = e.Items
	case show.Issuer:
		issued := e.Issued()
		for _, t := range issued.Tickets {
			items = append(items, t.Item)
		}
		if issued.Receipt > 0 {
			d.Document = show.ReceiptID(show.Of(issued.OrderID), issued.Receipt)
		}
	case *show.RefundOrdered:
		if d.FeeKept = e.FeeKept > 0; e.CreditNote > 0 {
			d.Document = show.CreditNoteID(show.Of(e.OrderID), e.CreditNote)
		}
	}
	for i := range items {
		if items[i].SeatID == seatID {
			d.TypeName = cmp.Or(items[i].TypeName, items[i].TicketType)
		}
	}
	return d
}
