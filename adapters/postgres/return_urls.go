package postgres

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

// ReturnURLs is the table of where fans go after paying. commands.ReturnStore states the contract.
type ReturnURLs struct {
	Pool *pgxpool.Pool
}

// Set replaces or removes an attempt's URL.
func (u ReturnURLs) Set(ctx context.Context, attemptID, fanID, returnURL string) error {
	_, err := u.Pool.Exec(ctx, `
		WITH removed AS (DELETE FROM personal.return_urls WHERE attempt_id = $1 AND $3 = '')
		INSERT INTO personal.return_urls (attempt_id, fan_id, url) SELECT $1, (SELECT id FROM personal.fans WHERE id = $2::text::uuid), $3 WHERE $3 <> ''
		ON CONFLICT (attempt_id) DO UPDATE SET url = excluded.url`, attemptID, fanID, returnURL)
	if err != nil {
		return fmt.Errorf("store a return URL: %w", err)
	}
	return nil
}

// Get takes any text, since the id comes from a URL.
func (u ReturnURLs) Get(ctx context.Context, attemptID string) (returnURL string, err error) {
	if strings.ContainsFunc(attemptID, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", nil
	}
	err = u.Pool.QueryRow(ctx, `SELECT coalesce((SELECT url FROM personal.return_urls WHERE attempt_id = $1), '')`, attemptID).Scan(&returnURL)
	if err != nil {
		return "", fmt.Errorf("read a return URL: %w", err)
	}
	return returnURL, nil
}

// Purge deletes the URLs older than age.
func (u ReturnURLs) Purge(ctx context.Context, age time.Duration) error {
	if _, err := u.Pool.Exec(ctx, `DELETE FROM personal.return_urls WHERE at < now() - $1::interval`, age); err != nil {
		return fmt.Errorf("delete old return URLs: %w", err)
	}
	return nil
}
