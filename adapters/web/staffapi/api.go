// Package staffapi has the routes for staff, and the two public ones that only their tools read.
// A file holds the routes of one noun, as methods of a small struct that has only what those routes use.
package staffapi

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"onsale/adapters/files/export"
	"onsale/adapters/mail/broadcast"
	"onsale/adapters/messaging"
	"onsale/adapters/messaging/webhook"
	"onsale/adapters/proofs"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/projections"
	"onsale/readmodels"
)

// Who may read what. An analyst sees nothing that is about a person.
var (
	allStaff      = web.Staff(domain.Support, domain.Auditor, domain.Analyst)
	caseReaders   = web.Staff(domain.Support, domain.Auditor)
	streamReaders = web.Staff(domain.Analyst, domain.Auditor)
)

// Config is what the routes work with.
type Config struct {
	Guard     *web.Guard
	Sales     *commands.Sales
	Rooms     *commands.Rooms
	Doors     *commands.Doors
	Keys      Keys
	Live      *projections.Live
	Views     readmodels.Views
	Statuses  *web.Statuses
	Plans     *web.Plans
	SeatMaps  *web.SeatMaps
	Timelines *readmodels.Timelines
	Curves    *readmodels.Curves
	Demands   *readmodels.Demands
	Feed      *readmodels.Feed
	Exports   export.Store
	Notary    *proofs.Notary
	Router    *messaging.Router
	Webhooks  *webhook.Dispatcher
	Signer    *tokens.Signer
	Fans      Fans
	Members   commands.Members
	Eraser    Eraser
	Actions   Actions
	Mailer    Mailer // nil where no mail is sent
	Messages  *broadcast.Messages
	Now       func() time.Time

	// GuestIDs lists the ids that an account had as a guest of the demo.
	GuestIDs func(ctx context.Context, fanID string) ([]string, error)
	Passes   *readmodels.Passes
	// Recorder puts on record a read of many fans' addresses.
	Recorder web.Recorder
	// PublicURL is where links lead.
	PublicURL   string
	Codes       commands.PresaleCodes
	Invitations commands.Invitations
	Bans        commands.BanList
	CatchUp     func(context.Context) error // brings Views up to date
	Shop        *commands.Shop

	// Demo lets a link to the console carry a key.
	Demo bool
	// Sandbox says that payments go to the sandbox.
	Sandbox bool
}

// Register adds the routes to a server.
func Register(s *web.Server, c Config) {
	shows := &showsAPI{sales: c.Sales, shop: c.Shop, sandbox: c.Sandbox, importing: semaphore.NewWeighted(1)}
	shows.showRoutes(s)
	shows.draftRoutes(s)
	shows.boxOfficeRoutes(s)
	shows.blockRoutes(s)
	shows.planRoutes(s)
	shows.allocationRoutes(s)
	shows.clearingRoutes(s)
	shows.couponRoutes(s)

	comps := &compsAPI{sales: c.Sales, live: c.Live, bans: c.Bans.Node, fans: c.Fans, signer: c.Signer, publicURL: c.PublicURL}
	comps.compRoute(s)
	comps.offerRoute(s)

	buyers := &buyersAPI{live: c.Live, sales: c.Sales, fans: c.Fans, guestIDs: c.GuestIDs, bans: c.Bans, passes: c.Passes, recorder: c.Recorder}
	buyers.buyerRoutes(s)
	buyers.bulkRefundRoutes(s)
	buyers.orderListRoute(s)

	rooms := &roomsAPI{rooms: c.Rooms, sales: c.Sales, statuses: c.Statuses}
	rooms.roomRoutes(s)

	orders := &ordersAPI{sales: c.Sales, doors: c.Doors, views: c.Views}
	orders.orderRoutes(s)
	orders.refundRoutes(s)
	orders.previewRoute(s)
	orders.receiptRoute(s, c.Shop.Seller)

	tickets := &ticketsAPI{sales: c.Sales, signer: c.Signer}
	tickets.ticketRoutes(s)

	doors := &doorAPI{doors: c.Doors, live: c.Live, signer: c.Signer, now: c.Now, hashing: semaphore.NewWeighted(1)}
	doors.scanRoutes(s)
	doors.listRoutes(s)
	doors.attendanceRoutes(s)

	doorKeys := &doorKeysAPI{keys: c.Keys, doors: c.Doors, live: c.Live, publicURL: c.PublicURL}
	doorKeys.doorKeyRoutes(s)

	search := &searchAPI{sales: c.Sales, live: c.Live, views: c.Views, fans: c.Fans, bans: c.Bans.Node, actions: c.Actions, messages: c.Messages, router: c.Router, signer: c.Signer, now: c.Now}
	search.searchRoutes(s)

	console := &consoleAPI{
		live: c.Live, views: c.Views, statuses: c.Statuses, plans: c.Plans, maps: c.SeatMaps, timelines: c.Timelines, curves: c.Curves,
		now: c.Now, sandbox: c.Sandbox, demo: c.Demo,
	}
	console.consoleRoutes(s)
	console.replayRoutes(s)
	console.planRoute(s)
	console.historyRoutes(s)
	console.seatStoryRoute(s)

	jobs := &jobsAPI{router: c.Router, mailer: c.Mailer}
	jobs.jobRoutes(s)

	webhooks := &webhooksAPI{dispatcher: c.Webhooks}
	webhooks.webhookRoutes(s)

	messages := &messagesAPI{messages: c.Messages, sales: c.Sales, live: c.Live}
	messages.messageRoutes(s)

	analysts := &analystsAPI{feed: c.Feed, exports: c.Exports, live: c.Live, guard: c.Guard, recorder: c.Recorder}
	analysts.analystRoutes(s)
	checkpointsRoute(s, streamReaders, c.Exports, c.Notary)

	newSettlementAPI(c.Sales, c.Exports.Log).settlementRoutes(s)

	demand := &demandAPI{demands: c.Demands, live: c.Live}
	demand.demandRoutes(s)

	codes := &codesAPI{codes: c.Codes}
	codes.codeRoutes(s)

	invitations := &invitationsAPI{invitations: c.Invitations}
	invitations.invitationRoutes(s)

	shop := &shopAPI{shop: c.Shop, live: c.Live}
	shop.sellerRoutes(s)
	shop.pictureRoutes(s)

	bans := &bansAPI{bans: c.Bans}
	bans.banRoutes(s)

	fans := &fansAPI{eraser: c.Eraser, sales: c.Sales, views: c.Views, catchUp: c.CatchUp}
	fans.fanRoutes(s)

	members := &membersAPI{members: c.Members, fans: c.Fans, signer: c.Signer, publicURL: c.PublicURL}
	members.memberRoutes(s)

	actions := &actionsAPI{actions: c.Actions}
	actions.actionRoutes(s)
}
