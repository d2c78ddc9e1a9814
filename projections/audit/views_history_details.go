package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
)

// historyDetails is what a seat's history has of an event's ticket types and paperwork.
type historyDetails struct {
	typeNames map[string]string // by seat, but for the standard type
	document  string
	feeKept   bool
}

// detailsIn decodes only an event that may have some. One that is malformed is flagged by its own rule.
func detailsIn(data []byte, orderID string) (d historyDetails) {
	has := func(key string) bool { return bytes.Contains(data, []byte(key)) }
	if !has(`"ticket_type"`) && !has(`"receipt"`) && !has(`"credit_note"`) && !has(`"fee_kept"`) {
		return d
	}
	type typedSeat struct {
		SeatID string `json:"seat_id"`
		ID     string `json:"ticket_type"`
		Name   string `json:"ticket_type_name"`
	}
	var e struct {
		Items      []typedSeat `json:"items"`
		Tickets    []typedSeat `json:"tickets"`
		Receipt    int         `json:"receipt"`
		CreditNote int         `json:"credit_note"`
		FeeKept    int64       `json:"fee_kept"`
	}
	if json.Unmarshal(data, &e) != nil {
		return d
	}
	for _, seat := range append(e.Items, e.Tickets...) {
		if name := cmp.Or(seat.Name, seat.ID); name != "" {
			if d.typeNames == nil {
				d.typeNames = map[string]string{}
			}
			d.typeNames[seat.SeatID] = name
		}
	}
	switch showID, _, _ := strings.Cut(orderID, "."); {
	case e.Receipt > 0:
		d.document = fmt.Sprintf("%s-R%06d", showID, e.Receipt)
	case e.CreditNote > 0:
		d.document = fmt.Sprintf("%s-C%06d", showID, e.CreditNote)
	}
	d.feeKept = e.FeeKept > 0
	return d
}
