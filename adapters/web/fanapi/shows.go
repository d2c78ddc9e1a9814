package fanapi

import (
	"cmp"
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/maypok86/otter/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
)

// showsAPI tells anyone about shows and their plans.
type showsAPI struct {
	origins   web.Origins
	live      *projections.Live
	now       func() time.Time
	sandbox   bool
	planBytes *otter.Cache[string, *encodedPlan]
}

// ListedShow is a show in the catalogue.
type ListedShow struct {
	web.Show
	Sale   *readmodels.Sale `json:"sale,omitempty" doc:"It may lag by a second or two. Absent while the show's seats have yet to be counted, as just after an upgrade."`
	Pauses []line.Cause     `json:"paused_by,omitempty" enum:"operator,payments_down" doc:"Why the line is paused, in any phase."`
}

// Catalogue is a page of shows, soonest first.
type Catalogue struct {
	Shows []ListedShow `json:"events"`
	Next  string       `json:"next,omitempty" doc:"Send it as 'after' for the next page. The last page has none."`
}

// cached is an answer that browsers and a CDN may keep for a while.
type cached[T any] struct {
	CacheControl string `header:"Cache-Control"`
	Body         T
}

const cacheBriefly = "public, max-age=5, stale-if-error=300"

type catalogueInput struct {
	From  string `query:"from" doc:"Shows that start at or after this instant, or this date in UTC."`
	To    string `query:"to" doc:"Shows that start before this instant, or by the end of this date in UTC."`
	Name  string `query:"name" doc:"Text that the name holds, in any case."`
	Venue string `query:"venue" doc:"Text that the venue holds, in any case."`
	Words string `query:"q" doc:"Words that the name or the venue holds, in any case and order."`
	After string `query:"after" doc:"The 'next' of the page before."`
	Limit int    `query:"limit" default:"50" minimum:"1" maximum:"1000"`
}

func (a *showsAPI) showRoutes(s *web.Server) {
	web.Route(s, "GET /events", web.Anyone, huma.Operation{OperationID: "listShows", Summary: "List shows"}, a.listShows)

	web.Route(s, "GET /events/{id}", web.Anyone, huma.Operation{OperationID: "getShow", Summary: "Read a show"},
		func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*cached[web.ShowNow], error) {
			details, err := a.live.Details(ctx, in.ShowID)
			if err != nil {
				return nil, err
			}
			details.Description = a.live.Description(ctx, details)
			return &cached[web.ShowNow]{cacheBriefly, web.ShowNowOf(details, a.sandbox)}, nil
		})
}

func (a *showsAPI) listShows(ctx context.Context, _ web.Caller, in *catalogueInput) (*cached[Catalogue], error) {
	from, badFrom := instantOrDate("from", in.From, 0)
	to, badTo := instantOrDate("to", in.To, 24*time.Hour)
	if err := cmp.Or(badFrom, badTo,
		domain.CheckText("name", in.Name, show.MaxNameLength),
		domain.CheckText("venue", in.Venue, show.MaxNameLength),
		domain.CheckText("q", in.Words, show.MaxNameLength),
		domain.CheckText("after", in.After, show.MaxNameLength),
	); err != nil {
		return nil, err
	}
	listed := a.live.Catalogue(ctx, readmodels.CatalogueQuery{
		From: from, To: to, Name: in.Name, Venue: in.Venue, Words: in.Words, After: in.After, Limit: in.Limit + 1,
	}, a.now())
	page := Catalogue{Shows: []ListedShow{}}
	if len(listed) > in.Limit {
		listed = listed[:in.Limit]
		page.Next = listed[in.Limit-1].ID
	}
	for _, l := range listed {
		page.Shows = append(page.Shows, ListedShow{Show: web.ShowOf(l.Listed, a.sandbox), Sale: l.Sale, Pauses: l.Pauses})
	}
	return &cached[Catalogue]{cacheBriefly, page}, nil
}

// instantOrDate reads a query parameter. A bare date stands for this far into it.
func instantOrDate(name, text string, intoDate time.Duration) (time.Time, error) {
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return date.Add(intoDate), nil
	}
	return web.Instant(name, text)
}
