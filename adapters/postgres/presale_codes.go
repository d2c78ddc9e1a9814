package postgres

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain"
)

// PresaleCodes keeps the digests of presales' codes. commands.CodeStore states the contract.
type PresaleCodes struct {
	Pool *pgxpool.Pool
}

const batchColumns = `b.id, b.label, b.generated, b.uses, b.codes, b.used, b.created_at AT TIME ZONE 'UTC', b.revoked_at AT TIME ZONE 'UTC'`

func batchFields(b *commands.CodeBatch) []any {
	return []any{&b.ID, &b.Label, &b.Generated, &b.Uses, &b.Codes, &b.Used, &b.CreatedAt, &b.RevokedAt}
}

// Key returns the key of a presale's digests, and makes it the first time.
func (c PresaleCodes) Key(ctx context.Context, phaseID string) ([]byte, error) {
	_, key, err := presaleRow(ctx, c.Pool, phaseID)
	return key, err
}

func presaleRow(ctx context.Context, pool *pgxpool.Pool, phaseID string) (id int32, key []byte, err error) {
	key = make([]byte, 32)
	_, _ = rand.Read(key) // it never fails
	_, err = pool.Exec(ctx, `
		INSERT INTO secrets.presales (phase, key) SELECT $1, $2 WHERE NOT EXISTS (SELECT FROM secrets.presales WHERE phase = $1)
		ON CONFLICT DO NOTHING`, phaseID, key)
	if err == nil {
		err = pool.QueryRow(ctx, `SELECT id, key FROM secrets.presales WHERE phase = $1`, phaseID).Scan(&id, &key)
	}
	if err != nil {
		return 0, nil, fmt.Errorf("read a presale's key: %w", err)
	}
	return id, key, nil
}

// presaleChange is a transaction in which staff change one presale. They run one at a time.
type presaleChange struct {
	pgx.Tx
	presale int32
}

func changePresale(ctx context.Context, pool *pgxpool.Pool, phaseID string, change func(presaleChange) error) error {
	presale, _, err := presaleRow(ctx, pool, phaseID)
	if err != nil {
		return err
	}
	return pgx.BeginTxFunc(ctx, pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		// The time-out frees the locks of a node that has frozen.
		_, err := tx.Exec(ctx, `SELECT set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock($1)`, lockKey("presale "+phaseID))
		if err != nil {
			return err
		}
		return change(presaleChange{tx, presale})
	})
}

// nextVersion stops the presale's unlocks until the transaction ends, so slow work comes before it.
func (c presaleChange) nextVersion(ctx context.Context, removes bool) (version int64, err error) {
	err = c.QueryRow(ctx, `
		UPDATE secrets.presales SET version = version + 1, removed = CASE WHEN $2 THEN version + 1 ELSE removed END
		WHERE id = $1 RETURNING version`, c.presale, removes).Scan(&version)
	return version, err
}

// Add stores a batch. Fans go on unlocking meanwhile.
func (c PresaleCodes) Add(ctx context.Context, phaseID string, b commands.NewBatch) (stored commands.CodeBatch, err error) {
	err = changePresale(ctx, c.Pool, phaseID, func(tx presaleChange) error {
		var content []byte
		switch err := tx.QueryRow(ctx, `SELECT `+batchColumns+`, content FROM secrets.code_batches b WHERE presale = $1 AND request = $2`,
			tx.presale, b.Request).Scan(append(batchFields(&stored), &content)...); {
		case errors.Is(err, pgx.ErrNoRows):
			stored, err = tx.addBatch(ctx, b)
			return err
		case err != nil:
			return err
		case !bytes.Equal(content, b.Content):
			return domain.Refuse(domain.KeyReused, "this Idempotency-Key was used for other codes")
		case stored.RevokedAt != nil:
			return domain.Refuse(domain.KeyReused, "this request made batch %d, which has been revoked; send it with a new Idempotency-Key", stored.ID)
		}
		return nil
	})
	if err != nil && domain.CodeOf(err) == "" {
		err = fmt.Errorf("store a presale's codes: %w", err)
	}
	return stored, err
}

