package main

import (
	"context"
	"time"

	"onsale/adapters/files/export"
	"onsale/cmd/onsale/internal/node"
)

type rebuildCmd struct {
	storeFlags
	Show string `help:"Only this show. Default: every show." placeholder:"ID" env:"-"`
}

func (cmd rebuildCmd) Run(ctx context.Context, t terminal) error {
	rebuild := cmd.all
	if cmd.Show != "" {
		rebuild = cmd.one
	}
	return cmd.read(ctx, func(store *node.Store) error {
		if err := rebuild(ctx, t, store); err != nil {
			return err
		}
		return store.Views.CheckNotStopped(ctx, cmd.Show)
	})
}

func (rebuildCmd) all(ctx context.Context, t terminal, store *node.Store) error {
	start, done := time.Now(), t.progress("Rebuilding", "events")
	err := store.Runner().Rebuild(ctx, done.add)
	if done.finish(); err != nil {
		return err
	}
	return t.printf("Rebuilt the views from %d events in %.1f s.\n", done.count, time.Since(start).Seconds())
}

func (cmd rebuildCmd) one(ctx context.Context, t terminal, store *node.Store) error {
	start := time.Now()
	done, err := store.Runner().RebuildShow(ctx, cmd.Show)
	if err == nil && done.Version == 0 && done.Removed == 0 { // the views may have rows of a show that the log lacks
		err = store.Exports().Check(ctx, export.Request{ShowID: cmd.Show})
	}
	if err != nil {
		return err
	}
	return t.printf("Rebuilt the views of %s from %d events in %.1f s. Rows removed: %d, added: %d.\n",
		cmd.Show, done.Version, time.Since(start).Seconds(), done.Removed, done.Added)
}
