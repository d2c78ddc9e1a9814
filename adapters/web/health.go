package web

import (
	"context"
	"log/slog"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/sync/singleflight"

	"onsale/commands/writer"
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
func stalledStreams(troubles []writer.Trouble) (count int) {
	for _, trouble := range troubles {
		if trouble.Stalled > stalledAfter {
			count++
		}
	}
	return count
}

// Probes is where the health routes look up how a node is.
type Probes struct {
	// Ready says whether this node should be sent traffic.
	Ready func(context.Context) error
	// Troubles lists the streams whose writers have been in trouble for at least so long.
	Troubles func(least time.Duration) []writer.Trouble
	Now      func() time.Time
}

// RegisterHealth adds the routes that a load balancer asks.
func RegisterHealth(s *Server, p Probes) {
	well := func() Health { return Health{Status: "ok", Time: p.Now()} }

	Route(s, "GET /healthz", Anyone, huma.Operation{OperationID: "health", Summary: "Is the process alive?"},
		func(context.Context, Caller, *struct{}) (*Body[Health], error) { return Reply(well()), nil })

	var checks singleflight.Group // anyone may ask, and a check takes a connection from the log
	Route(s, "GET /readyz", Anyone, huma.Operation{OperationID: "readiness", Summary: "Can this node sell?"},
		func(ctx context.Context, _ Caller, _ *struct{}) (*Body[Readiness], error) {
			if _, err, _ := checks.Do("", func() (any, error) { return nil, p.Ready(context.WithoutCancel(ctx)) }); err != nil {
				slog.WarnContext(ctx, "not ready", "error", err)
				if domain.CodeOf(err) != "" {
					return nil, err
				}
				return nil, domain.Refuse(domain.Unavailable, "this node cannot reach its store")
			}
			return Reply(Readiness{well(), stalledStreams(p.Troubles(stalledAfter))}), nil
		})
}
