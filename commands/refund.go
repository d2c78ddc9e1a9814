package commands

import (
	"context"
	"log/slog"
	"slices"
	"strings"

	"onsale/domain"
	"onsale/domain/show"
)

// MaxReasonLength bounds the reason that staff give for an action, in characters.
const MaxReasonLength = 2000

// Refund voids tickets and frees their seats, then asks the processor to pay.
// The refund stands even if the processor does not answer: it stays owed, and the
// sweeper asks again. With seatIDs nil, it refunds every live ticket.
func (s *Sales) Refund(ctx context.Context, meta domain.Meta, orderID string, seatIDs []string, reason, idempotencyKey string) (show.Repayment, error) {
	if show.CheckID(show.ShowOf(orderID)) != nil || domain.CheckText("", orderID, 200) != nil {
		return show.Repayment{}, show.ErrNoOrder
	}
	if err := s.note(ctx, meta, orderID, reason); err != nil {
		return show.Repayment{}, err
	}
	r, err := Do(ctx, s.Writers, show.ShowOf(orderID), meta, show.RefundSeats{
		OrderID: orderID, SeatIDs: seatIDs,
		Retry: domain.NewRetry("refund "+orderID, idempotencyKey, slices.Sorted(slices.Values(seatIDs))),
	})
	if err != nil || r.Refund.Settled {
		return r, err
	}
	settled, err := s.payRefund(ctx, r)
	if err != nil {
		slog.WarnContext(ctx, "a refund stays owed", "show", show.ShowOf(orderID), "order", orderID, "error", err)
		return r, nil
	}
	return settled, nil
}

// note saves why staff act before they do, so that no action lacks its reason.
func (s *Sales) note(ctx context.Context, meta domain.Meta, subject, reason string) error {
	if strings.TrimSpace(reason) == "" {
		return domain.Refuse(domain.Invalid, "reason is required: say why, for whoever reads this history later")
	}
	if err := domain.CheckText("reason", reason, MaxReasonLength); err != nil {
		return err
	}
	return s.Notes.Save(ctx, meta, subject, reason)
}

func (s *Sales) payRefund(ctx context.Context, r show.Repayment) (show.Repayment, error) {
	ctx = context.WithoutCancel(ctx)
	reference, err := askProcessor(ctx, s.Processor, *r.Order.Attempt(r.Refund.AttemptID), func(ctx context.Context, a show.Attempt) (string, error) {
		return s.Processor.Refund(ctx, a, r.Refund)
	})
	if err != nil {
		return r, err
	}
	return doReserved(ctx, s.Writers, show.ShowOf(r.Order.ID), bySystem, show.SettleRefund{RefundID: r.Refund.ID, Reference: reference})
}
