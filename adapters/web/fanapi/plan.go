package fanapi

import (
	"bytes"
	"compress/gzip"
	"context"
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

type planInput struct {
	web.ShowPath
	Version int `query:"version" minimum:"1" doc:"The latest version that the caller has heard of. The answer is of that version or a later one."`
}

var errPlanNotHere = domain.Refuse(domain.Unavailable, "this server does not have that version of the plan yet; try again in a moment")

func (a *showsAPI) planRoutes(s *web.Server) {
	web.Route(s, "GET /events/{id}/plan", web.Anyone, huma.Operation{
		OperationID: "getPlan", Summary: "Read where the seats are",
		Description: "It answers the current plan. That may be cached for long only if the address names its version.",
		Responses:   s.Responds(http.StatusOK, reflect.TypeFor[web.Geometry]()),
	}, func(ctx context.Context, _ web.Caller, in *planInput) (*huma.StreamResponse, error) {
		encoded, err := a.encodedPlanOf(ctx, in.ShowID, in.Version)
		if err != nil {
			return nil, err
		}
		if encoded.version < in.Version {
			return nil, errPlanNotHere
		}
		return web.Raw(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Vary", a.origins.Vary("Accept-Encoding"))
			encoded.serve(w, r, in.Version)
		}), nil
	})
}

type encodedPlan struct {
	version int
	etag    string
	gzipped []byte
}

func encodePlan(plan *seating.Plan, version int) (*encodedPlan, error) {
	var buf bytes.Buffer
	zip := gzip.NewWriter(&buf)
	err := errors.Join(web.WriteJSON(zip, web.GeometryOf(plan, version)), zip.Close())
	return &encodedPlan{version: version, etag: `W/"` + domain.Digest(buf.Bytes()) + `"`, gzipped: buf.Bytes()}, err
}

func (p *encodedPlan) serve(w http.ResponseWriter, r *http.Request, asked int) {
	h := w.Header()
	h.Set("Content-Type", "application/json")
	h.Set("Cache-Control", "public, max-age=5, stale-if-error=86400")
	if asked == p.version {
		h.Set("Cache-Control", "public, max-age=3600, stale-if-error=86400")
	}
	h.Set("ETag", p.etag)
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(p.gzipped))
	} else if plain, err := gzip.NewReader(bytes.NewReader(p.gzipped)); err == nil {
		_, _ = io.Copy(w, plain) // it fails only if the client has gone
	}
}
