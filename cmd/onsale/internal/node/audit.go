package node

import (
	"context"

	"onsale/adapters/payments/sandbox"
	"onsale/projections/audit"
	"onsale/readmodels"
)

// Audit audits the log against the SQL views and the sandbox's ledger, besides what
// opts gives. It writes nothing, and needs no server to be running.
func (s *Store) Audit(ctx context.Context, opts audit.Options) (audit.Report, error) {
	opts.Ledgers = append([]audit.Ledger{&sandbox.Processor{Pool: s.Pool}}, opts.Ledgers...)
	opts.Now = s.Clock.Now
	opts.Views = func(ctx context.Context, look func(audit.Views) error) error {
		return s.Views.Inspect(ctx, s.Log, func(rows *readmodels.Inspection) error { return look(rows) })
	}
	return audit.Run(ctx, s.Log, opts)
}
