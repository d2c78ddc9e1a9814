package audit

var disputeEvents = eventTypes[*showChecker]{
	"DisputeOpened.v1":  onOrder((*showChecker).disputeOpened),
	"DisputeClosed.v1":  onOrder((*showChecker).disputeClosed),
	"RefundWithheld.v1": onOrder((*showChecker).refundWithheld),
	"RefundReleased.v1": onOrder((*showChecker).refundReleased),
}

type dispute struct {
	amount int64
	result string // empty while it is open
}

// disputed is what disputes have done to one payment.
type disputed struct {
	byID     map[string]*dispute
	open     int
	amount   int64 // of those that are open or lost
	withheld int64 // the refunds that are not paid because of them
	since    int64 // the version at which one last opened or closed
}

// blocks reports whether a refund that is paid now would give the fan the money twice.
func (d disputed) blocks() bool { return d.open > 0 || d.amount > d.withheld }

type disputeEvent struct {
	ofOrder
	AttemptID string `json:"attempt_id"`
	DisputeID string `json:"dispute_id"`
	Amount    int64  `json:"amount"`
	Currency  string `json:"currency"`
	Result    string `json:"result"`
}

// disputeOpened accepts an amount above the payment's, which a change in the exchange rate can cause.
func (c *showChecker) disputeOpened(o *order, e *disputeEvent) {
	switch a := c.attempt(o, e.AttemptID); {
	case a == nil:
	case a.settledAt == 0:
		c.flag(Dispute, "attempt %q is disputed, but took no money", a.id)
	case e.Amount <= 0 || e.Currency != a.currency:
		c.flag(Dispute, "dispute %q is over %d %q of a payment in %q", e.DisputeID, e.Amount, e.Currency, a.currency)
	default:
		of := &a.disputed
		if of.byID == nil {
			of.byID = map[string]*dispute{}
		}
		if register(c, of.byID, "dispute", e.DisputeID, &dispute{amount: e.Amount}) {
			of.open, of.amount, of.since = of.open+1, of.amount+e.Amount, c.version
		}
	}
}

func (c *showChecker) disputeClosed(o *order, e *disputeEvent) {
	a := c.attempt(o, e.AttemptID)
	if a == nil {
		return
	}
	of := &a.disputed
	d := of.byID[e.DisputeID]
	switch {
	case d == nil:
		c.flag(UnknownID, "attempt %q has no dispute %q", a.id, e.DisputeID)
		return
	case e.Result != "won" && e.Result != "lost", d.result == "won", d.result == e.Result:
		c.flag(Dispute, "dispute %q cannot be %q: it goes from open to lost, and from either to won", e.DisputeID, e.Result)
		return
	}
	if d.result == "" {
		of.open--
	}
	if e.Result == "won" {
		of.amount -= d.amount
	}
	d.result, of.since = e.Result, c.version
}

func (c *showChecker) refundWithheld(o *order, e *refundEvent) {
	r := c.refund(o, e)
	if r == nil {
		return
	}
	if d := r.attempt.disputed; d.open == 0 && d.withheld+r.amount > d.amount {
		c.flag(Dispute, "refund %q of %d is withheld, but disputes have taken only %d more than is withheld already", r.id, r.amount, d.amount-d.withheld)
	}
	c.checkRefundAmount(r, e)
	c.advance(r, refundDisputed, r.state == refundOwed || r.state == refundFailed)
}

func (c *showChecker) refundReleased(o *order, e *refundEvent) {
	r := c.refund(o, e)
	if r == nil {
		return
	}
	c.checkRefundAmount(r, e)
	c.countTry(r, e)
	c.advance(r, refundOwed, r.state == refundDisputed)
	c.checkNotDisputed(r)
}

func (c *showChecker) checkNotDisputed(r *refund) {
	if r.attempt.disputed.blocks() {
		c.flag(OverRefund, "refund %q is to be paid although attempt %q is disputed, so the fan may get the money twice", r.id, r.attempt.id)
	}
}

// checkWithheldRefunds requires that refunds are released once no dispute covers their amount.
func (c *showChecker) checkWithheldRefunds(a *attempt) {
	if d := a.disputed; d.since != 0 && d.open == 0 && d.withheld > d.amount {
		c.flagAt(d.since, Dispute, "%d of attempt %q stays withheld, but disputes have taken %d; fan %q is due the rest", d.withheld, a.id, d.amount, a.order.fan.id)
	}
}
