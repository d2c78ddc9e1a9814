package postgres

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/commands/gather"
	"onsale/domain"
)

// SignInCodes is the table of one-time codes. commands.Codes states the contract. New codes for different
// mailboxes share a transaction, and so do guesses.
type SignInCodes struct {
	Pool *pgxpool.Pool

	adding    gather.Queue[commands.Code, time.Duration]
	redeeming gather.Queue[commands.Guess, commands.Account]
}

// Add stores a code, or says how long its mailbox must wait for one.
func (c *SignInCodes) Add(ctx context.Context, code commands.Code, limits commands.CodeLimits) (wait time.Duration, err error) {
	return c.adding.Do(ctx, code.To.Mailbox, code, func(ctx context.Context, codes []commands.Code, waits []time.Duration) error {
		return c.addAll(ctx, codes, limits, waits)
	})
}

func (c *SignInCodes) addAll(ctx context.Context, codes []commands.Code, limits commands.CodeLimits, waits []time.Duration) error {
	var counts, guesses []int
	var periods []time.Duration
	var oneAsker, tagged []bool
	for _, q := range limits.Quotas {
		counts, periods, oneAsker = append(counts, q.Count), append(periods, q.Per), append(oneAsker, q.OneAsker)
	}
	var mailboxes, addresses []string
	var digests, longDigests, askers [][]byte
	for _, code := range codes {
		mailboxes, addresses, tagged = append(mailboxes, code.To.Mailbox), append(addresses, code.To.Address), append(tagged, code.To.Tagged())
		digests, longDigests, askers = append(digests, code.Digest), append(longDigests, code.LongDigest), append(askers, code.Asker)
		guesses = append(guesses, code.Guesses)
	}
	var n int
	var wait time.Duration
	// OFFSET 0 keeps it a look-up by mailbox. The planner could otherwise go through everyone's codes by their age.
	const earlier = `(SELECT * FROM personal.signin_codes WHERE mailbox = asked.mailbox OFFSET 0) earlier`
	// The quotas are read only for a mailbox that has a young unused code. A full quota allows another
	// code once its oldest counted code is older than the period.
	err := c.underLock(ctx, mailboxes, forEachRow([]any{&n, &wait}, func() { waits[n-1] = wait }), `
		WITH asked AS MATERIALIZED (
			SELECT asked.*, CASE WHEN unused.until > now() THEN least(unused.until, (
				SELECT greatest(now(), max(filled.created_at + q.per))
				FROM unnest($8::int[], $9::interval[], $10::boolean[]) AS q (count, per, one_asker),
				LATERAL (SELECT created_at FROM `+earlier+` WHERE asker = asked.asker OR NOT q.one_asker
				         ORDER BY created_at DESC OFFSET q.count - 1 LIMIT 1) filled)) - now() ELSE '0' END AS wait
			FROM unnest($1::text[], $2::bytea[], $3::bytea[], $4::bytea[], $5::text[], $6::int[], $7::boolean[])
			     WITH ORDINALITY AS asked (mailbox, digest, long_digest, asker, email, guesses, tagged, n),
			LATERAL (SELECT max(created_at) + $11::interval AS until FROM `+earlier+`
			         WHERE long_digest IS NOT NULL AND (asked.tagged OR strpos(email, '+') <= 1)) unused),
		added AS (
			INSERT INTO personal.signin_codes (mailbox, digest, long_digest, asker, email, guesses_left, asker_guesses_left)
			SELECT mailbox, digest, long_digest, asker, email, guesses, guesses FROM asked WHERE wait = '0')
		SELECT n, wait FROM asked WHERE wait > '0'`,
		digests, longDigests, askers, addresses, guesses, tagged, counts, periods, oneAsker, limits.LongestWait)
	if err != nil {
		return fmt.Errorf("store sign-in codes: %w", err)
	}
	return nil
}

// Withdraw forgets a code that still has all its guesses.
func (c *SignInCodes) Withdraw(ctx context.Context, code commands.Code) error {
	err := c.underLock(ctx, []string{code.To.Mailbox}, nil, `
		DELETE FROM personal.signin_codes WHERE mailbox = ANY ($1) AND digest = $2 AND guesses_left = $3 AND asker_guesses_left = $3`,
		code.Digest, code.Guesses)
	if err != nil {
		return fmt.Errorf("withdraw a sign-in code: %w", err)
	}
	return nil
}

// Redeem spends a guess, and returns the fan if it was right.
func (c *SignInCodes) Redeem(ctx context.Context, g commands.Guess) (fan commands.Account, ok bool, err error) {
	fan, err = c.redeeming.Do(ctx, g.Email.Mailbox, g, c.redeemAll)
	return fan, fan.Address != "", err
}

