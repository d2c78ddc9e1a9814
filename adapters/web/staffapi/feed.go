package staffapi

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/messaging/cloudevent"
	"onsale/adapters/messaging/eventschema"
	"onsale/adapters/web"
	"onsale/domain"
	"onsale/readmodels"
)

const maxFeedRequests = 64 // at once on one node

// Feed is a page of events. Each stream's come in version order.
type Feed struct {
	Events   []cloudevent.Event `json:"events" nullable:"false"`
	Next     domain.Cursor      `json:"next" doc:"Send it as 'after' for the next page."`
	CaughtUp bool               `json:"caught_up" doc:"Nothing lay beyond 'next'. With a filter, a page can be empty before that."`
}

type feedInput struct {
	After string   `query:"after" doc:"The 'next' of the page before. Default: the beginning."`
	Limit int      `query:"limit" minimum:"1" maximum:"1000" default:"1000" doc:"A page may hold fewer."`
	Show  string   `query:"show" doc:"Only this show's events, and those of its lines, its door and its demand."`
	Types []string `query:"type,explode" doc:"Only these types, such as SeatsHeld.v1 or SeatsHeld. Repeat it, or part them with commas."`
	Wait  float64  `query:"wait" minimum:"0" maximum:"60" doc:"Seconds to wait for an event, once caught up."`
}

func (a *analystsAPI) feedRoute(s *web.Server, who web.Access) {
	var stopping shutdown
	web.Route(s, "GET /admin/feed", who, huma.Operation{
		OperationID: "readFeed", Summary: "Read the events of all streams, as CloudEvents",
		Responses: s.Responds(http.StatusOK, reflect.TypeFor[Feed]()), Middlewares: web.AtMost(maxFeedRequests, "readers of the feed"),
	}, func(ctx context.Context, _ web.Caller, in *feedInput) (*huma.StreamResponse, error) {
		q, err := a.feedRequest(ctx, in)
		if err != nil {
			return nil, err
		}
		if in.Wait > 0 {
			waiting, cancel := context.WithTimeout(stopping.of(ctx), time.Duration(in.Wait*float64(time.Second)))
			defer cancel()
			q.WaitUntil = waiting.Done()
		}
		page, err := a.feed.Read(ctx, q)
		if errors.Is(err, domain.ErrBadCursor) {
			err = domain.Refuse(domain.Invalid, "after is %.80q, which is not a cursor of this log; send the next of an earlier page, or none to start at the beginning", in.After)
		}
		if err != nil {
			return nil, err
		}
		encoded, err := encodeFeed(page)
		return web.SendBytes("application/json", encoded), err
	})
}

// feedRequest refuses a filter that nothing could pass, so a misspelling is not
// taken for a quiet sale.
func (a *analystsAPI) feedRequest(ctx context.Context, in *feedInput) (q readmodels.FeedRequest, err error) {
	q = readmodels.FeedRequest{After: domain.Cursor(in.After), Limit: in.Limit, ShowID: in.Show}
	if math.IsNaN(in.Wait) { // it slips through any minimum and maximum
		return q, domain.Refuse(domain.Invalid, "wait must be a number of seconds")
	}
	for _, name := range strings.FieldsFunc(strings.Join(in.Types, ","), func(r rune) bool { return r == ',' || r == ' ' }) {
		types := eventschema.Named(name)
		if len(types) == 0 {
			return q, domain.Refuse(domain.Invalid, "there is no event type %.80q; /events.schema.json lists them", name)
		}
		q.Types = append(q.Types, types...)
	}
	if in.Show != "" {
		_, err = a.live.SeatMap(ctx, in.Show)
	}
	return q, err
}

// encodeFeed writes a Feed by hand, so that each event's data keeps its bytes.
func encodeFeed(page readmodels.FeedPage) ([]byte, error) {
	encoded := []byte(`{"events":[`)
	for i := range page.Records {
		event, err := cloudevent.Encode(&page.Records[i])
		if err != nil {
			return nil, err
		}
		if i > 0 {
			encoded = append(encoded, ',')
		}
		encoded = append(encoded, event...)
	}
	return fmt.Appendf(encoded, `],"next":"%s","caught_up":%t}`+"\n", page.Next, page.CaughtUp), nil // a cursor needs no escaping
}

// shutdown tells long polls that their server is stopping. A server ends no
// request's context when it does: it waits for them.
type shutdown struct {
	once sync.Once
	ctx  context.Context
}

// of returns a context that ends when the server behind a request begins to stop.
func (s *shutdown) of(request context.Context) context.Context {
	s.once.Do(func() {
		ctx, cancel := context.WithCancel(context.Background())
		s.ctx = ctx
		request.Value(http.ServerContextKey).(*http.Server).RegisterOnShutdown(cancel)
	})
	return s.ctx
}
