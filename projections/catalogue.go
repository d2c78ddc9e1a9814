package projections

import (
	"context"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

type catalogue struct {
	batch pgx.Batch
}

func (c *catalogue) see(showID string, f domain.Fact) error {
	switch e := f.Event.(type) {
	case *show.Created:
		c.batch.Queue(`INSERT INTO shows (id, name, venue, starts_at, settings, capacity) VALUES ($1, $2, $3, $4, $5, $6)`,
			showID, e.Settings.Name, e.Settings.Venue, e.Settings.StartsAt, e.Settings, e.Capacity)
	case *show.Corrected:
		c.batch.Queue(`UPDATE shows SET name = $2, venue = $3, starts_at = $4, settings = $5 WHERE id = $1`,
			showID, e.Settings.Name, e.Settings.Venue, e.Settings.StartsAt, e.Settings)
	case *show.SalesSuspended:
		c.batch.Queue(`UPDATE shows SET suspended = true WHERE id = $1`, showID)
	case *show.SalesResumed:
		c.batch.Queue(`UPDATE shows SET suspended = false WHERE id = $1`, showID)
	}
	return nil
}

func (c *catalogue) write(ctx context.Context, tx pgx.Tx) error {
	if c.batch.Len() == 0 {
		return nil
	}
	return tx.SendBatch(ctx, &c.batch).Close()
}
