package readmodels

import (
	"context"
	"time"
)

// TicketsListedFor is how long after its start a show stays in a fan's list of tickets. The list is read
// from each show's writer, and an old show would have to be folded for it.
const TicketsListedFor = 30 * 24 * time.Hour

// OrdersWithTickets names a fan's orders that have tickets or may have just got some, and the orders
// from which the fan was offered one. An empty showID stands for every show that is not long past.
func (v Views) OrdersWithTickets(ctx context.Context, fanIDs []string, showID string) ([]string, error) {
	return v.ids(ctx, `
		SELECT o.id FROM (
			SELECT id, show_id FROM views.orders WHERE fan_id = ANY ($1) AND status IN ('held', 'paying', 'paid')
			UNION SELECT order_id, show_id FROM views.transfers WHERE to_fan_id = ANY ($1)) o
		JOIN views.shows s ON s.id = o.show_id
		WHERE s.id = $2 OR $2 = '' AND s.starts_at > now() - $3::interval
		ORDER BY s.starts_at, o.id LIMIT $4`, fanIDs, showID, TicketsListedFor, MaxFanOrders)
}

// OrdersOfferedTo names up to limit orders from which a fan was offered a ticket, those with the latest offers first.
// An empty showID stands for every show.
func (v Views) OrdersOfferedTo(ctx context.Context, fanID, showID string, limit int) ([]string, error) {
	return v.ids(ctx, `SELECT order_id FROM views.transfers WHERE to_fan_id = $1 AND $2 IN ('', show_id)
		GROUP BY 1 ORDER BY max(offered_at) DESC, 1 LIMIT $3`, fanID, showID, limit)
}
