package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// CouponCodes keeps the codes of coupons.
type CouponCodes struct {
	Pool *pgxpool.Pool
}

// Reserve returns the id of the coupon with this code, and draws one for a new code.
func (c CouponCodes) Reserve(ctx context.Context, showID, code string) (couponID string, err error) {
	err = c.Pool.QueryRow(ctx, `
		INSERT INTO secrets.coupon_codes AS c (show_id, code) VALUES ($1, $2)
		ON CONFLICT (show_id, code) DO UPDATE SET code = c.code RETURNING coupon_id::text`, showID, code).Scan(&couponID)
	if err != nil {
		return "", fmt.Errorf("store a coupon's code: %w", err)
	}
	return couponID, nil
}

// Find returns the id of the coupon with this code, or "".
func (c CouponCodes) Find(ctx context.Context, showID, code string) (couponID string, err error) {
	err = c.Pool.QueryRow(ctx, `
		SELECT coalesce((SELECT coupon_id::text FROM secrets.coupon_codes WHERE show_id = $1 AND code = $2), '')`, showID, code).Scan(&couponID)
	if err != nil {
		return "", fmt.Errorf("look a coupon up: %w", err)
	}
	return couponID, nil
}

// List returns a show's codes, by coupon id.
func (c CouponCodes) List(ctx context.Context, showID string) (map[string]string, error) {
	codes := map[string]string{}
	var id, code string
	rows, _ := c.Pool.Query(ctx, `SELECT coupon_id::text, code FROM secrets.coupon_codes WHERE show_id = $1`, showID)
	_, err := pgx.ForEachRow(rows, []any{&id, &code}, func() error {
		codes[id] = code
		return nil
	})
	return codes, err
}
