package fanapi

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/maypok86/otter/v2"

	"onsale/adapters/internal/gzipped"
	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
)

const (
	// catalogueLifetime is how long a node serves the same page, unless a show changes. Summaries are made half as often.
	catalogueLifetime = 250 * time.Millisecond
	catalogueBudget   = 4 << 20 // a page of 50 shows takes about 40 KiB
)

// catalogueAPI lists shows. It encodes a page once for all who ask within its lifetime.
type catalogueAPI struct {
	live    *projections.Live
	now     func() time.Time
	sandbox bool
	vary    []string
	pages   *otter.Cache[catalogueInput, *cataloguePage]
}

func newCatalogueAPI(c Config) *catalogueAPI {
	return &catalogueAPI{
		live: c.Live, now: c.Now, sandbox: c.Sandbox, vary: []string{c.Origins.Vary("Accept-Encoding")},
		pages: otter.Must(&otter.Options[catalogueInput, *cataloguePage]{
			MaximumWeight: catalogueBudget,
			Weigher: func(_ catalogueInput, p *cataloguePage) uint32 {
				return uint32(min(cap(p.plain)+4<<10, catalogueBudget))
			},
		}),
	}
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

type catalogueInput struct {
	From  string `query:"from" doc:"Shows that start at or after this instant, or this date in UTC."`
	To    string `query:"to" doc:"Shows that start before this instant, or by the end of this date in UTC."`
	Name  string `query:"name" doc:"Text that the name holds, in any case."`
	Venue string `query:"venue" doc:"Text that the venue holds, in any case."`
	Words string `query:"q" doc:"Words that the name or the venue holds, in any case and order."`
	After string `query:"after" doc:"The 'next' of the page before."`
	Limit int    `query:"limit" default:"50" minimum:"1" maximum:"1000"`
}

// cataloguePage is an encoded Catalogue.
type cataloguePage struct {
	plain   []byte
	gzipped func() []byte
	changes uint64 // Live.ShowChanges before it was made
	made    time.Time

	renewing, renewalFailed atomic.Bool
}

func (a *catalogueAPI) catalogueRoute(s *web.Server) {
	web.Route(s, "GET /events", web.Anyone, huma.Operation{
		OperationID: "listShows", Summary: "List shows", Responses: s.Responds(http.StatusOK, reflect.TypeFor[Catalogue]()),
	}, func(ctx context.Context, _ web.Caller, in *catalogueInput) (*huma.StreamResponse, error) {
		page, err := a.page(ctx, *in)
		if err != nil {
			return nil, err
		}
		return web.Raw(func(w http.ResponseWriter, r *http.Request) { a.send(w, r, page) }), nil
	})
}

// page returns the last page that was made for this input, if that is fresh or no new one can be made. While one
// request renews a page, others get the last one too, unless they would then see an old page needlessly.
func (a *catalogueAPI) page(ctx context.Context, in catalogueInput) (*cataloguePage, error) {
	last, known := a.pages.GetIfPresent(in)
	if known {
		age, unchanged := time.Since(last.made), last.changes == a.live.ShowChanges()
		switch {
		case unchanged && age < catalogueLifetime:
			return last, nil
		case last.renewing.CompareAndSwap(false, true):
			defer last.renewing.Store(false)
		case unchanged && age < 2*catalogueLifetime, last.renewalFailed.Load():
			return last, nil
		}
	}
	page, err := a.encode(context.WithoutCancel(ctx), in)
	switch {
	case err == nil:
		a.pages.Set(in, page)
	case known:
		last.renewalFailed.Store(true)
		return last, nil
	}
	return page, err
}

func (a *catalogueAPI) encode(ctx context.Context, in catalogueInput) (*cataloguePage, error) {
	q, err := in.query()
	if err != nil {
		return nil, err
	}
	changes := a.live.ShowChanges()
	listed, err := a.live.Catalogue(ctx, q, a.now())
	if err != nil {
		return nil, err
	}
	var catalogue Catalogue
	if len(listed) > in.Limit {
		listed, catalogue.Next = listed[:in.Limit], listed[in.Limit-1].ID
	}
	catalogue.Shows = make([]ListedShow, len(listed))
	for i, l := range listed {
		catalogue.Shows[i] = ListedShow{Show: web.ShowOf(l.Listed, a.sandbox), Sale: l.Sale, Pauses: l.Pauses}
	}
	var plain bytes.Buffer
	err = web.WriteJSON(&plain, catalogue)
	return &cataloguePage{plain: plain.Bytes(), gzipped: sync.OnceValue(func() []byte { return compressed(plain.Bytes()) }), changes: changes, made: time.Now()}, err
}

// query asks for one show more than the page has, to learn whether another page follows.
func (in catalogueInput) query() (readmodels.CatalogueQuery, error) {
	from, badFrom := instantOrDate("from", in.From, 0)
	to, badTo := instantOrDate("to", in.To, 24*time.Hour)
	return readmodels.CatalogueQuery{From: from, To: to, Name: in.Name, Venue: in.Venue, Words: in.Words, After: in.After, Limit: in.Limit + 1},
		cmp.Or(badFrom, badTo,
			domain.CheckText("name", in.Name, show.MaxNameLength),
			domain.CheckText("venue", in.Venue, show.MaxNameLength),
			domain.CheckText("q", in.Words, show.MaxNameLength),
			domain.CheckText("after", in.After, show.MaxNameLength))
}

// instantOrDate reads a query parameter. A bare date stands for this far into it.
func instantOrDate(name, text string, intoDate time.Duration) (time.Time, error) {
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return date.Add(intoDate), nil
	}
	return web.Instant(name, text)
}

func compressed(plain []byte) []byte {
	var out bytes.Buffer
	_ = gzipped.Write(&out, func(zip io.Writer) error { // a buffer never fails
		_, err := zip.Write(plain)
		return err
	})
	return out.Bytes()
}

var catalogueCacheControl, gzipEncoding = []string{cacheBriefly}, []string{"gzip"}

func (a *catalogueAPI) send(w http.ResponseWriter, r *http.Request, page *cataloguePage) {
	h, body := w.Header(), page.plain
	if gzipped.Accepted(r) {
		h["Content-Encoding"], body = gzipEncoding, page.gzipped()
	}
	h["Content-Type"], h["Cache-Control"], h["Vary"], h["Content-Length"] = jsonContentType, catalogueCacheControl, a.vary, []string{strconv.Itoa(len(body))}
	_, _ = w.Write(body) // it fails only if the client has gone
}