// redeemAll leaves the zero value for a wrong guess. It changes accounts in the order of their ids, as Languages does,
// so the two cannot deadlock.
func (c *SignInCodes) redeemAll(ctx context.Context, guesses []commands.Guess, fans []commands.Account) error {
	var mailboxes, keys, triedOn []string
	var long []bool
	var askers, tried [][]byte
	var guests []pgtype.UUID
	for _, g := range guesses {
		mailboxes, keys = append(mailboxes, g.Email.Mailbox), append(keys, strings.Join(g.Email.Mailboxes(), " "))
		long, askers, guests = append(long, g.Long), append(askers, g.Asker), append(guests, pgtype.UUID{Bytes: g.Guest.UUID, Valid: g.Guest.Valid})
		for _, digest := range g.Digests {
			triedOn, tried = append(triedOn, g.Email.Mailbox), append(tried, digest)
		}
	}
	var n int
	var fan commands.Account
	err := c.underLock(ctx, mailboxes, forEachRow([]any{&n, &fan.ID, &fan.Address}, func() { fans[n-1] = fan }), `
		WITH tried AS (SELECT * FROM unnest($6::text[], $7::bytea[])),
		codes AS MATERIALIZED (
			SELECT g.*, c.email, c.digest, own, live,
			       live AND (g.mailbox, digest) IN (TABLE tried) OR created_at > now() - $9::interval AND long_digest IS NOT NULL AND (g.mailbox, long_digest) IN (TABLE tried) AS matches
			FROM unnest($1::text[], $2::text[], $3::boolean[], $4::bytea[], $5::uuid[]) WITH ORDINALITY AS g (mailbox, keys, long, asker, guest, n),
			LATERAL (SELECT *, asker IS NOT DISTINCT FROM g.asker AS own FROM personal.signin_codes WHERE mailbox = g.mailbox OFFSET 0) c,
			LATERAL (SELECT NOT long AND created_at > now() - $8::interval AND CASE WHEN own THEN asker_guesses_left ELSE guesses_left END > 0 AS live) short),
		hit AS (
			SELECT DISTINCT ON (n) n, email, guest, account.id AS account, coalesce(account.mailbox, codes.mailbox) AS mailbox
			FROM codes LEFT JOIN LATERAL (SELECT id, mailbox `+firstAccount("string_to_array(keys, ' ')")+`) account ON true WHERE matches),
		spent AS (
			UPDATE personal.signin_codes c SET
				guesses_left = CASE WHEN used THEN 0 ELSE guesses_left - (NOT own)::int END,
				asker_guesses_left = CASE WHEN used THEN 0 ELSE asker_guesses_left - own::int END,
				long_digest = CASE WHEN NOT used THEN long_digest END
			FROM (SELECT *, n IN (SELECT n FROM hit) AS used FROM codes) codes
			WHERE c.mailbox = ANY ($1) AND c.mailbox = codes.mailbox AND c.digest = codes.digest AND (used OR live)),
		guest AS (
			SELECT DISTINCT ON (guest) n, guest AS id FROM hit WHERE guest IS NOT NULL
			AND NOT EXISTS (SELECT FROM personal.fans WHERE id = hit.guest OFFSET 0)
			AND NOT EXISTS (SELECT FROM personal.guests WHERE id = hit.guest OFFSET 0)
			AND NOT EXISTS (SELECT FROM personal.erased_fans WHERE id = hit.guest OFFSET 0)),
		fan AS (
			INSERT INTO personal.fans (id, email, mailbox)
			SELECT coalesce(guest.id, gen_random_uuid()), email, mailbox FROM hit LEFT JOIN guest USING (n) ORDER BY account, mailbox COLLATE "C"
			ON CONFLICT (mailbox) DO UPDATE SET email = excluded.email RETURNING id, email, mailbox),
		signed_in AS (SELECT n, fan.id, fan.email FROM hit JOIN fan ON fan.mailbox = hit.mailbox),
		adopted AS (
			INSERT INTO personal.guests (id, fan_id)
			SELECT guest.id, signed_in.id FROM guest JOIN signed_in USING (n) WHERE guest.id <> signed_in.id ON CONFLICT DO NOTHING)
		TABLE signed_in`,
		keys, long, askers, guests, triedOn, tried, commands.CodeLifetime, commands.LongCodeLifetime)
	if err != nil {
		return fmt.Errorf("check sign-in codes: %w", err)
	}
	return nil
}

// HasAccount reports whether any fan has this address.
func (c *SignInCodes) HasAccount(ctx context.Context, email domain.Email) (bool, error) {
	_, ok, err := Fans{Pool: c.Pool}.Find(ctx, email)
	return ok, err
}

// GuestIDs lists the guests whose orders a fan has taken.
func (c *SignInCodes) GuestIDs(ctx context.Context, fanID string) ([]string, error) {
	rows, _ := c.Pool.Query(ctx, `SELECT id::text FROM personal.guests WHERE fan_id = $1::text::uuid`, fanID)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("look up a fan's ids as a guest: %w", err)
	}
	return ids, nil
}

// Purge deletes old codes a batch at a time. Nodes that purge at once share the work.
func (c *SignInCodes) Purge(ctx context.Context, age time.Duration) error {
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

// underLock runs a statement, whose $1 is the mailboxes, under their locks and in one round trip. read gets
// its rows, unless it is nil. The locks are taken in one order, so two nodes cannot deadlock.
func (c *SignInCodes) underLock(ctx context.Context, mailboxes []string, read func(pgx.Rows) error, sql string, args ...any) error {
	locks := make([]int64, len(mailboxes))
	for i, mailbox := range mailboxes {
		locks[i] = lockKey("sign-in " + mailbox)
	}
	slices.Sort(locks)
	batch := &pgx.Batch{}
	batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	batch.Queue(`SELECT count(pg_advisory_xact_lock(key)) FROM unnest($1::bigint[]) AS key`, locks)
	statement := batch.Queue(sql, append([]any{mailboxes}, args...)...)
	if read != nil {
		statement.Query(read)
	}
	batch.Queue(`COMMIT`)
	return c.Pool.SendBatch(ctx, batch).Close()
}

func forEachRow(into []any, each func()) func(pgx.Rows) error {
	return func(rows pgx.Rows) error {
		_, err := pgx.ForEachRow(rows, into, func() error { each(); return nil })
		return err
	}
}
