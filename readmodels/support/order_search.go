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

// OrdersNamed returns those of a show's orders that a query names: by an id or a short name, a seat, a
// fan's id, the number of a receipt or a credit note, or the processor's reference.
func OrdersNamed(orders []show.OrderEntry, showID string, plan *seating.Plan, query string) []show.OrderEntry {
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
	return ordersWhere(orders, func(o *show.OrderEntry) bool {
		return o.ID == orderID || isShort && len(o.ID) >= len(start) && strings.EqualFold(o.ID[:len(start)], start) ||
			o.Receipt == receipt || slices.Contains(o.CreditNotes, creditNote) || o.Reference == query ||
			o.FanID == query || slices.Contains(o.HolderIDs, query) ||
			slices.ContainsFunc(o.SeatIDs, func(id string) bool { return slices.Contains(seatIDs, id) })
	})
}

// OrdersOfAddresses returns the orders whose buyer, or the holder of one of whose tickets, has an
// address that matches. addresses are by fan.
func OrdersOfAddresses(orders []show.OrderEntry, addresses map[string]string, matches func(address string) bool) []show.OrderEntry {
	found := func(fanID string) bool { return addresses[fanID] != "" && matches(addresses[fanID]) }
	return ordersWhere(orders, func(o *show.OrderEntry) bool { return found(o.FanID) || slices.ContainsFunc(o.HolderIDs, found) })
}

func ordersWhere(orders []show.OrderEntry, match func(*show.OrderEntry) bool) (found []show.OrderEntry) {
	for n := range orders {
		if match(&orders[n]) {
			found = append(found, orders[n])
		}
	}
	return found
}
