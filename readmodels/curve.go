package readmodels

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

// MaxCurvePoints bounds a sales curve.
const MaxCurvePoints = 200

// CurvePoint is how sales stood at a moment.
type CurvePoint struct {
	At      time.Time `json:"at"`
	Tickets int64     `json:"tickets" doc:"Issued and not void."`
	Amount  int64     `json:"amount" doc:"What those tickets cost."`
}

// SalesCurve returns the running totals of a show's tickets, oldest first. Half of
// its points are spread evenly over time and half over tickets, so that neither a
// rush of minutes nor the weeks after it lose their shape.
func (v Views) SalesCurve(ctx context.Context, showID string) ([]CurvePoint, error) {
	// A ticket's id starts with its show's and a dot, and the slash follows the dot.
	rows, _ := v.Pool.Query(ctx, `
		WITH changes AS (
			SELECT at, sum(sign) AS tickets, sum(sign * price) AS amount
			FROM views.tickets, LATERAL (VALUES (issued_at, 1), (voided_at, -1)) AS c (at, sign)
			WHERE id > $1 || '.' AND id < $1 || '/' AND at IS NOT NULL GROUP BY at
		), buckets AS (
			SELECT *, ntile($2) OVER (ORDER BY at) AS by_count, floor($2 * date_part('epoch', at - min(at) OVER ())
				/ (date_part('epoch', max(at) OVER () - min(at) OVER ()) + 1)) AS by_time
			FROM changes
		)
		SELECT max(at) AT TIME ZONE 'UTC', (sum(sum(tickets)) OVER w)::bigint, (sum(sum(amount)) OVER w)::bigint
		FROM buckets GROUP BY by_count, by_time WINDOW w AS (ORDER BY max(at)) ORDER BY 1`, showID, MaxCurvePoints/2)
	points, err := pgx.CollectRows(rows, pgx.RowToStructByPos[CurvePoint])
	if err != nil {
		return nil, fmt.Errorf("read the sales curve: %w", err)
	}
	return points, nil
}
