package web

import (
	"context"
	"log/slog"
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

func (s *Server) healthRoutes() {
	well := func() *body[Health] { return &body[Health]{Health{Status: "ok", Time: s.Now()}} }

	route(s, "GET /healthz", anyone, huma.Operation{OperationID: "health", Summary: "Is the process alive?"},
		func(context.Context, caller, *struct{}) (*body[Health], error) { return well(), nil })

	var checks singleflight.Group // anyone may ask, and a check takes a connection from the log
	route(s, "GET /readyz", anyone, huma.Operation{OperationID: "readiness", Summary: "Can this node sell?"},
		func(ctx context.Context, _ caller, _ *struct{}) (*body[Health], error) {
			if _, err, _ := checks.Do("", func() (any, error) { return nil, s.Ready(context.WithoutCancel(ctx)) }); err != nil {
				slog.WarnContext(ctx, "not ready", "error", err)
				return nil, domain.Refuse(domain.Unavailable, "this node cannot reach its store")
			}
			return well(), nil
		})
}
