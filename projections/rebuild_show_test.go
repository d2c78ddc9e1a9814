package projections_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections"
	"onsale/readmodels"
)

func (s *site) exec(sql string) {
	s.t.Helper()
	_, err := s.pool.Exec(s.t.Context(), sql)
	expect.OK(s.t, err)
}

func (s *sale) rebuild() projections.RebuiltShow {
	s.t.Helper()
	done, err := s.runner().RebuildShow(s.t.Context(), s.id)
	expect.OK(s.t, err)
	return done
}

func TestEveryViewSaysWhichOfItsRowsBelongToAShow(t *testing.T) {
	s := newSite(t)
	for _, table := range s.column(`SELECT tablename FROM pg_tables WHERE schemaname = 'views' AND tablename <> 'checkpoint'`) {
		_, _, err := readmodels.RowsOfShow(table)
		expect.OK(t, err)
	}
	s.exec(`CREATE TABLE views.novel (id text PRIMARY KEY)`)
	if _, err := s.runner().RebuildShow(t.Context(), "a"); !strings.Contains(fmt.Sprint(err), "views.novel") {
		t.Errorf("a rebuild with an unknown table: got %v", err)
	}
}

func TestRebuildOfOneShowMendsItsRowsInEveryViewAndNoOtherShows(t *testing.T) {
	s := newSite(t)
	a, b := s.newSale("a", 1), s.newSale("a-b", 2)
	a.sell(300).store()
	b.sell(100).store()
	s.catchUpBy(4000)
	s.exec(`UPDATE views.shows SET name = 'Wrong' WHERE id = 'a-b'; INSERT INTO views.summaries (stream, version, hash, format, summary) VALUES ('show-a-b', 1, '', '', '{}')`)
	want := s.dump()
	expect.Equal(t, "a rebuild of sound views", a.rebuild(), projections.RebuiltShow{Version: int64(a.stored)})

	for _, damage := range []string{
		`UPDATE views.shows SET settings = '{}' WHERE id = 'a'; UPDATE views.orders SET amount = amount + 1 WHERE show_id = 'a';
		 UPDATE views.tickets SET order_id = 'lost.1' WHERE show_id = 'a'; UPDATE views.seat_history SET version = -version WHERE show_id = 'a'`,
		`INSERT INTO views.unsettled VALUES ('a.0.r1', 'refund', now()); INSERT INTO views.waitlists VALUES ('ghost', 'a', 'a.0', '', 1, now());
		 INSERT INTO views.transfers VALUES ('a.0.t1', 'a.0', 'a', '', '', '', '', now()); INSERT INTO views.stopped VALUES ('a', 3, 9, 'for no reason');
		 INSERT INTO views.summaries (stream, version, hash, format, summary) SELECT unnest('{show-a,line-a.club}'::text[]), 1, '', '', '{}'`,
		`DELETE FROM views.shows WHERE id = 'a'; DELETE FROM views.orders WHERE show_id = 'a'; DELETE FROM views.tickets WHERE show_id = 'a';
		 DELETE FROM views.seat_history WHERE show_id = 'a'; DELETE FROM views.catalogue WHERE show_id = 'a'`,
	} {
		s.exec(damage)
		if done := a.rebuild(); done.Removed+done.Added == 0 || !slices.Equal(s.dump(), want) {
			t.Errorf("after %s\nthe rebuild gave %+v, and the views are not as before", damage, done)
		}
	}
	expect.Equal(t, "spare schemas", s.column(spares), []string{})
}

func TestRebuildsOfOneShowDuringASaleNeverShowHalfOfIt(t *testing.T) {
	s := newSite(t)
	a, b := s.newSale("a", 1), s.newSale("b", 2)
	a.sell(200).store()
	s.catchUpBy(4000)
	s.exec(`UPDATE views.seat_history SET actor = 'wrong'; UPDATE views.orders SET fan_id = 'wrong'`)
	s.background(s.runner().Run)
	s.background(s.runner().Run)
	stopReading := s.background(func(ctx context.Context) {
		for most, rows, whole := 0, 0, true; ctx.Err() == nil; most = rows {
			err := s.pool.QueryRow(t.Context(), `
				SELECT count(*), bool_or(actor = 'wrong') = (SELECT bool_or(fan_id = 'wrong') FROM views.orders), pg_sleep(0.002) FROM views.seat_history`).Scan(&rows, &whole, nil)
			if err != nil || rows < most || !whole {
				t.Errorf("a reader saw %d rows after %d, and one table mended without the other: %v (error: %v)", rows, most, !whole, err)
				return
			}
		}
	})
	rebuilt := make(chan error, 1)
	go func() {
		var rebuilds errgroup.Group
		for range 2 {
			rebuilds.Go(func() error { _, err := s.runner().RebuildShow(t.Context(), a.id); return err })
		}
		rebuilt <- rebuilds.Wait()
	}()
	for len(rebuilt) == 0 && len(a.facts) < 1000 {
		a.sell(2).store()
		b.sell(2).store()
	}
	expect.OK(t, <-rebuilt)
	expect.OK(t, s.runner().CatchUp(t.Context()))
	stopReading()
	s.wantAudited()
}

func TestRebuildOfOneShowChangesNothingIfItCannotReadAsFarAsTheViews(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.sell(60).store()
	s.catchUpBy(4000)
	want, runner := s.dump(), s.runner()
	runner.Log = &garbled{Log: s.log, head: s.facts[30].Head(), garble: func(r *domain.Record) { r.Type = fromTheFuture{}.EventType() }}
	if _, err := runner.RebuildShow(t.Context(), s.id); !strings.Contains(fmt.Sprint(err), "nothing was changed, since version 31") || !slices.Equal(s.dump(), want) {
		t.Errorf("got %v, or the views have changed", err)
	}
}

func TestShowThatHasStoppedStaysStoppedAfterItsRebuild(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.sell(30).record(fromTheFuture{})
	s.try(show.Correct{Suspended: new(true)})
	s.store()
	s.catchUpBy(4000)
	want := s.dump()
	s.exec(`DELETE FROM views.shows`)
	s.rebuild()
	expect.Equal(t, "the views", s.dump(), want)
}
