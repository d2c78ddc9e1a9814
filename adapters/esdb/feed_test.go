package esdb_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/esdb"
	"onsale/adapters/esdb/esdbtest"
	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

func end(t *testing.T, log logtest.Log) domain.Cursor {
	t.Helper()
	cursor, err := log.End(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return cursor
}

func wantRefused(t *testing.T, log logtest.Log, cursor domain.Cursor) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), hung)
	defer cancel()
	q := domain.FeedQuery{After: cursor, Limit: 1}
	_, fed := log.Feed(ctx, q)
	followed := log.Follow(ctx, q, func(domain.Page) error { return errors.New("a page came") })
	if !errors.Is(fed, domain.ErrBadCursor) || !errors.Is(followed, domain.ErrBadCursor) {
		t.Fatalf("after %q: Feed gave %v and Follow %v, want ErrBadCursor", cursor, fed, followed)
	}
}

func TestEachLogRefusesTheOthersCursor(t *testing.T) {
	t.Parallel()
	pool, err := postgres.Open(t.Context(), pgtest.URL(t))
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	if err := postgres.Migrate(t.Context(), pool); err != nil {
		t.Fatal(err)
	}
	logs := []logtest.Log{postgres.NewLog(pool), open(t, esdbtest.URL(t))}
	for _, log := range logs {
		logtest.MustExtend(t, log, logtest.NewStream(domain.ShowStreams), 3)
	}
	wantRefused(t, logs[0], end(t, logs[1]))
	wantRefused(t, logs[1], end(t, logs[0]))
}

func TestCursorOfAnotherStoreOrAnAlteredOneIsRefused(t *testing.T) {
	_, log, stream := start(t, "")
	twin := open(t, esdbtest.Start(t).URL())
	for _, log := range []*esdb.Log{log, twin} {
		logtest.MustExtend(t, log, stream, 3)
	}
	wantRefused(t, log, end(t, twin)) // the same position, another event
	logtest.MustExtend(t, twin, stream, 1)
	wantRefused(t, log, end(t, twin)) // beyond the end

	good := end(t, log)
	for _, cursor := range []domain.Cursor{
		good + " ", good + "0", " " + good, "c0" + good[1:], "c+" + good[1:], good[:len(good)-1],
		"c1-p1-00000000", "c0-p1-00000000", "c18446744073709551615-p18446744073709551615-00000000",
	} {
		wantRefused(t, log, cursor)
	}
}

func TestCursorOutlivesTheForeignEventThatItNames(t *testing.T) {
	server, log, stream := start(t, "")
	server.Put("$stats", "$statsCollected", `{}`, "")
	q := domain.FeedQuery{After: end(t, log), Limit: 10}
	want := logtest.MustExtend(t, log, stream, 2)
	server.Scavenge("$stats", 1)
	entries, _ := logtest.Drain(t, log, q)
	logtest.WantSame(t, logtest.Of(entries), want)
	follow(t, server, log, q).want(t, want)
}

func TestOtherStreamsAreLeftOut(t *testing.T) {
	server, log, show := start(t, "")
	line := logtest.NewStream(domain.LineStreams)
	shows := logtest.MustExtend(t, log, show, 1)
	for i := range 2100 {
		server.Put([]string{"basket-1", "shows", "$ce-show"}[i%3], "Other", "not JSON", "")
	}
	if _, err := log.Identity(t.Context()); err != nil {
		t.Fatal(err)
	}
	lines := logtest.MustExtend(t, log, line, 1)

	for kind, want := range map[domain.Kind][]domain.Record{domain.AllStreams: slices.Concat(shows, lines), domain.LineStreams: lines} {
		q := domain.FeedQuery{Kind: kind, Limit: 1}
		entries, next := logtest.Drain(t, log, q)
		logtest.WantSame(t, logtest.Of(entries), want)
		if next != end(t, log) {
			t.Errorf("a caught-up reader stands at %s, short of the end", next)
		}
		follow(t, server, log, q).want(t, want)
	}
	if streams, err := log.Streams(t.Context()); err != nil || !slices.Equal(streams, []string{line, show}) {
		t.Errorf("Streams = %q, %v", streams, err)
	}
}

