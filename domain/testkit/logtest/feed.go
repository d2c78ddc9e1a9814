package logtest

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"onsale/domain"
)

func end(t *testing.T, log Log) domain.Cursor {
	t.Helper()
	cursor, err := log.End(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return cursor
}

func feedResumesAnywhere(t *testing.T, connect Connect) {
	log, a, b := connect(true), NewStream(domain.ShowStreams), NewStream(domain.ShowStreams)
	MustExtend(t, log, a, 2)
	start := end(t, log)
	want := slices.Concat(MustExtend(t, log, a, 3), MustExtend(t, log, b, 1), MustExtend(t, log, b, 1), MustExtend(t, log, a, 4))

	for _, limit := range []int{1, 2, 3, 100} {
		entries, next := Drain(t, log, domain.FeedQuery{After: start, Limit: limit})
		WantSame(t, Of(entries), want)
		for i, e := range entries {
			if url.QueryEscape(string(e.Cursor)) != string(e.Cursor) {
				t.Fatalf("the cursor %q is not safe in a URL", e.Cursor)
			}
			rest, _ := Drain(t, log, domain.FeedQuery{After: e.Cursor, Limit: limit})
			WantSame(t, Of(rest), want[i+1:])
		}
		want = append(want, MustExtend(t, log, b, 1)...)
		fresh, _ := Drain(t, log, domain.FeedQuery{After: next, Limit: limit})
		WantSame(t, Of(fresh), want[len(want)-1:])
	}

	all, _ := Drain(t, log, domain.FeedQuery{Limit: 1000})
	WantSame(t, slices.DeleteFunc(Of(all), func(r domain.Record) bool { return r.Stream != a }), ReadAll(t, log, a, 0))
}

func feedFiltersByKind(t *testing.T, connect Connect) {
	log := connect(true)
	start := end(t, log)
	line := MustExtend(t, log, NewStream(domain.LineStreams), 50)
	shows := MustExtend(t, log, NewStream(domain.ShowStreams), 2)
	line = append(line, MustExtend(t, log, NewStream(domain.LineStreams), 1)...)
	for kind, want := range map[domain.Kind][]domain.Record{domain.ShowStreams: shows, domain.LineStreams: line} {
		entries, _ := Drain(t, log, domain.FeedQuery{After: start, Kind: kind, Limit: 5})
		WantSame(t, Of(entries), want)
	}
}

func feedRefusesForeignCursor(t *testing.T, connect Connect) {
	log := connect(true)
	for _, cursor := range []domain.Cursor{"nonsense", "-1.0", "1.2.3", "99999999999.0", "\x00"} {
		if _, err := log.Feed(t.Context(), domain.FeedQuery{After: cursor, Limit: 1}); !errors.Is(err, domain.ErrBadCursor) {
			t.Errorf("after %q: got %v, want ErrBadCursor", cursor, err)
		}
	}
}

func followersSeeEverythingOnce(t *testing.T, connect Connect) {
	const streams, appends, size = 8, 15, 3
	writer := connect(true)
	start := end(t, writer)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()

	var wg sync.WaitGroup
	seen := make([][]domain.Entry, 2)
	for i, follower := range []Log{writer, connect(true)} {
		wg.Go(func() {
			done := errors.New("seen everything")
			err := follower.Follow(ctx, domain.FeedQuery{After: start, Limit: 7}, func(page domain.Page) error {
				seen[i] = append(seen[i], page.Entries...)
				if len(seen[i]) >= streams*appends*size {
					return done
				}
				return nil
			})
			if !errors.Is(err, done) {
				t.Errorf("a follower stopped after %d records: %v", len(seen[i]), err)
			}
		})
	}
	names := make([]string, streams)
	for i := range names {
		names[i] = NewStream(domain.ShowStreams)
		wg.Go(func() {
			for range appends {
				if _, err := Extend(ctx, writer, names[i], domain.Head{}, size); err != nil {
					t.Error(err)
				}
			}
		})
	}
	wg.Wait()

	WantSame(t, Of(seen[1]), Of(seen[0]))
	for _, name := range names {
		WantSame(t, slices.DeleteFunc(Of(seen[0]), func(r domain.Record) bool { return r.Stream != name }), ReadAll(t, writer, name, 0))
	}
}
