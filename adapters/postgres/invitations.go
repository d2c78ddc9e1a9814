package postgres

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain"
)

// invitationsAtOnce keeps each transaction short, since fans cannot unlock during one.
const invitationsAtOnce = 10_000

// Invitations keeps an invitation as an unlock of the address's account, so that the address is
// stored in one place only. commands.InvitationStore states the contract.
type Invitations struct {
	Pool *pgxpool.Pool
}

// Invite stores a long list in parts. After a failure, the same call finishes it.
func (v Invitations) Invite(ctx context.Context, phaseID string, emails []domain.Email) (added int64, err error) {
	for part := range slices.Chunk(emails, invitationsAtOnce) {
		fanIDs, err := Fans(v).Register(ctx, part)
		if err != nil {
			return added, err
		}
		err = changePresale(ctx, v.Pool, phaseID, func(tx presaleChange) error {
			version, err := tx.nextVersion(ctx, false)
			if err != nil {
				return err
			}
			tag, err := tx.Exec(ctx, `
				INSERT INTO personal.unlocks AS u (fan_id, presale, invited, version) SELECT DISTINCT unnest($1::uuid[]), $2::int, true, $3::bigint
				ON CONFLICT (fan_id, presale) DO UPDATE SET invited = true WHERE NOT u.invited`, fanIDs, tx.presale, version)
			added += tag.RowsAffected()
			return err
		})
		if err != nil {
			return added, fmt.Errorf("store invitations: %w", err)
		}
	}
	return added, nil
}

// Withdraw leaves the accounts, which only an erasure removes.
func (v Invitations) Withdraw(ctx context.Context, phaseID string, emails []domain.Email) (ended int64, err error) {
	var mailboxes []string
	for _, email := range emails {
		mailboxes = append(mailboxes, email.Mailboxes()...)
	}
	err = changePresale(ctx, v.Pool, phaseID, func(tx presaleChange) error {
		if _, err := tx.nextVersion(ctx, true); err != nil {
			return err
		}
		// The ids go in as a list. With a join, the planner compares each with every invitation that was added since its last statistics.
		var fanIDs [][16]byte
		if err := tx.QueryRow(ctx, `SELECT array(SELECT id FROM personal.fans WHERE mailbox = ANY ($1))`, mailboxes).Scan(&fanIDs); err != nil {
			return err
		}
		return tx.QueryRow(ctx, `
			WITH kept AS (UPDATE personal.unlocks SET invited = false WHERE presale = $1 AND invited AND digest IS NOT NULL AND fan_id = ANY ($2) RETURNING 1),
			locked AS (DELETE FROM personal.unlocks WHERE presale = $1 AND digest IS NULL AND fan_id = ANY ($2) RETURNING 1)
			SELECT (SELECT count(*) FROM kept) + (SELECT count(*) FROM locked)`, tx.presale, fanIDs).Scan(&ended)
	})
	if err != nil {
		return 0, fmt.Errorf("withdraw invitations: %w", err)
	}
	return ended, nil
}

// List returns a page of invitations.
func (v Invitations) List(ctx context.Context, phaseID string, after uuid.UUID, limit int) ([]commands.Invitation, error) {
	rows, _ := v.Pool.Query(ctx, `
		SELECT u.fan_id, f.email, u.at AT TIME ZONE 'UTC' FROM personal.unlocks u JOIN personal.fans f ON f.id = u.fan_id
		WHERE u.presale = (SELECT id FROM secrets.presales WHERE phase = $1) AND u.invited AND u.fan_id > $2 ORDER BY u.fan_id LIMIT $3`, phaseID, after, limit)
	invitations, err := pgx.CollectRows(rows, pgx.RowToStructByPos[commands.Invitation])
	if err != nil {
		return nil, fmt.Errorf("list invitations: %w", err)
	}
	return invitations, nil
}
