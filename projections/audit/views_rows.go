package audit

import (
	"time"

	"onsale/domain"
)

// tables is what the views should hold, by the books as they stand.
func (c *showChecker) tables(showID string) []table {
	return []table{
		c.showRows(showID), c.catalogueRows(showID), c.orderRows(showID), c.ticketRows(showID), c.unsettledRows(), c.historyRows(),
		c.waitlistRows(showID), c.transferRows(showID),
	}
}

func orNull(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t
}

// listed is empty until the show has been created.
func (c *showChecker) listed(showID string) map[string]settings {
	if c.createdAt == 0 {
		return nil
	}
	return map[string]settings{showID: c.settings}
}

func (c *showChecker) catalogueRows(showID string) table {
	return newTable("catalogue", []string{"show_id", "starts_at", "name", "venue"}, c.listed(showID), func(id string, s settings) []any {
		return []any{id, s.StartsAt, domain.SearchText(s.Name), domain.SearchText(s.Venue)}
	})
}

func (c *showChecker) showRows(showID string) table {
	ordersLeft := false
	for _, o := range c.orders {
		ordersLeft = ordersLeft || o.unpaid() || o.status == paid || o.status == inReview
	}
	columns := []string{"id", "name", "venue", "starts_at", "settings", "capacity", "suspended", "payments_down", "cancelled", "winding_up", "phases", "release_at", "tariff", "tariff_version", "after_sale", "presentation"}
	return newTable("shows", columns, c.listed(showID), func(id string, s settings) []any {
		off := c.cancelledAt != 0
		return []any{
			id, s.Name, s.Venue, s.StartsAt, s, c.capacity, c.suspended, c.outage.lasts, off, off && ordersLeft, c.phases, orNull(c.phases.nextRelease()),
			*c.tariffNow(), c.tariffVersion(), c.afterSale, c.presentation,
		}
	})
}

func (c *showChecker) orderRows(showID string) table {
	columns := []string{"id", "show_id", "fan_id", "status", "seat_ids", "amount", "refunded", "currency", "held_at", "held_until"}
	return newTable("orders", columns, c.orders, func(id string, o *order) []any {
		return []any{id, showID, o.fan.id, string(o.status), o.seatIDs, o.amount, o.returned, o.currency, o.madeAt, o.deadline}
	})
}

func (c *showChecker) ticketRows(showID string) table {
	columns := []string{"id", "order_id", "show_id", "seat_id", "price", "test", "issued_at", "voided_at", "double_sale", "given_to"}
	return newTable("tickets", columns, c.tickets, func(id string, t *ticket) []any {
		return []any{id, t.order.id, showID, t.SeatID, t.Total, t.test, t.issued, orNull(t.voided), false, t.givenTo()}
	})
}

func (c *showChecker) unsettledRows() table {
	rows := map[string][]any{}
	for id, a := range c.attempts {
		if a.open {
			rows[id] = []any{id, "payment", a.started}
		}
	}
	for id, r := range c.refunds {
		switch r.state {
		case refundOwed, refundPending:
			rows[id] = []any{id, "refund", r.waiting}
		case refundFailed:
			rows[id] = []any{id, "failed_refund", r.waiting}
		}
	}
	return newTable("unsettled", []string{"id", "kind", "since"}, rows, func(_ string, row []any) []any { return row })
}
