package telemetry

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

var (
	passIssued = (*line.PassIssued)(nil).EventType()
	seatsHeld  = (*show.SeatsHeld)(nil).EventType()
)

// Write is log.Write, watched. It sees only what this node stores, so among many
// nodes each event is told of once.
func (t *Telemetry) Write(ctx context.Context, log writer.Log, stream string, head domain.Head, decide domain.Decide) error {
	var records []domain.Record
	var granted time.Time
	began := time.Now()
	err := log.Write(ctx, stream, head, func(turn domain.Turn) (domain.Append, error) {
		granted = time.Now()
		a, err := decide(turn)
		records = a.Records
		return a, err
	})
	ended := time.Now()
	kind, showID, _ := domain.SplitStream(stream)
	if t.metrics != nil {
		t.metrics.countTurn(kind, records, ended.Sub(began), err)
		if !granted.IsZero() {
			t.metrics.turnSeconds.WithLabelValues(kind).Observe(ended.Sub(granted).Seconds())
		}
	}
	if err == nil && (t.debug || t.traces != nil) {
		for i := range records {
			t.tell(ctx, showID, &records[i], began, ended)
		}
	}
	return err
}

func (m *metrics) countTurn(kind string, records []domain.Record, took time.Duration, err error) {
	switch {
	case errors.Is(err, domain.ErrConflict):
		m.conflicts.WithLabelValues(kind).Inc()
	case err != nil:
		m.failures.WithLabelValues(kind).Inc()
	case len(records) > 0:
		m.appendSeconds.WithLabelValues(kind).Observe(took.Seconds())
		m.batchSize.WithLabelValues(kind).Observe(float64(len(records)))
		byType := map[string]float64{}
		for i := range records {
			byType[records[i].Type]++
		}
		for eventType, count := range byType {
			m.events.WithLabelValues(eventType).Add(count)
		}
		m.admitted.Add(byType[passIssued])
	}
}

// tell logs an event, and adds it to its order's trace as a span as long as its append.
func (t *Telemetry) tell(ctx context.Context, showID string, r *domain.Record, began, ended time.Time) {
	var about show.OrderSeats
	var meta domain.Meta
	_, _ = json.Unmarshal(r.Data, &about), json.Unmarshal(r.Meta, &meta) // the writer has just encoded them
	if t.debug {
		slog.DebugContext(ctx, "stored", "type", r.Type, "show", showID, "order", about.OrderID, "seats", about.SeatIDs,
			"version", r.Version, "actor", meta.Actor, "request", meta.Request)
	}
	if t.traces == nil || about.OrderID == "" {
		return
	}
	if r.Type == seatsHeld {
		t.traces.startRoot(about.OrderID, began).End(trace.WithTimestamp(ended))
	}
	_, span := t.traces.start(ctx, about.OrderID, r.Type, trace.WithTimestamp(began))
	if span.IsRecording() {
		span.SetAttributes(attribute.StringSlice("onsale.seats", about.SeatIDs), attribute.Int64("onsale.version", r.Version),
			attribute.String("onsale.actor", string(meta.Actor)), attribute.String("onsale.request", meta.Request))
	}
	span.End(trace.WithTimestamp(ended))
}
