package node

import (
	"context"
	"fmt"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/postgres"
	"onsale/domain"
	"onsale/projections"
	"onsale/projections/audit"
	"onsale/readmodels"
)

// Audit audits the log against the SQL views and the sandbox's ledger, besides what
// opts gives. It writes nothing, and needs no server to be running.
func (s *Store) Audit(ctx context.Context, opts audit.Options) (report audit.Report, err error) {
	opts.Ledgers = append([]audit.Ledger{&sandbox.Processor{Pool: s.Pool}}, opts.Ledgers...)
	opts.Now = s.Clock.Now
	err = s.Views.Inspect(ctx, func(rows *readmodels.Inspection) error {
		versions, err := s.versionsAt(ctx, rows.Checkpoint)
		if err != nil {
			return fmt.Errorf("find the views' checkpoint in the log: %w", err)
		}
		opts.Views = inspectedViews{rows, versions}
		report, err = audit.Run(ctx, s.Log, opts)
		return err
	})
	return report, err
}

type inspectedViews struct {
	*readmodels.Inspection
	versions map[string]int64
}

func (v inspectedViews) Version(stream string) int64 { return v.versions[stream] }

// versionsAt returns each show's last version before a cursor.
func (s *Store) versionsAt(ctx context.Context, cursor domain.Cursor) (map[string]int64, error) {
	versions := map[string]int64{}
	if cursor == "" {
		return versions, nil
	}
	if log, ok := s.bare.(*postgres.Log); ok {
		return log.VersionsAt(ctx, cursor)
	}
	// Cursors cannot be compared, so this takes all that there is, less what follows the cursor.
	each := func(after domain.Cursor, see func(domain.Entry)) error {
		_, err := projections.Drain(ctx, s.Log, after, func(_ domain.Cursor, page domain.Page) error {
			for _, e := range page.Entries {
				see(e)
			}
			return nil
		})
		return err
	}
	if err := each("", func(e domain.Entry) { versions[e.Stream] = e.Version }); err != nil {
		return nil, err
	}
	return versions, each(cursor, func(e domain.Entry) { versions[e.Stream] = min(versions[e.Stream], e.Version-1) })
}
