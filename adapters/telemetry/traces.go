package telemetry

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"onsale/domain/show"
)

const (
	maxWaitingSpans = 16_384 // further ones are dropped: nothing waits for the collector
	flushTimeout    = 3 * time.Second
)

// traces makes one trace of each order. Its ids come from the order's, so separate
// requests on separate nodes add to it, and agree on whether it is sampled, with
// nothing passed between them.
type traces struct {
	provider *sdk.TracerProvider
	tracer   trace.Tracer
}

func newTraces(ctx context.Context, collector string, share float64) (*traces, error) {
	u, err := url.Parse(collector)
	switch {
	case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https":
		return nil, errors.New("the OTLP URL must be like http://collector:4318")
	case u.User != nil || u.RawQuery != "":
		return nil, errors.New("the OTLP URL takes no login or query; put credentials in OTEL_EXPORTER_OTLP_HEADERS")
	case !(share >= 0 && share <= 1):
		return nil, fmt.Errorf("the share of orders to trace must be from 0 to 1, not %v", share)
	case !strings.HasSuffix(u.Path, "/v1/traces"):
		u = u.JoinPath("/v1/traces")
	}
	exporter, err := otlptracehttp.New(ctx, otlptracehttp.WithEndpointURL(u.String()))
	if err != nil {
		return nil, fmt.Errorf("set up traces: %w", err)
	}
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { slog.Warn("spans were not sent", "error", err) }))
	service, err := resource.New(ctx, resource.WithAttributes(attribute.String("service.name", "onsale")), resource.WithHost(), resource.WithFromEnv())
	if err != nil {
		return nil, fmt.Errorf("set up traces: %w", err)
	}
	provider := sdk.NewTracerProvider(
		sdk.WithBatcher(exporter, sdk.WithMaxQueueSize(maxWaitingSpans)), sdk.WithResource(service),
		sdk.WithSampler(sdk.TraceIDRatioBased(share)), sdk.WithIDGenerator(orderIDs{}),
	)
	return &traces{provider: provider, tracer: provider.Tracer("onsale")}, nil
}

func (t *traces) close() {
	ctx, cancel := context.WithTimeout(context.Background(), flushTimeout)
	defer cancel()
	if err := t.provider.Shutdown(ctx); err != nil {
		slog.Warn("the last spans were not sent", "error", err)
	}
}

// rootOf names an order's trace and its root span. docs/monitoring.md promises the first.
func rootOf(orderID string) trace.SpanContext {
	sum := sha256.Sum256([]byte(orderID))
	return trace.NewSpanContext(trace.SpanContextConfig{TraceID: trace.TraceID(sum[:16]), SpanID: trace.SpanID(sum[16:24]), Remote: true})
}

// start opens a span directly under an order's root.
func (t *traces) start(ctx context.Context, orderID, name string, options ...trace.SpanStartOption) (context.Context, trace.Span) {
	ctx, span := t.tracer.Start(trace.ContextWithSpanContext(ctx, rootOf(orderID)), name, options...)
	return ctx, about(span, orderID)
}

func (t *traces) startRoot(orderID string, at time.Time) trace.Span {
	_, span := t.tracer.Start(context.WithValue(context.Background(), orderIDs{}, rootOf(orderID)), "order", trace.WithTimestamp(at))
	return about(span, orderID)
}

func about(span trace.Span, orderID string) trace.Span {
	if span.IsRecording() {
		span.SetAttributes(attribute.String("onsale.show", show.Of(orderID)), attribute.String("onsale.order", orderID))
	}
	return span
}

// orderIDs gives a root span the ids that its context holds, and others random ones.
type orderIDs struct{}

func (o orderIDs) NewIDs(ctx context.Context) (id trace.TraceID, _ trace.SpanID) {
	if root, ok := ctx.Value(o).(trace.SpanContext); ok {
		return root.TraceID(), root.SpanID()
	}
	_, _ = rand.Read(id[:]) // it never fails
	return id, o.NewSpanID(ctx, id)
}

func (orderIDs) NewSpanID(context.Context, trace.TraceID) (id trace.SpanID) {
	_, _ = rand.Read(id[:]) // it never fails
	return id
}
