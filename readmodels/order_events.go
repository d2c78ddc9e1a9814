package readmodels

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

// OrderEvent is an event that moved some of an order's seats.
type OrderEvent struct {
	HistoryEntry
	SeatIDs   []string
	TypeNames []string // one for each seat, and empty for the standard type
	// NextTaken has those of the freed seats that another fan was the next to take.
	NextTaken []Taking
}

// Taking records which order got a seat, and when.
type Taking struct {
	SeatID, OrderID string
	At              time.Time
}

// seatEntry is a row of the seats' history.
type seatEntry struct {
	seatID string
	HistoryEntry
}

// OrderEvents returns the events of some orders of one show, by order and oldest first, with staff's reasons.
// To NextTaken, fanID is not another fan.
//
// It goes by the orders' seats, since an index of the history by order would slow every sale.
func (v Views) OrderEvents(ctx context.Context, showID, fanID string, orders []show.Order) (map[string][]OrderEvent, error) {
	var seatIDs, orderIDs []string
	for i := range orders {
		o := &orders[i]
		seatIDs, orderIDs = append(seatIDs, o.Items.SeatIDs()...), append(orderIDs, o.ID)
		for _, t := range o.Tickets { // void ones have the seats that the fan was moved from
			seatIDs = append(seatIDs, t.SeatID)
		}
	}
	events, err := v.eventsAt(ctx, showID, seatIDs, orderIDs)
	// An order that was given other seats in a review no longer names those that it held.
	if err == nil && slices.ContainsFunc(orders, func(o show.Order) bool { return !beginWithHold(events, &o) }) {
		seatIDs, err = v.ids(ctx, `SELECT DISTINCT seat_id FROM views.seat_history WHERE show_id = $1 AND order_id = ANY ($2)`, showID, orderIDs)
		if err == nil {
			events, err = v.eventsAt(ctx, showID, seatIDs, orderIDs)
		}
	}
	if err == nil {
		err = v.dropOwnTakings(ctx, events, fanID)
	}
	entries := make([]HistoryEntry, len(events))
	for i := range events {
		entries[i] = events[i].HistoryEntry
	}
	if err == nil {
		err = v.AddReasons(ctx, entries)
	}
	byOrder := map[string][]OrderEvent{}
	for i, e := range events {
		e.Reason = entries[i].Reason
		byOrder[e.OrderID] = append(byOrder[e.OrderID], e)
	}
	return byOrder, err
}

// beginWithHold reports whether an order's first event among these is the hold of all its seats.
func beginWithHold(events []OrderEvent, o *show.Order) bool {
	i := slices.IndexFunc(events, func(e OrderEvent) bool { return e.OrderID == o.ID })
	return i >= 0 && show.Codec.Name(events[i].Type) == domain.NameOf[*show.SeatsHeld]() && len(events[i].SeatIDs) == len(o.Items)
}

// eventsAt returns what some orders did to some seats, oldest first.
func (v Views) eventsAt(ctx context.Context, showID string, seatIDs, orderIDs []string) (events []OrderEvent, err error) {
	rows, _ := v.Pool.Query(ctx, `
		SELECT seat_id, version, at, type, status, order_id, actor, request_id, ticket_type_name, document, fee_kept
		FROM views.seat_history WHERE show_id = $1 AND seat_id = ANY ($2) AND order_id <> ''`, showID, seatIDs)
	history, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (e seatEntry, err error) {
		err = row.Scan(&e.seatID, &e.Version, &e.At, &e.Type, &e.Status, &e.OrderID, &e.Actor, &e.RequestID, &e.TypeName, &e.Document, &e.FeeKept)
		e.At = e.At.UTC()
		return e, err
	})
	if err != nil {
		return nil, fmt.Errorf("read orders' events: %w", err)
	}
	slices.SortFunc(history, func(a, b seatEntry) int { // seat 9 comes before seat 10
		return cmp.Or(cmp.Compare(a.Version, b.Version), len(a.seatID)-len(b.seatID), cmp.Compare(a.seatID, b.seatID))
	})
	for i, entry := range history {
		if !slices.Contains(orderIDs, entry.OrderID) {
			continue
		}
		if len(events) == 0 || events[len(events)-1].Version != entry.Version {
			events = append(events, OrderEvent{HistoryEntry: entry.HistoryEntry})
		}
		events[len(events)-1].add(entry, history[i+1:])
	}
	return events, nil
}

// add puts a seat into the event, given what came later.
func (e *OrderEvent) add(seat seatEntry, later []seatEntry) {
	e.SeatIDs, e.TypeNames = append(e.SeatIDs, seat.seatID), append(e.TypeNames, seat.TypeName)
	e.SeatDetails = SeatDetails{Document: max(e.Document, seat.Document), FeeKept: e.FeeKept || seat.FeeKept}
	if seat.Status != show.Available.String() {
		return
	}
	if i := slices.IndexFunc(later, func(next seatEntry) bool { return next.seatID == seat.seatID }); i >= 0 {
		e.NextTaken = append(e.NextTaken, Taking{seat.seatID, later[i].OrderID, later[i].At})
		slices.SortStableFunc(e.NextTaken, func(a, b Taking) int { return a.At.Compare(b.At) })
	}
}

// dropOwnTakings leaves in NextTaken only the orders of other fans.
func (v Views) dropOwnTakings(ctx context.Context, events []OrderEvent, fanID string) error {
	var takers []string
	for i := range events {
		for _, t := range events[i].NextTaken {
			takers = append(takers, t.OrderID)
		}
	}
	if takers == nil {
		return nil
	}
	others, err := v.ids(ctx, `SELECT id FROM views.orders WHERE id = ANY ($1) AND fan_id <> $2`, takers, fanID)
	for i := range events {
		events[i].NextTaken = slices.DeleteFunc(events[i].NextTaken, func(t Taking) bool { return !slices.Contains(others, t.OrderID) })
	}
	return err
}
