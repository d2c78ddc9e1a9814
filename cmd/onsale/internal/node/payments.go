package node

import (
	"net/http"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/payments/stripe"
	"onsale/adapters/postgres"
	"onsale/adapters/telemetry"
	"onsale/commands"
)

// PaymentsConfig chooses the processor.
type PaymentsConfig struct {
	// Stripe is nil for the sandbox. The node fills in its PublicURL, Now and Fans.
	Stripe *stripe.Config
}

// payments is the processor, and what the rest of a node needs to know of it.
type payments struct {
	processor    commands.Processor
	sandbox      bool
	checkoutRate func() float64 // nil if there is no limit
	// pages returns the processor's own routes, such as its webhook, by their patterns.
	pages func(*commands.Sales, commands.Returns) map[string]http.Handler
}

func newPayments(s *Store, c Config, watcher *telemetry.Telemetry) (payments, error) {
	if c.Payments.Stripe == nil {
		processor := &sandbox.Processor{Pool: s.Pool}
		return payments{processor: processor, sandbox: true, pages: func(sales *commands.Sales, returns commands.Returns) map[string]http.Handler {
			return map[string]http.Handler{sandbox.BankPath: processor.Bank(sales, returns)}
		}}, nil
	}
	config := *c.Payments.Stripe
	config.PublicURL, config.Now, config.Fans = c.PublicURL, s.Clock.Now, postgres.Fans{Pool: s.Pool}
	config.Watch = func(next http.RoundTripper) http.RoundTripper { return watcher.Transport("stripe", next) }
	processor, err := stripe.New(config)
	if err != nil {
		return payments{}, err
	}
	s.onClose(processor.Close)
	return payments{processor: processor, checkoutRate: processor.CheckoutRate, pages: func(sales *commands.Sales, returns commands.Returns) map[string]http.Handler {
		return processor.Handlers(sales, returns)
	}}, nil
}
