package staffapi

import (
	"context"
	"slices"

	"onsale/commands"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/readmodels"
)

// markUsed says in an order's record which of its tickets were used.
func markUsed(record *OrderRecord, used map[string]door.Step) {
	for i := range record.Tickets {
		if entry, ok := used[record.Tickets[i].ID]; ok {
			record.Tickets[i].Used = new(readmodels.DoorScanOf(&entry))
		}
	}
}

// warnOfUsed says which of the tickets that an action takes away were used.
func warnOfUsed(ctx context.Context, sales *commands.Sales, doors *commands.Doors, orderID string, outcome *Outcome) error {
	order, err := sales.OrderForStaff(ctx, orderID)
	if err != nil {
		return err
	}
	used, err := doors.Used(ctx, &order)
	for _, t := range order.LiveTickets() {
		i := slices.IndexFunc(outcome.Seats, func(change SeatChange) bool { return change.From == t.SeatID })
		if entry, ok := used[t.ID]; ok && i >= 0 {
			outcome.Seats[i].Used = new(readmodels.DoorScanOf(&entry))
		}
	}
	return err
}

// countUsed counts the live tickets of some orders that were used.
func (a *buyersAPI) countUsed(ctx context.Context, showID string, orderIDs map[string]bool) (n int, err error) {
	err = a.live.ReadDoorIfUsed(ctx, showID, func(d *door.Door, tickets *door.Tickets) {
		for t := range tickets.All {
			if !t.Void && orderIDs[show.OrderOf(t.ID)] && d.Use(t.Chain) != nil {
				n++
			}
		}
	})
	return n, err
}
