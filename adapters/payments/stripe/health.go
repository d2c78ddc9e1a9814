package stripe

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/commands"
	"onsale/domain/show"
)

// Ping goes through a checkout of its own, which no fan sees: an account that may not
// take payments still answers every read.
func (p *Processor) Ping(ctx context.Context) error {
	err := p.tryCheckout(context.WithValue(ctx, pingKey{}, true))
	if err == nil || errors.Is(err, commands.ErrBusy) {
		return nil
	}
	return p.failure("ping", err)
}

func (p *Processor) tryCheckout(ctx context.Context) error {
	params := p.sessionParams(show.Attempt{Amount: 10_00, Currency: "USD", Title: "Connection test"})
	params.Metadata, params.PaymentIntentData, params.ClientReferenceID = nil, nil, nil
	params.SuccessURL, params.CancelURL = &p.publicURL, &p.publicURL
	s, err := p.create(ctx, params, "ping-"+rand.Text())
	switch {
	case outcomeOf(err) == refused && !isAccountError(err): // it takes other currencies only
		p.accountRefused.Store(false)
		return nil
	case err != nil:
		return err
	}
	_, expiring := p.api.V1CheckoutSessions.Expire(ctx, s.ID, &sdk.CheckoutSessionExpireParams{})
	_, reading := p.retrieve(ctx, s.ID)
	return errors.Join(expiring, reading)
}

// create makes a Session, and keeps track of whether the account may.
func (p *Processor) create(ctx context.Context, params *sdk.CheckoutSessionCreateParams, key string) (*sdk.CheckoutSession, error) {
	if err := p.checkPermissions(ctx); err != nil {
		return nil, err
	}
	params.IdempotencyKey = &key
	s, err := p.api.V1CheckoutSessions.Create(ctx, params)
	if err == nil && !replayed(s.LastResponse.Header) || isAccountError(err) && !isReplay(err) {
		p.accountRefused.Store(err != nil)
	}
	return s, err
}

// isAccountError reports that Stripe would refuse any order's Session. Only the total
// and its currency differ from one to the next.
func isAccountError(err error) bool {
	e, ok := errors.AsType[*sdk.Error](err)
	return ok && outcomeOf(err) == refused &&
		e.Code != sdk.ErrorCodeAmountTooSmall && e.Code != sdk.ErrorCodeAmountTooLarge && !strings.HasPrefix(e.Param, "line_items")
}

// checkPermissions keeps a restricted key from taking money that it could not then
// see or pay back. Stripe has no call that lists what a key may do.
func (p *Processor) checkPermissions(ctx context.Context) error {
	if !strings.HasPrefix(p.key, "rk_") || p.permitted.Load() {
		return nil
	}
	one := sdk.ListParams{Limit: new(int64(1))}
	err := errors.Join(
		p.api.V1PaymentIntents.List(ctx, &sdk.PaymentIntentListParams{ListParams: one}).Err(),
		p.api.V1Charges.List(ctx, &sdk.ChargeListParams{ListParams: one}).Err(),
		p.api.V1Refunds.List(ctx, &sdk.RefundListParams{ListParams: one}).Err(),
	)
	p.permitted.Store(err == nil)
	return err
}
