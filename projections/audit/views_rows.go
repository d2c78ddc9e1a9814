package audit

import (
	"encoding/json"
	"strconv"
	"time"

	"onsale/domain"
)

// tables is what the views should hold, by the books as they stand.
func (c *showChecker) tables(showID string) []table {
	return []table{c.showRows(showID), c.orderRows(showID), c.ticketRows(showID), c.unsettledRows(), c.historyRows()}
}

// stored is a time as a view keeps it.
func stored(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Truncate(time.Microsecond)
}

func (c *showChecker) showRows(showID string) table {
	shows := map[string]settings{}
	if c.createdAt != 0 {
		shows[showID] = c.settings
	}
	ordersLeft := false
	for _, o := range c.orders {
		ordersLeft = ordersLeft || o.unpaid() || o.status == paid || o.status == inReview
	}
	columns := []string{"id", "name", "venue", "starts_at", "settings", "capacity", "suspended", "payments_down", "cancelled", "winding_up"}
	return newTable("shows", columns, shows, func(id string, s settings) []any {
		off := c.cancelledAt != 0
		return []any{id, s.Name, s.Venue, stored(s.StartsAt), s, c.capacity, c.suspended, c.outage.lasts, off, off && ordersLeft}
	})
}

func (c *showChecker) orderRows(showID string) table {
	columns := []string{"id", "show_id", "fan_id", "status", "seat_ids", "amount", "refunded", "currency", "held_at", "held_until"}
	return newTable("orders", columns, c.orders, func(id string, o *order) []any {
		return []any{id, showID, o.fan.id, string(o.status), o.seatIDs, o.amount, o.returned, o.currency, stored(o.madeAt), stored(o.deadline)}
	})
}

func (c *showChecker) ticketRows(showID string) table {
	columns := []string{"id", "order_id", "show_id", "seat_id", "price", "test", "issued_at", "voided_at", "double_sale"}
	return newTable("tickets", columns, c.tickets, func(id string, t *ticket) []any {
		return []any{id, t.order.id, showID, t.seatID, t.price, t.test, stored(t.issued), stored(t.voided), false}
	})
}

func (c *showChecker) unsettledRows() table {
	rows := map[string][]any{}
	for id, a := range c.attempts {
		if a.open {
			rows[id] = []any{id, "payment", stored(a.started)}
		}
	}
	for id, r := range c.refunds {
		switch r.state {
		case refundOwed, refundPending:
			rows[id] = []any{id, "refund", stored(r.waiting)}
		case refundFailed:
			rows[id] = []any{id, "failed_refund", stored(r.waiting)}
		}
	}
	return newTable("unsettled", []string{"id", "kind", "since"}, rows, func(_ string, row []any) []any { return row })
}

// seatMove is an event that names a seat, and how it leaves that seat.
type seatMove struct {
	*occasion
	seatID, status string
}

type occasion struct {
	Actor   string `json:"actor"`
	Request string `json:"request_id"`

	version        int64
	at             time.Time
	event, orderID string
}

func historyKey(seatID string, version int64) string {
	return seatID + " at version " + strconv.FormatInt(version, 10)
}

func (c *showChecker) noteHistory(r *domain.Record) {
	if c.history == nil || len(c.named.SeatIDs) == 0 {
		return
	}
	o := &occasion{version: r.Version, at: r.At, event: r.Type, orderID: c.named.OrderID}
	if err := json.Unmarshal(r.Meta, o); err != nil {
		c.flag(Malformed, "the meta does not say who acted: %v", err)
	}
	for _, id := range c.named.SeatIDs {
		if s := c.seats[id]; s != nil {
			c.history[historyKey(id, r.Version)] = seatMove{o, id, s.shown()}
		}
	}
}

func (c *showChecker) historyRows() table {
	columns := []string{"seat_id", "version", "at", "type", "status", "order_id", "actor", "request_id"}
	t := newTable("seat_history", columns, c.history, func(_ string, m seatMove) []any {
		return []any{m.seatID, m.version, stored(m.at), m.event, m.status, m.orderID, m.Actor, m.Request}
	})
	t.key = func(values []any) string {
		seatID, _ := values[0].(string)
		version, _ := values[1].(int64)
		return historyKey(seatID, version)
	}
	return t
}
