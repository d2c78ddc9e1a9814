package commands

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// Checkout is the result of a request to pay. The order is paid or paying.
type Checkout struct {
	Order       show.Order
	RedirectURL string
}

// Pay records an attempt, takes it to the processor, and records the result. If no result comes,
// the order stays paying and the sweeper asks the processor later.
// seen is no part of the key's digest, so a retry that has seen a later date is still the same request.
func (s *Sales) Pay(ctx context.Context, meta domain.Meta, orderID, method string, seen show.Seen, idempotencyKey string) (Checkout, error) {
	method, err := s.Processor.Method(method)
	if err := cmp.Or(err, s.CheckNotCutOff()); err != nil {
		return Checkout{}, err
	}
	p, err := writer.Do(ctx, s.Writers, show.Of(orderID), meta, show.Pay{
		OrderID: orderID, Processor: s.Processor.Name(), Test: s.Processor.Test(), Method: method, Seen: seen, Minimum: s.Processor.Minimum,
		Key: domain.NewIdempotencyKey("pay "+orderID, idempotencyKey, method),
	})
	if err != nil {
		return Checkout{}, err
	}
	var charge Charge
	if p.Order.Status == show.OrderPaying && p.Attempt.State == show.Open {
		question := s.Processor.Start
		if p.Attempt.Reference != "" {
			question = s.Processor.Fetch
		}
		settled, answer, err := s.settle(ctx, meta, p.Attempt, question)
		if err != nil {
			if !errors.Is(err, ErrBusy) {
				slog.WarnContext(ctx, "a payment's result is unknown", "show", show.Of(orderID), "order", orderID, "error", err)
			}
			return Checkout{Order: p.Order}, nil
		}
		p, charge = settled, answer
	}
	switch {
	case p.Order.Status == show.OrderPaid:
		return Checkout{Order: p.Order}, nil
	case p.Order.Status == show.OrderPaying && p.Attempt.State == show.Open:
		return Checkout{Order: p.Order, RedirectURL: charge.RedirectURL}, nil
	case p.Order.Status == show.OrderNeedsReview:
		return Checkout{}, show.ErrUnderReview
	case p.Attempt.State == show.Succeeded:
		return Checkout{}, domain.Refuse(show.HoldEnded, "the order lost its seats before the payment arrived, so the money is being paid back")
	case p.Order.Status == show.OrderExpired, !p.Attempt.EndedAt.Before(p.Order.HeldUntil):
		return Checkout{}, show.ErrHoldExpired
	case !p.Order.Unpaid():
		return Checkout{}, domain.Refuse(show.HoldEnded, "this order was %s while you were paying, and holds no seats", p.Order.Status.Words())
	case p.Attempt.State == show.Abandoned:
		return Checkout{}, domain.Refuse(show.PaymentDeclined, "the payment did not go through and nothing was charged; your seats stay held, so you can try again")
	}
	return Checkout{}, domain.Refuse(show.PaymentDeclined, "the payment was declined and nothing was charged; your seats stay held, so you can try again")
}

// Refresh asks the processor about an attempt, its refunds and its disputes, and applies the answer. Webhooks
// and a fan's return from the bank only trigger this call. Their own content is not trusted.
func (s *Sales) Refresh(ctx context.Context, attemptID string) (show.Order, error) {
	order, err := s.orderToSettle(ctx, attemptID)
	if err != nil {
		return order, err
	}
	attempt := order.Attempt(attemptID)
	if attempt == nil || attempt.Amount == 0 {
		return order, nil
	}
	if attempt.State == show.Succeeded {
		return s.reconcile(ctx, order, *attempt, withDisputes)
	}
	p, charge, err := s.settle(ctx, bySystem, *attempt, s.Processor.Fetch)
	if err == nil && charge.Refunded { // it was refunded before we learned that it was paid
		return s.reconcile(ctx, p.Order, p.Attempt, withDisputes)
	}
	return p.Order, err
}

// Abandon ends an attempt whose fan has come back without paying, which returns
// the order to held. If they did pay after all, they get their tickets.
func (s *Sales) Abandon(ctx context.Context, attemptID string) (show.Order, error) {
	order, err := s.orderToSettle(ctx, attemptID)
	attempt := order.Attempt(attemptID)
	if err != nil || attempt == nil || attempt.State != show.Open {
		return order, err
	}
	p, _, err := s.settle(ctx, domain.Meta{Actor: domain.FanActor(order.FanID)}, *attempt, s.Processor.Cancel)
	return p.Order, err
}

// orderToSettle reads the order of an attempt or a refund, through the queue's reserved capacity.
func (s *Sales) orderToSettle(ctx context.Context, id string) (show.Order, error) {
	return s.OrderForStaff(ctx, show.OrderOf(id))
}

// settle makes one call to the processor about an attempt, and records the result even if the caller hangs up.
func (s *Sales) settle(
	ctx context.Context, meta domain.Meta, a show.Attempt, question func(context.Context, show.Attempt) (Charge, error),
) (show.Payment, Charge, error) {
	charge, err := ask(ctx, s, a, question)
	if err != nil {
		return show.Payment{}, charge, err
	}
	p, err := writer.DoReserved(context.WithoutCancel(ctx), s.Writers, show.Of(a.ID), meta,
		show.Settle{AttemptID: a.ID, State: charge.State, Reference: charge.Reference, Mismatch: charge.Mismatch})
	return p, charge, err
}

// endPayment cancels the open attempt of the order that read finds. It reports whether the order
// now has no open attempt, because the attempt was cancelled or has succeeded.
func (s *Sales) endPayment(ctx context.Context, showID string, meta domain.Meta, read writer.Command[*show.Show, show.Order]) bool {
	order, err := writer.Do(ctx, s.Writers, showID, meta, read)
	if err != nil {
		return errors.Is(err, show.ErrNoOrder)
	}
	attempt := order.OpenAttempt()
	if attempt == nil {
		return true
	}
	p, _, err := s.settle(ctx, meta, *attempt, s.Processor.Cancel)
	return err == nil && p.Attempt.State != show.Open
}
