package node

import (
	"context"
	"net/http"

	"onsale/adapters/messaging"
	"onsale/adapters/postgres"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/adapters/web/live"
	"onsale/adapters/web/pages"
	"onsale/projections"
)

// wiring is a node while it is being put together. Each step adds its part to the
// web server, and the loops and reactions that the part needs.
type wiring struct {
	*Node
	config    Config
	web       *web.Server
	keys      SigningKeys
	loops     []func(context.Context)
	reactions []messaging.Reaction
}

func (n *Node) wire(ctx context.Context, c Config) (http.Handler, error) {
	w := &wiring{Node: n, config: c, web: &web.Server{
		Views: n.Views, Log: n.Log, Ready: n.ready, Pages: pages.Handlers(),
		Fans:      postgres.Fans{Pool: n.Pool},
		PublicURL: c.PublicURL, TrustedProxies: c.TrustedProxies, Guests: c.Demo, Sandbox: c.Payments.Stripe == nil,
	}}
	for _, step := range []func(context.Context) error{
		w.watch, w.clockAndKeys, w.office, w.accounts, w.views, w.sales, w.rooms, w.mail, w.analytics, w.router, w.serveMetrics,
	} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	n.background(w.loops...)
	return w.web.Handler()
}

func (w *wiring) accounts(ctx context.Context) error {
	accounts, err := postgres.NewAccounts(ctx, w.Pool, tokens.FanLifetime)
	w.web.Accounts, w.loops = accounts, append(w.loops, accounts.Run)
	return err
}

func (w *wiring) views(ctx context.Context) (err error) {
	if w.web.Live, err = projections.NewLive(ctx, w.Log, w.Views); err != nil {
		return err
	}
	w.Hub = live.NewHub(w.web.Live, w.web.Now)
	w.web.Hub = w.Hub
	w.onClose(w.Hub.Close)
	w.loops = append(w.loops, w.web.Live.Run, w.Runner().Run)
	return nil
}
