package readmodels

import (
	"context"
	"slices"
	"strings"
)

// FanOrderIDs names up to limit of a fan's orders, those that ended unpaid too,
// though these are the first to be left out. An empty showID stands for every show.
func (v Views) FanOrderIDs(ctx context.Context, fanID, showID string, limit int) ([]string, error) {
	return v.ids(ctx, `SELECT id FROM views.orders WHERE fan_id = $1 AND $2 IN ('', show_id)
		ORDER BY status IN ('expired', 'released', 'superseded'), held_at DESC, id LIMIT $3`, fanID, showID, limit)
}

// OrdersStartingWith names up to limit orders whose id, after its show's, has this start, of six characters
// or more. In the chosen show, which may be empty, case does not matter.
func (v Views) OrdersStartingWith(ctx context.Context, start, showID string, limit int) ([]string, error) {
	// With a LIMIT, the planner might walk the whole table in place of the index.
	ids, err := v.ids(ctx, `
		SELECT id FROM views.orders WHERE lower(left(split_part(id, '.', 2), 6)) = left($2, 6)
			AND (starts_with(id, show_id || '.' || $1) OR show_id = $3 AND starts_with(lower(split_part(id, '.', 2)), $2))`,
		start, strings.ToLower(start), showID)
	slices.Sort(ids)
	return ids[:min(len(ids), limit)], err
}
