package show

import "onsale/domain"

var disputeEvents = []domain.Registration{
	domain.Register[*DisputeOpened]("The fan's bank has taken the payment back, or a part of it, until it decides."),
	domain.Register[*DisputeClosed]("The bank has decided. A lost dispute may still be won."),
	domain.Register[*RefundWithheld]("A refund is not paid, because a dispute has taken its money."),
	domain.Register[*RefundReleased]("A withheld refund is owed again."),
}

// DisputeOpened is a fan's bank taking a payment back, or a part of it, until it has
// heard both sides. It changes no ticket.
type DisputeOpened struct {
	OrderID   string `json:"order_id"`
	AttemptID string `json:"attempt_id"`
	DisputeID string `json:"dispute_id"` // the processor's name for it
	Amount    int64  `json:"amount"`
	Currency  string `json:"currency"`
	Reason    string `json:"reason"` // the processor's own code
}

// DisputeClosed is the bank's decision. It may turn a lost dispute into a won one later.
type DisputeClosed struct {
	OrderID   string       `json:"order_id"`
	AttemptID string       `json:"attempt_id"`
	DisputeID string       `json:"dispute_id"`
	Result    DisputeState `json:"result"` // DisputeWon or DisputeLost
}

// RefundWithheld keeps a refund from being paid, since a dispute has taken its money.
type RefundWithheld struct {
	OrderID  string `json:"order_id"`
	RefundID string `json:"refund_id"`
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
}

// RefundReleased makes a withheld refund owed again, since the dispute has not paid it.
type RefundReleased struct {
	OrderID  string `json:"order_id"`
	RefundID string `json:"refund_id"`
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
	Try      int    `json:"try"`
}

// The stored name of each event.

func (*DisputeOpened) EventType() string  { return "DisputeOpened.v1" }
func (*DisputeClosed) EventType() string  { return "DisputeClosed.v1" }
func (*RefundWithheld) EventType() string { return "RefundWithheld.v1" }
func (*RefundReleased) EventType() string { return "RefundReleased.v1" }

func (e *DisputeOpened) order() string  { return e.OrderID }
func (e *DisputeClosed) order() string  { return e.OrderID }
func (e *RefundWithheld) order() string { return e.OrderID }
func (e *RefundReleased) order() string { return e.OrderID }
