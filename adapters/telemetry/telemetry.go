// Package telemetry tells operators how a node is doing: Prometheus metrics,
// OpenTelemetry traces, and a debug line for each request and event. It watches
// from outside, at the log and the routes, and with all three off it wraps neither.
package telemetry

import (
	"context"
	"log/slog"
)

// Config says what is switched on. Debug lines follow the default logger's level.
type Config struct {
	Metrics bool
	// OTLPURL is an OTLP/HTTP collector. Without it there are no traces.
	OTLPURL string
	// TraceShare is the share of orders that are traced, from 0 to 1.
	TraceShare float64
}

// Telemetry is one node's.
type Telemetry struct {
	metrics *metrics // nil if off
	traces  *traces  // nil if off
	debug   bool
}

// New connects to nothing yet.
func New(ctx context.Context, c Config) (t *Telemetry, err error) {
	t = &Telemetry{debug: slog.Default().Enabled(ctx, slog.LevelDebug)}
	if c.Metrics {
		t.metrics = newMetrics()
	}
	if c.OTLPURL != "" {
		if t.traces, err = newTraces(ctx, c.OTLPURL, c.TraceShare); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// On reports whether there is any point in showing it requests and appends.
func (t *Telemetry) On() bool { return t.metrics != nil || t.traces != nil || t.debug }

// Close sends the spans that wait, if the collector takes them soon.
func (t *Telemetry) Close() {
	if t.traces != nil {
		t.traces.close()
	}
}
