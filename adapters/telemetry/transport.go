package telemetry

import (
	"net/http"
	"strconv"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
	"go.opentelemetry.io/otel/trace/noop"
)

// Transport times the calls to a service. A call made for a request about an order
// gets a span under that request's, and any other a trace of its own. It sends
// nothing extra, and keeps no header, query or body.
func (t *Telemetry) Transport(service string, next http.RoundTripper) http.RoundTripper {
	var tracer trace.Tracer = noop.Tracer{}
	if t.traces != nil {
		tracer = t.traces.tracer
	}
	return &transport{service: service, next: next, tracer: tracer, metrics: t.metrics}
}

type transport struct {
	service string
	next    http.RoundTripper
	tracer  trace.Tracer
	metrics *metrics
}

func (t *transport) RoundTrip(r *http.Request) (*http.Response, error) {
	began := time.Now()
	_, span := t.tracer.Start(r.Context(), t.service+" "+r.Method, trace.WithSpanKind(trace.SpanKindClient), trace.WithAttributes(
		attribute.String("http.request.method", r.Method), attribute.String("server.address", r.URL.Hostname()), attribute.String("url.path", r.URL.Path)))
	defer span.End()
	response, err := t.next.RoundTrip(r)
	status := "error"
	if err == nil {
		status = strconv.Itoa(response.StatusCode/100) + "xx"
		span.SetAttributes(attribute.Int("http.response.status_code", response.StatusCode))
	}
	if err != nil || response.StatusCode >= http.StatusBadRequest {
		span.SetStatus(codes.Error, status)
	}
	if t.metrics != nil {
		t.metrics.outgoingSeconds.WithLabelValues(t.service, status).Observe(time.Since(began).Seconds())
	}
	return response, err
}

// CloseIdleConnections lets an http.Client reach the transport behind this one.
func (t *transport) CloseIdleConnections() { (&http.Client{Transport: t.next}).CloseIdleConnections() }
