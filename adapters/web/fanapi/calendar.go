package fanapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/calendar"
	"onsale/adapters/language"
	"onsale/adapters/web"
	"onsale/domain/shop"
)

type calendarFile struct {
	ContentType     string `header:"Content-Type"`
	CacheControl    string `header:"Cache-Control"`
	ContentLanguage string `header:"Content-Language"`
	Vary            string `header:"Vary"`
	Body            []byte
}

func (a *showsAPI) calendarRoute(s *web.Server, seller func() shop.Seller, publicURL string) {
	web.Route(s, "GET /events/{id}/"+calendar.FileName, web.Anyone, huma.Operation{
		OperationID: "getCalendarEntry", Summary: "Get a show's calendar entry", Responses: web.Sends("text/calendar"),
		Description: "Its UID never changes, and its SEQUENCE rises with each new date or venue and with a cancellation.",
	}, func(ctx context.Context, c web.Caller, in *web.ShowPath) (*calendarFile, error) {
		details, err := a.live.Details(ctx, in.ShowID)
		if err != nil {
			return nil, err
		}
		l := language.Of(c.Request)
		return &calendarFile{calendar.MediaType, cacheBriefly, l.Tag(), a.origins.Vary(language.Vary), calendar.Entry(l, in.ShowID, &details.Listing, seller(), publicURL, a.now())}, nil
	})
}
