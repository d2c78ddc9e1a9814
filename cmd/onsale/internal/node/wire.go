package node

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"onsale/adapters/messaging"
	"onsale/adapters/postgres"
	"onsale/adapters/telemetry/exchange"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/adapters/web/challenge"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/live"
	"onsale/adapters/web/pages"
	"onsale/adapters/web/staffapi"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/projections"
	"onsale/readmodels"
)

// wiring is a node while it is being put together. Each step adds its part to the
// web server, and the loops and reactions that the part needs.
type wiring struct {
	*Node
	config    Config
	live      *projections.Live
	pages     map[string]http.Handler
	keyring   *postgres.Keyring
	known     *postgres.Accounts
	signIn    *commands.SignIn
	mailer    staffapi.Mailer
	observer  exchange.Observer
	keys      SigningKeys
	loops     []func(context.Context)
	reactions []messaging.Reaction
}

func (n *Node) wire(ctx context.Context, c Config) (http.Handler, error) {
	w := &wiring{Node: n, config: c, pages: pages.Handlers()}
	for _, step := range []func(context.Context) error{
		w.watch, w.clockAndKeys, w.office, w.accounts, w.views, w.sales, w.rooms, w.mail, w.analytics, w.router, w.serveMetrics,
	} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	n.background(w.loops...)
	return w.handler()
}

func (w *wiring) accounts(ctx context.Context) error {
	accounts, err := postgres.NewAccounts(ctx, w.Pool, tokens.FanLifetime)
	w.known, w.loops = accounts, append(w.loops, accounts.Run)
	return err
}

func (w *wiring) views(ctx context.Context) (err error) {
	if w.live, err = projections.NewLive(ctx, w.Log, w.Views); err != nil {
		return err
	}
	w.Hub = live.NewHub(w.live, w.Clock.Now)
	w.onClose(w.Hub.Close)
	w.loops = append(w.loops, w.live.Run, w.Runner().Run)
	return nil
}

func (w *wiring) handler() (http.Handler, error) {
	c, now, sandbox := w.config, w.Clock.Now, w.config.Payments.Stripe == nil
	fans, notes, statuses := postgres.Fans{Pool: w.Pool}, postgres.Notes{Pool: w.Pool}, web.NewStatuses(w.live, w.Rooms, now)
	guard := web.NewGuard(web.GuardConfig{Signer: w.Signer, Staff: w.keyring, Accounts: w.known, TrustedProxies: c.TrustedProxies, Demo: c.Demo})
	server, err := web.NewServer(web.Config{
		Guard: guard, Recorder: notes, Unanswered: postgres.Unanswered{Pool: w.Pool}, Observer: w.observer, PublicURL: c.PublicURL,
	})
	if err != nil {
		return nil, err
	}
	web.RegisterHealth(server, web.Probes{
		Ready: func(ctx context.Context) error { return cmp.Or(w.ready(ctx), w.Sales.CheckNotCutOff()) },
		Troubles: func(least time.Duration) []writer.Trouble {
			return slices.Concat(w.Sales.Writers.Troubles(least), w.Rooms.Lines.Troubles(least))
		},
		Now: now,
	})
	fanapi.Register(server, fanapi.Config{
		Guard: guard, Sales: w.Sales, Rooms: w.Rooms, SignIn: w.signIn, Live: w.live, Views: w.Views, Statuses: statuses, Hub: w.Hub,
		Challenges: challenge.New(w.keys.token, now), Signer: w.Signer, Addresses: fans, Now: now,
		Pages: w.pages, PublicURL: c.PublicURL, Demo: c.Demo, Sandbox: sandbox,
	})
	staffapi.Register(server, staffapi.Config{
		Guard: guard, Sales: w.Sales, Rooms: w.Rooms, Live: w.live, Views: w.Views, Statuses: statuses,
		Timelines: readmodels.NewTimelines(w.Log), Feed: readmodels.NewFeed(w.Log), Exports: w.Exports(), Router: w.Router, Signer: w.Signer,
		Fans: fans, Eraser: postgres.Eraser{Pool: w.Pool, OwnsOrder: w.Signer.OwnsOrder}, Actions: notes, Mailer: w.mailer, Now: now,
		Demo: c.Demo, Sandbox: sandbox,
	})
	return server.Handler(), nil
}
