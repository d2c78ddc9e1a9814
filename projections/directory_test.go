package projections_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections"
	"onsale/readmodels"
)

// longAfter is a time at which no show of a test has had an event lately.
var longAfter = opening.AddDate(100, 0, 0)

// storeShows stores shows that start a month apart, and projects them.
func (s *site) storeShows(ids ...string) (sales []*sale) {
	for i, id := range ids {
		sale := s.newSale(id, uint64(i))
		sale.change(show.Changes{Name: new(id), StartsAt: new(opening.AddDate(0, i+1, 0))})
		sales = append(sales, sale)
	}
	expect.OK(s.t, s.runner().CatchUp(s.t.Context()))
	return sales
}

func (s *sale) change(c show.Changes) []domain.Fact {
	s.try(show.Correct{Changes: c})
	return s.store()
}

func idsIn(t *testing.T, live *projections.Live, q readmodels.CatalogueQuery) string {
	t.Helper()
	shows, err := live.Shows(t.Context(), q)
	expect.OK(t, err)
	var ids []string
	for _, listed := range shows {
		ids = append(ids, listed.ID)
	}
	return strings.Join(ids, " ")
}

func TestAShowOutOfMemoryHasTheChangesThatTheViewLacks(t *testing.T) {
	s := newSite(t)
	sales := s.storeShows("a", "b", "c")
	live := s.live(s.log)
	live.Shrink(t.Context(), 0, longAfter)
	expect.Equal(t, "the shows in memory", live.InMemory(), nil)

	picture := strings.Repeat("0", 64)
	live.ShowCommitted("a", sales[0].change(show.Changes{Name: new("renamed"), StartsAt: new(opening.AddDate(0, 2, 1)), Picture: &picture}))
	live.ShowCommitted("new", s.newSale("new", 0).change(show.Changes{StartsAt: new(opening.AddDate(0, 1, 0))}))
	check := func() {
		t.Helper()
		live.Shrink(t.Context(), 0, longAfter)
		entry, _ := live.KnownEntry("a", opening)
		expect.Equal(t, "the name", entry.Settings.Name, "renamed")
		expect.Equal(t, "the order", idsIn(t, live, readmodels.CatalogueQuery{Limit: 9}), "new b a c")
		expect.Equal(t, "a page", idsIn(t, live, readmodels.CatalogueQuery{Limit: 2, After: "new"}), "b a")
		expect.Equal(t, "a search", idsIn(t, live, readmodels.CatalogueQuery{Limit: 9, Name: "renamed"}), "a")
		pictured, err := live.ShowWithPicture(t.Context(), picture)
		expect.OK(t, err)
		expect.Equal(t, "the show with the picture", pictured, "a")
		live.Shrink(t.Context(), 0, longAfter)
	}
	check()
	expect.Equal(t, "in memory while the view lags", live.InMemory(), []string{"new", "a"})
	expect.OK(t, s.runner().CatchUp(t.Context()))
	check()
	expect.Equal(t, "in memory once it has caught up", live.InMemory(), nil)
}

func TestACrawlerPushesOutNoSaleWhichIsThenServedWithoutTheStore(t *testing.T) {
	s := newSite(t)
	sales := s.storeShows("mapped", "selling", "old", "crawled")
	live := s.live(s.log)
	live.Shrink(t.Context(), 0, longAfter)
	sales[0].wantMap(live)
	sales[1].now = longAfter
	live.ShowCommitted("selling", sales[1].change(show.Changes{StartsAt: new(longAfter.AddDate(1, 0, 0))}))
	expect.OK(t, s.runner().CatchUp(t.Context()))
	for _, id := range []string{"selling", "old", "crawled"} {
		_, err := live.Status(t.Context(), id, opening)
		expect.OK(t, err)
	}
	live.Shrink(t.Context(), 2, longAfter)
	expect.Equal(t, "in memory", live.InMemory(), []string{"mapped", "crawled", "selling"})
	live.Shrink(t.Context(), 1, longAfter)

	s.pool.Close()
	for id, want := range map[string]domain.Code{"mapped": "", "selling": "", "crawled": domain.Unavailable, "made-up": domain.Unavailable} {
		_, err := live.Status(t.Context(), id, opening)
		expect.Equal(t, "the refusal for "+id, domain.CodeOf(err), want)
		expect.Equal(t, id+" is served", err == nil, want == "")
	}
}

func TestMadeUpShowsShareQueriesAndTakeNoMemory(t *testing.T) {
	s := newSite(t)
	s.storeShows("a")
	live := s.live(s.log)
	live.Shrink(t.Context(), 0, longAfter)
	const asked = 1000
	before, began := s.pool.Stat().AcquireCount(), time.Now()
	var asking sync.WaitGroup
	for n := range asked {
		asking.Go(func() { expect.Equal(t, "the refusal", live.CheckExists(fmt.Sprint("made-up-", n)), show.ErrNoShow) })
	}
	asking.Wait()
	if queries := s.pool.Stat().AcquireCount() - before; queries > asked/2 {
		t.Errorf("%d queries in %v", queries, time.Since(began))
	}
	expect.Equal(t, "entries", live.Entries(), 0)
}

func TestANodeStartsWithABoundedNumberOfShowsAndFindsTheRest(t *testing.T) {
	s := newSite(t)
	s.storeShows("a")
	const shows = 2500 // more than a search reads in order
	s.column(fmt.Sprintf(`
		WITH copies AS (
			INSERT INTO views.shows (id, name, venue, starts_at, capacity, settings)
			SELECT 'copy' || n, '', '', now() + n * interval '1 second', capacity, settings FROM views.shows, generate_series(1, %d) AS n RETURNING id, starts_at)
		INSERT INTO views.catalogue SELECT id, starts_at, '', '', '' FROM copies RETURNING show_id`, shows))
	s.newSale("last", 0).change(show.Changes{Name: new(`L'Été: 100% \back_slash 東京`), StartsAt: new(longAfter)})
	expect.OK(t, s.runner().CatchUp(t.Context()))
	live := s.live(s.log)
	if n := live.Entries(); n > shows/2 {
		t.Errorf("it starts with %d shows", n)
	}
	for words, want := range map[string]string{"l'ÉT": "last", "l'ete": "last", "e\u0301te\u0301": "last", "0%": "last", `\back_slash été`: "last", "京": "last", "ack_sl": "last", "back%slash": "", "slashes": ""} {
		expect.Equal(t, "a search for "+words, idsIn(t, live, readmodels.CatalogueQuery{Limit: 9, Words: words}), want)
	}
}

func TestFansOfAShowWithARoomShareOneReadOfItsBuyers(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.sell(20).change(show.Changes{Room: &show.RoomChanges{}})
	live := s.live(s.log) // it does not run, so it knows as little of all shows' buyers as on a large store
	buyer := s.orders()[0].FanID
	expect.Equal(t, "a newcomer, at the first request", live.MayHaveOrders(t.Context(), []string{"newcomer"}, s.id), false)
	s.pool.Close()
	live.ShowCommitted(s.id, []domain.Fact{{Record: domain.Record{Stream: "show-a", Version: 9999, Data: []byte(`{"fan_id":"later"}`)}}})
	for fanID, want := range map[string]bool{buyer: true, "later": true, "newcomer": false} {
		expect.Equal(t, fanID+" in this show", live.MayHaveOrders(t.Context(), []string{fanID}, s.id), want)
	}
	expect.Equal(t, "a newcomer in any show", live.MayHaveOrders(t.Context(), []string{"newcomer"}, ""), true)
}
