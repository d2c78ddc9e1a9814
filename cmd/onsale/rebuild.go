package main

import (
	"context"
	"time"

	"onsale/cmd/onsale/internal/node"
)

type rebuildCmd struct {
	storeFlags
}

func (cmd rebuildCmd) Run(ctx context.Context, t terminal) error {
	return cmd.read(ctx, func(store *node.Store) error {
		start, done := time.Now(), t.progress("Rebuilding", "events")
		err := store.Runner().Rebuild(ctx, done.add)
		if done.finish(); err != nil {
			return err
		}
		if err := t.printf("Rebuilt the views from %d events in %.1f s.\n", done.count, time.Since(start).Seconds()); err != nil {
			return err
		}
		return store.Views.CheckNotStopped(ctx, "")
	})
}
