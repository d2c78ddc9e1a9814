package projections

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

type catalogue struct {
	batch        pgx.Batch
	versions     map[string]int64 // of the last event that changed each show's listing
	mayBeWoundUp bool
}

func (c *catalogue) see(showID string, f domain.Fact) error {
	if changesListing(f.Event) {
		c.versions[showID] = f.Version
	}
	switch e := f.Event.(type) {
	case *show.Created:
		c.batch.Queue(`INSERT INTO shows (id, name, venue, starts_at, settings, capacity) VALUES ($1, $2, $3, $4, $5, $6)`,
			showID, e.Settings.Name, e.Settings.Venue, e.Settings.StartsAt, e.Settings, e.Capacity)
		c.index(showID, &e.Settings)
	case *show.Corrected:
		c.batch.Queue(`UPDATE shows SET name = $2, venue = $3, starts_at = $4, settings = $5 WHERE id = $1`,
			showID, e.Settings.Name, e.Settings.Venue, e.Settings.StartsAt, e.Settings)
		c.index(showID, &e.Settings)
	case *show.PlanChanged:
		c.batch.Queue(`UPDATE shows SET capacity = $2, plan_version = $3 WHERE id = $1`, showID, e.Capacity, e.PlanVersion)
	case *show.PhasesSet:
		_, releaseAt := e.NextRelease()
		c.batch.Queue(`UPDATE shows SET phases = $2, release_at = $3 WHERE id = $1`, showID, e.Phases, zeronull.Timestamptz(releaseAt))
	case *show.TariffSet:
		c.batch.Queue(`UPDATE shows SET tariff = $2, tariff_version = $3 WHERE id = $1`, showID, e.Tariff, e.Version)
	case *show.AfterSaleSet:
		c.batch.Queue(`UPDATE shows SET after_sale = $2 WHERE id = $1`, showID, e.AfterSale)
	case *show.PresentationSet:
		c.batch.Queue(`UPDATE shows SET presentation = $2 WHERE id = $1`, showID, e.Presentation)
	case *show.SalesSuspended:
		c.batch.Queue(`UPDATE shows SET suspended = true WHERE id = $1`, showID)
	case *show.SalesResumed:
		c.batch.Queue(`UPDATE shows SET suspended = false WHERE id = $1`, showID)
	case *show.PaymentsInterrupted:
		c.batch.Queue(`UPDATE shows SET payments_down = true WHERE id = $1`, showID)
	case *show.PaymentsRestored:
		c.batch.Queue(`UPDATE shows SET payments_down = false WHERE id = $1`, showID)
	case *show.Cancelled:
		c.batch.Queue(`UPDATE shows SET cancelled = true, winding_up = true WHERE id = $1`, showID)
		c.mayBeWoundUp = true
	case *show.Rescheduled, *show.RoomClosed, *show.RoomReopened, *show.AccessibleSeatsReleased: // only the version changes
	default:
		if show.StatusAfter(e) == "" {
			return errNotMine
		}
		c.mayBeWoundUp = true // the last order may end in any way, a plain expiry too
	}
	return nil
}

// index notes what a show is ordered and searched by.
func (c *catalogue) index(showID string, s *show.Settings) {
	name, venue := domain.SearchText(s.Name), domain.SearchText(s.Venue)
	c.batch.Queue(`
		INSERT INTO catalogue AS c VALUES ($1, $2, $3, $4, array_to_tsvector(coalesce($5::text[], '{}'))) ON CONFLICT (show_id) DO UPDATE
		SET starts_at = excluded.starts_at, name = excluded.name, venue = excluded.venue, pieces = excluded.pieces WHERE c <> excluded`,
		showID, s.StartsAt, name, venue, readmodels.PiecesOf(name, venue))
}

func (c *catalogue) write(ctx context.Context, tx pgx.Tx) error {
	for showID, version := range c.versions {
		c.batch.Queue(`UPDATE shows SET version = $2 WHERE id = $1`, showID, version)
	}
	if c.mayBeWoundUp {
		c.batch.Queue(`
			UPDATE shows SET winding_up = false WHERE winding_up AND NOT EXISTS (
				SELECT FROM orders WHERE ` + ofShow("shows.id") + ` AND status IN ('held', 'paying', 'paid', 'needs_review'))`)
	}
	return send(ctx, tx, &c.batch)
}
