package stripe

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"time"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/commands"
	"onsale/domain/show"
)

// Our keys in the metadata of Stripe's objects.
const (
	attemptKey = "onsale_attempt"
	refundKey  = "onsale_refund"
)

// errNoSession says that an attempt has no Session that a fan can reach, and never
// will. That is safe to conclude because a Session's address is given to the fan
// only once its id is in the log.
var errNoSession = errors.New("the attempt can have no Session")

// Start creates the attempt's Session, or finds it.
func (p *Processor) Start(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return p.charge(ctx, a, "start a payment", p.session)
}

// Fetch never says commands.ErrNoCharge. It creates a Session that is missing, so a
// fan whose Start had to wait for the limiter keeps their seats.
func (p *Processor) Fetch(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return p.charge(ctx, a, "read a payment", func(ctx context.Context, a show.Attempt) (*sdk.CheckoutSession, error) {
		return spentKeyAsNoSession(p.session(ctx, a))
	})
}

// Cancel expires the attempt's Session. If there is none, it first creates one, so that a delayed
// Start finds the expired Session and cannot create another.
func (p *Processor) Cancel(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return p.charge(ctx, a, "cancel a payment", p.expire)
}

// spentKeyAsNoSession turns the error of a spent idempotency key into errNoSession. Start does not
// use it, because Start's errors are how an outage is detected.
func spentKeyAsNoSession(s *sdk.CheckoutSession, err error) (*sdk.CheckoutSession, error) {
	if outcomeOf(err) == keySpent {
		return nil, errNoSession
	}
	return s, err
}

func (p *Processor) charge(
	ctx context.Context, a show.Attempt, doing string, get func(context.Context, show.Attempt) (*sdk.CheckoutSession, error),
) (commands.Charge, error) {
	switch {
	case a.State == show.Succeeded, a.State != show.Open && a.Reference == "":
		return commands.Charge{State: a.State, Reference: a.Reference}, nil
	case !commands.IsBackground(ctx) && !p.perAttempt.Allow(doing+a.ID):
		return commands.Charge{}, p.failure(doing, commands.ErrBusy)
	}
	s, err := get(ctx, a)
	switch {
	case outcomeOf(err) == missing && a.Reference != "":
		slog.ErrorContext(ctx, "Stripe does not know a Session; has the account changed?", "order", show.OrderOf(a.ID))
		return commands.Charge{State: show.Abandoned}, nil
	case errors.Is(err, errNoSession):
		return commands.Charge{State: show.Abandoned}, nil
	case err != nil:
		return commands.Charge{}, p.failure(doing, err)
	}
	return p.chargeOf(a, s), nil
}

// keysPerAttempt allows each of several nodes to spend one idempotency key on learning that Stripe
// refuses the account.
const keysPerAttempt = 8

// session returns the attempt's Session as it now stands.
func (p *Processor) session(ctx context.Context, a show.Attempt) (*sdk.CheckoutSession, error) {
	if a.Reference != "" {
		return p.retrieve(ctx, a.Reference)
	}
	if p.now().Sub(a.StartedAt) > keyLifetime {
		return p.find(ctx, a)
	}
	l, locale := p.languageOf(ctx, a)
	s, err := p.create(ctx, p.sessionParams(a, l, locale), a.ID)
	// Stripe replays a refusal even after the account is fixed. The refused request created
	// nothing, so a new key is safe.
	for try := 2; isAccountError(err) && isReplay(err) && !p.accountRefused.Load(); try++ {
		if try > keysPerAttempt {
			return nil, errNoSession
		}
		s, err = p.create(ctx, p.sessionParams(a, l, locale), a.ID+"-"+strconv.Itoa(try))
	}
	switch {
	case err == nil && replayed(s.LastResponse.Header):
		return p.retrieve(ctx, s.ID)
	case outcomeOf(err) == keyTaken: // the public URL, the webhook's secret or the fan's language has changed
		return p.find(ctx, a)
	case outcomeOf(err) == refused && !isAccountError(err):
		slog.ErrorContext(ctx, "Stripe refuses a payment", "order", show.OrderOf(a.ID), "error", p.failure("create a Session", err))
		return nil, errNoSession
	}
	return s, err
}

// sessionParams must return the same parameters for every retry, so it uses no field of the attempt that can
// change. It sets no expires_at, which Stripe could refuse as too soon on a late retry.
func (p *Processor) sessionParams(a show.Attempt, l language.Language, locale *string) *sdk.CheckoutSessionCreateParams {
	metadata := map[string]string{attemptKey: a.ID}
	return &sdk.CheckoutSessionCreateParams{
		Mode:               sdk.String(sdk.CheckoutSessionModePayment),
		PaymentMethodTypes: []*string{new(card)},
		AdaptivePricing:    &sdk.CheckoutSessionCreateAdaptivePricingParams{Enabled: new(false)},
		// Some accounts have Managed Payments on by default, and it forbids PaymentMethodTypes.
		ManagedPayments: &sdk.CheckoutSessionCreateManagedPaymentsParams{Enabled: new(false)},
		LineItems:       lineItems(l, a), Locale: locale,
		SuccessURL: new(p.link(paidLink, a.ID)), CancelURL: new(p.link(backLink, a.ID)),
		ClientReferenceID: new(show.OrderOf(a.ID)), Metadata: metadata,
		PaymentIntentData: &sdk.CheckoutSessionCreatePaymentIntentDataParams{Metadata: metadata},
	}
}

