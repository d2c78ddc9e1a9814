package node

import (
	"context"
	"fmt"
	"net"
	"time"

	"onsale/adapters/telemetry"
	"onsale/commands/writer"
	"onsale/domain"
)

// TelemetryConfig says where a node tells how it is doing. By default it is nowhere.
type TelemetryConfig struct {
	MetricsListen string
	OTLPURL       string
	TraceShare    float64
}

// watch comes before any step that takes the log.
func (w *wiring) watch(ctx context.Context) (err error) {
	c := w.config.Telemetry
	w.Telemetry, err = telemetry.New(ctx, telemetry.Config{Metrics: c.MetricsListen != "", OTLPURL: c.OTLPURL, TraceShare: c.TraceShare})
	if err != nil {
		return err
	}
	if w.onClose(w.Telemetry.Close); w.Telemetry.On() {
		w.Log, w.observer = watchedLog{w.Log, w.Telemetry}, w.Telemetry
	}
	return nil
}

type watchedLog struct {
	Log
	by *telemetry.Telemetry
}

func (l watchedLog) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	return l.by.Write(ctx, l.Log, stream, head, decide)
}

// serveMetrics comes after every step whose part a scrape looks at.
func (w *wiring) serveMetrics(ctx context.Context) error {
	if w.config.Telemetry.MetricsListen == "" {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", w.config.Telemetry.MetricsListen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --metrics-listen", err)
	}
	w.MetricsURL = "http://" + listener.Addr().String()
	w.serve(listener, w.Telemetry.Handler(telemetry.State{
		Views: w.Views, Feed: w.Log.Feed, Reactions: w.Router.Progress, Rooms: w.live.LoadedRooms, Sockets: w.Hub.Sockets, Now: w.Clock.Now,
		ProcessorFails: w.Sales.ProcessorFails,
		Writers:        map[string]func(time.Duration) []writer.Trouble{"show": w.Sales.Writers.Troubles, "line": w.Rooms.Lines.Troubles},
	}))
	return nil
}
