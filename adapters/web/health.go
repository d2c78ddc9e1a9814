package web

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/sync/singleflight"

	"onsale/domain"
)

// Health is a node's word that it is well.
type Health struct {
	Status string    `json:"status" enum:"ok"`
	Time   time.Time `json:"time" doc:"The clock that deadlines are on."`
}

// Readiness is a node's word that it can reach its store.
type Readiness struct {
	Health
	StalledStreams int `json:"stalled_streams" doc:"Shows and lines that have completed no turn on this node for 30 s."`
}

const stalledAfter = 30 * time.Second

// stalledStreams does not make a node unready. Every node would fail alike, and the
// other shows would go down too.
func (s *Server) stalledStreams() (count int) {
	for _, trouble := range slices.Concat(s.Sales.Writers.Troubles(stalledAfter), s.Rooms.Lines.Troubles(stalledAfter)) {
		if trouble.Stalled > stalledAfter {
			count++
		}
	}
	return count
}

func (s *Server) healthRoutes() {
	well := func() Health { return Health{Status: "ok", Time: s.Now()} }

	route(s, "GET /healthz", anyone, huma.Operation{OperationID: "health", Summary: "Is the process alive?"},
		func(context.Context, caller, *struct{}) (*body[Health], error) { return &body[Health]{well()}, nil })

	var checks singleflight.Group // anyone may ask, and a check takes a connection from the log
	route(s, "GET /readyz", anyone, huma.Operation{OperationID: "readiness", Summary: "Can this node sell?"},
		func(ctx context.Context, _ caller, _ *struct{}) (*body[Readiness], error) {
			if _, err, _ := checks.Do("", func() (any, error) { return nil, s.Ready(context.WithoutCancel(ctx)) }); err != nil {
				slog.WarnContext(ctx, "not ready", "error", err)
				if domain.CodeOf(err) != "" {
					return nil, err
				}
				return nil, domain.Refuse(domain.Unavailable, "this node cannot reach its store")
			}
			return &body[Readiness]{Readiness{well(), s.stalledStreams()}}, nil
		})
}
