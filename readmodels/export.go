package readmodels

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// ofShowOrAll picks rows by their primary key, which is the show's id and a dot.
// "/" is the character after the dot.
const ofShowOrAll = `($1 = '' OR id > $1 || '.' AND id < $1 || '/')`

// EachOrder calls each for the orders as they stood at one instant, by show and
// then oldest first. An empty showID stands for every show. A hold past its
// deadline is expired, whether or not a server has been running to record that.
func (v Views) EachOrder(ctx context.Context, showID string, each func(*OrderSummary) error) error {
	var o OrderSummary
	rows, _ := v.Pool.Query(ctx, `
		SELECT id, show_id, fan_id, CASE WHEN status = 'held' AND held_until <= now() THEN 'expired' ELSE status END,
		       seat_ids, amount, refunded, currency, held_at, held_until
		FROM views.orders WHERE `+ofShowOrAll+` ORDER BY show_id, held_at, id`, showID)
	_, err := pgx.ForEachRow(rows,
		[]any{&o.ID, &o.ShowID, &o.FanID, &o.Status, &o.SeatIDs, &o.Amount, &o.Refunded, &o.Currency, &o.HeldAt, &o.HeldUntil},
		func() error { return each(&o) })
	return err
}

// IssuedTicket is a ticket as the views have it. Its code is not stored.
type IssuedTicket struct {
	ID, OrderID, ShowID, SeatID string
	Price                       int64
	Test                        bool
	IssuedAt                    time.Time
	VoidedAt                    *time.Time
}

// EachTicket is EachOrder for tickets, void ones included.
func (v Views) EachTicket(ctx context.Context, showID string, each func(*IssuedTicket) error) error {
	var t IssuedTicket
	rows, _ := v.Pool.Query(ctx, `
		SELECT id, order_id, show_id, seat_id, price, test, issued_at, voided_at
		FROM views.tickets WHERE `+ofShowOrAll+` ORDER BY show_id, issued_at, id`, showID)
	_, err := pgx.ForEachRow(rows,
		[]any{&t.ID, &t.OrderID, &t.ShowID, &t.SeatID, &t.Price, &t.Test, &t.IssuedAt, &t.VoidedAt},
		func() error { return each(&t) })
	return err
}
