package staffapi

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/projections"
	"onsale/readmodels"
)

// consoleAPI reads how a sale stands and how it went, for the staff's console.
type consoleAPI struct {
	live      *projections.Live
	views     readmodels.Views
	statuses  *web.Statuses
	plans     *web.Plans
	maps      *web.SeatMaps
	timelines *readmodels.Timelines
	curves    *readmodels.Curves
	now       func() time.Time
	sandbox   bool
	demo      bool
}

// ConsoleConfig is what the console needs before anyone has signed in.
type ConsoleConfig struct {
	Demo bool `json:"demo" doc:"Only the demo lets a link carry a key."`
}

// Overview is how a sale stands.
type Overview struct {
	Show    web.StaffShow     `json:"show"`
	Line    readmodels.Status `json:"line"`
	Now     time.Time         `json:"now"`
	Version int64             `json:"version" doc:"Of the show's stream."`
	Seats   string            `json:"seats" doc:"The first letter of each seat's status, in plan order."`
	Reopens bool              `json:"room_reopens" doc:"The waiting room has closed by selling out, and will guard any seats that are added."`

	PlanVersion int `json:"plan_version" doc:"Of the plan in whose order seats is."`
}

// SalesCurve is a show's running totals, oldest first.
type SalesCurve struct {
	Points []readmodels.CurvePoint `json:"points" doc:"At most 200. The last has the present totals."`
}

func (a *consoleAPI) consoleRoutes(s *web.Server) {
	web.Route(s, "GET /console/config", web.Anyone, huma.Operation{OperationID: "getConsoleConfig", Summary: "Read how the console is to start"},
		func(context.Context, web.Caller, *struct{}) (*web.Body[ConsoleConfig], error) {
			return web.Reply(ConsoleConfig{Demo: a.demo}), nil
		})

	web.Route(s, "GET /admin/events/{id}/overview", allStaff, huma.Operation{
		OperationID: "getOverview", Summary: "See a show, its line and all its seats at a glance",
		Description: "It comes from memory, and may be polled. With a presale, the line is that presale's.", Parameters: byPresale(),
		Responses: s.Responds(http.StatusOK, reflect.TypeFor[Overview]()),
	}, a.overview)

	web.Route(s, "GET /admin/events/{id}/sales", allStaff, huma.Operation{
		OperationID: "getSalesCurve", Summary: "See how sales have gone",
	}, func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*web.Body[SalesCurve], error) {
		if err := a.live.CheckExists(in.ShowID); err != nil {
			return nil, err
		}
		points, err := a.curves.Of(ctx, in.ShowID)
		return web.Reply(SalesCurve{points}), err
	})
}

func (a *consoleAPI) overview(ctx context.Context, c web.Caller, in *web.ShowPath) (*huma.StreamResponse, error) {
	phaseID, err := web.PhaseIDOf(c.Request)
	if err != nil {
		return nil, err
	}
	m, err := a.live.SeatMap(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	now := a.now()
	status, err := a.statuses.Of(ctx, phaseID)
	seats := m.Snapshot(now, nil)
	return web.Compressed(Overview{web.StaffShowOf(readmodels.ListedOf(in.ShowID, seats.Listing), a.sandbox), status, now, seats.Version, readmodels.Letters(seats.Seats), seats.RoomSoldOut, seats.PlanVersion}), err
}