// lineItems has discounts taken off already, because Stripe takes no negative amount. Nor does it take an empty description.
func lineItems(l language.Language, a show.Attempt) (items []*sdk.CheckoutSessionCreateLineItemParams) {
	for _, line := range receipt.PaymentLines(l, a) {
		product := &sdk.CheckoutSessionCreateLineItemPriceDataProductDataParams{Name: new(line.Name)}
		if line.Description != "" {
			product.Description = new(line.Description)
		}
		items = append(items, &sdk.CheckoutSessionCreateLineItemParams{
			Quantity: new(line.Quantity),
			PriceData: &sdk.CheckoutSessionCreateLineItemPriceDataParams{
				Currency: new(strings.ToLower(a.Currency)), UnitAmount: new(line.Each * scale(a.Currency)), ProductData: product,
			},
		})
	}
	return items
}

var withPayment = []*string{new("payment_intent.latest_charge")}

func (p *Processor) retrieve(ctx context.Context, id string) (*sdk.CheckoutSession, error) {
	return p.api.V1CheckoutSessions.Retrieve(ctx, id, &sdk.CheckoutSessionRetrieveParams{Expand: withPayment})
}

// clockSlack covers the difference between Stripe's clock and the store's.
const clockSlack = time.Minute

// find looks for a Session whose key cannot be replayed. It lists, since Stripe's
// search lags by up to an hour.
func (p *Processor) find(ctx context.Context, a show.Attempt) (*sdk.CheckoutSession, error) {
	params := &sdk.CheckoutSessionListParams{ListParams: fullPages(), CreatedRange: &sdk.RangeQueryParams{
		GreaterThanOrEqual: a.StartedAt.Add(-clockSlack).Unix(), LesserThanOrEqual: a.StartedAt.Add(keyLifetime + clockSlack).Unix(),
	}}
	for s, err := range p.api.V1CheckoutSessions.List(ctx, params).All(ctx) {
		if err != nil {
			return nil, err
		}
		if s.Metadata[attemptKey] == a.ID {
			return p.retrieve(ctx, s.ID)
		}
	}
	return nil, errNoSession
}

func fullPages() sdk.ListParams { return sdk.ListParams{Limit: new(int64(100))} }

func (p *Processor) expire(ctx context.Context, a show.Attempt) (*sdk.CheckoutSession, error) {
	id := a.Reference
	if id == "" {
		s, err := spentKeyAsNoSession(p.session(ctx, a))
		if isAccountError(err) {
			return nil, errNoSession
		}
		if err != nil || s.Status != sdk.CheckoutSessionStatusOpen {
			return s, err
		}
		id = s.ID
	}
	s, err := p.api.V1CheckoutSessions.Expire(ctx, id, &sdk.CheckoutSessionExpireParams{Expand: withPayment})
	if o := outcomeOf(err); o == refused || o == keySpent { // it may no longer be open
		return p.retrieve(ctx, id)
	}
	return s, err
}

// bankGrace is how long past its deadline an attempt stays open if its Session has expired while
// the fan is still in 3-D Secure. Stripe does not say whether such a payment can succeed. A
// success after this time is treated as a late payment.
const bankGrace = 10 * time.Minute

func (p *Processor) chargeOf(a show.Attempt, s *sdk.CheckoutSession) commands.Charge {
	c := commands.Charge{State: show.Open, Reference: s.ID}
	intent := cmp.Or(s.PaymentIntent, &sdk.PaymentIntent{})
	switch {
	case paid(s):
		c.State, c.Reference = show.Succeeded, intent.ID
		c.Refunded = intent.LatestCharge != nil && (intent.LatestCharge.AmountRefunded > 0 || intent.LatestCharge.Disputed)
		amount, currency := fromStripe(intent.AmountReceived, intent.Currency)
		if intent.AmountReceived != a.Amount*scale(a.Currency) || currency != a.Currency || s.Livemode == a.Test || s.Mode != sdk.CheckoutSessionModePayment {
			c.Mismatch = &show.Taken{Amount: amount, Currency: currency}
		}
	case s.Status == sdk.CheckoutSessionStatusOpen:
		c.RedirectURL = s.URL
	case intent.Status == sdk.PaymentIntentStatusProcessing:
	case intent.Status == sdk.PaymentIntentStatusRequiresAction && p.now().Before(a.PayUntil.Add(bankGrace)):
	default:
		c.State = show.Abandoned
	}
	return c
}

// paid checks the PaymentIntent, which holds the money, and not the Session's status.
func paid(s *sdk.CheckoutSession) bool {
	return s.PaymentIntent != nil && s.PaymentIntent.Status == sdk.PaymentIntentStatusSucceeded
}