func (c presaleChange) addBatch(ctx context.Context, b commands.NewBatch) (stored commands.CodeBatch, err error) {
	var knownBytes, revivedBytes []byte
	var codes, batches int
	err = c.QueryRow(ctx, `
		SELECT * FROM (SELECT coalesce(sum(codes) FILTER (WHERE revoked_at IS NULL), 0), count(*) FROM secrets.code_batches WHERE presale = $1) counts, (
			SELECT string_agg(int8send(digest), ''), string_agg(int8send(digest), '') FILTER (
				WHERE NOT revoked AND batch IN (SELECT id FROM secrets.code_batches WHERE presale = $1 AND revoked_at IS NOT NULL))
			FROM secrets.presale_codes WHERE presale = $1 AND digest = ANY ($2)) known`,
		c.presale, bigints(b.Digests)).Scan(&codes, &batches, &knownBytes, &revivedBytes)
	if err != nil {
		return stored, err
	}
	known, revived := unpackDigests(knownBytes), unpackDigests(revivedBytes)
	slices.Sort(known)
	fresh := slices.DeleteFunc(slices.Clone(b.Digests), func(d commands.CodeDigest) bool {
		_, found := slices.BinarySearch(known, d)
		return found
	})
	switch size := len(fresh) + len(revived); {
	case codes+size > commands.MaxPresaleCodes:
		return stored, domain.Refuse(domain.TooLarge, "this presale has %d codes, and may have %d; revoke a batch first", codes, commands.MaxPresaleCodes)
	case batches >= commands.MaxCodeBatches:
		return stored, domain.Refuse(domain.TooLarge, "this presale has %d batches of codes, which is the limit", batches)
	}
	err = c.QueryRow(ctx, `
		INSERT INTO secrets.code_batches AS b (presale, request, content, label, generated, uses, codes) VALUES ($1, $2, $3, $4, $5, $6, $7)
		RETURNING `+batchColumns, c.presale, b.Request, b.Content, b.Label, b.Generated, b.Uses, len(fresh)+len(revived)).Scan(batchFields(&stored)...)
	if err != nil {
		return stored, err
	}
	row := []any{c.presale, stored.ID, nil}
	_, err = c.CopyFrom(ctx, pgx.Identifier{"secrets", "presale_codes"}, []string{"presale", "batch", "digest"},
		pgx.CopyFromSlice(len(fresh), func(i int) ([]any, error) {
			row[2] = int64(fresh[i])
			return row, nil
		}))
	if err != nil {
		return stored, err
	}
	if _, err := c.Exec(ctx, `UPDATE secrets.presale_codes SET batch = $3 WHERE presale = $1 AND digest = ANY ($2)`, c.presale, bigints(revived), stored.ID); err != nil {
		return stored, err
	}
	version, err := c.nextVersion(ctx, false)
	if err == nil {
		_, err = c.Exec(ctx, `UPDATE secrets.code_batches SET version = $2 WHERE id = $1`, stored.ID, version)
	}
	return stored, err
}

// bigints converts to a type that pgx encodes without reflection.
func bigints(digests []commands.CodeDigest) []int64 {
	numbers := make([]int64, len(digests))
	for i, d := range digests {
		numbers[i] = int64(d)
	}
	return numbers
}

