package node

import (
	"context"
	"maps"
	"net/http"

	"onsale/adapters/messaging"
	"onsale/adapters/payments/sandbox"
	"onsale/adapters/payments/stripe"
	"onsale/adapters/postgres"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

func (w *wiring) sales(context.Context) error {
	w.Sales = w.Store.Sales()
	w.Sales.Now, w.Sales.Writers.Committed = w.Clock.Now, w.live.ShowCommitted
	w.Sales.Coupons = postgres.CouponCodes{Pool: w.Pool}
	w.loops = append(w.loops, (&commands.Sweeper{Sales: w.Sales, Backlog: w.Views}).Run)
	return w.payments()
}

// PaymentsConfig chooses the processor.
type PaymentsConfig struct {
	// Stripe is nil for the sandbox. The node fills in its PublicURL and Now.
	Stripe *stripe.Config
}

func (w *wiring) payments() error {
	if w.config.Payments.Stripe == nil {
		processor := &sandbox.Processor{Pool: w.Pool}
		w.Sales.Processor, w.pages[sandbox.BankPath] = processor, processor.Bank(w.Sales.Refresh)
		return nil
	}
	c := *w.config.Payments.Stripe
	c.PublicURL, c.Now = w.config.PublicURL, w.Clock.Now
	c.Watch = func(next http.RoundTripper) http.RoundTripper { return w.Telemetry.Transport("stripe", next) }
	processor, err := stripe.New(c)
	if err != nil {
		return err
	}
	w.onClose(processor.Close)
	w.Sales.Processor = processor
	maps.Copy(w.pages, processor.Handlers(w.Sales))
	return nil
}

func (w *wiring) rooms(context.Context) error {
	w.Rooms = &commands.Rooms{
		Lines: commands.NewLineWriters(w.Log), Shows: w.Sales.Writers, Memory: w.live, Seeds: postgres.Seeds{Pool: w.Pool}, Now: w.Clock.Now,
	}
	w.Rooms.Lines.Committed = w.live.LineCommitted
	w.onClose(w.Rooms.Close)
	if processor, ok := w.Sales.Processor.(*stripe.Processor); ok {
		w.Rooms.CheckoutRate = processor.CheckoutRate
	}
	w.loops = append(w.loops, (&commands.Outages{Sales: w.Sales, Rooms: w.Rooms, Views: w.Views, Checks: postgres.ProcessorChecks{Pool: w.Pool}}).Run)
	w.reactions = append(w.reactions, messaging.Reaction{
		Name: "free-slots", Kind: domain.ShowStreams, Types: show.Codec.StoredTypes(domain.NameOf[*show.TicketsIssued]()), Handle: w.Rooms.FreeSlot, Park: true,
	})
	return nil
}
