package nodetest

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"onsale/cmd/onsale/internal/node"
	"onsale/projections/audit"
)

// CheckBooks fails the test unless every show in a store passes the audit, with its
// views and its processor's ledger, and trips no tripwire. The sandbox's ledger is
// always read; any other must be given. Call it when no payment is in flight.
func CheckBooks(tb testing.TB, c node.StoreConfig, ledgers ...audit.Ledger) {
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
	shows := []string{""} // all of them at once
	if sharedESDB(c) {    // by all tests; this database signed only its own orders
		rows, _ := store.Pool.Query(ctx, `SELECT DISTINCT split_part(key, '.', 1) FROM sandbox.charges`)
		if shows, err = pgx.CollectRows(rows, pgx.RowTo[string]); err != nil {
			tb.Fatal(err)
		}
	}
	for _, id := range shows {
		report, err := store.Audit(ctx, audit.Options{ShowID: id, Ledgers: ledgers})
		if err != nil || !report.OK() || report.Unreconciled() > 0 || inFlight(report) {
			var text strings.Builder
			_ = report.Print(&text)
			tb.Errorf("the books are wrong, not reconciled or behind the ledger (error: %v)\n%s", err, &text)
		}
	}
}

// nodesOn counts the nodes whose tests have yet to end, by their store's URLs.
var nodesOn = struct {
	sync.Mutex
	count map[[2]string]int
}{count: map[[2]string]int{}}

// checkBooksAfterLastNode checks a store when the test of its last node ends. A node that still ran could be in the middle of a refund.
func checkBooksAfterLastNode(tb testing.TB, c node.StoreConfig) {
	add := func(nodes int) int {
		nodesOn.Lock()
		defer nodesOn.Unlock()
		urls := [2]string{c.DatabaseURL, c.ESDBURL}
		nodesOn.count[urls] += nodes
		return nodesOn.count[urls]
	}
	add(1)
	tb.Cleanup(func() {
		if add(-1) == 0 && !tb.Failed() {
			CheckBooks(tb, c)
		}
	})
}

func sharedESDB(c node.StoreConfig) bool {
	return c.ESDBURL != "" && c.ESDBURL == os.Getenv("ONSALE_TEST_ESDB_URL")
}

func inFlight(report audit.Report) bool {
	return slices.ContainsFunc(report.Streams, func(s audit.Stream) bool { return s.Ledger != nil && s.Ledger.InFlight > 0 })
}
