package nodetest

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
	"onsale/projections/audit"
)

// CheckBooks fails the test unless every show in a store passes the audit, trips
// no tripwire, and has taken and refunded what the sandbox's own ledger says.
// Call it when no payment is in flight.
func CheckBooks(tb testing.TB, c node.StoreConfig) {
	tb.Helper()
	ctx := context.WithoutCancel(tb.Context())
	store, err := node.OpenStore(ctx, c)
	if err != nil {
		tb.Fatal(err)
	}
	defer func() {
		if err := store.Close(); err != nil {
			tb.Error(err)
		}
	}()
	if err := store.Runner().CatchUp(ctx); err != nil {
		tb.Fatal(err)
	}
	if n, err := store.Views.DoubleSales(ctx); n != 0 || err != nil {
		tb.Errorf("the tripwire counts %d double sales (error: %v)", n, err)
	}
	// A real EventStoreDB is shared by all tests; this database signed only its own orders.
	rows, _ := store.Pool.Query(ctx, `SELECT id FROM views.shows WHERE $1 OR id IN (SELECT split_part(key, '.', 1) FROM sandbox.charges)`, !sharedESDB(c))
	shows, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		tb.Fatal(err)
	}
	for _, id := range shows {
		checkShow(ctx, tb, store, id)
	}
}

func sharedESDB(c node.StoreConfig) bool {
	return c.ESDBURL != "" && c.ESDBURL == os.Getenv("ONSALE_TEST_ESDB_URL")
}

func checkShow(ctx context.Context, tb testing.TB, store *node.Store, id string) {
	tb.Helper()
	report, err := audit.Run(ctx, store.Log, audit.Options{ShowID: id})
	if err != nil || !report.OK() {
		var text strings.Builder
		_ = report.Print(&text)
		tb.Errorf("the audit of %s fails (error: %v)\n%s", id, err, &text)
		return
	}
	var charges, taken, refunded int64
	err = store.Pool.QueryRow(ctx, `
		SELECT count(*), coalesce(sum(amount) FILTER (WHERE state = 'succeeded'), 0), coalesce(sum(refunded), 0)
		FROM sandbox.charges WHERE starts_with(key, $1 || '.')`, id).Scan(&charges, &taken, &refunded)
	if err != nil {
		tb.Fatal(err)
	}
	for _, stream := range report.Streams {
		if s := stream.Show; stream.Name == domain.ShowStreams.Stream(id) && (s.Taken != taken || s.Refunded != refunded) {
			tb.Errorf("%s took %d and refunded %d, but the sandbox's %d charges took %d and refunded %d", id, s.Taken, s.Refunded, charges, taken, refunded)
		}
	}
}
