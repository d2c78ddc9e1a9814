package readmodels

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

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

// ShowRow is a show with the settings and those flags that the SQL view has.
type ShowRow struct {
	Listed
	Version int64 // of the last event that changed them
}

// TakeFlagsFrom adds what the view lacks, from a listing of the same show.
func (r *ShowRow) TakeFlagsFrom(l *show.Listing) {
	r.FirstOnsaleAt, r.Reschedules, r.PreviousStart = l.FirstOnsaleAt, l.Reschedules, l.PreviousStart
	r.RoomClosed, r.RoomSoldOut, r.AccessReleased = l.RoomClosed, l.RoomSoldOut, l.AccessReleased
}

// Shows returns the rows of those shows that the view has, in no order.
func (v Views) Shows(ctx context.Context, showIDs []string) ([]ShowRow, error) {
	rows, _ := v.Pool.Query(ctx, `
		SELECT id, version, plan_version, settings, phases, tariff, tariff_version, after_sale, presentation, capacity, suspended, cancelled, payments_down
		FROM views.shows WHERE id = ANY ($1)`, showIDs)
	shows, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (r ShowRow, err error) {
		var presentation show.Presentation
		err = row.Scan(&r.ID, &r.Version, &r.PlanVersion, &r.Settings, &r.Phases, &r.Tariff, &r.TariffVersion, &r.AfterSale, &presentation,
			&r.Capacity, &r.Suspended, &r.Cancelled, &r.PaymentsDown)
		r.Present(presentation)
		return r, err
	})
	if err != nil {
		return nil, fmt.Errorf("read shows: %w", err)
	}
	return shows, nil
}

// ListingVersions returns the Version of each of these shows that the view has.
func (v Views) ListingVersions(ctx context.Context, showIDs []string) (versions map[string]int64, err error) {
	err = v.Pool.QueryRow(ctx, `SELECT json_object_agg(id, version) FROM views.shows WHERE id = ANY ($1)`, showIDs).Scan(&versions)
	return versions, err
}

// NearestShows names up to limit shows: those from a day ago on, and if there is room, the latest before that.
func (v Views) NearestShows(ctx context.Context, limit int) ([]string, error) {
	return v.ids(ctx, `
		(SELECT id FROM views.shows WHERE starts_at >= now() - interval '1 day' ORDER BY starts_at LIMIT $1)
		UNION ALL (SELECT id FROM views.shows WHERE starts_at < now() - interval '1 day' ORDER BY starts_at DESC LIMIT $1)
		LIMIT $1`, limit)
}

// ShowsWithPicture names up to limit shows that have this picture.
func (v Views) ShowsWithPicture(ctx context.Context, digest string, limit int) ([]string, error) {
	return v.ids(ctx, `SELECT id FROM views.shows WHERE presentation ->> 'picture' = $1 LIMIT $2`, digest, limit)
}

// Description returns a show's description as the catalogue's view has it.
func (v Views) Description(ctx context.Context, showID string) (string, error) {
	var p show.Presentation
	if err := v.Pool.QueryRow(ctx, `SELECT presentation FROM views.shows WHERE id = $1`, showID).Scan(&p); err != nil {
		return "", fmt.Errorf("read a show's description: %w", err)
	}
	return p.Description, nil
}
