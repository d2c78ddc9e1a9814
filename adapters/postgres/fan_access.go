package postgres

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"onsale/commands"
)

// Unlocked returns the 100 presales that a fan was last let into, newest first.
func (f Fans) Unlocked(ctx context.Context, fanID string) ([]commands.Unlocked, error) {
	if uuid.Validate(fanID) != nil {
		return nil, nil
	}
	rows, _ := f.Pool.Query(ctx, `
		SELECT split_part(phase, '.', 1), split_part(phase, '.', 2), invited, coalesce(batch, 0), at AT TIME ZONE 'UTC'
		FROM personal.unlocks JOIN secrets.presales p ON p.id = presale WHERE fan_id = $1::text::uuid ORDER BY at DESC, phase LIMIT 100`, fanID)
	unlocked, err := pgx.CollectRows(rows, pgx.RowToStructByPos[commands.Unlocked])
	if err != nil {
		return nil, fmt.Errorf("look up a fan's presales: %w", err)
	}
	return unlocked, nil
}

// eraseAccess queues the erasure of a fan's unlocks, their invitations, and the bans that name them.
// The uses of their codes stay spent. A ban's reason goes with the last ban that it was given for.
func eraseAccess(batch *pgx.Batch, fanIDs, mailboxes []string, erased *commands.Erasure) {
	batch.Queue(`DELETE FROM personal.unlocks WHERE fan_id = ANY ($1::text[]::uuid[])`, fanIDs).
		Exec(func(tag pgconn.CommandTag) error { erased.Unlocks = tag.RowsAffected(); return nil })
	batch.Queue(lockBansSQL)
	batch.Queue(banRemovedSQL+` WHERE EXISTS (SELECT FROM personal.banned_fans WHERE fan_id = ANY ($1::text[]::uuid[]))`, fanIDs)
	batch.Queue(`DELETE FROM personal.banned_fans WHERE fan_id = ANY ($1::text[]::uuid[])`, fanIDs)
	batch.Queue(`
		WITH gone AS (DELETE FROM personal.bans WHERE value = ANY ($1) OR id IN (SELECT ban FROM personal.ban_keys WHERE key = ANY ($2)) RETURNING id, request_id),
		blanked AS (
			UPDATE personal.notes n SET reason = '', reason_erased = true
			WHERE reason <> '' AND request_id IN (SELECT request_id FROM gone)
			AND NOT EXISTS (SELECT FROM personal.bans WHERE request_id = n.request_id AND id NOT IN (SELECT id FROM gone)) RETURNING 1)
		SELECT (SELECT count(*) FROM gone), (SELECT count(*) FROM blanked)`, fanIDs, mailboxes).
		QueryRow(func(row pgx.Row) error {
			var reasons int64
			err := row.Scan(&erased.Bans, &reasons)
			erased.Reasons += reasons
			return err
		})
}
