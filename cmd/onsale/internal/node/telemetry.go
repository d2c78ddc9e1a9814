package node

import (
	"context"
	"fmt"
	"net"
	"time"

	"onsale/adapters/telemetry"
	"onsale/adapters/telemetry/exchange"
	"onsale/commands/writer"
	"onsale/domain"
)

// TelemetryConfig says where a node tells how it is doing. By default it is nowhere.
type TelemetryConfig struct {
	MetricsListen string
	OTLPURL       string
	TraceShare    float64
}

func newTelemetry(ctx context.Context, s *Store, c TelemetryConfig) (*telemetry.Telemetry, error) {
	watcher, err := telemetry.New(ctx, telemetry.Config{Metrics: c.MetricsListen != "", OTLPURL: c.OTLPURL, TraceShare: c.TraceShare})
	if err == nil {
		s.onClose(watcher.Close)
	}
	return watcher, err
}

// watchedBy returns the same store, with a log whose appends telemetry sees.
func (s *Store) watchedBy(watcher *telemetry.Telemetry) *Store {
	if !watcher.On() {
		return s
	}
	watched := *s
	watched.Log = watchedLog{s.Log, watcher}
	return &watched
}

type watchedLog struct {
	Log
	by *telemetry.Telemetry
}

func (l watchedLog) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	return l.by.Write(ctx, l.Log, stream, head, decide)
}

// observerOf returns nil while telemetry is off, so that requests pay nothing for it.
func observerOf(watcher *telemetry.Telemetry) exchange.Observer {
	if !watcher.On() {
		return nil
	}
	return watcher
}

// serveMetrics returns the URL at which it listens, or "" if it is not to.
func serveMetrics(ctx context.Context, address string, p *parts, failed chan<- error) (url string, err error) {
	if address == "" {
		return "", nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return "", fmt.Errorf("%w; choose another address with --metrics-listen", err)
	}
	s := p.store
	return s.serve(listener, p.telemetry.Handler(telemetry.State{
		Views: s.Views, Feed: s.Log.Feed, Reactions: p.router.Progress, Rooms: p.memory.LoadedRooms, Sockets: p.hub.Sockets, Now: s.Clock.Now,
		ProcessorFails: p.sales.ProcessorFails,
		Deliveries:     p.webhooks.Deliveries,
		Writers:        map[string]func(time.Duration) []writer.Trouble{"show": p.sales.Writers.Troubles, "line": p.rooms.Lines.Troubles, "door": p.doors.Writers.Troubles},
	}), failed), nil
}
