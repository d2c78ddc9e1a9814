package commands

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// Refund carries out a show.RefundSeats or a show.RefundGoodwill, and then asks the processor to pay.
// The refund stands even if the processor does not answer: it stays owed, and the sweeper asks again.
func (s *Sales) Refund(ctx context.Context, meta domain.Meta, orderID, reason string, c writer.Command[*show.Show, show.Repayment]) (show.Repayment, error) {
	r, err := withReason(ctx, s, meta, orderID, reason, c)
	if err != nil {
		return r, err
	}
	return s.payRefund(ctx, r), nil
}

func (s *Sales) payRefund(ctx context.Context, r show.Repayment) show.Repayment {
	r.Order = s.payOwed(ctx, r.Order)
	r.Refund = *r.Order.Refund(r.Refund.ID)
	return r
}

// payOwed submits an order's new refunds to the processor, and returns the updated order. The
// sweeper retries any that fail.
func (s *Sales) payOwed(ctx context.Context, order show.Order) show.Order {
	for _, r := range order.Refunds {
		if r.State != show.RefundOwed {
			continue
		}
		after, err := s.submitRefund(ctx, order, r)
		if err != nil {
			slog.WarnContext(ctx, "a refund stays owed", "show", show.Of(order.ID), "order", order.ID, "error", err)
			break
		}
		order = after
	}
	return order
}

func (s *Sales) submitRefund(ctx context.Context, order show.Order, r show.Refund) (show.Order, error) {
	paid := *order.Attempt(r.AttemptID)
	report, err := ask(ctx, s, paid, func(ctx context.Context, a show.Attempt) (show.RefundReport, error) {
		return s.Processor.Refund(ctx, a, r)
	})
	if err != nil {
		return order, err
	}
	if report.State == show.RefundRejected {
		// The cause may be a refund from the processor's dashboard, or a dispute. Record that in
		// the same append, because the sweeper does not check failed refunds.
		return s.reconcile(ctx, order, paid, refundsOnly, report)
	}
	return s.apply(ctx, order, show.Reconcile{AttemptID: paid.ID, Refunds: []show.RefundReport{report}})
}

// scope is what reconcile asks the processor about.
type scope int

const (
	refundsOnly scope = iota // unless one has failed for a dispute
	withDisputes
)

// reconcile applies what the processor now says of a payment, and any reports that
// have just come from it.
func (s *Sales) reconcile(ctx context.Context, order show.Order, a show.Attempt, asked scope, fresh ...show.RefundReport) (show.Order, error) {
	listed, err := ask(ctx, s, a, s.Processor.Refunds)
	if err != nil {
		return order, err
	}
	c := show.Reconcile{AttemptID: a.ID, Refunds: append(listed, fresh...)}
	disputed := slices.ContainsFunc(c.Refunds, func(r show.RefundReport) bool { return r.Disputed })
	if disputed || asked == withDisputes {
		c.Disputes, err = ask(ctx, s, a, s.Processor.Disputes)
	}
	if err != nil && disputed {
		return order, err // without the dispute, staff would be asked to pay the refund again
	}
	order, failed := s.apply(ctx, order, c)
	return order, errors.Join(err, failed)
}

// apply returns the unchanged order on failure.
func (s *Sales) apply(ctx context.Context, order show.Order, c show.Reconcile) (show.Order, error) {
	after, err := writer.DoReserved(context.WithoutCancel(ctx), s.Writers, show.Of(c.AttemptID), bySystem, c)
	if err != nil {
		return order, err
	}
	return after, nil
}
