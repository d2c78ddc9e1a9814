package node

import (
	"context"

	"onsale/adapters/postgres"
)

func (w *wiring) office(ctx context.Context) error {
	keyring, err := postgres.NewKeyring(ctx, w.Pool, w.config.AdminKey)
	if err != nil {
		return err
	}
	w.keyring, w.loops = keyring, append(w.loops, keyring.Run)
	return nil
}
