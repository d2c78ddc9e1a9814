package node

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"

	"onsale/adapters/postgres"
	"onsale/adapters/web"
	"onsale/adapters/web/challenge"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/pages"
	"onsale/adapters/web/staffapi"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/readmodels"
)

func newHandler(p *parts, c Config) (http.Handler, error) {
	s, now := p.store, p.store.Clock.Now
	fans, notes, statuses := postgres.Fans{Pool: s.Pool}, postgres.Notes{Pool: s.Pool}, web.NewStatuses(p.memory, p.rooms, p.prover, now)
	guard := web.NewGuard(web.GuardConfig{Signer: p.signer, Staff: p.keyring, Accounts: p.accounts, Languages: p.languages, TrustedProxies: c.TrustedProxies, Demo: c.Demo})
	server, err := web.NewServer(web.Config{
		Guard: guard, Recorder: notes, Unanswered: postgres.Unanswered{Pool: s.Pool}, Observer: observerOf(p.telemetry), PublicURL: c.PublicURL,
		Origins: c.Origins,
	})
	if err != nil {
		return nil, err
	}
	site := pages.Handlers(pages.Config{
		Seller: p.shop.Seller, Origins: c.Origins,
		Origin: func(r *http.Request) string { return web.OwnURL(c.PublicURL, r, "") },
		Show:   func(id string) (readmodels.CatalogueEntry, bool) { return p.memory.KnownEntry(id, now()) },
	})
	maps.Copy(site, p.payments.pages(p.sales, p.venue.returns))
	if c.Demo {
		site["GET "+demoAboutPath] = http.HandlerFunc(serveDemoAbout)
	}

	web.RegisterHealth(server, web.Probes{Ready: p.ready, Troubles: p.troubles, Now: now})
	plans, seatMaps := web.NewPlans(p.memory), web.NewSeatMaps()
	fanapi.Register(server, fanapi.Config{
		Guard: guard, Sales: p.sales, Rooms: p.rooms, SignIn: p.signIn, Live: p.memory, Views: s.Views, Statuses: statuses, Plans: plans, SeatMaps: seatMaps, Hub: p.hub,
		Unlocks: p.unlocks, Bans: p.bans, Prover: p.prover, Demand: p.demand,
		Members: p.venue.members, Provider: p.venue.provider, Returns: p.venue.returns, Origins: c.Origins,
		Transfers:  commands.Transfers{Sales: p.sales, Doors: p.doors, Bans: p.bans, Recipients: fans, GuestIDs: p.signIn.GuestIDs},
		Refunds:    commands.RefundWindow{Sales: p.sales, Doors: p.doors},
		Shop:       p.shop,
		Challenges: challenge.New(p.keys.token, now), Signer: p.signer, Addresses: fans, Now: now,
		Pages: site, PublicURL: c.PublicURL, Demo: c.Demo, Sandbox: p.payments.sandbox,
	})
	staffapi.Register(server, staffapi.Config{
		Doors: p.doors, Keys: postgres.StaffKeys{Pool: s.Pool}, Notary: p.prover.Notary, Members: p.venue.members,
		Guard: guard, Sales: p.sales, Rooms: p.rooms, Live: p.memory, Views: s.Views, Statuses: statuses, Plans: plans, SeatMaps: seatMaps, Curves: readmodels.NewCurves(s.Log),
		Timelines: readmodels.NewTimelines(s.Log), Demands: readmodels.NewDemands(s.Log), Feed: readmodels.NewFeed(s.Log), Exports: s.Exports(), Router: p.router, Signer: p.signer,
		Fans: fans, Eraser: postgres.Eraser{Pool: s.Pool, OwnsOrder: p.signer.OwnsOrder}, Actions: notes, Mailer: p.mailers.tickets, Now: now,
		Messages: p.mailers.messages, GuestIDs: p.signIn.GuestIDs, Passes: readmodels.NewPasses(s.Log), Recorder: notes, PublicURL: c.PublicURL,
		Webhooks:    p.webhooks,
		Shop:        p.shop,
		Codes:       commands.PresaleCodes{Sales: p.sales, Store: postgres.PresaleCodes{Pool: s.Pool}},
		Invitations: commands.Invitations{Sales: p.sales, Store: postgres.Invitations{Pool: s.Pool}},
		Bans:        commands.BanList{Sales: p.sales, Views: s.Views, Store: postgres.Bans{Pool: s.Pool}, Node: p.bans, CatchUp: s.Runner().CatchUp},
		CatchUp:     s.Runner().CatchUp,
		Demo:        c.Demo, Sandbox: p.payments.sandbox,
	})
	return server.Handler(), nil
}

func (p *parts) ready(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, err := p.store.Log.End(ctx)
	return cmp.Or(errors.Join(err, p.store.Pool.Ping(ctx)), p.sales.CheckNotCutOff())
}

func (p *parts) troubles(least time.Duration) []writer.Trouble {
	return slices.Concat(p.sales.Writers.Troubles(least), p.rooms.Lines.Troubles(least), p.doors.Writers.Troubles(least))
}
