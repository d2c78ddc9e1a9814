package postgres

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
)

// Unlocks keeps who has unlocked which presale. commands.UnlockStore states the contract.
type Unlocks struct {
	Pool *pgxpool.Pool
}

// revisionColumns are those of a commands.Revision.
const revisionColumns = `version, removed, (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint`

var oneSnapshot = pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}

// Revisions is the query that a node polls with.
func (u Unlocks) Revisions(ctx context.Context, phaseIDs []string) (map[string]commands.Revision, error) {
	revisions := map[string]commands.Revision{}
	var id string
	var r commands.Revision
	rows, _ := u.Pool.Query(ctx, `SELECT phase, `+revisionColumns+` FROM secrets.presales WHERE phase = ANY ($1)`, phaseIDs)
	_, err := pgx.ForEachRow(rows, []any{&id, &r.Version, &r.Removed, &r.Server}, func() error {
		revisions[id] = r
		return nil
	})
	return revisions, err
}

// Since reads lists as strings of bytes, which is several times faster than a row for each item.
func (u Unlocks) Since(ctx context.Context, phaseID string, have commands.Revision) (c commands.PresaleChanges, err error) {
	var fans, codes, usedUp, lastUses []byte
	err = pgx.BeginTxFunc(ctx, u.Pool, oneSnapshot, func(tx pgx.Tx) error {
		var presale int32
		err := tx.QueryRow(ctx, `SELECT id, key, `+revisionColumns+` FROM secrets.presales WHERE phase = $1`, phaseID).
			Scan(&presale, &c.Key, &c.Revision.Version, &c.Revision.Removed, &c.Revision.Server)
		if c.Whole = !c.Revision.Extends(have); err != nil {
			return err
		}
		if c.Whole {
			have.Version = 0
		}
		// An older unlock may have used up a code that has been added again since, with more uses.
		return tx.QueryRow(ctx, `
			SELECT fans.*, codes.* FROM (
				SELECT string_agg(uuid_send(fan_id), ''), string_agg(int8send(digest), '') FILTER (WHERE last_use AND NOT $3)
				FROM personal.unlocks WHERE presale = $1 AND version > $2
			) fans, (
				SELECT string_agg(int8send(digest), ''), string_agg(int8send(digest), '') FILTER (WHERE c.used >= b.uses)
				FROM secrets.code_batches b, LATERAL (SELECT digest, used FROM secrets.presale_codes WHERE batch = b.id AND NOT revoked OFFSET 0) c
				WHERE b.presale = $1 AND b.version > $2 AND b.revoked_at IS NULL
			) codes`, presale, have.Version, c.Whole).Scan(&fans, &lastUses, &codes, &usedUp)
	})
	if err != nil && !errors.Is(err, pgx.ErrNoRows) { // a restore may have lost the presale
		return c, fmt.Errorf("read a presale's codes and unlocks: %w", err)
	}
	c.Fans, c.Codes, c.UsedUp = unpackFans(fans), unpackDigests(codes), unpackDigests(append(usedUp, lastUses...))
	return c, nil
}

func unpackFans(packed []byte) []uuid.UUID {
	ids := make([]uuid.UUID, len(packed)/16)
	for i := range ids {
		ids[i] = uuid.UUID(packed[16*i:])
	}
	return ids
}

func unpackDigests(packed []byte) []commands.CodeDigest {
	digests := make([]commands.CodeDigest, len(packed)/8)
	for i := range digests {
		digests[i] = commands.CodeDigest(binary.BigEndian.Uint64(packed[8*i:])) //nolint:gosec // the same 64 bits
	}
	return digests
}

// redeemSQL ranks the claims on each code, and grants as many as the code has uses left. It runs
// under the lock on the presale's row. Each LIMIT keeps a look-up on its index, however stale the statistics are.
const redeemSQL = `
	WITH p AS (SELECT id, version FROM secrets.presales WHERE phase = $1),
	claims AS (
		SELECT a.*, code.batch, code.uses_left, unlock.fan_id IS NOT NULL AS already,
		       row_number() OVER (PARTITION BY a.digest, unlock.fan_id IS NULL ORDER BY a.n) AS rank
		FROM p CROSS JOIN unnest($2::uuid[], $3::bigint[]) WITH ORDINALITY AS a (fan_id, digest, n)
		LEFT JOIN LATERAL (SELECT fan_id FROM personal.unlocks WHERE fan_id = a.fan_id AND presale = p.id LIMIT 1) unlock ON true
		LEFT JOIN LATERAL (
			SELECT c.batch, (SELECT uses FROM secrets.code_batches WHERE id = c.batch AND revoked_at IS NULL) - c.used AS uses_left
			FROM secrets.presale_codes c WHERE c.presale = p.id AND c.digest = a.digest AND NOT c.revoked LIMIT 1) code ON true),
	granted AS (SELECT * FROM claims WHERE NOT already AND rank <= uses_left),
	unlocked AS (
		INSERT INTO personal.unlocks (fan_id, presale, last_use, version, digest, batch)
		SELECT fan_id, p.id, rank = uses_left, p.version, digest, batch FROM granted, p),
	spent AS (
		INSERT INTO secrets.presale_codes AS c (presale, digest, batch, used) SELECT p.id, digest, batch, count(*) FROM granted, p GROUP BY 1, 2, 3
		ON CONFLICT (presale, digest) DO UPDATE SET used = c.used + excluded.used),
	counted AS (
		UPDATE secrets.code_batches b SET used = b.used + g.uses FROM (SELECT batch, count(*) AS uses FROM granted GROUP BY 1) g WHERE b.id = g.batch)
	SELECT array_agg(CASE WHEN already OR rank <= uses_left THEN $4::int WHEN uses_left IS NULL THEN $5::int ELSE $6::int END ORDER BY n) FROM claims`

// Redeem takes one round trip, so a node that freezes cannot keep the presale's lock.
func (u Unlocks) Redeem(ctx context.Context, phaseID string, claims []commands.Claim) (r commands.Redemption, err error) {
	fans, digests := make([][16]byte, len(claims)), make([]int64, len(claims))
	for i, claim := range claims {
		fans[i], digests[i] = claim.Fan, int64(claim.Code)
	}
	var outcomes []int
	batch := &pgx.Batch{}
	batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	batch.Queue(`UPDATE secrets.presales SET version = version + 1 WHERE phase = $1 RETURNING version`, phaseID).
		QueryRow(func(row pgx.Row) error { return row.Scan(&r.Version) })
	batch.Queue(redeemSQL, phaseID, fans, digests, int(commands.ClaimGranted), int(commands.ClaimUnknown), int(commands.ClaimUsedUp)).
		QueryRow(func(row pgx.Row) error { return row.Scan(&outcomes) })
	batch.Queue(`COMMIT`)
	// A node enrols before it reads anything, so one that is not here yet will find these unlocks.
	batch.Queue(`SELECT count(DISTINCT node) = 1 FROM secrets.key_readers`).QueryRow(func(row pgx.Row) error { return row.Scan(&r.Alone) })
	if err := u.Pool.SendBatch(ctx, batch).Close(); err != nil {
		return r, fmt.Errorf("store unlocks: %w", err)
	}
	for _, outcome := range outcomes {
		r.Outcomes = append(r.Outcomes, commands.ClaimOutcome(outcome))
	}
	return r, nil
}
