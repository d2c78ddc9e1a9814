package projections_test

import (
	"context"
	"errors"
	"testing"

	"golang.org/x/sync/errgroup"

	"onsale/domain/testkit/expect"
)

const spares = `SELECT nspname FROM pg_namespace WHERE starts_with(nspname, 'views_')`

func TestTwoRebuildsDuringASaleNeverTakeAnAnswerBack(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.sell(200).store()
	s.background(s.runner().Run)
	s.background(s.runner().Run)
	stopReading := s.background(func(ctx context.Context) {
		for most, now := 0, 0; ctx.Err() == nil; most = now {
			if err := s.pool.QueryRow(t.Context(), `SELECT count(*), pg_sleep(0.001) FROM views.seat_history`).Scan(&now, nil); err != nil || now < most {
				t.Errorf("a reader saw %d rows after %d: %v", now, most, err)
				return
			}
		}
	})
	rebuilt := make(chan error, 1)
	go func() {
		var rebuilds errgroup.Group
		for range 2 {
			rebuilds.Go(func() error { return s.runner().Rebuild(t.Context(), func(int) {}) })
		}
		rebuilt <- rebuilds.Wait()
	}()
	for len(rebuilt) == 0 && len(s.facts) < 2000 {
		s.sell(2).store()
	}
	expect.OK(t, <-rebuilt)
	s.sell(50).store()
	expect.Eventually(t, "the runners follow the new views", func() bool {
		cursor := s.column(`SELECT cursor FROM views.checkpoint`)[0]
		end, err := s.log.End(t.Context())
		expect.OK(t, err)
		return cursor == string(end)
	})
	stopReading()
	s.wantViews()
	expect.Equal(t, "spare schemas", s.column(spares), []string{})
}

func TestKilledRebuildIsNeverServedAndALaterOneClearsItAway(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	for range 5 {
		s.sell(850).store() // more than one page in all
	}
	expect.OK(t, s.runner().CatchUp(t.Context()))
	ctx, kill := context.WithCancel(t.Context())
	defer kill()
	pages := 0
	err := s.runner().Rebuild(ctx, func(int) {
		if pages++; pages == 2 {
			kill()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	s.wantViews()

	_, err = s.pool.Exec(t.Context(), `UPDATE `+s.column(spares)[0]+`.checkpoint SET moved_at = now() - interval '1 hour'`)
	expect.OK(t, err)
	s.wantRebuilt()
	expect.Equal(t, "spare schemas", s.column(spares), []string{})
}

// Otherwise a rebuild by an administrator would shut the server out of its views.
func TestRebuiltViewsKeepTheirOwnerAndTheirReaders(t *testing.T) {
	s := newSite(t)
	_, err := s.pool.Exec(t.Context(), `
		ALTER SCHEMA views OWNER TO pg_database_owner; ALTER TABLE views.orders OWNER TO pg_database_owner;
		GRANT USAGE ON SCHEMA views TO PUBLIC; GRANT SELECT ON views.orders TO pg_monitor WITH GRANT OPTION`)
	expect.OK(t, err)
	const access = `
		SELECT concat(nspowner::regrole, nspacl, relname, relowner::regrole, relacl) FROM pg_namespace n
		JOIN pg_class ON relnamespace = n.oid WHERE nspname = 'views' AND relkind = 'r' ORDER BY relname`
	before := s.column(access)
	s.wantRebuilt()
	expect.Equal(t, "access", s.column(access), before)
}
