package audit

// orderCancelled is the one way in which an order loses its seats in mid-payment.
func (c *showChecker) orderCancelled(o *order, e *ofSeats) { c.endHold(o, *e, cancelled) }

// showCancelled does not require that all orders have been cancelled or refunded by the end of
// the stream, since that may take many appends.
func (c *showChecker) showCancelled(*struct{}) {
	if c.cancelledAt != 0 {
		c.flag(Cancellation, "the show was cancelled at version %d already", c.cancelledAt)
		return
	}
	c.cancelledAt = c.version
}

func (c *showChecker) checkNotCancelled(o *order, action string) {
	if c.cancelledAt != 0 {
		c.flag(Cancellation, "order %q %s, but the show was cancelled at version %d", o.id, action, c.cancelledAt)
	}
}
