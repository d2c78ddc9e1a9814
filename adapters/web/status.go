package web

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/readmodels"
)

// statusLifetime is how long a node serves the same status before it looks again.
const statusLifetime = 50 * time.Millisecond

// Header values that every status shares.
var (
	statusCacheControl = []string{"public, max-age=1, stale-if-error=3600"}
	jsonContentType    = []string{"application/json"}
)

// statusRoute is the one route that bypasses huma: a whole crowd polls it.
func (s *Server) statusRoute(mux *http.ServeMux) {
	const path = "/events/{id}/queue/status"
	mux.HandleFunc("GET "+path, s.serveStatus)
	s.api.OpenAPI().AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: path, Tags: []string{"Public"}, OperationID: "getLineStatus", Summary: "Read the line's status",
		Description: "The same for everyone, and cacheable for a second. Send no cookie, token or query.",
		Parameters:  []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Responses:   s.responds(http.StatusOK, reflect.TypeFor[readmodels.Status]()),
	})
}

func (s *Server) serveStatus(w http.ResponseWriter, r *http.Request) {
	doc, err := s.status(r.Context(), r.PathValue("id"))
	if err != nil {
		writeProblem(r.Context(), w, err)
		return
	}
	h := w.Header()
	h["Cache-Control"], h["Etag"] = statusCacheControl, doc.etag
	if known := r.Header["If-None-Match"]; known != nil && strings.Contains(known[0], doc.etag[0]) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	h["Content-Type"], h["Content-Length"] = jsonContentType, doc.length
	_, _ = w.Write(doc.body) // it fails only if the client has gone
}

// statusDoc is a status, encoded once for all who ask within its lifetime.
type statusDoc struct {
	status       readmodels.Status
	body         []byte
	etag, length []string
	made         time.Time
}

type statusCache struct {
	making sync.Mutex
	opened time.Time // when this node last tried to open the line
	doc    atomic.Pointer[statusDoc]
}

func (c *statusCache) fresh() *statusDoc {
	if doc := c.doc.Load(); doc != nil && time.Since(doc.made) < statusLifetime {
		return doc
	}
	return nil
}

// cachedStatus returns a show's status as it stood within statusLifetime.
func (s *Server) cachedStatus(ctx context.Context, showID string) (readmodels.Status, error) {
	doc, err := s.status(ctx, showID)
	if err != nil {
		return readmodels.Status{}, err
	}
	return doc.status, nil
}

// warmUp is how long before the on-sale a line with fans in it is kept ready.
const warmUp = time.Hour

// tendLine keeps admission running for fans who only poll. A crawler polls too, so it
// starts none for a line in which nobody could be waiting for a turn.
func (s *Server) tendLine(showID string, cache *statusCache, status *readmodels.Status, now time.Time) {
	switch joining := status.Sale.Joining; {
	case !status.PassRequired, joining == readmodels.JoinClosed:
	case status.Inside > 0, status.AnyWaiting() && status.OnsaleAt.Sub(now) < warmUp:
		s.Rooms.Attend(showID)
	case status.Commitment == "" && joining != readmodels.JoinNotYet && time.Since(cache.opened) > 5*time.Second:
		cache.opened = time.Now()
		s.Rooms.Open(showID)
	}
}

func (s *Server) status(ctx context.Context, showID string) (*statusDoc, error) {
	cached, ok := s.statuses.Load(showID)
	if !ok {
		if err := s.Live.CheckExists(showID); err != nil { // a made-up id must not take memory
			return nil, err
		}
		if cached, ok = s.statuses.LoadOrStore(showID, &statusCache{}); !ok {
			time.AfterFunc(time.Minute, func() { s.statuses.CompareAndDelete(showID, cached) }) // nor must every show, for good
		}
	}
	cache := cached.(*statusCache)
	if doc := cache.fresh(); doc != nil {
		return doc, nil
	}
	cache.making.Lock()
	defer cache.making.Unlock()
	if doc := cache.fresh(); doc != nil {
		return doc, nil
	}
	now := s.Now()
	status, err := s.Live.Status(ctx, showID, now)
	if err != nil {
		return nil, err
	}
	status = status.AtRate(s.Rooms.MostCalls())
	s.tendLine(showID, cache, &status, now)
	body, err := json.Marshal(status)
	if err != nil {
		return nil, err
	}
	doc := &statusDoc{status: status, body: body, etag: []string{`"` + domain.Digest(body) + `"`}, length: []string{strconv.Itoa(len(body))}, made: time.Now()}
	cache.doc.Store(doc)
	return doc, nil
}
