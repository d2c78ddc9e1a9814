package readmodels

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// What a row of views.unsettled waits for.
const (
	OpenPayment  = "payment"
	OpenRefund   = "refund"
	FailedRefund = "failed_refund"
)

// ShowsWithWorkDue names the shows with a hold's deadline or an allocation's release before t, and
// cancelled ones that have orders left.
func (v Views) ShowsWithWorkDue(ctx context.Context, t time.Time) ([]string, error) {
	return v.ids(ctx, `
		SELECT show_id FROM views.orders WHERE status = 'held' AND held_until < $1
		UNION SELECT id FROM views.shows WHERE winding_up
		UNION SELECT id FROM views.shows WHERE release_at < $1`, t)
}

// OpenAttempts names the attempts to pay, begun before t, that have no result.
func (v Views) OpenAttempts(ctx context.Context, t time.Time) ([]string, error) {
	return v.unsettled(ctx, OpenPayment, t)
}

// OpenRefunds names the refunds, ordered before t, that have no result.
func (v Views) OpenRefunds(ctx context.Context, t time.Time) ([]string, error) {
	return v.unsettled(ctx, OpenRefund, t)
}

func (v Views) unsettled(ctx context.Context, kind string, t time.Time) ([]string, error) {
	return v.ids(ctx, `SELECT id FROM views.unsettled WHERE kind = $1 AND since < $2`, kind, t)
}

// ShowsWithUnpaidOrders names the shows in which somebody holds seats or is paying.
func (v Views) ShowsWithUnpaidOrders(ctx context.Context) ([]string, error) {
	return v.ids(ctx, `
		SELECT show_id FROM views.orders WHERE status = 'held'
		UNION SELECT split_part(id, '.', 1) FROM views.unsettled WHERE kind = $1`, OpenPayment)
}

// ShowsWithPaymentsDown names the shows that are in a processor's outage.
func (v Views) ShowsWithPaymentsDown(ctx context.Context) ([]string, error) {
	return v.ids(ctx, `SELECT id FROM views.shows WHERE payments_down`)
}

// MaxReviews bounds one answer about what waits for staff.
const MaxReviews = 200

// ForReview names the orders that wait for staff, oldest first: those under review,
// and those with a refund that has failed. An empty showID stands for every show.
func (v Views) ForReview(ctx context.Context, showID string) ([]string, error) {
	return v.ids(ctx, `
		SELECT id FROM views.orders WHERE $1 IN ('', show_id) AND id IN (
			SELECT id FROM views.orders WHERE status = 'needs_review'
			UNION SELECT split_part(id, '.', 1) || '.' || split_part(id, '.', 2) FROM views.unsettled WHERE kind = $2)
		ORDER BY held_at, id LIMIT $3`, showID, FailedRefund, MaxReviews)
}

func (v Views) ids(ctx context.Context, query string, args ...any) ([]string, error) {
	rows, _ := v.Pool.Query(ctx, query, args...)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}
