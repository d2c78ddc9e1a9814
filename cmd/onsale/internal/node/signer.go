package node

import (
	"context"
	"time"

	"onsale/adapters/postgres"
	"onsale/adapters/tokens"
)

// SigningKeys are a store's keys, newest first.
type SigningKeys struct {
	token, ticket [][]byte
}

// SigningKeys reads the keys, and makes them the first time.
func (s *Store) SigningKeys(ctx context.Context) (k SigningKeys, err error) {
	if k.token, err = postgres.SigningKeys(ctx, s.Pool, tokens.TokenKeys); err == nil {
		k.ticket, err = postgres.SigningKeys(ctx, s.Pool, tokens.TicketKeys)
	}
	return k, err
}

// Signer signs with the keys.
func (k SigningKeys) Signer(now func() time.Time) *tokens.Signer {
	return tokens.NewSigner(k.token, k.ticket, now)
}
