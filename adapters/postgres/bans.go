package postgres

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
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
		WITH stored (version, removed, server) AS (SELECT `+revisionColumns+` FROM personal.ban_version),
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
