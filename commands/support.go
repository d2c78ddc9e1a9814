package commands

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"

	"encoding/json"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// MaxReasonLength bounds the reason that staff give for an action, in characters.
const MaxReasonLength = 2000

// Notes keeps the reasons that staff give, outside the log.
type Notes interface {
	Save(ctx context.Context, meta domain.Meta, subject, reason string) error
}

// Note is what goes on record about an action before it is carried out.
type Note struct {
	Action, Subject, Reason string
	// Detail is never erased, so it must hold nothing personal or secret.
	Detail map[string]json.RawMessage
}

// Amend carries out what support does to an order, such as show.MoveSeats or
// show.CancelOrder, and then pays back whatever that leaves owed.
func (s *Sales) Amend(ctx context.Context, meta domain.Meta, orderID, reason string, c writer.Command[*show.Show, show.Order]) (show.Order, error) {
	order, err := withReason(ctx, s, meta, orderID, reason, c)
	if err != nil {
		return order, err
	}
	return s.payOwed(ctx, order), nil
}

// AmendRefund is Amend for a failed refund. It asks the processor first, because a dispute or a
// dashboard refund may have paid the money back without a webhook reaching us.
func (s *Sales) AmendRefund(ctx context.Context, meta domain.Meta, refundID, reason string, c writer.Command[*show.Show, show.Order]) (show.Order, error) {
	order, err := s.orderToSettle(ctx, refundID)
	if err != nil {
		return order, err
	}
	if r := order.Refund(refundID); r != nil && (r.State == show.RefundRejected || r.State == show.RefundDisputed) {
		paid := *order.Attempt(r.AttemptID)
		if err := s.checkNonePendingInDashboard(ctx, paid); err != nil {
			return order, err
		}
		if err := s.refreshForStaff(ctx, paid); err != nil {
			return order, err
		}
	}
	return s.Amend(ctx, meta, order.ID, reason, c)
}

// checkNonePendingInDashboard looks for a pending dashboard refund, which the log records only
// once it is paid. It ignores errors from the processor, because refreshForStaff reports them.
func (s *Sales) checkNonePendingInDashboard(ctx context.Context, a show.Attempt) error {
	reports, _ := ask(ctx, s, a, s.Processor.Refunds)
	if slices.ContainsFunc(reports, func(r show.RefundReport) bool { return r.Key == "" && r.State == show.RefundPending }) {
		return domain.Refuse(show.NotFailed, "a refund from the payment processor's dashboard is still pending, and may pay this one; wait for it, or cancel it there")
	}
	return nil
}

// refreshForStaff passes over a payment through a processor that is no longer in use.
func (s *Sales) refreshForStaff(ctx context.Context, a show.Attempt) error {
	if a.Processor != s.Processor.Name() {
		return nil
	}
	if _, err := s.Refresh(ctx, a.ID); err != nil && !errors.Is(err, ErrNoCharge) {
		slog.WarnContext(ctx, "a payment could not be checked", "order", show.OrderOf(a.ID), "error", err)
		return domain.Refuse(domain.Unavailable, "the payment processor could not be asked how this payment stands; try again in a moment")
	}
	return nil
}

// Recheck asks the processor about each of an order's payments, as the webhooks that
// were missed would have.
func (s *Sales) Recheck(ctx context.Context, meta domain.Meta, orderID, reason string) (show.Order, error) {
	order, err := withReason(ctx, s, meta, orderID, reason, show.ReadOrder{OrderID: orderID})
	if err != nil {
		return order, err
	}
	for _, a := range order.Attempts {
		if err := s.refreshForStaff(ctx, a); err != nil {
			return order, err
		}
	}
	if order, err = s.OrderForStaff(ctx, orderID); err != nil {
		return order, err
	}
	return s.payOwed(ctx, order), nil
}

// withReason saves the reason first and then runs the command, so no action lacks its reason. It
// uses the queue's reserved capacity, so staff can act during a rush.
func withReason[R any](ctx context.Context, s *Sales, meta domain.Meta, subject, reason string, c writer.Command[*show.Show, R]) (none R, err error) {
	if err := s.note(ctx, meta, subject, reason); err != nil {
		return none, err
	}
	return writer.DoReserved(ctx, s.Writers, show.Of(subject), meta, c)
}

func (s *Sales) note(ctx context.Context, meta domain.Meta, subject, reason string) error {
	if show.CheckID(show.Of(subject)) != nil || domain.CheckText("", subject, 200) != nil {
		return show.ErrNoOrder
	}
	if err := checkReason(reason); err != nil {
		return err
	}
	return s.Notes.Save(ctx, meta, subject, reason)
}

func checkReason(reason string) error {
	if strings.TrimSpace(reason) == "" {
		return domain.Refuse(domain.Invalid, "a reason is required: say why, for whoever reads this history later")
	}
	return domain.CheckText("reason", reason, MaxReasonLength)
}

// Give issues complimentary tickets.
func (s *Sales) Give(ctx context.Context, meta domain.Meta, reason string, c show.Give) (show.Order, error) {
	c.Processor, c.Test = s.Processor.Name(), s.Processor.Test()
	return withReason(ctx, s, meta, c.OrderID, reason, c)
}

// Offer holds seats for a fan to pay for.
func (s *Sales) Offer(ctx context.Context, meta domain.Meta, reason string, c show.OfferSeats) (show.Order, error) {
	c.Minimum = s.Processor.Minimum
	return withReason(ctx, s, meta, c.OrderID, reason, c)
}
