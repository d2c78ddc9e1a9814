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
	body         []byte
	etag, length []string
	made         time.Time
}

type statusCache struct {
	making sync.Mutex
	doc    atomic.Pointer[statusDoc]
}

func (c *statusCache) fresh() *statusDoc {
	if doc := c.doc.Load(); doc != nil && time.Since(doc.made) < statusLifetime {
		return doc
	}
	return nil
}

func (s *Server) status(ctx context.Context, showID string) (*statusDoc, error) {
	cached, ok := s.statuses.Load(showID)
	if !ok {
		if _, err := s.Live.SeatMap(ctx, showID); err != nil { // a made-up id must not take memory
			return nil, err
		}
		cached, _ = s.statuses.LoadOrStore(showID, &statusCache{})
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
	status, err := s.Live.Status(ctx, showID, s.Now())
	if err != nil {
		return nil, err
	}
	if status.PassRequired {
		s.Rooms.Attend(showID)
	}
	body, err := json.Marshal(status)
	if err != nil {
		return nil, err
	}
	doc := &statusDoc{body: body, etag: []string{`"` + domain.Digest(body) + `"`}, length: []string{strconv.Itoa(len(body))}, made: time.Now()}
	cache.doc.Store(doc)
	return doc, nil
}
