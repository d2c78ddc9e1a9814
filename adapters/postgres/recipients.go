package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"onsale/commands"
)

// SaveRecipient keeps the address that a sender typed, in place of any that they typed for that fan before.
func (f Fans) SaveRecipient(ctx context.Context, r commands.Recipient) error {
	_, err := f.Pool.Exec(ctx, `
		INSERT INTO personal.recipients (from_id, to_id, account_id, address) VALUES ($1::text::uuid, $2::text::uuid, $3, $4)
		ON CONFLICT (from_id, to_id) DO UPDATE SET address = excluded.address`, r.FromID, r.ToID, r.Account, r.Address)
	if err != nil {
		return fmt.Errorf("store a recipient's address: %w", err)
	}
	return nil
}

// RecipientAddresses returns the addresses that a sender typed for some fans, by their ids. Erased fans are left out.
func (f Fans) RecipientAddresses(ctx context.Context, fromIDs, toIDs []string) (map[string]string, error) {
	var id, address string
	addresses := map[string]string{}
	rows, _ := f.Pool.Query(ctx, `
		SELECT to_id::text, address FROM personal.recipients WHERE from_id = ANY ($1::text[]::uuid[]) AND to_id = ANY ($2::text[]::uuid[])`, fromIDs, toIDs)
	_, err := pgx.ForEachRow(rows, []any{&id, &address}, func() error {
		addresses[id] = address
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("look up recipients' addresses: %w", err)
	}
	return addresses, nil
}
