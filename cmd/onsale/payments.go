package main

import (
	"os"
	"strings"

	"onsale/adapters/payments/stripe"
	"onsale/cmd/onsale/internal/node"
)

type paymentFlags struct {
	Payments string `help:"The payment processor: sandbox, which moves no money, or stripe, which needs ONSALE_STRIPE_KEY, ONSALE_STRIPE_WEBHOOK_SECRET and --public-url." enum:"sandbox,stripe" required:"" placeholder:"NAME"`
	stripeFlags
}

// stripeFlags leave out the two secrets, which come only from the environment.
type stripeFlags struct {
	StripeRate         float64 `help:"The requests a second that Stripe allows the account. Default: 100, or 25 in test mode." placeholder:"N" group:"Stripe"`
	StripeEndpointRate float64 `help:"The same for any one endpoint. Default: 25." placeholder:"N" group:"Stripe"`
	StripeShare        float64 `help:"This node's part of those limits, such as 0.5 for one of two nodes." default:"1" placeholder:"PART" group:"Stripe"`
	StripeURL          string  `help:"A stand-in for Stripe on loopback, for tests." hidden:""`
}

func (f stripeFlags) stripeConfig() stripe.Config {
	return stripe.Config{
		// A secret that was read from a file often ends in a line break.
		Key: strings.TrimSpace(os.Getenv("ONSALE_STRIPE_KEY")), WebhookSecret: strings.TrimSpace(os.Getenv("ONSALE_STRIPE_WEBHOOK_SECRET")),
		Limits: stripe.Limits{Account: f.StripeRate, Endpoint: f.StripeEndpointRate, Share: f.StripeShare}, BaseURL: f.StripeURL,
	}
}

func (f paymentFlags) payments() node.PaymentsConfig {
	if f.Payments != "stripe" {
		return node.PaymentsConfig{}
	}
	return node.PaymentsConfig{Stripe: new(f.stripeConfig())}
}

// Validate refuses to serve through a half-configured Stripe, before any database starts.
func (cmd serveCmd) Validate() error {
	c := cmd.payments().Stripe
	if c == nil {
		return nil
	}
	c.PublicURL = cmd.PublicURL
	return c.Check()
}
