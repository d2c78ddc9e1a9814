package main

import (
	"context"

	"onsale/adapters/money"
	"onsale/cmd/onsale/internal/node"
	"onsale/projections/audit"
)

type auditCmd struct {
	storeFlags
	Show string `arg:"" optional:"" help:"The show's id. Default: every show."`
}

func (cmd auditCmd) Run(ctx context.Context, t terminal) error {
	return cmd.read(ctx, func(store *node.Store) error {
		report, err := audit.Run(ctx, store.Log, audit.Options{ShowID: cmd.Show, FormatMoney: money.Format})
		if err != nil {
			return err
		}
		if err := report.Print(t.out); err != nil || report.OK() {
			return err
		}
		return errReported
	})
}
