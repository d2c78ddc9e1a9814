package stripe

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/adapters/language"
	"onsale/commands"
	"onsale/domain/show"
)

// Ping creates and expires a Session that no fan sees. A read would not do, because an account
// that may not take payments still answers reads.
func (p *Processor) Ping(ctx context.Context) error {
	err := p.tryCheckout(context.WithValue(ctx, pingKey{}, true))
	if err == nil || errors.Is(err, commands.ErrBusy) {
		return nil
	}
	return p.failure("ping", err)
}

func (p *Processor) tryCheckout(ctx context.Context) error {
	params := p.sessionParams(show.Attempt{Amount: 10_00, Currency: "USD", Title: "Connection test"}, language.English, nil)
	params.Metadata, params.PaymentIntentData, params.ClientReferenceID = nil, nil, nil
	params.SuccessURL, params.CancelURL = &p.publicURL, &p.publicURL
	s, err := p.create(ctx, params, "ping-"+rand.Text())
	switch {
	case outcomeOf(err) == refused && !isAccountError(err): // the account works, but does not take the ping's currency
		p.accountRefused.Store(false)
		return nil
	case err != nil:
		return err
	}
	_, expiring := p.api.V1CheckoutSessions.Expire(ctx, s.ID, &sdk.CheckoutSessionExpireParams{})
	_, reading := p.retrieve(ctx, s.ID)
	return errors.Join(expiring, reading)
}

// create makes a Session, and records whether Stripe refused it because of the account.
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

// isAccountError reports whether Stripe would refuse every Session with this error. Sessions
// differ only in amount and currency, so any other refusal is about the account.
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
