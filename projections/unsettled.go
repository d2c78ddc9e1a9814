package projections

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

// unsettled lists the attempts and refunds that wait for the processor. Most
// begin and end within one page, and never reach the table.
type unsettled struct {
	begun map[string]time.Time
	ended []string
}

func (u *unsettled) see(_ string, f domain.Fact) error {
	switch e := f.Event.(type) {
	case *show.PaymentStarted:
		u.begin(e.AttemptID, f.At)
	case *show.PaymentFailed:
		u.end(e.AttemptID)
	case *show.PaymentSucceeded:
		u.end(e.AttemptID)
	case *show.RefundOrdered:
		u.begin(e.RefundID, f.At)
	case *show.RefundSettled:
		u.end(e.RefundID)
	}
	return nil
}

func (u *unsettled) begin(id string, at time.Time) {
	if u.begun == nil {
		u.begun = map[string]time.Time{}
	}
	u.begun[id] = at
}

func (u *unsettled) end(id string) {
	if _, here := u.begun[id]; !here {
		u.ended = append(u.ended, id)
	}
	delete(u.begun, id)
}

func (u *unsettled) write(ctx context.Context, tx pgx.Tx) error {
	if len(u.ended) > 0 {
		if _, err := tx.Exec(ctx, `DELETE FROM unsettled WHERE id = ANY ($1)`, u.ended); err != nil {
			return err
		}
	}
	return copyRows(ctx, tx, "unsettled", []string{"id", "since"}, slices.Collect(maps.Keys(u.begun)),
		func(id string) []any { return []any{id, u.begun[id]} })
}
