package node

import (
	"context"
	"time"

	"onsale/adapters/postgres"
	"onsale/adapters/tokens"
)

// NewSigner signs with the store's keys, and makes them the first time.
func (s *Store) NewSigner(ctx context.Context, now func() time.Time) (*tokens.Signer, error) {
	tokenKeys, err := postgres.SigningKeys(ctx, s.Pool, tokens.TokenKeys)
	if err != nil {
		return nil, err
	}
	ticketKeys, err := postgres.SigningKeys(ctx, s.Pool, tokens.TicketKeys)
	if err != nil {
		return nil, err
	}
	return tokens.NewSigner(tokenKeys, ticketKeys, now), nil
}
