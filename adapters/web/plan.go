package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/seating"
)

// Geometry is a plan laid out to be small on the wire. Going through sections,
// rows and seats gives plan order.
type Geometry struct {
	Categories []string          `json:"categories"`
	Sections   []GeometrySection `json:"sections"`
	Sketch     bool              `json:"sketch,omitempty" doc:"The plan came without positions, so these are made up."`
}

// GeometrySection is a section's rows.
type GeometrySection struct {
	Name     string        `json:"name"`
	Standing bool          `json:"standing,omitempty" doc:"Its one row is places that are all alike, and only fill its area."`
	Rows     []GeometryRow `json:"rows"`
}

// GeometryRow has a list for each fact about its seats.
type GeometryRow struct {
	Name       string    `json:"name"`
	IDPrefix   string    `json:"id_prefix" doc:"A seat's id is this and its entry in 'ids'."`
	IDs        []string  `json:"ids"`
	Numbers    []string  `json:"numbers"`
	Categories []int     `json:"categories" doc:"Indexes into the plan's categories."`
	X          []float64 `json:"x"`
	Y          []float64 `json:"y" doc:"Grows downwards."`
	Wheelchair []int     `json:"wheelchair,omitempty" doc:"Indexes of seats in this row."`
	Companion  []int     `json:"companion,omitempty" doc:"Indexes of seats in this row."`
	AisleAfter []int     `json:"aisle_after,omitempty" doc:"Indexes of seats in this row."`
}

func (s *Server) planRoutes() {
	route(s, "GET /events/{id}/plan", anyone, huma.Operation{
		OperationID: "getPlan", Summary: "Read where the seats are", Description: "It never changes, so it may be cached for long.",
		Responses: s.responds(http.StatusOK, reflect.TypeFor[Geometry]()),
	}, func(ctx context.Context, _ caller, in *ShowPath) (*huma.StreamResponse, error) {
		encoded, err := s.encodedPlanOf(ctx, in.ShowID)
		return raw(encoded.serve), err
	})
}

type encodedPlan struct {
	etag    string
	gzipped []byte
}

func encodePlan(plan *seating.Plan) (*encodedPlan, error) {
	var buf bytes.Buffer
	zip := gzip.NewWriter(&buf)
	err := errors.Join(json.NewEncoder(zip).Encode(geometryOf(plan)), zip.Close())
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

func geometryOf(plan *seating.Plan) Geometry {
	g := Geometry{Categories: plan.Categories, Sketch: plan.Sketch}
	for _, span := range plan.Sections {
		section := GeometrySection{Name: span.Name, Standing: plan.Seats[span.First].Standing}
		for seats := plan.Seats[span.First:span.End]; len(seats) > 0; {
			prefix := seats[0].ID[:strings.LastIndexByte(seats[0].ID, '-')+1]
			n := slices.IndexFunc(seats, func(s seating.Seat) bool { return s.Row != seats[0].Row || !strings.HasPrefix(s.ID, prefix) })
			if n < 0 {
				n = len(seats)
			}
			section.Rows, seats = append(section.Rows, rowOf(seats[:n], prefix, plan.Categories)), seats[n:]
		}
		g.Sections = append(g.Sections, section)
	}
	return g
}

func rowOf(seats []seating.Seat, idPrefix string, categories []string) GeometryRow {
	row := GeometryRow{Name: seats[0].Row, IDPrefix: idPrefix}
	for i, seat := range seats {
		row.IDs = append(row.IDs, strings.TrimPrefix(seat.ID, row.IDPrefix))
		row.Numbers = append(row.Numbers, seat.Number)
		row.Categories = append(row.Categories, slices.Index(categories, seat.Category))
		row.X, row.Y = append(row.X, seat.X), append(row.Y, seat.Y)
		switch seat.Access {
		case seating.Wheelchair:
			row.Wheelchair = append(row.Wheelchair, i)
		case seating.Companion:
			row.Companion = append(row.Companion, i)
		}
		if seat.AisleAfter {
			row.AisleAfter = append(row.AisleAfter, i)
		}
	}
	return row
}
