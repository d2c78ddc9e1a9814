package web

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/readmodels"
)

// console holds the routes that read for the staff's console, and what only they need.
type console struct {
	*Server
	timelines *readmodels.Timelines
}

// Who may read what. An analyst sees nothing that is about a person.
var (
	allStaff    = staff(domain.Support, domain.Auditor, domain.Analyst)
	caseReaders = staff(domain.Support, domain.Auditor)
)

// ConsoleConfig is what the console needs before anyone has signed in.
type ConsoleConfig struct {
	Demo bool `json:"demo" doc:"Only the demo lets a link carry a key."`
}

// Overview is how a sale stands.
type Overview struct {
	Show    ShowNow           `json:"show"`
	Line    readmodels.Status `json:"line"`
	Now     time.Time         `json:"now"`
	Version int64             `json:"version" doc:"Of the show's stream."`
	Seats   string            `json:"seats" doc:"The first letter of each seat's status, in plan order."`
	Reopens bool              `json:"room_reopens" doc:"The waiting room has closed by selling out, and will guard any seats that are added."`
}

// SalesCurve is a show's running totals, oldest first.
type SalesCurve struct {
	Points []readmodels.CurvePoint `json:"points" doc:"At most 200. The last has the present totals."`
}

func (s *Server) consoleRoutes() {
	c := console{Server: s, timelines: readmodels.NewTimelines(s.Log)}
	c.replayRoutes()
	c.searchRoutes()
	c.draftRoutes()

	route(s, "GET /console/config", anyone, huma.Operation{OperationID: "getConsoleConfig", Summary: "Read how the console is to start"},
		func(context.Context, caller, *struct{}) (*body[ConsoleConfig], error) {
			return &body[ConsoleConfig]{ConsoleConfig{Demo: s.Guests}}, nil
		})

	route(s, "GET /admin/events/{id}/overview", allStaff, huma.Operation{
		OperationID: "getOverview", Summary: "See a show, its line and all its seats at a glance",
		Description: "It comes from memory, and may be polled.", Responses: s.responds(http.StatusOK, reflect.TypeFor[Overview]()),
	}, c.overview)

	route(s, "GET /admin/events/{id}/sales", allStaff, huma.Operation{
		OperationID: "getSalesCurve", Summary: "See how sales have gone", Description: "It may lag by a moment.",
	}, func(ctx context.Context, _ caller, in *ShowPath) (*body[SalesCurve], error) {
		if _, err := s.Live.SeatMap(ctx, in.ShowID); err != nil {
			return nil, err
		}
		points, err := s.Views.SalesCurve(ctx, in.ShowID)
		return &body[SalesCurve]{SalesCurve{points}}, err
	})
}

func (c console) overview(ctx context.Context, _ caller, in *ShowPath) (*huma.StreamResponse, error) {
	m, err := c.Live.SeatMap(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	now := c.Now()
	status, err := c.cachedStatus(ctx, in.ShowID)
	seats := m.Snapshot(now, nil)
	return compressed(Overview{c.showOf(in.ShowID, seats.Listing), status, now, seats.Version, readmodels.Letters(seats.Seats), seats.RoomSoldOut}), err
}

// compressed answers with JSON that is large and repeats itself.
func compressed(answer any) *huma.StreamResponse {
	return raw(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		var out io.Writer = w
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			zip, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is a valid one
			defer func() { _ = zip.Close() }()
			out = zip
		}
		_ = json.NewEncoder(out).Encode(answer) // it fails only if the client has gone
	})
}
