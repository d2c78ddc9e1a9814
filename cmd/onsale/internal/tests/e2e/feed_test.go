package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"testing"

	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/cloudevents/sdk-go/v2/types"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

type feedPage struct {
	Events   []json.RawMessage `json:"events"`
	Next     string            `json:"next"`
	CaughtUp bool              `json:"caught_up"`
}

// drainFeed follows a query's pages to the end, each from the next of the sites.
func drainFeed(query, after string, sites ...*nodetest.Site) (events []json.RawMessage, next string) {
	for i := 0; ; i++ {
		page := nodetest.As[feedPage](sites[i%len(sites)].Admin.Get("/admin/feed?" + query + "&after=" + after).Want(200))
		if events, after = append(events, page.Events...), page.Next; page.CaughtUp {
			return events, after
		}
	}
}

func cloudEvent(t *testing.T, text []byte) (e event.Event) {
	t.Helper()
	if err := json.Unmarshal(text, &e); err != nil || e.Validate() != nil {
		t.Fatalf("%.500s is no CloudEvent: %v, %v", text, err, e.Validate())
	}
	return e
}

func typesOf(t *testing.T, events []json.RawMessage) (names []string) {
	t.Helper()
	for _, text := range events {
		names = append(names, cloudEvent(t, text).Type())
	}
	return names
}

func TestTheFeedIsTheLogAsCloudEventsAndResumesOnAnyNode(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, second := nodetest.Start(t, c), nodetest.Start(t, c)
		id, other := site.CreateShow(M{"name": "<Søren & Co>"}), site.CreateShow(nil)
		site.Fan().Buy(id, "C-1-1")
		site.Fan().Buy(other, "C-1-1")
		awaitShow(t, id, second)
		events, next := drainFeed("limit=2&show="+id, "", site, second)
		site.Fan().Buy(id, "C-1-2")
		later, next := drainFeed("limit=3&show="+id, next, second, site)
		events = append(events, later...)

		records := streamOf(t, site, "show-"+id)
		expect.Equal(t, "events", len(events), len(records))
		for i, r := range records[:min(len(records), len(events))] {
			e := cloudEvent(t, events[i])
			version, _ := types.ToInteger(e.Extensions()["streamversion"])
			meta, _ := r.DecodeMeta()
			expect.Equal(t, "a CloudEvent",
				[]any{e.ID(), e.Type(), e.Subject(), e.Time().UTC(), int64(version), e.Extensions()["hash"], e.Extensions()["actor"], string(e.Data())},
				[]any{r.ID.String(), r.Type, r.Stream, r.At, r.Version, r.Hash.String(), string(meta.Actor), string(r.Data)})
		}
		wantText(t, string(site.Admin.Get("/admin/feed?show="+id+"&after="+next).Want(200).Body), `"events":[]`, `"caught_up":true`)

		for _, filter := range []string{"type=SeatsHeld,ShowCreated.v1", "type=SeatsHeld.v2&type=ShowCreated"} {
			events, _ = drainFeed("limit=1&show="+id+"&"+filter, "", site)
			expect.Equal(t, filter, typesOf(t, events), []string{"ShowCreated.v1", "SeatsHeld.v2", "SeatsHeld.v2"})
		}
		events, next = drainFeed("type=ShowCancelled&show="+id, "", site)
		expect.Equal(t, "a filter that passes nothing still moves on", len(events) == 0 && next != "", true)

		for query, cause := range map[string]string{
			"after=nonsense": "cursor", "after=99999999.0": "cursor", "type=Seats": "Seats", "limit=1001": "limit", "wait=61": "wait", "wait=NaN": "wait",
		} {
			wantText(t, site.Admin.Get("/admin/feed?"+query).Refused(422, "invalid_request").Detail, cause)
		}
		site.Admin.Get("/admin/feed?show=mistyped").Want(404)
	})
}

// longPoll sends a request that waits, and returns once it is on its way.
func longPoll(t *testing.T, site *nodetest.Site, query string) <-chan feedPage {
	t.Helper()
	sent, answered := make(chan struct{}), make(chan feedPage, 1)
	ctx := httptrace.WithClientTrace(context.WithoutCancel(t.Context()), &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { close(sent) }})
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, site.URL+"/admin/feed?wait=60&"+query, nil)
	request.Header.Set("Authorization", "Bearer "+nodetest.AdminKey)
	go func() {
		defer close(answered)
		response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
		if err != nil {
			return
		}
		var page feedPage
		if json.NewDecoder(response.Body).Decode(&page) == nil {
			answered <- page
		}
		_ = response.Body.Close()
	}()
	<-sent
	return answered
}

func TestALongPollEndsAtItsEventAtItsTimeOrWhenTheNodeStops(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(nil)
		_, next := drainFeed("", "", site)
		query := fmt.Sprintf("show=%s&after=%s&type=", id, next)
		sold, never := longPoll(t, site, query+"TicketsIssued"), longPoll(t, site, query+"ShowCancelled")

		page := nodetest.As[feedPage](site.Admin.Get("/admin/feed?wait=0.3&" + query).Want(200))
		expect.Equal(t, "after waiting in vain", []any{len(page.Events), page.CaughtUp}, []any{0, true})
		site.Fan().Buy(id, "C-1-1")
		expect.Equal(t, "the awaited event", typesOf(t, (<-sold).Events), []string{"TicketsIssued.v2"})

		site.Stop() // if it waited for the poll, it would give up first and cut it off
		page = <-never
		expect.Equal(t, "the answer at a stop", []any{len(page.Events), page.CaughtUp}, []any{0, true})
	})
}
