package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"onsale/commands/wait"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// unansweredFor is how long after its last try a request may still be retried.
	unansweredFor = 24 * time.Hour
	// runningFor is how long an identical request waits for a running try. After that, the try's
	// node is assumed dead and the request is treated as its retry.
	runningFor  = 3 * time.Second
	runningPoll = 20 * time.Millisecond
)

// Unanswered keeps an idempotency key for each request that came without one,
// until its caller has been told the outcome. All nodes share it.
type Unanswered struct {
	Pool *pgxpool.Pool
}

// Begin returns the key of an identical request whose caller was not told its outcome, or else a
// new key. Identical requests run one at a time, because whether a request is a retry depends on
// how the previous one ended.
func (u Unanswered) Begin(ctx context.Context, fingerprint []byte, requestID string) (key string, err error) {
	_, err = u.Pool.Exec(ctx, `DELETE FROM personal.unanswered_requests WHERE tried_at < now() - $1::interval`, unansweredFor)
	for err == nil {
		err = u.Pool.QueryRow(ctx, `
			INSERT INTO personal.unanswered_requests AS earlier (fingerprint, key, request_id) VALUES ($1, $2, $2)
			ON CONFLICT (fingerprint) DO UPDATE SET request_id = $2, tried_at = now(), running = true
			WHERE NOT earlier.running OR earlier.tried_at NOT BETWEEN now() - $3::interval AND now() + $3::interval
			RETURNING key`, fingerprint, requestID, runningFor).Scan(&key)
		if err == nil {
			return key, nil
		}
		if errors.Is(err, pgx.ErrNoRows) {
			err = wait.For(ctx, runningPoll)
		}
	}
	return "", fmt.Errorf("find a request's idempotency key: %w", err)
}

// End ends a try. The key is forgotten if the caller was told the outcome, and is
// otherwise kept for a retry. It does nothing once a later try has begun.
func (u Unanswered) End(ctx context.Context, fingerprint []byte, requestID string, told bool) error {
	statement := `UPDATE personal.unanswered_requests SET running = false`
	if told {
		statement = `DELETE FROM personal.unanswered_requests`
	}
	if _, err := u.Pool.Exec(ctx, statement+` WHERE fingerprint = $1 AND request_id = $2`, fingerprint, requestID); err != nil {
		return fmt.Errorf("end a request's try: %w", err)
	}
	return nil
}
