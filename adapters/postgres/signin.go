package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain"
)

// SignInCodes is the table of one-time codes. commands.Codes states the contract.
type SignInCodes struct {
	Pool *pgxpool.Pool
}

// Add stores a code, or says how long its mailbox must wait for one.
func (c SignInCodes) Add(ctx context.Context, to domain.Email, digest []byte, guesses int, quotas []commands.Quota) (wait time.Duration, err error) {
	counts, periods := make([]int, len(quotas)), make([]time.Duration, len(quotas))
	for i, q := range quotas {
		counts[i], periods[i] = q.Count, q.Per
	}
	// A quota has room once the code that filled it has left its period.
	err = c.inTurn(ctx, to.Mailbox, &wait, `
		WITH room AS (
			SELECT greatest(now(), max(filled.created_at + q.per)) - now() AS wait
			FROM unnest($5::int[], $6::interval[]) AS q (count, per),
			LATERAL (SELECT created_at FROM personal.signin_codes WHERE mailbox = $1
			         ORDER BY created_at DESC OFFSET q.count - 1 LIMIT 1) filled),
		added AS (
			INSERT INTO personal.signin_codes (mailbox, digest, email, guesses_left)
			SELECT $1, $2, $3, $4 FROM room WHERE wait = '0')
		SELECT wait FROM room`, digest, to.Address, guesses, counts, periods)
	if err != nil {
		return 0, fmt.Errorf("store a sign-in code: %w", err)
	}
	return wait, nil
}

// Withdraw forgets a code that still has all its guesses.
func (c SignInCodes) Withdraw(ctx context.Context, mailbox string, digest []byte, guesses int) error {
	err := c.inTurn(ctx, mailbox, nil, `
		DELETE FROM personal.signin_codes WHERE mailbox = $1 AND digest = $2 AND guesses_left = $3`, digest, guesses)
	if err != nil {
		return fmt.Errorf("withdraw a sign-in code: %w", err)
	}
	return nil
}

// Redeem spends a guess, and returns the fan if it was right.
func (c SignInCodes) Redeem(ctx context.Context, mailbox string, digests [][]byte, lifetime time.Duration) (fanID uuid.UUID, ok bool, err error) {
	var found uuid.NullUUID
	err = c.inTurn(ctx, mailbox, &found, `
		WITH live AS (
			SELECT digest, email FROM personal.signin_codes
			WHERE mailbox = $1 AND guesses_left > 0 AND created_at > now() - $3::interval),
		hit AS (SELECT email FROM live WHERE digest = ANY ($2) LIMIT 1),
		spent AS (
			UPDATE personal.signin_codes SET guesses_left = CASE WHEN EXISTS (SELECT FROM hit) THEN 0 ELSE guesses_left - 1 END
			WHERE mailbox = $1 AND digest IN (SELECT digest FROM live)),
		fan AS (
			INSERT INTO personal.fans (id, email, mailbox) SELECT gen_random_uuid(), email, $1 FROM hit
			ON CONFLICT (mailbox) DO UPDATE SET email = excluded.email RETURNING id)
		SELECT (SELECT id FROM fan)`, digests, lifetime)
	if err != nil {
		return uuid.Nil, false, fmt.Errorf("check a sign-in code: %w", err)
	}
	return found.UUID, found.Valid, nil
}

// Purge deletes old codes a batch at a time. Nodes that purge at once share the work.
func (c SignInCodes) Purge(ctx context.Context, age time.Duration) error {
	const batch = 10_000
	for {
		tag, err := c.Pool.Exec(ctx, `
			DELETE FROM personal.signin_codes WHERE ctid = ANY (ARRAY(
				SELECT ctid FROM personal.signin_codes WHERE created_at < now() - $1::interval
				LIMIT $2 FOR UPDATE SKIP LOCKED))`, age, batch)
		if err != nil {
			return fmt.Errorf("delete old sign-in codes: %w", err)
		}
		if tag.RowsAffected() < batch {
			return nil
		}
	}
}

// inTurn runs a statement, whose $1 is the mailbox, under that mailbox's lock and
// in one round trip. It scans the statement's one value into result, unless that is nil.
func (c SignInCodes) inTurn(ctx context.Context, mailbox string, result any, sql string, args ...any) error {
	batch := &pgx.Batch{}
	batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	batch.Queue(`SELECT pg_advisory_xact_lock($1)`, lockKey("sign-in "+mailbox))
	statement := batch.Queue(sql, append([]any{mailbox}, args...)...)
	if result != nil {
		statement.QueryRow(func(row pgx.Row) error { return row.Scan(result) })
	}
	batch.Queue(`COMMIT`)
	return c.Pool.SendBatch(ctx, batch).Close()
}
