package staffapi

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain/door"
	"onsale/readmodels"
)

// maxDoorShows bounds the shows that a scanner may choose from.
const maxDoorShows = 100

// Scanner is whose key a scanner has, and where it may scan.
type Scanner struct {
	Name        string     `json:"name" doc:"The key's."`
	Now         time.Time  `json:"now" doc:"The server's time."`
	TestTickets bool       `json:"test_tickets" doc:"Tickets bought with test payments admit."`
	Shows       []DoorShow `json:"shows" doc:"The key's one show, or else the first 100 that began under a day ago or are still to come."`
}

// DoorShow is what a scanner shows of a show.
type DoorShow struct {
	ID        string    `json:"id"`
	Name      string    `json:"name"`
	Venue     string    `json:"venue"`
	StartsAt  time.Time `json:"starts_at"`
	TimeZone  string    `json:"time_zone"`
	Cancelled bool      `json:"cancelled"`
}

type doorListInput struct {
	web.ShowPath
	Since string `query:"since" maxLength:"100" doc:"The version of the list that you have."`
}

func (a *doorAPI) listRoutes(s *web.Server) {
	web.Route(s, "GET /admin/door", scanners, huma.Operation{OperationID: "getScanner", Summary: "List the shows that a key may scan for"}, a.scanner)

	web.Route(s, "GET /admin/events/{id}/door/list", scanners, huma.Operation{
		OperationID: "getDoorList", Summary: "Get the hashes of the live tickets, for scanning offline",
		Description: "No ticket can be made from it.", Responses: s.Responds(http.StatusOK, reflect.TypeFor[readmodels.DoorList]()),
	}, a.list)
}

func (a *doorAPI) scanner(ctx context.Context, c web.Caller, _ *struct{}) (*web.Body[Scanner], error) {
	scanner := Scanner{Name: c.Staff.Name, Now: a.now(), TestTickets: a.doors.TestTickets(), Shows: []DoorShow{}}
	add := func(l readmodels.Listed) {
		s := &l.Settings
		scanner.Shows = append(scanner.Shows, DoorShow{ID: l.ID, Name: s.Name, Venue: s.Venue, StartsAt: s.StartsAt, TimeZone: s.TimeZone, Cancelled: l.Cancelled})
	}
	if c.Staff.ShowID != "" {
		listed, err := a.live.Details(ctx, c.Staff.ShowID)
		add(listed)
		return web.Reply(scanner), err
	}
	shows, err := a.live.Shows(ctx, readmodels.CatalogueQuery{From: scanner.Now.Add(-24 * time.Hour), Limit: maxDoorShows})
	for _, listed := range shows {
		add(listed)
	}
	return web.Reply(scanner), err
}

func (a *doorAPI) list(ctx context.Context, _ web.Caller, in *doorListInput) (*huma.StreamResponse, error) {
	listing, err := a.live.Listing(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	basis := readmodels.DoorListBasis{PlanVersion: listing.PlanVersion, TestTickets: a.doors.TestTickets(), Codes: a.signer.TicketCodes}
	var amends bool
	if err := a.live.ReadDoorAndTickets(ctx, in.ShowID, func(d *door.Door, t *door.Tickets) { amends = basis.CanAmend(in.Since, d, t) }); err != nil {
		return nil, err
	}
	if !amends { // scanners that start together take one core between them, and one list's memory
		if err := a.hashing.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer a.hashing.Release(1)
	}
	var draft *readmodels.DoorListDraft
	err = a.live.ReadDoorAndTickets(ctx, in.ShowID, func(d *door.Door, t *door.Tickets) { draft = readmodels.DraftDoorList(d, t, basis, in.Since) })
	if err != nil {
		return nil, err
	}
	if listing, err = a.live.ListingWith(ctx, in.ShowID, draft.SeatIDs()); err != nil {
		return nil, err
	}
	return web.Compressed(draft.Finish(listing.Plan)), nil
}
