package bench

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"onsale/adapters/postgres/embedded"
	"onsale/adapters/tokens"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/projections"
	"onsale/projections/audit"
)

var (
	platformShows  = flag.Int("platform-shows", 0, "the shows in BenchmarkPlatform's larger store, such as 100000; 0 skips it")
	platformStores = flag.String("platform-stores", "", "a folder that keeps BenchmarkPlatform's stores between runs")
)

// A platform is a store with many shows, on a PostgreSQL server of its own.
type platform struct {
	*node.Store
	config node.Config
	shows  int
	signer *tokens.Signer
}

// openPlatform builds a store, unless -platform-stores has it. The command line can use it with --data FOLDER/SHOWS.
func openPlatform(b *testing.B, shows int) *platform {
	b.Helper()
	ctx, dir := b.Context(), filepath.Join(cmp.Or(*platformStores, b.TempDir()), strconv.Itoa(shows))
	server, err := embedded.Start(ctx, dir, embedded.Options{Bin: os.Getenv("ONSALE_POSTGRES_BIN")})
	if err != nil {
		b.Fatal(err)
	}
	p := &platform{shows: shows, config: node.Config{StoreConfig: node.StoreConfig{DatabaseURL: server.URL()}, Listen: "127.0.0.1:0", AdminKey: nodetest.AdminKey}}
	b.Cleanup(func() {
		if p.Store != nil {
			err = p.Close()
		}
		if err := errors.Join(err, server.Close()); err != nil {
			b.Error(err)
		}
	})
	// Only this process's own commits do without fsync, and the servers that are measured do not.
	if p.Store, err = node.OpenStore(ctx, node.StoreConfig{DatabaseURL: server.URL() + "&synchronous_commit=off"}); err != nil {
		b.Fatal(err)
	}
	keys, err := p.SigningKeys(ctx)
	if err != nil {
		b.Fatal(err)
	}
	p.signer = keys.Signer(time.Now)
	built := filepath.Join(dir, "built")
	if _, err := os.Stat(built); err != nil {
		began := time.Now()
		if err := p.build(ctx); err != nil {
			b.Fatalf("build the store in %s, which must be removed before the next try: %v", dir, err)
		}
		if err := os.WriteFile(built, nil, 0o600); err != nil {
			b.Fatal(err)
		}
		figure(fmt.Sprintf("building the store of %d shows", shows), time.Since(began).Seconds(), "s")
	}
	return p
}

// build leaves the store as nodes would have: with its views, its summaries and its reactions up to date.
func (p *platform) build(ctx context.Context) error {
	first, err := node.Start(ctx, p.config) // it enrols the reactions
	if err != nil {
		return err
	}
	if err := first.Close(); err != nil {
		return err
	}
	_, err = p.Pool.CopyFrom(ctx, pgx.Identifier{"personal", "fans"}, []string{"id", "email", "mailbox"},
		pgx.CopyFromSlice(p.shows*platformFansPerShow, func(n int) ([]any, error) {
			id, email := platformFan(n)
			return []any{[16]byte(id), email, email}, nil
		}))
	if err != nil {
		return err
	}
	const atOnce = 250
	var storing errgroup.Group
	for from, today := 0, time.Now().UTC(); from < p.shows; from += atOnce {
		shows := make([]*platformShow, min(atOnce, p.shows-from))
		for i := range shows {
			if shows[i], err = newPlatformShow(from+i, p.shows, p.signer, today); err != nil {
				return errors.Join(fmt.Errorf("show %d: %w", from+i, err), storing.Wait())
			}
		}
		if err := storing.Wait(); err != nil {
			return err
		}
		storing.Go(func() error { return p.add(ctx, shows, from) })
	}
	if err := storing.Wait(); err != nil {
		return err
	}
	end, err := p.Log.End(ctx)
	if err == nil {
		_, err = p.Pool.Exec(ctx, `UPDATE reactions SET cursor = $1`, end)
	}
	if err == nil {
		_, err = p.Pool.Exec(ctx, `VACUUM ANALYZE`)
	}
	if err == nil {
		_, err = p.Pool.Exec(ctx, `CHECKPOINT`)
	}
	return err
}

