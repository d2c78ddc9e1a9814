package support

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"onsale/domain/seating"
	"onsale/domain/show"
)

// paperNumber is the number of a receipt or a credit note, after its show's id: R000012, C000003 or 12.
var paperNumber = regexp.MustCompile(`^#?([RrCc]?)(\d{1,9})$`)

// OrdersNamed matches those of a show's orders that a query names: by an id or a short name, a seat, a
// fan's id, the number of a receipt or a credit note, or the processor's reference.
func OrdersNamed(showID string, plan *seating.Plan, query string) func(*show.Order) bool {
	var seatIDs []string
	for _, i := range SeatsNamed(plan, query) {
		seatIDs = append(seatIDs, plan.Seats[i].ID)
	}
	orderID, _ := OrderNamed(BareID(query))
	short, isShort := ShortOrderName(query)
	start := showID + "." + short
	receipt, creditNote := -1, -1
	if match := paperNumber.FindStringSubmatch(strings.TrimPrefix(query, showID+"-")); match != nil {
		number, _ := strconv.Atoi(match[2]) // nine digits always fit
		if strings.EqualFold(match[1], "C") {
			creditNote = number
		} else if number > 0 {
			receipt = number
		}
	}
	isFan := func(fanID string) bool { return fanID == query }
	return func(o *show.Order) bool {
		paid := o.MainPayment()
		return o.ID == orderID || isShort && len(o.ID) >= len(start) && strings.EqualFold(o.ID[:len(start)], start) ||
			o.Receipt.Number == receipt || paid != nil && paid.Reference == query || hasFan(o, isFan) ||
			slices.ContainsFunc(o.CreditNotes, func(note show.CreditNote) bool { return note.Number == creditNote }) ||
			len(seatIDs) > 0 && slices.ContainsFunc(o.Items, func(item show.Item) bool { return slices.Contains(seatIDs, item.SeatID) })
	}
}

// OrdersOfFans matches the orders whose buyer, or the holder of one of whose live tickets, is one of some fans.
func OrdersOfFans(fanIDs map[string]bool) func(*show.Order) bool {
	isFan := func(fanID string) bool { return fanIDs[fanID] }
	return func(o *show.Order) bool { return hasFan(o, isFan) }
}

func hasFan(o *show.Order, isFan func(fanID string) bool) bool {
	for i := range o.Tickets {
		if t := &o.Tickets[i]; !t.Void && t.HolderID != o.FanID && isFan(t.HolderID) {
			return true
		}
	}
	return isFan(o.FanID)
}
