package web

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gorilla/websocket"

	"onsale/adapters/web/live"
	"onsale/domain"
)

func (s *Server) liveRoutes() {
	upgrader := &websocket.Upgrader{
		HandshakeTimeout: 10 * time.Second, ReadBufferSize: 512, WriteBufferSize: 512, WriteBufferPool: &sync.Pool{},
		CheckOrigin: s.ownOrigin,
		Error: func(w http.ResponseWriter, r *http.Request, status int, reason error) {
			err := domain.Refuse(malformed, "this route is a WebSocket: %v", reason)
			if status == http.StatusForbidden {
				err = errCrossSite
			}
			writeProblem(r.Context(), w, err)
		},
	}
	route(s, "GET /events/{id}/live", fans, huma.Operation{
		OperationID: "watchSeats", Summary: "Watch the seat map over a WebSocket", DefaultStatus: http.StatusSwitchingProtocols,
		Description: `Send {"pass": "...", "sections": ["C"]}, and again to change sections. ` +
			`Each frame from the server is one JSON object whose type is snapshot, delta, summary or error.`,
	}, func(ctx context.Context, c caller, in *ShowPath) (*huma.StreamResponse, error) {
		showID, fanID := in.ShowID, c.fan.ID // the socket outlives the request, and must not keep it in memory
		return raw(func(w http.ResponseWriter, r *http.Request) {
			err := s.Hub.Open(ctx, live.Session{
				ShowID: showID, FanID: fanID,
				Upgrade: func() (*websocket.Conn, error) { return upgrader.Upgrade(w, r, nil) },
				Admit:   func(pass string) (time.Time, error) { return s.admit(context.Background(), showID, fanID, pass) },
			})
			if err != nil {
				writeProblem(ctx, w, err)
			}
		}), nil
	})
}

// ownOrigin lets in programs, which send no origin, and pages from this server,
// whether or not a proxy has rewritten the Host header.
func (s *Server) ownOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || strings.EqualFold(origin, s.PublicURL) {
		return true
	}
	u, err := url.Parse(origin)
	return err == nil && strings.EqualFold(u.Host, r.Host)
}
