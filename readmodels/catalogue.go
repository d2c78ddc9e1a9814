package readmodels

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"onsale/domain"
	"onsale/domain/show"
)

// Listed is a show in the catalogue.
type Listed struct {
	ID        string
	Settings  show.Settings
	Capacity  int
	Suspended bool
	Cancelled bool
}

// CatalogueQuery filters and pages the catalogue. Zero values filter nothing.
type CatalogueQuery struct {
	From, To    time.Time // the show starts at or after From, and before To
	Name, Venue string    // holds this text, in any case
	After       string    // the id of the last show on the page before
	Limit       int
}

// Catalogue returns shows in order of their start.
func (v Views) Catalogue(ctx context.Context, q CatalogueQuery) ([]Listed, error) {
	rows, _ := v.Pool.Query(ctx, `
		SELECT id, settings, capacity, suspended, cancelled FROM views.shows
		WHERE ($1::timestamptz IS NULL OR starts_at >= $1) AND ($2::timestamptz IS NULL OR starts_at < $2)
		  AND strpos(lower(name), lower($3)) > 0 AND strpos(lower(venue), lower($4)) > 0
		  AND ($5 = '' OR (starts_at, id) > (SELECT starts_at, id FROM views.shows WHERE id = $5))
		ORDER BY starts_at, id LIMIT $6`,
		zeronull.Timestamptz(q.From), zeronull.Timestamptz(q.To), q.Name, q.Venue, q.After, q.Limit)
	shows, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Listed])
	if err != nil {
		return nil, fmt.Errorf("read the catalogue: %w", err)
	}
	return shows, nil
}

// ShowIDs names every show that was created up to the cursor that it returns.
func (v Views) ShowIDs(ctx context.Context) (ids []string, upTo domain.Cursor, err error) {
	err = v.Pool.QueryRow(ctx, `SELECT array(SELECT id FROM views.shows), cursor FROM views.checkpoint`).Scan(&ids, &upTo)
	if err != nil {
		return nil, "", fmt.Errorf("read the catalogue: %w", err)
	}
	return ids, upTo, nil
}
