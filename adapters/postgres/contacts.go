package postgres

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"onsale/commands"
	"onsale/commands/gather"
)

// Contact returns where a fan's mail goes, and in which language. An erased fan has no
// address, nor has a guest who has not signed in.
func (f Fans) Contact(ctx context.Context, fanID string) (c commands.Contact, ok bool, err error) {
	found := make([]commands.Contact, 1)
	err = f.contacts(ctx, []string{fanID}, found)
	return found[0], found[0].Address != "", err
}

// Address is the address of Contact.
func (f Fans) Address(ctx context.Context, fanID string) (address string, ok bool, err error) {
	c, ok, err := f.Contact(ctx, fanID)
	return c.Address, ok, err
}

// Contacts looks fans up for mail, which comes in thousands. Calls at the same time share a query.
type Contacts struct {
	Fans    Fans
	lookups gather.Queue[string, commands.Contact]
}

// Contact is Fans.Contact.
func (c *Contacts) Contact(ctx context.Context, fanID string) (_ commands.Contact, ok bool, err error) {
	found, err := c.lookups.Do(ctx, "", fanID, c.Fans.contacts)
	return found, found.Address != "", err
}

// contacts leaves the zero value for a fan who has no address.
func (f Fans) contacts(ctx context.Context, fanIDs []string, found []commands.Contact) error {
	ids := make([][16]byte, len(fanIDs))
	for i, fanID := range fanIDs {
		if id, err := uuid.Parse(fanID); err == nil { // no account has the zero id
			ids[i] = id
		}
	}
	var n int
	var c commands.Contact
	// OFFSET 0 keeps it one look-up for each id, however few accounts there were when it was planned.
	rows, _ := f.Pool.Query(ctx, `
		SELECT n, email, coalesce(language, '') FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, n), LATERAL (
			SELECT email, language FROM personal.fans WHERE id = coalesce((SELECT fan_id FROM personal.guests WHERE id = asked.id), asked.id) OFFSET 0) fan`, ids)
	_, err := pgx.ForEachRow(rows, []any{&n, &c.Address, &c.Language}, func() error {
		found[n-1] = c
		return nil
	})
	if err != nil {
		return fmt.Errorf("look up fans: %w", err)
	}
	return nil
}
