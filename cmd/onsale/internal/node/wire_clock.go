package node

import (
	"context"

	"onsale/adapters/postgres"
)

func (w *wiring) clockAndKeys(ctx context.Context) error {
	clock, err := postgres.NewClock(ctx, w.Pool)
	if err != nil {
		return err
	}
	if w.keys, err = w.SigningKeys(ctx); err != nil {
		return err
	}
	w.Signer = w.keys.Signer(clock.Now)
	w.web.Now, w.web.Signer = clock.Now, w.Signer
	w.loops = append(w.loops, clock.Run)
	return nil
}
