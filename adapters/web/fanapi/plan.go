package fanapi

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/seating"
)

func (a *showsAPI) planRoutes(s *web.Server) {
	web.Route(s, "GET /events/{id}/plan", web.Anyone, huma.Operation{
		OperationID: "getPlan", Summary: "Read where the seats are", Description: "It never changes, so it may be cached for long.",
		Responses: s.Responds(http.StatusOK, reflect.TypeFor[web.Geometry]()),
	}, func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*huma.StreamResponse, error) {
		encoded, err := a.encodedPlanOf(ctx, in.ShowID)
		return web.Raw(encoded.serve), err
	})
}

type encodedPlan struct {
	etag    string
	gzipped []byte
}

func encodePlan(plan *seating.Plan) (*encodedPlan, error) {
	var buf bytes.Buffer
	zip := gzip.NewWriter(&buf)
	err := errors.Join(json.NewEncoder(zip).Encode(web.GeometryOf(plan)), zip.Close())
	return &encodedPlan{etag: `W/"` + domain.Digest(buf.Bytes()) + `"`, gzipped: buf.Bytes()}, err
}

func (p *encodedPlan) serve(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Type", "application/json")
	h.Set("Cache-Control", "public, max-age=3600, stale-if-error=86400")
	h.Set("Vary", "Accept-Encoding")
	h.Set("ETag", p.etag)
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(p.gzipped))
	} else if plain, err := gzip.NewReader(bytes.NewReader(p.gzipped)); err == nil {
		_, _ = io.Copy(w, plain) // it fails only if the client has gone
	}
}
