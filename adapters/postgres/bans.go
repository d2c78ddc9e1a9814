package postgres

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
)

// Bans keeps the bans, and the fans whom they cover. A trigger adds the accounts that are made later.
type Bans struct {
	Pool *pgxpool.Pool
}

// Since is the query that a node polls with. commands.BannedFans states the contract.
func (b Bans) Since(ctx context.Context, have commands.Revision) (c commands.BanChanges, err error) {
	var fans []byte
	err = b.Pool.QueryRow(ctx, `
		WITH stored (version, removed, server) AS (SELECT `+revisionColumns+` FROM ban_version),
		since AS (SELECT CASE WHEN version >= $1 AND removed = $2 AND server = $3 THEN $1 ELSE 0 END AS version FROM stored)
		SELECT stored.*, EXISTS (SELECT FROM personal.ban_keys), CASE WHEN since.version < stored.version THEN (
			SELECT string_agg(uuid_send(fan_id), '') FROM personal.banned_fans WHERE version > since.version AND version <= stored.version) END
		FROM stored, since`, have.Version, have.Removed, have.Server).
		Scan(&c.Revision.Version, &c.Revision.Removed, &c.Revision.Server, &c.ByAddress, &fans)
	if err != nil {
		return c, fmt.Errorf("read who is banned: %w", err)
	}
	c.Whole, c.Fans = !c.Revision.Extends(have), unpackFans(fans)
	return c, nil
}

// Among returns those of some fans who are banned.
func (b Bans) Among(ctx context.Context, fanIDs []uuid.UUID) ([]uuid.UUID, error) {
	rows, _ := b.Pool.Query(ctx, `SELECT DISTINCT fan_id FROM personal.banned_fans WHERE fan_id = ANY ($1)`, fanIDs)
	banned, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return nil, fmt.Errorf("look up bans: %w", err)
	}
	return banned, nil
}

const (
	// lockBansSQL waits for accounts that are being made, and holds new ones back.
	lockBansSQL = `SELECT pg_advisory_xact_lock(personal.ban_lock())`
	// banRemovedSQL has every node read the banned fans anew.
	banRemovedSQL = `UPDATE ban_version SET version = version + 1, removed = version + 1`

	selectBansSQL = `
		SELECT b.id, b.kind, b.value, (SELECT count(*) FROM personal.banned_fans WHERE ban = b.id),
		       coalesce(n.actor, ''), coalesce(n.reason, ''), b.created_at AT TIME ZONE 'UTC'
		FROM personal.bans b LEFT JOIN personal.notes n USING (request_id)`
)

// Add stores the bans first and then looks for their accounts, so that sign-ins do not wait for
// the search. Each step is one round trip.
func (b Bans) Add(ctx context.Context, requestID string, targets []commands.BanTarget) ([]commands.Ban, error) {
	var kinds, values, keys, keyValues []string
	for _, t := range targets {
		kinds, values = append(kinds, string(t.Kind)), append(values, t.Value)
		for _, key := range t.Keys {
			keys, keyValues = append(keys, key), append(keyValues, t.Value)
		}
	}
	batch := &pgx.Batch{}
	batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	batch.Queue(lockBansSQL)
	batch.Queue(`INSERT INTO personal.bans (kind, value, request_id) SELECT *, $3 FROM unnest($1::text[], $2::text[]) ON CONFLICT DO NOTHING`, kinds, values, requestID)
	batch.Queue(`INSERT INTO personal.ban_keys SELECT key, id FROM unnest($1::text[], $2::text[]) AS k (key, value) JOIN personal.bans USING (value)
		ON CONFLICT DO NOTHING`, keys, keyValues)
	batch.Queue(`COMMIT`)

	batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	batch.Queue(`UPDATE ban_version SET version = version + 1`)
	batch.Queue(`
		WITH named AS (SELECT * FROM personal.bans WHERE value = ANY ($1)),
		keys AS (SELECT key, ban, kind FROM named JOIN personal.ban_keys ON ban = named.id),
		hosts AS MATERIALIZED (
			SELECT host, ban FROM (SELECT DISTINCT split_part(mailbox, '@', 2) AS host FROM personal.fans WHERE EXISTS (SELECT FROM keys WHERE kind = 'domain')) h,
			LATERAL personal.domains_above(host) AS above JOIN keys ON key = above),
		covered (fan_id, ban) AS (
			SELECT CASE kind WHEN 'fan_id' THEN value::uuid END, id FROM named WHERE kind = 'fan_id'
			UNION ALL SELECT id, ban FROM keys JOIN personal.fans ON mailbox = key
			UNION ALL SELECT id, ban FROM hosts JOIN personal.fans ON split_part(mailbox, '@', 2) = host WHERE EXISTS (TABLE hosts))
		INSERT INTO personal.banned_fans SELECT fan_id, ban, version FROM covered, ban_version ON CONFLICT DO NOTHING`, values)
	batch.Queue(`COMMIT`)

	var bans []commands.Ban
	batch.Queue(selectBansSQL+` WHERE b.value = ANY ($1) ORDER BY b.id`, values).Query(func(rows pgx.Rows) (err error) {
		bans, err = pgx.CollectRows(rows, pgx.RowToStructByPos[commands.Ban])
		return err
	})
	if err := b.Pool.SendBatch(ctx, batch).Close(); err != nil {
		return nil, fmt.Errorf("store bans: %w", err)
	}
	return bans, nil
}

