// Package web is the HTTP API and its OpenAPI description. A file holds the
// routes of one noun. route.go says how any route is guarded, caller.go who may
// call, and problem.go how any error is answered.
package web

import (
	"context"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	"onsale/adapters/messaging"
	"onsale/adapters/tokens"
	"onsale/adapters/web/challenge"
	"onsale/adapters/web/live"
	"onsale/commands"
	"onsale/domain"
	"onsale/projections"
	"onsale/readmodels"
)

// Server holds what the routes work with.
type Server struct {
	Sales      *commands.Sales
	Rooms      *commands.Rooms
	SignIn     *commands.SignIn
	Challenges *challenge.Issuer
	Live       *projections.Live
	Views      readmodels.Views
	Log        readmodels.Log
	Hub        *live.Hub
	Signer     *tokens.Signer
	Fans       Fans
	Accounts   Accounts
	Router     *messaging.Router
	Mailer     Mailer // nil where no mail is sent
	Staff      Staff
	Now        func() time.Time
	Analytics  Analytics
	Office     Office
	// Ready says whether this node should be sent traffic.
	Ready func(context.Context) error

	// PublicURL is the origin at which browsers reach the server, if a proxy stands
	// in front of it.
	PublicURL string
	// TrustedProxies may say in X-Forwarded-For who their client is.
	TrustedProxies []netip.Prefix
	// Guests signs in everyone who opens a page. Only the demo does.
	Guests bool
	// Sandbox says that payments go to the sandbox.
	Sandbox bool
	// Pages serves the site's pages and files, by their patterns in an http.ServeMux.
	Pages map[string]http.Handler

	api       huma.API
	inFlight  inFlight
	rates     fanRates
	guesses   couponGuesses
	importing *semaphore.Weighted
	planBytes *otter.Cache[string, *encodedPlan]
	statuses  sync.Map // of *statusCache, by show
}

// Fans is the table of accounts.
type Fans interface {
	Register(ctx context.Context, emails []domain.Email) ([]uuid.UUID, error)
	Find(ctx context.Context, email domain.Email) (id uuid.UUID, ok bool, err error)
	Address(ctx context.Context, fanID string) (address string, ok bool, err error)
}

// Handler serves every route. Call it once.
func (s *Server) Handler() (http.Handler, error) {
	mux := http.NewServeMux()
	s.api = humago.New(mux, apiConfig())
	s.rates = newFanRates()
	s.importing = semaphore.NewWeighted(1) // a large plan takes much memory
	s.planBytes = newPlanBytes()

	s.healthRoutes()
	s.showRoutes()
	s.showAdminRoutes()
	s.planRoutes()
	s.seatRoutes()
	s.liveRoutes()
	s.holdRoutes()
	s.orderRoutes()
	s.orderListRoute()
	s.waitlistRoutes()
	s.couponRoutes()
	s.supportRoutes()
	s.jobRoutes()
	s.boxOfficeRoutes()
	s.refundRoutes()
	s.ticketRoutes()
	s.historyRoutes()
	s.consoleRoutes()
	s.fanRoutes()
	s.signInRoutes()
	s.queueRoutes()
	s.statusRoute(mux)
	s.roomRoutes()
	s.analystRoutes()
	s.officeRoutes()
	for pattern, page := range s.Pages {
		mux.Handle(pattern, s.welcomeGuests(page))
	}
	mux.Handle("/", noRoute(mux))

	// A cookie goes along with a request from any site, so writes must come from ours.
	sameSite := http.NewCrossOriginProtection()
	sameSite.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		writeProblem(r.Context(), w, errCrossSite)
	}))
	if s.PublicURL != "" {
		if err := sameSite.AddTrustedOrigin(s.PublicURL); err != nil {
			return nil, err
		}
	}
	return sameSite.Handler(mux), nil
}

func apiConfig() huma.Config {
	config := huma.DefaultConfig("onsale", "1")
	config.Info.Description = "Reserved seats for shows. In URLs a show is an event. Money is integer minor units."
	config.DocsPath, config.SchemasPath = "", "" // the docs page would load from a CDN
	config.CreateHooks = nil                     // no "$schema" in answers
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"fanToken":  {Type: "http", Scheme: "bearer"},
		"fanCookie": {Type: "apiKey", In: "cookie", Name: fanCookie},
		"staffKey":  {Type: "http", Scheme: "bearer"},
	}
	return config
}

// noRoute answers 404, or 405 where the path is known under other methods.
func noRoute(mux *http.ServeMux) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var allowed []string
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete} {
			probe := *r
			probe.Method = method
			if _, pattern := mux.Handler(&probe); pattern != "/" {
				allowed = append(allowed, method)
			}
		}
		err := domain.Refuse(domain.NotFound, "there is no such route; /openapi.json lists them")
		if allowed != nil {
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			err = domain.Refuse(wrongMethod, "this path takes %s", strings.Join(allowed, " or "))
		}
		writeProblem(r.Context(), w, err)
	}
}
