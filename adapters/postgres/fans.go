package postgres

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/domain"
)

// Fans is the table of accounts, the only link between a fan's id and a person.
type Fans struct {
	Pool *pgxpool.Pool
}

// Register returns the fan behind each address, in order, and makes those who
// are new.
func (f Fans) Register(ctx context.Context, emails []domain.Email) ([]uuid.UUID, error) {
	typed, mailboxes := make([]string, len(emails)), make([]string, len(emails))
	for i, email := range emails {
		typed[i], mailboxes[i] = email.Address, email.Mailbox
	}
	// Inserting in one order keeps overlapping calls from deadlocking.
	_, err := f.Pool.Exec(ctx, `
		INSERT INTO personal.fans (id, email, mailbox)
		SELECT gen_random_uuid(), email, mailbox FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS e (email, mailbox, n)
		ORDER BY mailbox COLLATE "C", n ON CONFLICT (mailbox) DO NOTHING`, typed, mailboxes)
	if err != nil {
		return nil, fmt.Errorf("register fans: %w", err)
	}
	rows, _ := f.Pool.Query(ctx, `
		SELECT (SELECT id FROM personal.fans WHERE mailbox = e.mailbox)
		FROM unnest($1::text[]) WITH ORDINALITY AS e (mailbox, n) ORDER BY n`, mailboxes)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return nil, fmt.Errorf("register fans: %w", err)
	}
	return ids, nil
}
