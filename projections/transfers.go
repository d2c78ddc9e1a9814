package projections

import (
	"context"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

// transfers has a row for each offer of a ticket.
type transfers struct {
	batch pgx.Batch
}

func (t *transfers) see(showID string, f domain.Fact) error {
	const end = `UPDATE transfers SET state = $2, ended_at = $3 WHERE id = $1`
	switch e := f.Event.(type) {
	case *show.TransferOffered:
		t.batch.Queue(`
			INSERT INTO transfers (id, order_id, show_id, ticket_id, from_fan_id, to_fan_id, state, offered_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			e.TransferID, e.OrderID, showID, e.TicketID, e.FromID, e.ToID, string(show.OnOffer), f.At)
	case *show.TransferEnded:
		t.batch.Queue(end, e.TransferID, string(e.Reason), f.At)
	case *show.TransferAccepted:
		t.batch.Queue(end, e.TransferID, string(show.Accepted), f.At)
	default:
		return errNotMine
	}
	return nil
}

func (t *transfers) write(ctx context.Context, tx pgx.Tx) error { return send(ctx, tx, &t.batch) }
