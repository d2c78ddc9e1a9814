package readmodels

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// FanOrderIDs names up to limit of a fan's orders, those that ended unpaid too,
// though these are the first to be left out. An empty showID stands for every show.
func (v Views) FanOrderIDs(ctx context.Context, fanID, showID string, limit int) ([]string, error) {
	return v.ids(ctx, `SELECT id FROM views.orders WHERE fan_id = $1 AND $2 IN ('', show_id)
		ORDER BY status IN ('expired', 'released', 'superseded'), held_at DESC, id LIMIT $3`, fanID, showID, limit)
}

// OrdersStartingWith names up to limit orders whose id, after its show's, has this
// start. In the chosen show, which may be empty, case does not matter.
func (v Views) OrdersStartingWith(ctx context.Context, start, showID string, limit int) ([]string, error) {
	return v.ids(ctx, `
		SELECT o.id FROM views.shows s, LATERAL (
			SELECT id FROM views.orders WHERE id >= s.id || '.' || $1 AND id < s.id || '.' || $1 || '~' LIMIT $3) o
		UNION
		SELECT id FROM views.orders WHERE id > $2 || '.' AND id < $2 || '/' AND starts_with(lower(id), lower($2 || '.' || $1 COLLATE "C"))
		ORDER BY 1 LIMIT $3`, start, showID, limit)
}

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
	SeatID  string `json:"seat_id"`
	OrderID string `json:"order_id"`
	At      int64  `json:"at"` // Unix microseconds
}

// OrderEvents returns the events of some of one fan's orders in one show, oldest
// first, with staff's reasons. It goes through the show's whole history: an index by
// order would slow every sale to speed a rare question.
func (v Views) OrderEvents(ctx context.Context, showID, fanID string, orderIDs []string) ([]OrderEvent, error) {
	rows, _ := v.Pool.Query(ctx, `
		SELECT h.version, h.at AT TIME ZONE 'UTC', h.type, h.status, h.order_id, '', h.actor, h.request_id, '', '', max(h.document), bool_or(h.fee_kept),
			array_agg(h.seat_id ORDER BY length(h.seat_id), h.seat_id), array_agg(h.ticket_type_name ORDER BY length(h.seat_id), h.seat_id),
			json_agg(json_build_object('seat_id', h.seat_id, 'order_id', next.order_id, 'at', (extract(epoch FROM next.at) * 1e6)::bigint)
				ORDER BY next.at, length(h.seat_id), h.seat_id) FILTER (WHERE taker.fan_id <> $2)
		FROM views.seat_history h
		LEFT JOIN LATERAL (
			SELECT order_id, at FROM views.seat_history
			WHERE h.status = 'available' AND show_id = h.show_id AND seat_id = h.seat_id AND version > h.version AND order_id <> ''
			ORDER BY version LIMIT 1) next ON true
		LEFT JOIN views.orders taker ON taker.id = next.order_id
		WHERE h.show_id = $1 AND h.order_id = ANY($3)
		GROUP BY 1, 2, 3, 4, 5, 7, 8 ORDER BY 1`, showID, fanID, orderIDs)
	events, err := pgx.CollectRows(rows, pgx.RowToStructByPos[OrderEvent])
	if err != nil {
		return nil, fmt.Errorf("read orders' events: %w", err)
	}
	entries := make([]HistoryEntry, len(events))
	for i := range events {
		entries[i] = events[i].HistoryEntry
	}
	err = v.AddReasons(ctx, entries)
	for i := range events {
		events[i].Reason = entries[i].Reason
	}
	return events, err
}
