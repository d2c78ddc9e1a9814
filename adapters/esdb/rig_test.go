package esdb_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"onsale/adapters/esdb"
	"onsale/adapters/esdb/esdbtest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

const (
	hasty = "&defaultDeadline=500" // attempts of 0.5 s, and so 3 s of patience
	hung  = 20 * time.Second       // how long a test waits for what should be prompt
)

// noLocks grants every turn at once, which leaves the version check alone on guard.
type noLocks struct{}

func (noLocks) Hold(_ context.Context, _ string, work func(time.Time) error) error {
	return work(time.Now().UTC().Truncate(time.Microsecond))
}

func openWith(t *testing.T, url string, locker esdb.Locker) *esdb.Log {
	t.Helper()
	log, err := esdb.Open(t.Context(), url, locker)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(log.Close)
	return log
}

func open(t *testing.T, url string) *esdb.Log {
	t.Helper()
	return openWith(t, url, noLocks{})
}

// start makes the test parallel, and gives it a double, a log on it and a stream's
// name. The test fails if it leaves a fault unmet.
func start(t *testing.T, settings string) (*esdbtest.Server, *esdb.Log, string) {
	t.Helper()
	t.Parallel()
	server := esdbtest.Start(t)
	t.Cleanup(func() {
		if unmet := server.Stats().Faults; unmet > 0 {
			t.Errorf("%d faults never happened", unmet)
		}
	})
	return server, open(t, server.URL()+settings), logtest.NewStream(domain.ShowStreams)
}

// write appends records that begin a stream.
func write(ctx context.Context, log *esdb.Log, records ...domain.Record) error {
	return log.Write(ctx, records[0].Stream, domain.Head{}, func(domain.Turn) (domain.Append, error) {
		return domain.Append{Records: records}, nil
	})
}

func ignore[T any](T) error { return nil }

func padding(size int) []byte { return fmt.Appendf(nil, `"%s"`, strings.Repeat("x", size)) }

// wantStored fails unless want is the whole of its stream.
func wantStored(t *testing.T, log *esdb.Log, want ...domain.Record) {
	t.Helper()
	logtest.WantSame(t, logtest.ReadAll(t, log, want[0].Stream, 0), want)
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) || errors.Is(err, domain.ErrConflict) {
		t.Errorf("got %v, want an error that says %q and is no conflict", err, text)
	}
}

// follower is a running Follow, which waits on each page until the test takes it.
type follower chan domain.Page

func follow(t *testing.T, server *esdbtest.Server, log *esdb.Log, q domain.FeedQuery) follower {
	t.Helper()
	pages := make(follower)
	go func() {
		defer close(pages)
		err := log.Follow(t.Context(), q, func(page domain.Page) error {
			select {
			case pages <- page:
			case <-t.Context().Done():
			}
			return nil
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("Follow ended with %v", err)
		}
	}()
	t.Cleanup(func() {
		for range pages { // until Follow has returned
		}
	})
	expect.Eventually(t, "the follower has subscribed", func() bool { return server.Stats().Subscriptions > 0 })
	return pages
}

// want fails unless the next pages hold exactly these records.
func (f follower) want(t *testing.T, want []domain.Record) {
	t.Helper()
	var got []domain.Entry
	for len(got) < len(want) {
		select {
		case page := <-f:
			if len(page.Entries) == 0 || page.Next != page.Entries[len(page.Entries)-1].Cursor {
				t.Fatalf("after %d records, a page is empty or does not end at its cursor", len(got))
			}
			got = append(got, page.Entries...)
		case <-time.After(hung):
			t.Fatalf("the follower stopped after %d of %d records", len(got), len(want))
		}
	}
	logtest.WantSame(t, logtest.Of(got), want)
}
