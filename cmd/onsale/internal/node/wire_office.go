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
	w.web.Staff, w.loops = keyring, append(w.loops, keyring.Run)
	w.web.Office.Actions = postgres.Notes{Pool: w.Pool}
	w.web.Office.Unanswered = postgres.Unanswered{Pool: w.Pool}
	w.web.Office.Eraser = postgres.Eraser{Pool: w.Pool, OwnsOrder: w.Signer.OwnsOrder}
	return nil
}
