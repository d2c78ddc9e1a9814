package commands

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// Processor moves money. Every call may be repeated: an attempt's id and a
// refund's id are their idempotency keys. An error says nothing about the money.
type Processor interface {
	// Name is stored with each attempt. Test and live money have different names.
	Name() string
	// Test reports that no real money moves.
	Test() bool
	// Method returns the payment method to use when a fan asks for this one, which
	// may be empty, or refuses it.
	Method(asked string) (string, error)
	// Start creates the charge for an attempt, unless it exists.
	Start(ctx context.Context, a show.Attempt) (Charge, error)
	// Fetch returns the charge as it now stands, or ErrNoCharge.
	Fetch(ctx context.Context, a show.Attempt) (Charge, error)
	// Cancel makes sure that an attempt which has not succeeded never will, even if
	// its Start is yet to arrive, and returns how it ended.
	Cancel(ctx context.Context, a show.Attempt) (Charge, error)
	// Refund pays back part or all of a successful attempt, and returns the
	// processor's name for the refund.
	Refund(ctx context.Context, a show.Attempt, r show.Refund) (reference string, err error)
}

// Charge is an attempt as the processor sees it.
type Charge struct {
	State       show.AttemptState
	Reference   string
	RedirectURL string // where the fan must go to finish an open charge; a bare path is on this server
}

// ErrNoCharge says that the processor has not heard of an attempt. It still may.
var ErrNoCharge = errors.New("the processor has no charge for this attempt")

// processorTimeout bounds one call to the processor.
const processorTimeout = 10 * time.Second

// Checkout is where a request to pay has got to. The order is paid or paying.
type Checkout struct {
	Order       show.Order
	RedirectURL string
}

// Pay records an attempt, takes it to the processor, and records the result. If
// no result comes, the order stays paying and the sweeper finds out.
func (s *Sales) Pay(ctx context.Context, meta domain.Meta, orderID, method, idempotencyKey string) (Checkout, error) {
	method, err := s.Processor.Method(method)
	if err != nil {
		return Checkout{}, err
	}
	p, err := Do(ctx, s.Writers, show.ShowOf(orderID), meta, show.Pay{
		OrderID: orderID, Processor: s.Processor.Name(), Test: s.Processor.Test(), Method: method,
		Retry: domain.NewRetry("pay "+orderID, idempotencyKey, method),
	})
	if err != nil {
		return Checkout{}, err
	}
	var charge Charge
	if p.Order.Status == show.OrderPaying && p.Attempt.State == show.Open {
		ask := s.Processor.Start
		if p.Attempt.Reference != "" {
			ask = s.Processor.Fetch
		}
		settled, answer, err := s.settle(ctx, meta, p.Attempt, ask)
		if err != nil {
			slog.WarnContext(ctx, "a payment's result is unknown", "show", show.ShowOf(orderID), "order", orderID, "error", err)
			return Checkout{Order: p.Order}, nil
		}
		p, charge = settled, answer
	}
	switch {
	case p.Order.Status == show.OrderPaid:
		return Checkout{Order: p.Order}, nil
	case p.Attempt.State == show.Open:
		return Checkout{Order: p.Order, RedirectURL: charge.RedirectURL}, nil
	case p.Attempt.State == show.Succeeded:
		return Checkout{}, domain.Refuse(show.HoldEnded, "the order lost its seats before the payment arrived, so the money is being paid back")
	case p.Order.Status == show.OrderExpired, !p.Attempt.EndedAt.Before(p.Order.HeldUntil):
		return Checkout{}, show.ErrHoldExpired
	}
	return Checkout{}, domain.Refuse(show.PaymentDeclined, "the payment was %s and nothing was charged; your seats stay held, so you can try again", p.Attempt.State)
}

// Refresh asks the processor about an attempt and applies the answer. A fan's
// return from the bank and a webhook only ever lead here: what they claim
// themselves is not trusted.
func (s *Sales) Refresh(ctx context.Context, attemptID string) (show.Order, error) {
	order, err := s.Order(ctx, show.OrderOf(attemptID))
	if err != nil {
		return order, err
	}
	attempt := order.Attempt(attemptID)
	if attempt == nil || attempt.State == show.Succeeded {
		return order, nil
	}
	p, _, err := s.settle(ctx, bySystem, *attempt, s.Processor.Fetch)
	return p.Order, err
}

// settle puts one question about an attempt to the processor, and records the
// answer. Money may be moving, so it goes on when the caller hangs up.
func (s *Sales) settle(
	ctx context.Context, meta domain.Meta, a show.Attempt, ask func(context.Context, show.Attempt) (Charge, error),
) (show.Payment, Charge, error) {
	ctx = context.WithoutCancel(ctx)
	charge, err := askProcessor(ctx, s.Processor, a, ask)
	if err != nil {
		return show.Payment{}, charge, err
	}
	p, err := doReserved(ctx, s.Writers, show.ShowOf(a.ID), meta, show.Settle{AttemptID: a.ID, State: charge.State, Reference: charge.Reference})
	return p, charge, err
}

func askProcessor[T any](ctx context.Context, p Processor, a show.Attempt, ask func(context.Context, show.Attempt) (T, error)) (none T, err error) {
	if a.Processor != p.Name() {
		return none, fmt.Errorf("attempt %s went through %s, but this node uses %s", a.ID, a.Processor, p.Name())
	}
	ctx, cancel := context.WithTimeout(ctx, processorTimeout)
	defer cancel()
	return ask(ctx, a)
}

// endPayment cancels the open attempt of the order that read finds, and reports
// whether that order is now out of payment, either way.
func (s *Sales) endPayment(ctx context.Context, showID string, meta domain.Meta, read Command[*show.Show, show.Order]) bool {
	order, err := Do(ctx, s.Writers, showID, meta, read)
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
