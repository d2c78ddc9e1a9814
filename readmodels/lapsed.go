package readmodels

import (
	"context"
	"fmt"
	"time"

	"onsale/domain"
)

// ShowsWithLapsedHolds returns the views' checkpoint, and each show that at that point may have had a hold
// whose deadline is not after t. Those include the shows whose views have stopped.
func (v Views) ShowsWithLapsedHolds(ctx context.Context, t time.Time) (showIDs []string, checkpoint domain.Cursor, err error) {
	err = v.Pool.QueryRow(ctx, `
		SELECT array(SELECT show_id FROM views.orders WHERE status = 'held' AND held_until <= $1 UNION SELECT show_id FROM views.stopped), cursor
		FROM views.checkpoint`, t).Scan(&showIDs, &checkpoint)
	if err != nil {
		return nil, "", fmt.Errorf("find the holds that have lapsed: %w", err)
	}
	return showIDs, checkpoint, nil
}
