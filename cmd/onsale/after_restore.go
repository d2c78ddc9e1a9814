package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"onsale/adapters/postgres"
	"onsale/adapters/tokens"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
	"onsale/domain/show"
)

type afterRestoreCmd struct {
	reasonFlag
	storeFlags
}

const afterRestoreReport = `Staff keys revoked: %s.
Every fan is signed out. Their orders, tickets and places in line stand.
Sales suspended: %s.
Brought back to the end of the log: %s.

Still to do:
  1. Make new staff keys with onsale keys create. If ONSALE_ADMIN_KEY was replaced since the backup, keep the new one.
  2. Erase again every fan who was erased since the backup, with onsale fans erase.
  3. Run onsale audit with the processor's key and your saved heads. It names the payments and refunds that the
     backup lacks: their seats would be sold again, and their voided tickets are valid again.
     Fans' proofs from after the backup now fail the audit, so say publicly to what time you restored.
  4. Check onsale webhooks list: a webhook that was removed since the backup is back, and one that was added is gone.
     Then start the nodes. Have readers of the feed start again, and your own site issue its fans new tokens.
  5. Make again the bans, and add or revoke again the presales' codes and invitations, that are newer than the backup.
     Fans who unlocked a presale since then must enter their code again, and until they do it works for anyone.
  6. Resume each show's sales, once you have blocked or given back the seats of lost orders.
`

func (cmd afterRestoreCmd) Run(ctx context.Context, t terminal) error {
	return cmd.write(ctx, func(store *node.Store) error {
		switch running, err := postgres.NodesRun(ctx, store.Pool); {
		case err != nil:
			return err
		case running:
			return errors.New("a node is running on this database, and would go on accepting the old tokens; stop every node first")
		}
		return cmd.record(ctx, store, "afterRestore", "", func(meta domain.Meta) error {
			revoked, err := postgres.EndCredentials(ctx, store.Pool, tokens.TokenKeys)
			if err != nil {
				return err
			}
			rewound, rewinding := store.RewindFollowers(ctx)
			suspended, suspending := suspendOpenShows(ctx, store, meta)
			return errors.Join(rewinding, suspending, t.printf(afterRestoreReport, listOrNone(revoked), listOrNone(suspended), listOrNone(rewound)))
		})
	})
}

// suspendOpenShows continues after a failure, so that it suspends as many shows as it can.
func suspendOpenShows(ctx context.Context, store *node.Store, meta domain.Meta) (suspended []string, failures error) {
	streams, err := store.Log.Streams(ctx)
	if err != nil {
		return nil, err
	}
	sales := store.Sales()
	sales.Writers.Idle = time.Second // years of shows must not be in memory at once
	for _, stream := range streams {
		id, isShow := domain.ShowStreams.ShowID(stream)
		if !isShow {
			continue
		}
		listing, err := sales.Listing(ctx, id)
		if errors.Is(err, show.ErrNoShow) || err == nil && (listing.Suspended || listing.CheckNotClosed(store.Clock.Now()) != nil) {
			continue
		}
		if err == nil {
			_, err = sales.Correct(ctx, meta, id, show.Correct{Suspended: new(true)})
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("suspend %s: %w", id, err))
			continue
		}
		suspended = append(suspended, id)
	}
	return suspended, failures
}

func listOrNone(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }
