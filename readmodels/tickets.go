package readmodels

import (
	"context"
	"fmt"
)

// DoubleSales counts the tickets that were issued for a seat which had a live one
// already. Anything but zero is a broken promise.
func (v Views) DoubleSales(ctx context.Context) (n int, err error) {
	if err := v.Pool.QueryRow(ctx, `SELECT count(*) FROM views.tickets WHERE double_sale`).Scan(&n); err != nil {
		return 0, fmt.Errorf("count double sales: %w", err)
	}
	return n, nil
}
