package web

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Show is a show as anyone may see it. Its times carry the venue's offset.
type Show struct {
	ID string `json:"id"`
	show.Settings
	Capacity       int  `json:"capacity"`
	Suspended      bool `json:"suspended"`
	Cancelled      bool `json:"cancelled"`
	CurrencyDigits int  `json:"currency_digits" doc:"Decimal places in the currency's minor unit."`
	TestPayments   bool `json:"test_payments" doc:"Payments go to the sandbox, and no money moves."`
}

// ShowNow is a show, and what about it changes during the sale.
type ShowNow struct {
	Show
	PaymentsDown   bool `json:"payments_down" doc:"The processor does not answer. Meanwhile holds lose no time."`
	AccessReleased bool `json:"accessible_released" doc:"Wheelchair places and companion seats are on general sale."`
}

// ListedShow is a show in the catalogue.
type ListedShow struct {
	Show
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

func (s *Server) showRoutes() {
	route(s, "GET /events", anyone, huma.Operation{OperationID: "listShows", Summary: "List shows"}, s.listShows)

	route(s, "GET /events/{id}", anyone, huma.Operation{OperationID: "getShow", Summary: "Read a show"},
		func(ctx context.Context, _ caller, in *ShowPath) (*cached[ShowNow], error) {
			details, err := s.Live.Details(ctx, in.ShowID)
			if err != nil {
				return nil, err
			}
			return &cached[ShowNow]{cacheBriefly, s.showNow(details)}, nil
		})
}

func (s *Server) listShows(ctx context.Context, _ caller, in *catalogueInput) (*cached[Catalogue], error) {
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
	listed := s.Live.Catalogue(ctx, readmodels.CatalogueQuery{
		From: from, To: to, Name: in.Name, Venue: in.Venue, Words: in.Words, After: in.After, Limit: in.Limit + 1,
	}, s.Now())
	page := Catalogue{Shows: []ListedShow{}}
	if len(listed) > in.Limit {
		listed = listed[:in.Limit]
		page.Next = listed[in.Limit-1].ID
	}
	for _, l := range listed {
		page.Shows = append(page.Shows, ListedShow{Show: s.listedShow(l.Listed), Sale: l.Sale, Pauses: l.Pauses})
	}
	return &cached[Catalogue]{cacheBriefly, page}, nil
}

// instantOrDate reads a query parameter. A bare date stands for this far into it.
func instantOrDate(name, text string, intoDate time.Duration) (time.Time, error) {
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return date.Add(intoDate), nil
	}
	return instant(name, text)
}

// instant reads a query parameter, and gives the zero time for an empty one.
func instant(name, text string) (time.Time, error) {
	// A "+" that the client did not escape arrives as a space.
	t, err := time.Parse(time.RFC3339Nano, strings.ReplaceAll(text, " ", "+"))
	if err != nil && text != "" {
		return t, domain.Refuse(domain.Invalid, "%s is %.40q; write an instant such as 2027-06-01T20:00:00+03:00", name, text)
	}
	return t, nil
}

// answerShow answers with the show that a command returned, unless it failed.
func (s *Server) answerShow(id string, l show.Listing, failed error) (*body[ShowNow], error) {
	if failed != nil {
		return nil, failed
	}
	return &body[ShowNow]{s.showOf(id, l)}, nil
}

func (s *Server) showOf(id string, l show.Listing) ShowNow {
	return s.showNow(readmodels.ListedOf(id, l))
}

func (s *Server) showNow(l readmodels.Listed) ShowNow {
	return ShowNow{Show: s.listedShow(l), PaymentsDown: l.PaymentsDown, AccessReleased: l.AccessReleased}
}

func (s *Server) listedShow(l readmodels.Listed) Show {
	digits, _ := money.Digits(l.Settings.Currency) // it was checked when the show was created
	return Show{
		ID: l.ID, Settings: inVenueTime(l.Settings), Capacity: l.Capacity, Suspended: l.Suspended, Cancelled: l.Cancelled,
		CurrencyDigits: digits, TestPayments: s.Sandbox,
	}
}

func inVenueTime(s show.Settings) show.Settings {
	zone := readmodels.Zone(s.TimeZone)
	s.StartsAt, s.OnsaleAt, s.SalesCloseAt = s.StartsAt.In(zone), s.OnsaleAt.In(zone), s.ClosesAt().In(zone)
	return s
}
