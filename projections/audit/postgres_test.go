package audit_test

import (
	"math/rand/v2"
	"testing"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
	"onsale/projections/audit"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestAuditOfPostgreSQLPassesDuringASaleAndFindsAnEditedRow(t *testing.T) {
	t.Parallel()
	pool, err := postgres.Open(t.Context(), pgtest.URL(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	if err := postgres.Migrate(t.Context(), pool); err != nil {
		t.Fatal(err)
	}
	log := postgres.NewLog(pool)

	s, r := newVariedSale(t), rand.New(rand.NewPCG(1, 0))
	var ends []int // of each append
	for len(s.records) < 2500 {
		for range 40 {
			s.step(r)
		}
		ends = append(ends, len(s.records))
	}
	written := make(chan error, 1)
	go func() {
		defer close(written)
		var head domain.Head
		for _, end := range ends {
			batch := domain.Append{Records: s.records[head.Version:end]}
			if err := log.Write(t.Context(), stream, head, func(domain.Turn) (domain.Append, error) { return batch, nil }); err != nil {
				written <- err
				return
			}
			head = s.records[end-1].Head()
		}
	}()
	var report audit.Report
	for selling := true; selling; {
		select {
		case err, selling = <-written:
		default:
		}
		if report = run(t, log); err != nil || !report.OK() {
			t.Fatal(err, report.Findings)
		}
	}
	if got := report.Streams[0]; got.Hash != s.head.Hash || *got.Show != s.totals() {
		t.Fatalf("got %+v with %+v, want %+v with %+v", got, *got.Show, s.head, s.totals())
	}

	if _, err := pool.Exec(t.Context(), `
		ALTER TABLE events DISABLE TRIGGER append_only;
		UPDATE events SET data = (data::text || ' ')::json WHERE version = 1234`); err != nil {
		t.Fatal(err)
	}
	wantFindings(t, run(t, log), 1234, audit.HashChain)
}
