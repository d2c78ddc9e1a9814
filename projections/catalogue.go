package projections

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"onsale/domain"
	"onsale/domain/show"
)

type catalogue struct {
	batch        pgx.Batch
	mayBeWoundUp bool
}

func (c *catalogue) see(showID string, f domain.Fact) error {
	switch e := f.Event.(type) {
	case *show.Created:
		c.batch.Queue(`INSERT INTO shows (id, name, venue, starts_at, settings, capacity) VALUES ($1, $2, $3, $4, $5, $6)`,
			showID, e.Settings.Name, e.Settings.Venue, e.Settings.StartsAt, e.Settings, e.Capacity)
	case *show.Corrected:
		c.batch.Queue(`UPDATE shows SET name = $2, venue = $3, starts_at = $4, settings = $5 WHERE id = $1`,
			showID, e.Settings.Name, e.Settings.Venue, e.Settings.StartsAt, e.Settings)
	case *show.PlanChanged:
		c.batch.Queue(`UPDATE shows SET capacity = $2 WHERE id = $1`, showID, e.Capacity)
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
	default:
		if show.StatusAfter(e) == "" {
			return errNotMine
		}
		c.mayBeWoundUp = true // the last order may end in any way, a plain expiry too
	}
	return nil
}

func (c *catalogue) write(ctx context.Context, tx pgx.Tx) error {
	if c.mayBeWoundUp {
		c.batch.Queue(`
			UPDATE shows SET winding_up = false WHERE winding_up AND NOT EXISTS (
				SELECT FROM orders WHERE ` + ofShow("shows.id") + ` AND status IN ('held', 'paying', 'paid', 'needs_review'))`)
	}
	return send(ctx, tx, &c.batch)
}
