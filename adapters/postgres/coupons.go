package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/domain"
)

// CouponCodes keeps the codes of coupons, and matches them as people type them.
type CouponCodes struct {
	Pool *pgxpool.Pool
}

// Reserve returns the id of the coupon with this code, and makes a new id for a new code.
func (c CouponCodes) Reserve(ctx context.Context, showID, code string) (couponID string, err error) {
	err = pgx.BeginFunc(ctx, c.Pool, func(tx pgx.Tx) error {
		// A unique index on the folded code is not possible, because older codes may already fold alike.
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, lockKey("coupon "+showID+" "+domain.FoldCode(code))); err != nil {
			return err
		}
		if couponID, err = findCoupon(ctx, tx, showID, code); err != nil || couponID != "" {
			return err
		}
		return tx.QueryRow(ctx, `INSERT INTO secrets.coupon_codes (show_id, code, folded) VALUES ($1, $2, $3) RETURNING coupon_id::text`,
			showID, code, domain.FoldCode(code)).Scan(&couponID)
	})
	if err != nil {
		return "", fmt.Errorf("store a coupon's code: %w", err)
	}
	return couponID, nil
}

// Find returns the id of the coupon with this code, or "".
func (c CouponCodes) Find(ctx context.Context, showID, code string) (string, error) {
	couponID, err := findCoupon(ctx, c.Pool, showID, code)
	if err != nil {
		return "", fmt.Errorf("look a coupon up: %w", err)
	}
	return couponID, nil
}

type couponStore interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// findCoupon prefers an exact match, so two older codes that fold alike each keep their own coupon.
func findCoupon(ctx context.Context, db couponStore, showID, code string) (couponID string, err error) {
	for {
		var unfolded bool
		err = db.QueryRow(ctx, `
			SELECT EXISTS (SELECT FROM secrets.coupon_codes WHERE show_id = $1 AND folded IS NULL), coalesce((
				SELECT coupon_id::text FROM secrets.coupon_codes WHERE show_id = $1 AND folded = $3
				ORDER BY code <> $2, code <> $3, code LIMIT 1), '')`, showID, code, domain.FoldCode(code)).Scan(&unfolded, &couponID)
		if err != nil || !unfolded {
			return couponID, err
		}
		if err := foldOlderCodes(ctx, db, showID); err != nil {
			return "", err
		}
	}
}

// foldOlderCodes works in batches, so a request that is cut short has still made progress.
func foldOlderCodes(ctx context.Context, db couponStore, showID string) error {
	rows, _ := db.Query(ctx, `SELECT code FROM secrets.coupon_codes WHERE show_id = $1 AND folded IS NULL LIMIT 5000`, showID)
	codes, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	folded := make([]string, len(codes))
	for i, code := range codes {
		folded[i] = domain.FoldCode(code)
	}
	_, err = db.Exec(ctx, `
		WITH locked AS (SELECT code FROM secrets.coupon_codes WHERE show_id = $1 AND code = ANY ($2) AND folded IS NULL ORDER BY code FOR UPDATE)
		UPDATE secrets.coupon_codes c SET folded = f.folded FROM locked JOIN unnest($2::text[], $3::text[]) AS f (code, folded) USING (code)
		WHERE c.show_id = $1 AND c.code = f.code`, showID, codes, folded)
	return err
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
