package audit

func (c *showChecker) totals() *Show {
	t := &Show{Capacity: c.capacity, Seats: c.countSeats(func(*seat) bool { return true }), Orders: len(c.orders), Currency: c.settings.Currency, Cancelled: c.cancelledAt != 0}
	t.Receipts, t.CreditNotes = c.receipts, c.creditNotes
	var live price
	for _, ticket := range c.tickets {
		if ticket.voidedAt != 0 {
			continue
		}
		t.Tickets, live = t.Tickets+1, live.plus(ticket.parts)
		if ticket.order.origin == comp {
			t.Comps++
		}
	}
	t.Face, t.Discount, t.Fee, t.Tax, t.Total = live.Face, live.Discount, live.Fee, live.Tax, live.Total
	for _, o := range c.orders {
		t.FeesKept += o.feesKept
	}
	for _, a := range c.settled {
		if a.currency != t.Currency {
			t.Foreign++
			continue
		}
		t.Taken, t.Disputed = t.Taken+a.taken, t.Disputed+a.disputed.amount
		if a.order.review == a {
			t.Review += a.left()
		}
		if a.test {
			t.Test += a.taken
		}
	}
	for _, r := range c.refunds {
		switch {
		case r.attempt.currency != t.Currency, r.state == refundDisputed:
		case r.outside:
			t.RefundedOutside += r.amount
		case r.state == refundPaid:
			t.Refunded += r.amount
		default:
			t.Owed += r.amount
		}
	}
	return t
}

func (c *showChecker) countSeats(counts func(*seat) bool) (n Seats) {
	for _, s := range c.seats {
		switch {
		case !counts(s):
		case s.owner == nil && s.allocation != general:
			n.Blocked++
		case s.owner == nil:
			n.Available++
		case s.status == held:
			n.Held++
		case s.status == paying:
			n.Paying++
		default:
			n.Sold++
		}
	}
	return n
}

func (c *showChecker) checkCounts(t *Show) {
	n := t.Seats
	if sum := n.Available + n.Held + n.Paying + n.Sold + n.Blocked; sum != t.Capacity {
		c.flagAt(c.createdAt, Counts, "the capacity is %d, but the seats add up to %d", t.Capacity, sum)
	}
	ordered := map[status]int{}
	for _, o := range c.orders {
		ordered[o.status] += len(o.seatIDs)
	}
	if n.Held != ordered[held] || n.Paying != ordered[paying] || n.Sold != t.Tickets {
		c.flag(Counts, "at the head, the seats are %d held, %d paying and %d sold, but orders have %d held, %d paying and %s",
			n.Held, n.Paying, n.Sold, ordered[held], ordered[paying], plural(t.Tickets, "live ticket"))
	}
}
