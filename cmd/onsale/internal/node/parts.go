package node

import (
	"context"

	"onsale/adapters/messaging"
	"onsale/adapters/messaging/webhook"
	"onsale/adapters/postgres"
	"onsale/adapters/proofs"
	"onsale/adapters/telemetry"
	"onsale/adapters/tokens"
	"onsale/adapters/web/live"
	"onsale/commands"
	"onsale/projections"
)

// parts is what a node is made of.
type parts struct {
	store     *Store
	telemetry *telemetry.Telemetry
	keys      SigningKeys
	signer    *tokens.Signer
	keyring   *postgres.Keyring
	accounts  *postgres.Accounts
	languages *postgres.Languages
	memory    *projections.Live
	hub       *live.Hub
	payments  payments
	sales     *commands.Sales
	rooms     *commands.Rooms
	prover    *proofs.Prover
	doors     *commands.Doors
	demand    *commands.Demand
	unlocks   *commands.Unlocks
	bans      *commands.Bans
	shop      *commands.Shop
	mailers   mailers
	signIn    *commands.SignIn
	venue     venueSite
	broker    broker
	router    *messaging.Router
	webhooks  *webhook.Dispatcher
}

// newParts makes each part from those before it, and starts no loop. Closing the store closes
// them, last made first, also after an error.
func newParts(ctx context.Context, unwatched *Store, c Config) (*parts, error) {
	watcher, err := newTelemetry(ctx, unwatched, c.Telemetry)
	if err != nil {
		return nil, err
	}
	s := unwatched.watchedBy(watcher)
	keys, err := s.SigningKeys(ctx)
	if err != nil {
		return nil, err
	}
	signer := keys.Signer(s.Clock.Now)
	keyring, err := postgres.NewKeyring(ctx, s.Pool, c.AdminKey)
	if err != nil {
		return nil, err
	}
	accounts, err := postgres.NewAccounts(ctx, s.Pool, tokens.FanLifetime)
	if err != nil {
		return nil, err
	}
	memory, err := projections.NewLive(ctx, s.Log, s.Views, s.snapshots)
	if err != nil {
		return nil, err
	}
	hub := live.NewHub(memory, s.Clock.Now)
	s.onClose(hub.Close)
	payments, err := newPayments(s, c, watcher)
	if err != nil {
		return nil, err
	}
	beacon, err := newBeacon(c.BeaconURL)
	if err != nil {
		return nil, err
	}
	sales := newSales(s, payments.processor, memory.ShowCommitted, beacon == nil)
	rooms := newRooms(s, sales, memory, payments.checkoutRate, beacon)
	prover, err := newProver(ctx, s, memory, sales)
	if err != nil {
		return nil, err
	}
	doors := newDoors(s, sales, memory, signer, payments.processor.Test())
	demand := commands.NewDemand(s.Log, s.Clock.Now)
	s.onClose(demand.Close)
	unlocks := commands.NewUnlocks(postgres.Unlocks{Pool: s.Pool}, memory, s.Clock.Now)
	bans, err := commands.NewBans(ctx, postgres.Bans{Pool: s.Pool})
	if err != nil {
		return nil, err
	}
	shop, err := commands.NewShop(ctx, postgres.Shop{Pool: s.Pool})
	if err != nil {
		return nil, err
	}
	mailers, err := newMailers(s, c, sales, memory, signer, bans, shop, prover)
	if err != nil {
		return nil, err
	}
	signIn := commands.NewSignIn(commands.SignInConfig{Codes: &postgres.SignInCodes{Pool: s.Pool}, Keys: keys.token, Mailer: mailers.codes, ShowCodes: c.Demo})
	venue, err := newVenueSite(s, c, bans)
	if err != nil {
		return nil, err
	}
	broker, err := newBroker(s, c.Broker)
	if err != nil {
		return nil, err
	}
	router, err := newRouter(ctx, s, rooms, mailers, broker)
	if err != nil {
		return nil, err
	}
	return &parts{
		store: s, telemetry: watcher, keys: keys, signer: signer, keyring: keyring, accounts: accounts, memory: memory, hub: hub,
		payments: payments, sales: sales, rooms: rooms, doors: doors, demand: demand, unlocks: unlocks, bans: bans, mailers: mailers, signIn: signIn, broker: broker, router: router,
		prover:    prover,
		webhooks:  webhook.NewDispatcher(s.Webhooks(), router, s.Clock.Now),
		shop:      shop,
		venue:     venue,
		languages: postgres.NewLanguages(s.Pool, s.Clock.Now),
	}, nil
}

// loops returns all that runs in the background.
func (p *parts) loops() []func(context.Context) {
	s := p.store
	sweeper := &commands.Sweeper{Sales: p.sales, Backlog: s.Views}
	outages := &commands.Outages{Sales: p.sales, Rooms: p.rooms, Views: s.Views, Checks: postgres.ProcessorChecks{Pool: s.Pool}}
	heartbeat := func(ctx context.Context) { s.heartbeat.Run(ctx, p.afterOutage) }
	return append([]func(context.Context){
		s.Clock.Run, heartbeat, p.keyring.Run, p.accounts.Run, p.memory.Run, s.Runner().Run, sweeper.Run, outages.Run, p.signIn.Run, p.router.Run,
		p.unlocks.Run, p.bans.Run, p.demand.Run, p.webhooks.Run, p.languages.Run,
		p.shop.Run,
		p.venue.members.Run, p.venue.returns.Run, p.venue.warmProvider,
	}, p.broker.loops...)
}

// afterOutage moves the deadlines now, and not only when the first of them comes.
func (p *parts) afterOutage() {
	p.sales.Writers.Nudge()
	p.rooms.Lines.Nudge()
}
