package readmodels

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Listed is a show without its plan.
type Listed struct {
	ID string
	show.Listing
	Capacity int
}

// ListedOf leaves a show's plan out, and keeps where that puts the stage.
func ListedOf(showID string, l show.Listing) Listed {
	listed := Listed{ID: showID, Listing: l, Capacity: len(l.Plan.Seats)}
	listed.Plan, listed.Settings.Stage = nil, new(l.Stage())
	return listed
}

// CatalogueEntry is a show in the catalogue.
type CatalogueEntry struct {
	Listed
	Sale   *Sale // nil while it is not known
	Pauses []line.Cause
}

// CatalogueQuery filters and pages the catalogue. Zero values filter nothing.
type CatalogueQuery struct {
	From, To    time.Time // the show starts at or after From, and before To
	Name, Venue string    // holds this text, in any case
	Words       string    // the name or the venue holds each of them
	After       string    // the id of the last show on the page before
	Limit       int
}

// Matcher returns the query's filter.
func (q CatalogueQuery) Matcher() func(*show.Settings) bool {
	name, venue, words := strings.ToLower(q.Name), strings.ToLower(q.Venue), strings.Fields(strings.ToLower(q.Words))
	holds := func(text, part string) bool { return part == "" || strings.Contains(strings.ToLower(text), part) }
	return func(s *show.Settings) bool {
		return !s.StartsAt.Before(q.From) && (q.To.IsZero() || s.StartsAt.Before(q.To)) && holds(s.Name, name) && holds(s.Venue, venue) &&
			!slices.ContainsFunc(words, func(word string) bool { return !holds(s.Name, word) && !holds(s.Venue, word) })
	}
}

// EachShow visits every show that was created up to the cursor that it returns, with the
// settings and those flags that the catalogue's view has.
func (v Views) EachShow(ctx context.Context, visit func(Listed)) (upTo domain.Cursor, err error) {
	if err := v.Pool.QueryRow(ctx, `SELECT cursor FROM views.checkpoint`).Scan(&upTo); err != nil {
		return "", fmt.Errorf("read the views' checkpoint: %w", err)
	}
	var l Listed
	var presentation show.Presentation
	rows, _ := v.Pool.Query(ctx, `SELECT id, settings, phases, tariff, tariff_version, after_sale, presentation, capacity, suspended, cancelled, payments_down FROM views.shows`)
	_, err = pgx.ForEachRow(rows, []any{&l.ID, &l.Settings, &l.Phases, &l.Tariff, &l.TariffVersion, &l.AfterSale, &presentation, &l.Capacity, &l.Suspended, &l.Cancelled, &l.PaymentsDown}, func() error {
		l.Present(presentation)
		visit(l)
		l, presentation = Listed{}, show.Presentation{} // or the next row's prices would be read into this one's
		return nil
	})
	if err != nil {
		return "", fmt.Errorf("read the catalogue: %w", err)
	}
	return upTo, nil
}

// Description returns a show's description as the catalogue's view has it.
func (v Views) Description(ctx context.Context, showID string) (string, error) {
	var p show.Presentation
	if err := v.Pool.QueryRow(ctx, `SELECT presentation FROM views.shows WHERE id = $1`, showID).Scan(&p); err != nil {
		return "", fmt.Errorf("read a show's description: %w", err)
	}
	return p.Description, nil
}
