package readmodels

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain/show"
)

// OrderSummary is an order as the views have it.
type OrderSummary struct {
	ID        string           `json:"order_id"`
	ShowID    string           `json:"show_id"`
	FanID     string           `json:"fan_id"`
	Status    show.OrderStatus `json:"status"`
	SeatIDs   []string         `json:"seat_ids"`
	Amount    int64            `json:"amount"`
	Refunded  int64            `json:"refunded_amount"`
	Currency  string           `json:"currency"`
	HeldAt    time.Time        `json:"held_at"`
	HeldUntil time.Time        `json:"held_until"`
	TicketIDs []string         `json:"ticket_ids" doc:"Those that are not void, and that the buyer holds."`
}

const orderColumns = `id, show_id, fan_id, status, seat_ids, amount, refunded, currency,
	held_at AT TIME ZONE 'UTC', held_until AT TIME ZONE 'UTC',
	array(SELECT t.id FROM views.tickets t WHERE order_id = orders.id AND voided_at IS NULL AND given_to IS NULL ORDER BY t.id)`

// MaxFanOrders bounds the list of one fan's orders.
const MaxFanOrders = 1000

// FanOrders returns the orders under a fan's ids, newest first, less those that ended with no
// money moved. An empty showID stands for every show.
func (v Views) FanOrders(ctx context.Context, fanIDs []string, showID string) ([]OrderSummary, error) {
	rows, _ := v.Pool.Query(ctx, `SELECT `+orderColumns+` FROM views.orders
		WHERE fan_id = ANY ($1) AND $2 IN ('', show_id) AND status NOT IN ('expired', 'released', 'superseded')
		ORDER BY held_at DESC, id LIMIT $3`, fanIDs, showID, MaxFanOrders)
	orders, err := pgx.CollectRows(rows, pgx.RowToStructByPos[OrderSummary])
	if err != nil {
		return nil, fmt.Errorf("read a fan's orders: %w", err)
	}
	return orders, nil
}

// EachBuyer visits the fan of each order, place on a waitlist and offer of a ticket. If those are more than limit, it visits none.
func (v Views) EachBuyer(ctx context.Context, limit int, visit func(fanID string)) (visited bool, err error) {
	const buyers = `SELECT fan_id FROM views.orders UNION ALL SELECT fan_id FROM views.waitlists UNION ALL SELECT to_fan_id FROM views.transfers`
	var few bool
	if err := v.Pool.QueryRow(ctx, `SELECT count(*) <= $1 FROM (`+buyers+` LIMIT $1 + 1) b`, limit).Scan(&few); err != nil || !few {
		return false, err
	}
	var fanID string
	rows, _ := v.Pool.Query(ctx, buyers)
	_, err = pgx.ForEachRow(rows, []any{&fanID}, func() error { visit(fanID); return nil })
	return err == nil, err
}
