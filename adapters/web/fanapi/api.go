// Package fanapi has the routes for the public and for fans. A file holds the routes of one
// noun, as methods of a small struct that has only what those routes use.
package fanapi

import (
	"net/http"
	"time"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/openid"
	"onsale/adapters/proofs"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/adapters/web/challenge"
	"onsale/adapters/web/live"
	"onsale/commands"
	"onsale/projections"
	"onsale/readmodels"
)

// Config is what the routes work with.
type Config struct {
	Guard      *web.Guard
	Sales      *commands.Sales
	Transfers  commands.Transfers
	Refunds    commands.RefundWindow
	Rooms      *commands.Rooms
	Unlocks    *commands.Unlocks
	Bans       *commands.Bans
	Demand     *commands.Demand
	Shop       *commands.Shop
	SignIn     *commands.SignIn
	Live       *projections.Live
	Views      readmodels.Views
	Statuses   *web.Statuses
	Plans      *web.Plans
	SeatMaps   *web.SeatMaps
	Hub        *live.Hub
	Challenges *challenge.Issuer
	Signer     *tokens.Signer
	Prover     *proofs.Prover
	Addresses  Addresses
	Now        func() time.Time

	Members  commands.Members
	Provider *openid.Provider // nil if there is none
	Returns  commands.Returns
	Origins  web.Origins

	// Pages serves the site's pages and files, by their patterns in an http.ServeMux.
	Pages map[string]http.Handler
	// PublicURL is the origin at which browsers reach the server, if a proxy stands in front of it.
	PublicURL string
	// Demo signs in everyone who opens a page, as a guest.
	Demo bool
	// Sandbox says that payments go to the sandbox.
	Sandbox bool
}

// Register adds the routes and the pages to a server.
func Register(s *web.Server, c Config) {
	shows := &showsAPI{origins: c.Origins, live: c.Live, now: c.Now, sandbox: c.Sandbox, plans: c.Plans}
	newCatalogueAPI(c).catalogueRoute(s)
	shows.showRoutes(s)
	shows.calendarRoute(s, c.Shop.Seller, c.PublicURL)
	shows.planRoutes(s)
	checkpointRoutes(s, c.Prover)

	shop := &shopAPI{shop: c.Shop}
	shop.shopRoutes(s)

	queue := &queueAPI{
		rooms: c.Rooms, unlocks: c.Unlocks, bans: c.Bans, live: c.Live, statuses: c.Statuses, guard: c.Guard, challenges: c.Challenges, signer: c.Signer, now: c.Now,
		prover: c.Prover,
	}
	queue.queueRoutes(s)
	queue.passRoute(s)
	queue.statusRoute(s)

	seats := &seatsAPI{
		live: c.Live, maps: c.SeatMaps, hub: c.Hub, unlocked: queue.checkUnlocked, admit: queue.admit, now: c.Now, publicURL: c.PublicURL, origins: c.Origins, seatsRead: ratelimit.New(1000, time.Second/25),
	}
	seats.seatRoutes(s)
	seats.liveRoutes(s)

	orders := &ordersAPI{
		sales: c.Sales, window: c.Refunds, live: c.Live, views: c.Views, signer: c.Signer, guard: c.Guard, publicURL: c.PublicURL,
		owners: owners{signer: c.Signer, signIn: c.SignIn, guard: c.Guard, demo: c.Demo}, guesses: newCouponGuesses(), prover: c.Prover, demand: c.Demand,
		admitted: web.InPhase(queue.checkUnlocked).WithPass(queue.admit), bans: c.Bans, origins: c.Origins, returns: c.Returns,
	}
	orders.holdRoutes(s)
	orders.orderRoutes(s)
	orders.orderListRoute(s)
	orders.receiptRoute(s, c.Shop.Seller)
	orders.refundRoute(s)

	tickets := &ticketsAPI{transfers: c.Transfers, live: c.Live, signer: c.Signer, guard: c.Guard, owners: orders.owners, addresses: c.Addresses, now: c.Now}
	tickets.ticketRoutes(s)
	tickets.transferRoutes(s)

	waitlist := &waitlistAPI{sales: c.Sales, live: c.Live, statuses: c.Statuses, signer: c.Signer, guard: c.Guard, queue: queue, orders: orders, now: c.Now}
	waitlist.waitlistRoutes(s)

	newPresalesAPI(c).presaleRoutes(s)

	sessions := &sessionsAPI{bans: c.Bans, signIn: c.SignIn, addresses: c.Addresses, signer: c.Signer, guard: c.Guard, publicURL: c.PublicURL, demo: c.Demo}
	sessions.members, sessions.provider, sessions.origins = c.Members, c.Provider, c.Origins
	sessions.signInRoutes(s)
	sessions.linkRoutes(s)
	sessions.handoverRoutes(s)
	sessions.providerRoutes(s)
	sessions.meRoute(s)
	for pattern, page := range c.Pages {
		s.Page(pattern, sessions.notingSwitches(sessions.welcomeGuests(page)))
	}
}
