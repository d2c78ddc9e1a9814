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
func markUsed(ctx context.Context, doors *commands.Doors, order *show.Order, record *OrderRecord) error {
	used, err := doors.Used(ctx, order)
	for i := range record.Tickets {
		if entry, ok := used[record.Tickets[i].ID]; ok {
			record.Tickets[i].Used = new(readmodels.DoorScanOf(&entry))
		}
	}
	return err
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

// scansOf returns what happened to an order's tickets at the door, with staff's reasons.
func (a *searchAPI) scansOf(ctx context.Context, order show.Order) (scans []readmodels.HistoryEntry, err error) {
	if len(order.Tickets) == 0 {
		return nil, nil
	}
	err = a.live.ReadDoor(ctx, show.Of(order.ID), func(d *door.Door) {
		for _, t := range order.Tickets {
			for _, step := range d.StepsOf(t.ID) { // only a chain's first ticket has any
				scans = append(scans, readmodels.DoorHistoryEntry(step))
			}
		}
	})
	if err != nil || len(scans) == 0 {
		return nil, err
	}
	return scans, a.views.AddReasons(ctx, scans)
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
