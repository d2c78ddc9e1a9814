package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"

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
	typed, mailboxes, keys := make([]string, len(emails)), make([]string, len(emails)), make([]string, len(emails))
	for i, email := range emails {
		typed[i], mailboxes[i], keys[i] = email.Address, email.Mailbox, strings.Join(email.Mailboxes(), " ")
	}
	account := firstAccount("string_to_array(e.keys, ' ')")
	// Inserting in one order keeps overlapping calls from deadlocking.
	_, err := f.Pool.Exec(ctx, `
		INSERT INTO personal.fans (id, email, mailbox)
		SELECT gen_random_uuid(), email, mailbox FROM unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY AS e (email, mailbox, keys, n)
		WHERE (SELECT id `+account+`) IS NULL
		ORDER BY mailbox COLLATE "C", n ON CONFLICT (mailbox) DO NOTHING`, typed, mailboxes, keys)
	if err != nil {
		return nil, fmt.Errorf("register fans: %w", err)
	}
	rows, _ := f.Pool.Query(ctx, confirmReads+`
		SELECT id FROM unnest($1::text[]) WITH ORDINALITY AS e (keys, n), LATERAL (SELECT id `+account+`) fan ORDER BY n`, keys)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	switch {
	case err != nil:
		return nil, fmt.Errorf("register fans: %w", err)
	case len(ids) < len(emails):
		return nil, domain.Refuse(domain.Unavailable, "one of these fans was being erased; try again")
	}
	return ids, nil
}

// firstAccount returns the FROM clause of a query for one account: that of the first of an Email's
// Mailboxes that has an account. keys is SQL for the array of mailboxes.
func firstAccount(keys string) string {
	return `FROM unnest(` + keys + `::text[]) WITH ORDINALITY AS key (mailbox, rank),
		LATERAL (SELECT id FROM personal.fans WHERE mailbox = key.mailbox LIMIT 1) account ORDER BY rank LIMIT 1`
}

// Find returns the fan behind any spelling of an address.
func (f Fans) Find(ctx context.Context, email domain.Email) (id uuid.UUID, ok bool, err error) {
	return findFan[uuid.UUID](f.Pool.QueryRow(ctx, `SELECT id `+firstAccount("$1"), email.Mailboxes()))
}

func findFan[T any](row pgx.Row) (value T, ok bool, err error) {
	switch err := row.Scan(&value); {
	case errors.Is(err, pgx.ErrNoRows):
		return value, false, nil
	case err != nil:
		return value, false, fmt.Errorf("look up a fan: %w", err)
	}
	return value, true, nil
}
