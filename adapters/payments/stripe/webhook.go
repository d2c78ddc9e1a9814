package stripe

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"time"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// MaxWebhookBytes bounds an event. One about a payment is a few kilobytes.
const MaxWebhookBytes = 1 << 20

const (
	webhookReadTimeout = 10 * time.Second
	lookupTimeout      = 10 * time.Second
)

// event has the ids from a webhook, whose fields are the same in every version of the API. The ids only choose
// which of our attempts to read from Stripe, so a foreign payment gains nothing by naming one.
type event struct {
	Type string `json:"type"`
	Data struct {
		Object struct {
			PaymentIntent string            `json:"payment_intent"`
			Metadata      map[string]string `json:"metadata"`
		} `json:"object"`
	} `json:"data"`
}

func (p *Processor) webhook(sales Sales) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(webhookReadTimeout)) // fails only for a writer that has no socket
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxWebhookBytes))
		if errors.As(err, new(*http.MaxBytesError)) {
			http.Error(w, "The event is over 1 MiB.", http.StatusRequestEntityTooLarge)
			return
		}
		if err != nil || sdk.ValidatePayload(body, r.Header.Get("Stripe-Signature"), p.webhookSecret) != nil {
			http.Error(w, "The signature is missing, over five minutes old, or not made with ONSALE_STRIPE_WEBHOOK_SECRET.", http.StatusBadRequest)
			return
		}
		var e event
		// Other kinds of object may use these names for something else; the rest is still read.
		if err := json.Unmarshal(body, &e); err != nil && !errors.As(err, new(*json.UnmarshalTypeError)) {
			http.Error(w, "The event is not JSON.", http.StatusBadRequest)
			return
		}
		if err := p.apply(context.WithoutCancel(r.Context()), sales, e); err != nil && domain.CodeOf(err) != domain.NotFound {
			if !errors.Is(err, commands.ErrBusy) {
				slog.WarnContext(r.Context(), "a webhook must be sent again", "type", e.Type, "error", err)
			}
			http.Error(w, "The event could not be applied. Send it again.", http.StatusServiceUnavailable)
		}
	}
}

func (p *Processor) apply(ctx context.Context, sales Sales, e event) error {
	attemptID := e.Data.Object.Metadata[attemptKey]
	switch {
	case attemptID != "" && (strings.HasPrefix(e.Type, "checkout.session.") || e.Type == "payment_intent.succeeded"):
		return refreshPayment(ctx, sales, attemptID)
	case strings.HasPrefix(e.Type, "refund."), strings.HasPrefix(e.Type, "charge.refund"), strings.HasPrefix(e.Type, "charge.dispute."):
	default:
		return nil
	}
	ctx = commands.InBackground(ctx) // a cancelled show brings these by the thousand
	attemptID, err := p.attemptOf(ctx, e)
	if attemptID == "" {
		return err
	}
	if _, err = sales.Refresh(ctx, attemptID); err == nil && e.Type == "charge.dispute.created" {
		slog.WarnContext(ctx, "a payment is disputed; answer in Stripe's dashboard", "order", show.OrderOf(attemptID))
	}
	return err
}

// attemptOf finds the attempt behind a refund or a dispute, which has none of our
// metadata if it began at Stripe. It is empty for a foreign payment.
func (p *Processor) attemptOf(ctx context.Context, e event) (string, error) {
	object := e.Data.Object
	if object.Metadata[attemptKey] != "" || object.PaymentIntent == "" {
		return object.Metadata[attemptKey], nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	sessions := p.api.V1CheckoutSessions.List(ctx, &sdk.CheckoutSessionListParams{PaymentIntent: &object.PaymentIntent})
	if err := sessions.Err(); err != nil {
		return "", p.failure("find a refund's payment", err)
	}
	if len(sessions.Data()) == 0 {
		return "", nil
	}
	return sessions.Data()[0].Metadata[attemptKey], nil
}