// add stores shows in bulk, and then has the real code project and summarise them.
func (p *platform) add(ctx context.Context, shows []*platformShow, before int) error {
	var position int64
	if err := p.Pool.QueryRow(ctx, `SELECT coalesce(max(position), 0) FROM appends`).Scan(&position); err != nil {
		return err
	}
	var events, appends, charges, refunds [][]any
	for _, s := range shows {
		for _, bounds := range s.appends {
			size := 0
			for _, r := range s.records[bounds[0]:bounds[1]] {
				events, size = append(events, []any{r.Stream, r.Version, [16]byte(r.ID), r.Type, r.Data, r.Meta, r.At, r.Hash[:]}), size+r.Size()
			}
			position++
			appends = append(appends, []any{s.records[0].Stream, bounds[0] + 1, bounds[1], size, position})
		}
		charges, refunds = append(charges, s.charges...), append(refunds, s.refunds...)
	}
	for _, t := range []struct {
		table   pgx.Identifier
		columns []string
		rows    [][]any
	}{
		{pgx.Identifier{"events"}, []string{"stream", "version", "id", "type", "data", "meta", "at", "hash"}, events},
		{pgx.Identifier{"appends"}, []string{"stream", "first", "last", "size", "position"}, appends},
		{pgx.Identifier{"sandbox", "charges"}, []string{"key", "reference", "state", "amount", "refunded", "currency", "created_at"}, charges},
		{pgx.Identifier{"sandbox", "refunds"}, []string{"key", "reference", "charge", "amount", "created_at"}, refunds},
	} {
		if _, err := p.Pool.CopyFrom(ctx, t.table, t.columns, pgx.CopyFromRows(t.rows)); err != nil {
			return err
		}
	}
	if err := p.Runner().CatchUp(ctx); err != nil {
		return err
	}
	if before == 0 { // as autovacuum would, before the tables grow
		if _, err := p.Pool.Exec(ctx, `ANALYZE`); err != nil {
			return err
		}
	}
	return p.summarise(ctx, shows)
}

func (p *platform) summarise(ctx context.Context, shows []*platformShow) error {
	log := decidedLog{Log: p.Log, streams: map[string][]domain.Record{}}
	for _, s := range shows {
		log.streams[s.records[0].Stream] = s.records
	}
	live, err := projections.NewLive(ctx, log, p.Views, nil)
	if err != nil {
		return err
	}
	var asking errgroup.Group
	for _, s := range shows {
		asking.Go(func() error { _, err := live.Details(ctx, s.id); return err })
	}
	return asking.Wait()
}

// decidedLog reads streams from memory, which saves most of the time of summarising them.
type decidedLog struct {
	projections.Log
	streams map[string][]domain.Record
}

func (decidedLog) End(context.Context) (domain.Cursor, error) { return "", nil }

func (l decidedLog) Read(_ context.Context, stream string, after int64, each func(domain.Record) error) error {
	for _, r := range l.streams[stream][after:] {
		if err := each(r); err != nil {
			return err
		}
	}
	return nil
}

// checkBooks audits some shows, with their views and the sandbox's ledger.
func (p *platform) checkBooks(b *testing.B, showIDs []string) {
	b.Helper()
	for _, id := range showIDs {
		report, err := p.Audit(b.Context(), audit.Options{ShowID: id})
		if err != nil || !report.OK() || report.Unreconciled() > 0 {
			b.Fatalf("the audit of %s fails: %v %v", id, err, report.Findings)
		}
	}
}

// printBytes divides what is stored, with its indexes, between shows, accounts and paid orders. The events that make a
// show are told from those of its orders by their share of the log's rows.
func (p *platform) printBytes(b *testing.B) {
	b.Helper()
	var paid, events int64
	var showsShare float64
	err := p.Pool.QueryRow(b.Context(), `
		SELECT count(*) FILTER (WHERE starts_with(type, 'TicketsIssued.')), count(*), sum(size) FILTER (WHERE NOT of_order) / sum(size)::float
		FROM (SELECT type, pg_column_size(data) + pg_column_size(meta) + 200 AS size,
		             CASE WHEN starts_with(type, 'Plan') THEN false ELSE strpos(data::text, '"order_id"') > 0 END AS of_order FROM events) e`).
		Scan(&paid, &events, &showsShare)
	if err != nil {
		b.Fatal(err)
	}
	bytesIn := func(condition string) (bytes float64) {
		err := p.Pool.QueryRow(b.Context(), `
			SELECT coalesce(sum(pg_total_relation_size(oid)), 0)::float FROM (
				SELECT oid, relname, relnamespace::regnamespace::text AS schema FROM pg_class WHERE relkind = 'r') t WHERE `+condition).Scan(&bytes)
		if err != nil {
			b.Fatal(err)
		}
		return bytes
	}
	const ofShows = `relname IN ('shows', 'catalogue', 'summaries')`
	log, all := bytesIn(`schema = 'public'`), bytesIn(`schema NOT IN ('pg_catalog', 'information_schema')`)
	fmt.Printf("\nThe store of %d shows has %d paid orders and %d events\n", p.shows, paid, events)
	figure("stored in all", all/1e9, "GB")
	figure("  divided by the paid orders", all/float64(paid), "bytes")
	figure("for a paid order, with its share of those that lapsed: the log", log*(1-showsShare)/float64(paid), "bytes")
	figure("  views", bytesIn(`schema = 'views' AND NOT `+ofShows)/float64(paid), "bytes")
	figure("  sandbox, which is empty with a real processor", bytesIn(`schema = 'sandbox'`)/float64(paid), "bytes")
	figure("for a show, with its plan: the log", log*showsShare/float64(p.shows), "bytes")
	figure("  views", bytesIn(`schema = 'views' AND `+ofShows)/float64(p.shows), "bytes")
	figure("for an account: personal", bytesIn(`schema = 'personal'`)/float64(p.shows*platformFansPerShow), "bytes")
}
