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
func (c SignInCodes) Add(ctx context.Context, code commands.Code, limits commands.CodeLimits) (wait time.Duration, err error) {
	var counts []int
	var periods []time.Duration
	var oneAsker []bool
	for _, q := range limits.Quotas {
		counts, periods, oneAsker = append(counts, q.Count), append(periods, q.Per), append(oneAsker, q.OneAsker)
	}
	// A full quota allows another code once its oldest counted code is older than the period.
	err = c.underLock(ctx, code.To.Mailbox, []any{&wait}, `
		WITH quotas AS (
			SELECT greatest(now(), max(filled.created_at + q.per)) AS until
			FROM unnest($7::int[], $8::interval[], $9::boolean[]) AS q (count, per, one_asker),
			LATERAL (SELECT created_at FROM personal.signin_codes WHERE mailbox = $1 AND (asker = $4 OR NOT q.one_asker)
			         ORDER BY created_at DESC OFFSET q.count - 1 LIMIT 1) filled),
		unused AS (
			SELECT greatest(now(), max(created_at) + $10::interval) AS until FROM personal.signin_codes
			WHERE mailbox = $1 AND long_digest IS NOT NULL AND ($11 OR strpos(email, '+') <= 1)),
		room AS (SELECT least(quotas.until, unused.until) - now() AS wait FROM quotas, unused),
		added AS (
			INSERT INTO personal.signin_codes (mailbox, digest, long_digest, asker, email, guesses_left, asker_guesses_left)
			SELECT $1, $2, $3, $4, $5, $6, $6 FROM room WHERE wait = '0')
		SELECT wait FROM room`,
		code.Digest, code.LongDigest, code.Asker, code.To.Address, code.Guesses, counts, periods, oneAsker, limits.LongestWait, code.To.Tagged())
	if err != nil {
		return 0, fmt.Errorf("store a sign-in code: %w", err)
	}
	return wait, nil
}

// Withdraw forgets a code that still has all its guesses.
func (c SignInCodes) Withdraw(ctx context.Context, code commands.Code) error {
	err := c.underLock(ctx, code.To.Mailbox, nil, `
		DELETE FROM personal.signin_codes WHERE mailbox = $1 AND digest = $2 AND guesses_left = $3 AND asker_guesses_left = $3`,
		code.Digest, code.Guesses)
	if err != nil {
		return fmt.Errorf("withdraw a sign-in code: %w", err)
	}
	return nil
}

// Redeem spends a guess, and returns the fan if it was right.
func (c SignInCodes) Redeem(ctx context.Context, g commands.Guess) (fan commands.Account, ok bool, err error) {
	var id uuid.NullUUID
	err = c.underLock(ctx, g.Email.Mailbox, []any{&id, &fan.Address}, `
		WITH codes AS (SELECT *, asker IS NOT DISTINCT FROM $4 AS own FROM personal.signin_codes WHERE mailbox = $1),
		short AS (
			SELECT * FROM codes
			WHERE NOT $3 AND created_at > now() - $5::interval AND CASE WHEN own THEN asker_guesses_left ELSE guesses_left END > 0),
		hit AS (
			SELECT email FROM short WHERE digest = ANY ($2)
			UNION ALL SELECT email FROM codes WHERE long_digest = ANY ($2) AND created_at > now() - $6::interval
			LIMIT 1),
		missed AS (
			UPDATE personal.signin_codes c
			SET guesses_left = c.guesses_left - (NOT own)::int, asker_guesses_left = c.asker_guesses_left - own::int
			FROM short WHERE c.mailbox = $1 AND c.digest = short.digest AND NOT EXISTS (SELECT FROM hit)),
		used AS (
			UPDATE personal.signin_codes SET guesses_left = 0, asker_guesses_left = 0, long_digest = NULL
			WHERE mailbox = $1 AND EXISTS (SELECT FROM hit)),
		guest AS (
			SELECT id FROM (SELECT $7::uuid AS id) visitor WHERE id IS NOT NULL
			AND NOT EXISTS (SELECT FROM personal.fans WHERE id = visitor.id)
			AND NOT EXISTS (SELECT FROM personal.guests WHERE id = visitor.id)
			AND NOT EXISTS (SELECT FROM personal.erased_fans WHERE id = visitor.id)),
		fan AS (
			INSERT INTO personal.fans (id, email, mailbox)
			SELECT coalesce((SELECT id FROM guest), gen_random_uuid()), email, coalesce((SELECT mailbox `+firstAccount("$8")+`), $1) FROM hit
			ON CONFLICT (mailbox) DO UPDATE SET email = excluded.email RETURNING id, email),
		adopted AS (
			INSERT INTO personal.guests (id, fan_id) SELECT guest.id, fan.id FROM guest, fan WHERE guest.id <> fan.id ON CONFLICT DO NOTHING)
		SELECT (SELECT id FROM fan), coalesce((SELECT email FROM fan), '')`,
		g.Digests, g.Long, g.Asker, commands.CodeLifetime, commands.LongCodeLifetime, g.Guest, g.Email.Mailboxes())
	if err != nil {
		return fan, false, fmt.Errorf("check a sign-in code: %w", err)
	}
	fan.ID = id.UUID
	return fan, id.Valid, nil
}

// HasAccount reports whether any fan has this address.
func (c SignInCodes) HasAccount(ctx context.Context, email domain.Email) (bool, error) {
	_, ok, err := Fans(c).Find(ctx, email)
	return ok, err
}

// GuestIDs lists the guests whose orders a fan has taken.
func (c SignInCodes) GuestIDs(ctx context.Context, fanID string) ([]string, error) {
	rows, _ := c.Pool.Query(ctx, `SELECT id::text FROM personal.guests WHERE fan_id = $1::text::uuid`, fanID)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("look up a fan's ids as a guest: %w", err)
	}
	return ids, nil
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

// underLock runs a statement, whose $1 is the mailbox, under that mailbox's lock and
// in one round trip. It scans the statement's one row into results, if there are any.
func (c SignInCodes) underLock(ctx context.Context, mailbox string, results []any, sql string, args ...any) error {
	batch := &pgx.Batch{}
	batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	batch.Queue(`SELECT pg_advisory_xact_lock($1)`, lockKey("sign-in "+mailbox))
	statement := batch.Queue(sql, append([]any{mailbox}, args...)...)
	if results != nil {
		statement.QueryRow(func(row pgx.Row) error { return row.Scan(results...) })
	}
	batch.Queue(`COMMIT`)
	return c.Pool.SendBatch(ctx, batch).Close()
}
