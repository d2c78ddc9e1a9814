package main

import (
	"context"
	"crypto/rand"

	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
)

// reasonFlag belongs to commands that go on the record of staff's actions.
type reasonFlag struct {
	Reason string `help:"Why, for the record of staff's actions." placeholder:"TEXT"`
}

// record carries out an action. The events that it causes must carry act's meta.
func (f reasonFlag) record(ctx context.Context, store *node.Store, action, subject string, act func(domain.Meta) error) error {
	meta := domain.Meta{Actor: domain.StaffActor("command-line"), Request: rand.Text()[:16]}
	return postgres.Notes{Pool: store.Pool}.Record(ctx, meta, action, subject, f.Reason, func() error { return act(meta) })
}
