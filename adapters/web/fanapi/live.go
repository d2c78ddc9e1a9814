package fanapi

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gorilla/websocket"

	"onsale/adapters/language"
	"onsale/adapters/web"
	"onsale/adapters/web/live"
	"onsale/domain"
)

func (a *seatsAPI) liveRoutes(s *web.Server) {
	upgrader := &websocket.Upgrader{
		HandshakeTimeout: 10 * time.Second, ReadBufferSize: 512, WriteBufferSize: 512, WriteBufferPool: &sync.Pool{},
		Subprotocols: []string{web.SocketProtocol},
		CheckOrigin:  func(r *http.Request) bool { return a.ownOrigin(r) || a.origins.Sent(r) },
		Error: func(w http.ResponseWriter, r *http.Request, status int, reason error) {
			err := domain.Refuse(web.Malformed, "this route is a WebSocket: %v", reason)
			if status == http.StatusForbidden {
				err = web.ErrCrossSite
			}
			web.WriteProblem(r.Context(), w, language.Of(r), err)
		},
	}
	web.Route(s, "GET /events/{id}/live", web.InPhase(a.unlocked), huma.Operation{
		OperationID: "watchSeats", Summary: "Watch the seat map over a WebSocket", DefaultStatus: http.StatusSwitchingProtocols,
		Description: `A browser with no cookie asks for the subprotocols "onsale" and "bearer.TOKEN". Send {"pass": "...", "sections": ["C"]}, and again to change sections. ` +
			`Each frame from the server is one JSON object whose type is snapshot, delta, summary, plan or error.`,
	}, func(ctx context.Context, c web.Caller, _ *web.ShowPath) (*huma.StreamResponse, error) {
		phaseID, fanID := c.PhaseID, c.Fan.ID // the socket outlives the request, and must not keep it in memory
		return web.Raw(func(w http.ResponseWriter, r *http.Request) {
			err := a.hub.Open(ctx, live.Session{
				PhaseID: phaseID, FanID: fanID, Language: language.Of(r),
				Upgrade: func() (*websocket.Conn, error) { return upgrader.Upgrade(w, r, nil) },
				Admit: func(pass string) (time.Time, error) {
					if err := a.unlocked(context.Background(), phaseID, fanID); err != nil { // a code can be revoked
						return time.Time{}, err
					}
					return a.admit(context.Background(), phaseID, fanID, pass)
				},
			})
			if err != nil {
				web.WriteProblem(ctx, w, language.Of(r), err)
			}
		}), nil
	})
}

// ownOrigin lets in programs, which send no origin, and pages from this server,
// whether or not a proxy has rewritten the Host header.
func (a *seatsAPI) ownOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || strings.EqualFold(origin, a.publicURL) {
		return true
	}
	u, err := url.Parse(origin)
	return err == nil && strings.EqualFold(u.Host, r.Host)
}
