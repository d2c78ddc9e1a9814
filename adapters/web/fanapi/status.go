package fanapi

import (
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/language"
	"onsale/adapters/web"
	"onsale/readmodels"
)

// Header values that every status shares.
var (
	statusCacheControl = []string{"public, max-age=1, stale-if-error=3600"}
	jsonContentType    = []string{"application/json"}
)

// statusRoute is the one route that bypasses huma: a whole crowd polls it.
func (a *queueAPI) statusRoute(s *web.Server) {
	const path = "/events/{id}/queue/status"
	s.Unguarded(&huma.Operation{
		Method: http.MethodGet, Path: path, Tags: []string{"Public"}, OperationID: "getLineStatus", Summary: "Read the line's status",
		Description: "The same for everyone, and cacheable for a second. Send no cookie or token, and no query but presale.",
		Parameters:  []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}, web.PresaleParameter()},
		Responses:   s.Responds(http.StatusOK, reflect.TypeFor[readmodels.Status]()),
	}, a.serveStatus)
}

func (a *queueAPI) serveStatus(w http.ResponseWriter, r *http.Request) {
	var doc *web.EncodedStatus
	phaseID, err := web.PhaseIDOf(r)
	if err == nil {
		doc, err = a.statuses.Encoded(r.Context(), phaseID)
	}
	if err != nil {
		web.WriteProblem(r.Context(), w, language.Of(r), err)
		return
	}
	h := w.Header()
	h["Cache-Control"], h["Etag"] = statusCacheControl, doc.ETag
	if known := r.Header["If-None-Match"]; known != nil && strings.Contains(known[0], doc.ETag[0]) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	h["Content-Type"], h["Content-Length"] = jsonContentType, doc.Length
	_, _ = w.Write(doc.Body) // it fails only if the client has gone
}
