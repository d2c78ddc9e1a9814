package telemetry

import (
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"onsale/adapters/telemetry/exchange"
	"onsale/domain"
	"onsale/domain/show"
)

// metrics counts what this node does. No label takes its values from a request or
// names a show, so the number of series is bounded by the code.
type metrics struct {
	registry *prometheus.Registry

	requests, holds, events, conflicts, failures              *prometheus.CounterVec
	requestSeconds, appendSeconds, batchSize, outgoingSeconds *prometheus.HistogramVec
	turnSeconds                                               *prometheus.HistogramVec
	admitted                                                  prometheus.Counter
}

var secondsBuckets = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	histogram := func(name, help string, buckets []float64, labels ...string) *prometheus.HistogramVec {
		return add.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, labels)
	}
	m := &metrics{
		registry:        registry,
		requests:        counter("onsale_requests_total", "Requests answered, by operation and by ok or the refusal's code.", "route", "outcome"),
		requestSeconds:  histogram("onsale_request_seconds", "Time to answer a request.", secondsBuckets, "route"),
		holds:           counter("onsale_holds_total", "Requests to hold seats, by ok or the refusal's code.", "outcome"),
		events:          counter("onsale_events_total", "Events that this node has stored.", "type"),
		admitted:        counter("onsale_line_admitted_total", "Passes that this node has issued.").WithLabelValues(),
		batchSize:       histogram("onsale_append_events", "Events in one append.", prometheus.ExponentialBuckets(1, 2, 12), "stream"),
		appendSeconds:   histogram("onsale_append_seconds", "Time from asking for a stream's turn to the commit.", secondsBuckets, "stream"),
		turnSeconds:     histogram("onsale_turn_seconds", "Time from getting a stream's turn to its end, whatever the outcome.", secondsBuckets, "stream"),
		conflicts:       counter("onsale_append_conflicts_total", "Turns that met another version than expected, and were done again.", "stream"),
		failures:        counter("onsale_append_failures_total", "Turns that failed otherwise.", "stream"),
		outgoingSeconds: histogram("onsale_outgoing_seconds", "Time until another service answers, by its status class or error.", secondsBuckets, "service", "status"),
	}
	// A rate needs the zero before the first count.
	for _, kind := range []string{"show", "line", "door", "demand"} {
		m.conflicts.WithLabelValues(kind)
		m.failures.WithLabelValues(kind)
	}
	for _, outcome := range []domain.Code{exchange.Succeeded, show.SeatsTaken, domain.Overloaded} {
		m.holds.WithLabelValues(string(outcome))
	}
	return m
}

// Handler serves /metrics and /debug/pprof/ to anyone who reaches it. Call it
// once, and only with metrics on.
func (t *Telemetry) Handler(s State) http.Handler {
	t.metrics.registry.MustRegister(s)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(t.metrics.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	// pprof's cmdline is left out: a flag may hold a password.
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return mux
}
