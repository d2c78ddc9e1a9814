package staffapi

import (
	"context"
	"maps"
	"net/http"
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/readmodels"
)

// SeatsInside is the map of who is in.
type SeatsInside struct {
	Version int64    `json:"version" doc:"Of the door's stream."`
	SeatIDs []string `json:"seat_ids" doc:"Those that have someone inside, sorted."`
}

type undoEntryInput struct {
	web.ShowPath
	EntryID string `path:"entry" maxLength:"100"`
	Body    Reason
}

func (a *doorAPI) attendanceRoutes(s *web.Server) {
	web.Route(s, "GET /admin/events/{id}/door", allStaff, huma.Operation{
		OperationID: "getAttendance", Summary: "Count who is in, by gate and by section, and list the double entries",
	}, a.attendance)

	web.Route(s, "GET /admin/events/{id}/door/seats", allStaff, huma.Operation{
		OperationID: "getSeatsInside", Summary: "List the seats that have someone inside", Responses: s.Responds(http.StatusOK, reflect.TypeFor[SeatsInside]()),
	}, a.seatsInside)

	web.Route(s, "POST /admin/events/{id}/entries/{entry}/undo", web.Staff(domain.Support), huma.Operation{
		OperationID: "undoEntry", Summary: "Undo an entry", Description: "Its ticket is unused again, unless it has other entries. Repeating it changes nothing.",
	}, func(ctx context.Context, c web.Caller, in *undoEntryInput) (*web.Body[readmodels.DoorScan], error) {
		entry, err := a.doors.Undo(ctx, c.Meta(), in.ShowID, in.EntryID, in.Body.Reason)
		return web.Reply(readmodels.DoorScanOf(&entry)), err
	})
}

func (a *doorAPI) attendance(ctx context.Context, _ web.Caller, in *web.ShowPath) (*web.Body[readmodels.Attendance], error) {
	var counted readmodels.Attendance
	if err := a.live.ReadDoorAndTickets(ctx, in.ShowID, func(d *door.Door, t *door.Tickets) { counted = readmodels.AttendanceOf(d, t) }); err != nil {
		return nil, err
	}
	listing, err := a.live.Listing(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	counted.CountSections(listing.Plan)
	return web.Reply(counted), nil
}

func (a *doorAPI) seatsInside(ctx context.Context, _ web.Caller, in *web.ShowPath) (*huma.StreamResponse, error) {
	inside := SeatsInside{SeatIDs: []string{}}
	var gates map[string]string
	err := a.live.ReadDoorAndTickets(ctx, in.ShowID, func(d *door.Door, t *door.Tickets) { inside.Version, gates = d.Version(), readmodels.SeatsInside(d, t) })
	inside.SeatIDs = slices.AppendSeq(inside.SeatIDs, maps.Keys(gates))
	slices.Sort(inside.SeatIDs)
	return web.Compressed(inside), err
}
