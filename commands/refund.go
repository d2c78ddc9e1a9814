package commands

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"onsale/domain"
	"onsale/domain/show"
)

// Refund voids tickets and frees their seats, then asks the processor to pay.
// The refund stands even if the processor does not answer: it stays owed, and the
// sweeper asks again. With seatIDs nil, it refunds every live ticket.
func (s *Sales) Refund(ctx context.Context, meta domain.Meta, orderID string, seatIDs []string, reason, idempotencyKey string) (show.Repayment, error) {
	r, err := withReason(ctx, s, meta, orderID, reason, show.RefundSeats{
		OrderID: orderID, SeatIDs: seatIDs,
		Retry: domain.NewRetry("refund "+orderID, idempotencyKey, slices.Sorted(slices.Values(seatIDs))),
	})
	if err != nil {
		return r, err
	}
	r.Order = s.payOwed(ctx, r.Order)
	r.Refund = *r.Order.Refund(r.Refund.ID)
	return r, nil
}

// payOwed takes an order's new refunds to the processor, and returns the order as
// that leaves it. What fails here is the sweeper's.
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
		// Perhaps it was paid from the processor's dashboard. Learn that first, while the
		// refund is still owed: nobody follows one that has failed.
		if order, err = s.refreshRefunds(ctx, order, paid); err != nil {
			return order, err
		}
	}
	return s.settleRefund(ctx, r.AttemptID, report)
}

// refreshRefunds applies what the processor now says of every refund of a payment.
func (s *Sales) refreshRefunds(ctx context.Context, order show.Order, a show.Attempt) (show.Order, error) {
	reports, err := ask(ctx, s, a, s.Processor.Refunds)
	// Ours go first, since one from the dashboard may stand in for whichever is left unpaid.
	ours := slices.DeleteFunc(slices.Clone(reports), func(r show.RefundReport) bool { return r.Key == "" })
	theirs := slices.DeleteFunc(reports, func(r show.RefundReport) bool { return r.Key != "" })
	for _, report := range append(ours, theirs...) {
		after, failed := s.settleRefund(ctx, a.ID, report)
		if failed != nil {
			return order, errors.Join(err, failed)
		}
		order = after
	}
	return order, err
}

func (s *Sales) settleRefund(ctx context.Context, attemptID string, report show.RefundReport) (show.Order, error) {
	return doReserved(context.WithoutCancel(ctx), s.Writers, show.Of(attemptID), bySystem, show.SettleRefund{AttemptID: attemptID, RefundReport: report})
}
