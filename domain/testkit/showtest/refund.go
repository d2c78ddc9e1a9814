package showtest

import (
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// SettleRefund is show.Reconcile for one refund.
type SettleRefund struct {
	AttemptID string
	show.RefundReport
}

// Decide calls Reconcile with the one report.
func (c SettleRefund) Decide(s *show.Show, now time.Time) ([]domain.Event, error) {
	return show.Reconcile{AttemptID: c.AttemptID, Refunds: []show.RefundReport{c.RefundReport}}.Decide(s, now)
}

// Answer returns the order.
func (c SettleRefund) Answer(s *show.Show) show.Order {
	return show.Reconcile{AttemptID: c.AttemptID}.Answer(s)
}
