package e2e

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"onsale/adapters/telemetry/exchange"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// spanStore is an OTLP/HTTP collector. Read it once the nodes have stopped.
type spanStore struct {
	url     string
	mu      sync.Mutex
	byTrace map[string][]*otlp.Span
}

func collectSpans(t *testing.T) *spanStore {
	s := &spanStore{byTrace: map[string][]*otlp.Span{}}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var export collector.ExportTraceServiceRequest
		body, _ := io.ReadAll(r.Body)
		if err := proto.Unmarshal(body, &export); err != nil || r.URL.Path != "/v1/traces" {
			t.Errorf("the collector got %s (error: %v)", r.URL, err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, resource := range export.ResourceSpans {
			for _, scope := range resource.ScopeSpans {
				for _, span := range scope.Spans {
					s.byTrace[string(span.TraceId)] = append(s.byTrace[string(span.TraceId)], span)
				}
			}
		}
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// of describes an order's spans as "parent > name", sorted.
func (s *spanStore) of(orderID string) (edges []string) {
	sum := sha256.Sum256([]byte(orderID))
	spans, names := s.byTrace[string(sum[:16])], map[string]string{}
	for _, span := range spans {
		names[string(span.SpanId)] = span.Name
	}
	for _, span := range spans {
		edges = append(edges, names[string(span.ParentSpanId)]+" > "+span.Name)
	}
	slices.Sort(edges)
	return edges
}

func call(ctx context.Context, t *testing.T, client *http.Client, url string) {
	t.Helper()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := client.Do(request)
	if err != nil || response.Body.Close() != nil {
		t.Fatal(err)
	}
}

func TestOneTraceFollowsAnOrderFromHoldToPaymentAcrossNodes(t *testing.T) {
	t.Parallel()
	spans, c := collectSpans(t), nodetest.Config(t)
	c.Telemetry = node.TelemetryConfig{OTLPURL: spans.url, TraceShare: 1}
	site, other := nodetest.Start(t, c), nodetest.Start(t, c)
	id, fan := site.CreateShow(nil), site.Fan()
	order := fan.MustHold(id, "C-1-1")
	fan.On(other).Pay(order.ID, "sandbox_declined").Want(402)
	fan.On(other).Pay(order.ID, "sandbox_ok").Want(200)
	site.Fan().Hold(id, "C-1-1").Want(409)
	site.Fan().Pay(order.ID, "sandbox_ok").Want(404)
	site.Public.Pay(order.ID, "sandbox_ok").Want(401)

	// The sandbox makes no HTTP call, so this stands for a handler that does.
	watcher, refund := site.Node.Telemetry, &exchange.Exchange{Route: "refundOrder", OrderID: order.ID, Began: time.Now()}
	ctx := watcher.Handling(t.Context(), refund)
	call(ctx, t, &http.Client{Transport: watcher.Transport("processor", &http.Transport{DisableKeepAlives: true})}, site.URL+"/healthz?secret=query")
	watcher.Answered(ctx, refund)
	site.Stop()
	other.Stop()

	expect.Equal(t, "the order's trace", spans.of(order.ID), []string{
		" > order",
		"order > PaymentFailed.v1", "order > PaymentStarted.v1", "order > PaymentStarted.v1", "order > PaymentSucceeded.v1",
		"order > SeatsHeld.v2", "order > TicketsIssued.v2",
		"order > holdSeats", "order > payOrder", "order > payOrder", "order > refundOrder",
		"refundOrder > processor GET",
	})
	expect.Equal(t, "traces", len(spans.byTrace), 1)
	var sent string
	for _, trace := range spans.byTrace {
		sent = fmt.Sprint(trace)
	}
	wantText(t, sent, order.ID, "C-1-1", "declined")
	wantNoText(t, "the trace", sent, fan.Email, fan.Token, "secret")
}

func TestAnOrderIsTracedWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	spans, c := collectSpans(t), nodetest.Config(t)
	c.Telemetry = node.TelemetryConfig{OTLPURL: spans.url + "/", TraceShare: 0.5}
	site := nodetest.Start(t, c)
	id, fans := site.CreateShow(M{"plan": nodetest.Plan(1, 40)}), site.Fans(40)
	orders := atOnce(len(fans), func(i int) nodetest.Answer {
		return fans[i].Pay(fans[i].Hold(id, fmt.Sprint("C-1-", i+1)).Order().ID, "sandbox_ok")
	})
	site.Stop()
	sizes := map[int]bool{}
	for _, a := range orders {
		sizes[len(spans.of(a.Want(200).Order().ID))] = true
	}
	expect.Equal(t, "spans in a trace", sizes, map[int]bool{0: true, 7: true})
}