// Revoke counts codes that were revoked before too, so that a repeat answers alike.
func (c PresaleCodes) Revoke(ctx context.Context, phaseID string, codes []commands.CodeDigest, batch int64, lockOut bool) (r commands.Revoked, err error) {
	err = changePresale(ctx, c.Pool, phaseID, func(tx presaleChange) error {
		if _, err := tx.nextVersion(ctx, true); err != nil {
			return err
		}
		if lockOut {
			if err := tx.returnUses(ctx, codes, batch); err != nil {
				return err
			}
		}
		// A condition, and no join: that could compare every two unlocks that are newer than the planner's statistics.
		const theirs = `$4 AND presale = $1 AND (batch = $3 OR digest IN (SELECT unnest($2::bigint[])))`
		var found bool
		err := tx.QueryRow(ctx, `
			WITH single AS (UPDATE secrets.presale_codes SET revoked = true WHERE presale = $1 AND digest = ANY ($2) RETURNING 1),
			whole AS (UPDATE secrets.code_batches SET revoked_at = coalesce(revoked_at, now()) WHERE presale = $1 AND id = $3 RETURNING codes),
			kept AS (UPDATE personal.unlocks SET digest = NULL, batch = NULL, last_use = false WHERE `+theirs+` AND invited),
			locked AS (DELETE FROM personal.unlocks WHERE `+theirs+` AND NOT invited RETURNING 1)
			SELECT (SELECT count(*) FROM single) + coalesce((SELECT codes FROM whole), 0), (SELECT count(*) FROM locked), EXISTS (TABLE whole)`,
			tx.presale, bigints(codes), batch, lockOut).Scan(&r.Codes, &r.LockedOut, &found)
		if err == nil && batch != 0 && !found {
			err = domain.Refuse(domain.NotFound, "this presale has no batch %d", batch)
		}
		return err
	})
	if err != nil && domain.CodeOf(err) == "" {
		err = fmt.Errorf("revoke a presale's codes: %w", err)
	}
	return r, err
}

// returnUses gives back to each code the uses of the fans who are about to be locked out.
func (c presaleChange) returnUses(ctx context.Context, codes []commands.CodeDigest, batch int64) error {
	_, err := c.Exec(ctx, `
		UPDATE secrets.presale_codes c SET used = c.used - theirs.uses FROM (
			SELECT digest, count(*) AS uses FROM personal.unlocks
			WHERE presale = $1 AND (batch = $3 OR digest IN (SELECT unnest($2::bigint[]))) GROUP BY digest) theirs
		WHERE c.presale = $1 AND c.digest = theirs.digest`, c.presale, bigints(codes), batch)
	return err
}

// Batches returns a page of batches, and the counts of the whole presale.
func (c PresaleCodes) Batches(ctx context.Context, phaseID string, before int64, limit int) (batches []commands.CodeBatch, n commands.PresaleCounts, err error) {
	const presale = `(SELECT id FROM secrets.presales WHERE phase = $1)`
	rows, _ := c.Pool.Query(ctx, `SELECT `+batchColumns+` FROM secrets.code_batches b
		WHERE presale = `+presale+` AND ($2::bigint = 0 OR id < $2) ORDER BY id DESC LIMIT $3`, phaseID, before, limit)
	if batches, err = pgx.CollectRows(rows, pgx.RowToStructByPos[commands.CodeBatch]); err == nil {
		err = c.Pool.QueryRow(ctx, `
			SELECT (SELECT coalesce(sum(codes), 0) FROM secrets.code_batches WHERE presale = `+presale+` AND revoked_at IS NULL),
			       count(digest), count(*) FILTER (WHERE invited) FROM personal.unlocks WHERE presale = `+presale, phaseID).Scan(&n.Codes, &n.Unlocked, &n.Invited)
	}
	if err != nil {
		return nil, n, fmt.Errorf("list a presale's codes: %w", err)
	}
	return batches, n, nil
}

// Find looks one code up.
func (c PresaleCodes) Find(ctx context.Context, phaseID string, code commands.CodeDigest) (r commands.CodeRecord, ok bool, err error) {
	err = c.Pool.QueryRow(ctx, `
		SELECT `+batchColumns+`, c.used, c.revoked OR b.revoked_at IS NOT NULL,
		       ARRAY(SELECT fan_id FROM personal.unlocks WHERE c.used > 0 AND presale = c.presale AND digest = c.digest ORDER BY version, fan_id LIMIT 100)
		FROM secrets.presale_codes c JOIN secrets.code_batches b ON b.id = c.batch
		WHERE c.presale = (SELECT id FROM secrets.presales WHERE phase = $1) AND c.digest = $2`, phaseID, int64(code)).
		Scan(append(batchFields(&r.Batch), &r.Used, &r.Revoked, &r.Fans)...)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return r, false, fmt.Errorf("look a presale's code up: %w", err)
	}
	return r, err == nil, nil
}