func TestForeignEventStopsItsStreamsReadersByNameButNotTheFeed(t *testing.T) {
	t.Parallel()
	const at, form = "2027-01-02T03:04:05.000006Z", `{"at":%q,"hash":%q,"meta":%s}`
	hash := strings.Repeat("ab", 32)
	for name, e := range map[string]struct{ data, metadata string }{
		"no metadata":    {`{}`, ``},
		"other metadata": {`{}`, `{"$correlationId":"1"}`},
		"a bad time":     {`{}`, fmt.Sprintf(form, "yesterday", hash, `{}`)},
		"a short hash":   {`{}`, fmt.Sprintf(form, at, hash[2:], `{}`)},
		"a long hash":    {`{}`, fmt.Sprintf(form, at, hash+"ab", `{}`)},
		"bad meta":       {`{}`, fmt.Sprintf(form, at, hash, `{},"more":1`)},
		"bad data":       {`{`, fmt.Sprintf(form, at, hash, `{}`)},
	} {
		t.Run(name, func(t *testing.T) {
			server, log, stream := start(t, "")
			good := logtest.MustExtend(t, log, stream, 2)
			server.Put(stream, "Stray", e.data, e.metadata)
			text := `event 2@` + stream + `, of type "Stray", was not written by onsale`
			ctx, cancel := context.WithTimeout(t.Context(), hung)
			defer cancel()

			wantError(t, log.Read(ctx, stream, 0, ignore), text)
			_, err := logtest.Extend(ctx, log, stream, good[1].Head(), 1)
			wantError(t, err, text)

			other := logtest.MustExtend(t, log, logtest.NewStream(domain.ShowStreams), 1)
			entries, _ := logtest.Drain(t, log, domain.FeedQuery{Limit: 10})
			fed := logtest.Of(entries)
			if len(fed) != 4 || fed[2].Type != "Unreadable" || fed[2].Version != 3 {
				t.Fatalf("the feed is %+v, want a stand-in at version 3", fed)
			}
			logtest.WantSame(t, slices.Concat(fed[:2], fed[3:]), slices.Concat(good, other))
			follow(t, server, log, domain.FeedQuery{Limit: 10}).want(t, fed)
		})
	}
}

func TestFollowGathersWhatWaitsIntoPagesWithinTheLimit(t *testing.T) {
	server, log, stream := start(t, "")
	want := logtest.MustExtend(t, log, stream, 300)
	pages, seen := 0, 0
	done := errors.New("done")
	err := log.Follow(t.Context(), domain.FeedQuery{Limit: 50}, func(page domain.Page) error {
		if len(page.Entries) > 50 {
			t.Errorf("a page holds %d entries", len(page.Entries))
		}
		if pages, seen = pages+1, seen+len(page.Entries); seen == len(want) {
			return done
		}
		time.Sleep(20 * time.Millisecond) // a consumer slower than the server
		return nil
	})
	if !errors.Is(err, done) || pages > len(want)/4 {
		t.Errorf("got %v after %d records in %d pages", err, seen, pages)
	}
	expect.Eventually(t, "the subscription is closed", func() bool { return server.Stats().Subscriptions == 0 })
}

func TestLargeEventsAndASlowConsumerTakeBoundedMemory(t *testing.T) {
	const count, size, pageBytes = 64, 800 << 10, 8 << 20
	server, log, _ := start(t, "")
	metadata := fmt.Sprintf(`{"at":"2027-01-02T03:04:05.000006Z","hash":"%064d","meta":{}}`, 0)
	data := string(padding(size))
	for range count {
		server.Put("show-large", "Padded.v1", data, metadata)
	}
	feed := follow(t, server, log, domain.FeedQuery{Limit: 1000})
	sent, since := 0, time.Now()
	expect.Eventually(t, "the server has stopped sending", func() bool {
		if now := server.Stats().Sent; now != sent {
			sent, since = now, time.Now()
		}
		return sent > pageBytes/size && time.Since(since) > time.Second
	})
	if sent >= count {
		t.Errorf("a consumer that took nothing was sent all %d events", sent)
	}
	for seen := 0; seen < count; {
		page := <-feed
		if seen += len(page.Entries); len(page.Entries) == 0 || len(page.Entries)*size > pageBytes || page.Entries[len(page.Entries)-1].Version != int64(seen) {
			t.Fatalf("a page of %d entries brought the count to %d", len(page.Entries), seen)
		}
	}
	page, err := log.Feed(t.Context(), domain.FeedQuery{Limit: 1000})
	if err != nil || len(page.Entries) != pageBytes/size+1 {
		t.Errorf("Feed gave %d entries and %v, want it to stop at %d bytes", len(page.Entries), err, pageBytes)
	}
}
