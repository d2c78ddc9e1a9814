// Package web is the HTTP server: the guard before every route, the limits, the problems, the OpenAPI
// description, and the shapes that both APIs answer with. The routes are in fanapi and staffapi.
//
// A body has a type of the API's own or of a read model, and never one of the domain's or of commands.
//
// route.go says how a route is registered, access.go who may call one, and codes.go which status a refusal has.
package web

import (
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/adapters/telemetry/exchange"
	"onsale/domain"
)

// Config is what a Server works with.
type Config struct {
	Guard *Guard
	// Recorder and Unanswered are used only by the routes at which staff change something.
	Recorder   Recorder
	Unanswered Unanswered
	Observer   exchange.Observer // nil if nobody watches
	// PublicURL is the origin at which browsers reach the server, if a proxy stands
	// in front of it.
	PublicURL string
	// Origins may call the routes for fans and the public.
	Origins Origins
}

// Server serves the routes that are registered on it. Register them all before it takes a request.
type Server struct {
	guard      *Guard
	recorder   Recorder
	unanswered Unanswered
	observer   exchange.Observer

	mux         *http.ServeMux
	sharedPaths map[string]http.Handler // pages whose path is also a route's
	api         huma.API
	sameSite    *http.CrossOriginProtection
	origins     Origins
	fansRoutes  map[string]bool // the patterns of the routes that are not for staff
}

// NewServer returns a server with no routes but its OpenAPI description.
func NewServer(c Config) (*Server, error) {
	// A cookie goes along with a request from any site, so writes must come from ours.
	sameSite := http.NewCrossOriginProtection()
	sameSite.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		WriteProblem(r.Context(), w, languageByPath(r), ErrCrossSite)
	}))
	if c.PublicURL != "" {
		if err := sameSite.AddTrustedOrigin(c.PublicURL); err != nil {
			return nil, err
		}
	}
	mux := http.NewServeMux()
	mux.Handle("/", noRoute(mux))
	s := &Server{
		guard: c.Guard, recorder: c.Recorder, unanswered: c.Unanswered, observer: c.Observer,
		mux: mux, sharedPaths: map[string]http.Handler{}, api: humago.New(mux, apiConfig()), sameSite: sameSite,
		origins: c.Origins, fansRoutes: map[string]bool{},
	}
	s.serveDescription()
	return s, nil
}

// Handler serves every route.
func (s *Server) Handler() http.Handler {
	handler := s.sameSite.Handler(http.HandlerFunc(s.serve))
	if len(s.origins) > 0 {
		handler = s.withCORS(handler)
	}
	return handler
}

func apiConfig() huma.Config {
	config := huma.DefaultConfig("onsale", "1")
	config.Info.Description = "Reserved seats for shows. In URLs a show is an event. Money is integer minor units."
	config.OpenAPIPath, config.DocsPath, config.SchemasPath = "", "", "" // see serveDescription
	config.Formats = formats
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.CreateHooks = nil // no "$schema" in answers
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"fanToken":  {Type: "http", Scheme: "bearer", Description: "From POST /auth/sessions or POST /admin/fans/tokens."},
		"fanCookie": {Type: "apiKey", In: "cookie", Name: FanCookie, Description: "Set in a browser that signs in."},
		"staffKey":  {Type: "http", Scheme: "bearer", Description: "From the command onsale keys create. Each route lists the roles that it admits."},
	}
	return config
}

// schemaName is the Go type's name, except where a release has published another.
func schemaName(t reflect.Type, hint string) string {
	if name := huma.DefaultSchemaNamer(t, hint); name != "ListedShow" {
		return name
	}
	return "Show"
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
			err = domain.Refuse(wrongMethod, "this path takes %s", oneOf(allowed))
		}
		WriteProblem(r.Context(), w, languageByPath(r), err)
	}
}

// oneOf is a parameter that is worded as "GET or POST".
func oneOf(choices []string) any {
	if len(choices) == 1 {
		return choices[0]
	}
	return domain.Say("%s or %s", choices[0], oneOf(choices[1:]))
}
