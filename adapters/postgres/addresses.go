package postgres

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Addresses is Address for many fans. Those who have none are left out.
func (f Fans) Addresses(ctx context.Context, fanIDs []string) (map[string]string, error) {
	ids := make([][16]byte, 0, len(fanIDs))
	for _, fanID := range fanIDs {
		if id, err := uuid.Parse(fanID); err == nil {
			ids = append(ids, id)
		}
	}
	var id, address string
	addresses := make(map[string]string, len(ids))
	rows, _ := f.Pool.Query(ctx, `
		SELECT asked.id::text, fan.email FROM unnest($1::uuid[]) AS asked (id)
		LEFT JOIN personal.guests guest USING (id)
		JOIN personal.fans fan ON fan.id = coalesce(guest.fan_id, asked.id)`, ids)
	_, err := pgx.ForEachRow(rows, []any{&id, &address}, func() error {
		addresses[id] = address
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("look up fans: %w", err)
	}
	return addresses, nil
}
