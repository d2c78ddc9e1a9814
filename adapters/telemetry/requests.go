package telemetry

import (
	"context"
	"log/slog"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"onsale/adapters/telemetry/exchange"
)

const holdRoute = "holdSeats"

// Handling starts the request's span, so that calls to the processor fall under it.
func (t *Telemetry) Handling(ctx context.Context, x *exchange.Exchange) context.Context {
	if t.traces != nil {
		ctx, _ = t.traces.start(ctx, x.OrderID, x.Route, trace.WithSpanKind(trace.SpanKindServer), trace.WithTimestamp(x.Began))
	}
	return ctx
}

// Answered counts, logs and traces a request.
func (t *Telemetry) Answered(ctx context.Context, x *exchange.Exchange) {
	took := time.Since(x.Began)
	if m := t.metrics; m != nil {
		m.requests.WithLabelValues(x.Route, x.Outcome).Inc()
		m.requestSeconds.WithLabelValues(x.Route).Observe(took.Seconds())
		if x.Route == holdRoute {
			m.holds.WithLabelValues(x.Outcome).Inc()
		}
	}
	if t.debug {
		slog.DebugContext(ctx, "answered", "route", x.Route, "outcome", x.Outcome, "show", x.ShowID(), "order", x.OrderID, "seats", x.SeatIDs,
			"took", took, "request", x.Request)
	}
	if t.traces == nil || x.OrderID == "" {
		return // a span that is never ended is never sent
	}
	if !trace.SpanContextFromContext(ctx).IsValid() { // a hold learns its order only from the answer
		ctx = t.Handling(ctx, x)
	}
	span := trace.SpanFromContext(ctx)
	span.SetAttributes(attribute.String("onsale.outcome", x.Outcome), attribute.String("onsale.request", x.Request))
	if x.Fault {
		span.SetStatus(codes.Error, x.Outcome)
	}
	span.End()
}
