package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"onsale/domain/show"
)

// Processor moves money. Every call may be repeated: an attempt's id and a refund's Key are their
// idempotency keys. After an error, money may or may not have moved.
type Processor interface {
	// Name is stored with each attempt. Test and live money have different names.
	Name() string
	// Test reports that no real money moves.
	Test() bool
	// Method returns the payment method to use when a fan asks for this one, which
	// may be empty, or refuses it.
	Method(asked string) (string, error)
	// Minimum is the least that can be charged. It refuses a currency that the
	// processor cannot take. It makes no call.
	Minimum(currency string) (int64, error)

	// Start creates the charge for an attempt, unless it exists.
	Start(ctx context.Context, a show.Attempt) (Charge, error)
	// Fetch returns the charge as it now stands. If there is none, Fetch either creates one or
	// returns ErrNoCharge.
	Fetch(ctx context.Context, a show.Attempt) (Charge, error)
	// Cancel makes sure that an attempt which has not succeeded never will, even if
	// its Start is yet to arrive, and returns how it stands.
	Cancel(ctx context.Context, a show.Attempt) (Charge, error)

	// Refund asks for part or all of a successful attempt to be paid back.
	Refund(ctx context.Context, a show.Attempt, r show.Refund) (show.RefundReport, error)
	// Refunds returns every refund of a successful attempt as it now stands, oldest
	// first, whoever made it.
	Refunds(ctx context.Context, a show.Attempt) ([]show.RefundReport, error)
	// Disputes does the same for its disputes.
	Disputes(ctx context.Context, a show.Attempt) ([]show.DisputeReport, error)

	// Ping fails if a payment could not be taken now. A rate limit does not count as failure.
	Ping(ctx context.Context) error
}

// Charge is an attempt as the processor sees it.
type Charge struct {
	State       show.AttemptState
	Reference   string
	RedirectURL string      // where the fan must go to finish an open charge; a bare path is on this server
	Mismatch    *show.Taken // set if it succeeded with another amount, currency or mode than was asked for
	Refunded    bool        // it succeeded, and has refunds or disputes already
}

// ErrNoCharge says that the processor has no charge for an attempt. The request that creates one
// may still arrive.
var ErrNoCharge = errors.New("the processor has no charge for this attempt")

// ErrBusy says that a rate limit, ours or the processor's, refused a call. It does not count as an outage.
var ErrBusy = errors.New("the processor is busy")

type backgroundKey struct{}

// InBackground marks calls that no user is waiting for. Under a rate limit, other calls go first.
func InBackground(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

// IsBackground reports whether ctx comes from InBackground.
func IsBackground(ctx context.Context) bool { return ctx.Value(backgroundKey{}) != nil }

// processorTimeout bounds one call to the processor.
const processorTimeout = 10 * time.Second

// ask makes one call to the processor about an attempt. Money may be moving, so the call goes on
// if the caller hangs up.
func ask[T any](ctx context.Context, s *Sales, a show.Attempt, question func(context.Context, show.Attempt) (T, error)) (answer T, err error) {
	if a.Processor != s.Processor.Name() {
		return answer, fmt.Errorf("attempt %s went through %s, but this node uses %s", a.ID, a.Processor, s.Processor.Name())
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), processorTimeout)
	defer cancel()
	if answer, err = question(ctx, a); err != nil && !errors.Is(err, ErrNoCharge) && !errors.Is(err, ErrBusy) {
		s.callFailed.Store(true)
	}
	return answer, err
}