// Waiting returns the fans under some bans who hold seats or are on a waitlist.
func (b Bans) Waiting(ctx context.Context, banIDs []int64) ([]string, error) {
	rows, _ := b.Pool.Query(ctx, `
		SELECT id FROM (SELECT DISTINCT fan_id::text COLLATE "C" AS id FROM personal.banned_fans WHERE ban = ANY ($1)) banned
		WHERE EXISTS (SELECT FROM views.waitlists WHERE fan_id = banned.id AND state <> 'lapsed')
		   OR EXISTS (SELECT FROM views.orders WHERE fan_id = banned.id AND status = 'held')`, banIDs)
	fanIDs, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("find the holds of banned fans: %w", err)
	}
	return fanIDs, nil
}

// Lift ends one ban.
func (b Bans) Lift(ctx context.Context, banID int64) (found bool, err error) {
	batch := &pgx.Batch{}
	batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	batch.Queue(lockBansSQL)
	batch.Queue(banRemovedSQL)
	batch.Queue(`DELETE FROM personal.bans WHERE id = $1`, banID).Exec(func(tag pgconn.CommandTag) error { found = tag.RowsAffected() > 0; return nil })
	batch.Queue(`COMMIT`)
	if err := b.Pool.SendBatch(ctx, batch).Close(); err != nil {
		return false, fmt.Errorf("lift a ban: %w", err)
	}
	return found, nil
}

// List returns a page of bans.
func (b Bans) List(ctx context.Context, q commands.BanQuery) ([]commands.Ban, error) {
	var target commands.BanTarget
	var fanID *string
	if q.Covering != nil {
		if target = *q.Covering; target.Kind == commands.BanOfFan {
			fanID = &target.Value
		}
	}
	rows, _ := b.Pool.Query(ctx, selectBansSQL+`
		WHERE ($1::bigint = 0 OR b.id < $1) AND ($3 OR b.id IN (
			SELECT ban FROM personal.banned_fans WHERE fan_id = ANY ($4::text::uuid || ARRAY(SELECT id FROM personal.fans WHERE mailbox = ANY ($5)))
			UNION SELECT ban FROM personal.ban_keys
			WHERE key = ANY ($5 || ARRAY(SELECT personal.domains_above(regexp_replace(k, '.*@', '')) FROM unnest($5::text[]) AS k))))
		ORDER BY b.id DESC LIMIT $2`, q.Before, q.Limit, q.Covering == nil, fanID, target.Keys)
	bans, err := pgx.CollectRows(rows, pgx.RowToStructByPos[commands.Ban])
	if err != nil {
		return nil, fmt.Errorf("list bans: %w", err)
	}
	return bans, nil
}
