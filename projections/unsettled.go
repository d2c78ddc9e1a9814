package projections

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// unsettled lists the attempts and refunds that have no result. Most begin and end
// within one page, and never reach the table.
type unsettled struct {
	open  map[string]unsettledRow // as the page leaves them
	stale []string                // rows from earlier pages that it ends or replaces
}

type unsettledRow struct {
	id, kind string
	since    time.Time
}

func (u *unsettled) see(_ string, f domain.Fact) error {
	if u.open == nil {
		u.open = map[string]unsettledRow{}
	}
	begin := func(id, kind string) { u.open[id] = unsettledRow{id, kind, f.At} }
	switch e := f.Event.(type) {
	case *show.PaymentStarted:
		begin(e.AttemptID, readmodels.OpenPayment)
	case *show.PaymentFailed:
		u.end(e.AttemptID)
	case *show.PaymentSucceeded:
		u.end(e.AttemptID)
	case *show.RefundOrdered:
		begin(e.RefundID, readmodels.OpenRefund)
	case *show.RefundSettled:
		u.end(e.RefundID)
	case *show.RefundWithheld:
		u.end(e.RefundID)
	case *show.RefundReleased:
		begin(e.RefundID, readmodels.OpenRefund)
	case *show.RefundFailed:
		u.end(e.RefundID)
		begin(e.RefundID, readmodels.FailedRefund)
	case *show.RefundRetried:
		u.end(e.RefundID)
		begin(e.RefundID, readmodels.OpenRefund)
	default:
		return errNotMine
	}
	return nil
}

func (u *unsettled) end(id string) {
	if _, here := u.open[id]; !here {
		u.stale = append(u.stale, id)
	}
	delete(u.open, id)
}

func (u *unsettled) write(ctx context.Context, tx pgx.Tx) error {
	if len(u.stale) > 0 {
		if _, err := tx.Exec(ctx, `DELETE FROM unsettled WHERE id = ANY ($1)`, u.stale); err != nil {
			return err
		}
	}
	return copyRows(ctx, tx, "unsettled", []string{"id", "kind", "since"}, slices.Collect(maps.Values(u.open)),
		func(r unsettledRow) []any { return []any{r.id, r.kind, r.since} })
}
