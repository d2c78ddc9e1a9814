package readmodels_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/testkit/memlog"
	"onsale/readmodels"
)

// slowFeed takes a second over each page.
type slowFeed struct{ *memlog.Log }

func (f slowFeed) Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
	time.Sleep(time.Second)
	return f.Log.Feed(ctx, q)
}

func TestFeedPagesAddUpToTheFilteredLog(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			q := readmodels.FeedRequest{ShowID: "a", Types: []string{"Wanted"}, Limit: rapid.IntRange(1, 5).Draw(t, "limit")}
			log := slowFeed{memlog.New()}
			var want, got []int64
			for n := range rapid.Int64Range(0, 40).Draw(t, "events") {
				r := domain.Record{
					Version: n, Stream: rapid.SampledFrom([]string{"show-a", "line-a", "line-a.club", "show-a-b", "line-a-b.a"}).Draw(t, "stream"),
					Type: rapid.SampledFrom([]string{"Wanted", "Other"}).Draw(t, "type"),
				}
				log.Put(r.Stream, r)
				if r.Type == "Wanted" && r.Stream != "show-a-b" && r.Stream != "line-a-b.a" {
					want = append(want, n)
				}
			}
			for page := (readmodels.FeedPage{}); !page.CaughtUp; q.After = page.Next {
				var err error
				page, err = readmodels.NewFeed(log).Read(t.Context(), q)
				if err != nil || len(page.Records) > q.Limit || len(page.Records) == 0 && !page.CaughtUp {
					t.Fatalf("got %+v (error: %v)", page, err)
				}
				for _, r := range page.Records {
					got = append(got, r.Version)
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		})
	})
}

func TestFeedGivesUpOnARareEventInTimeAndSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		feed := readmodels.NewFeed(slowFeed{memlog.Holding(stream, append(make([]domain.Record, 9000), domain.Record{Type: "Rare"})...)})
		q, began := readmodels.FeedRequest{Types: []string{"Rare"}, Limit: 1, WaitUntil: make(chan struct{})}, time.Now()
		page, err := feed.Read(t.Context(), q)
		if took := time.Since(began); err != nil || len(page.Records) > 0 || page.CaughtUp || took > 6*time.Second {
			t.Fatalf("after %v: got %+v (error: %v)", took, page, err)
		}
		q.After = page.Next
		if page, err = feed.Read(t.Context(), q); err != nil || len(page.Records) != 1 {
			t.Fatalf("going on from %s: got %+v (error: %v)", q.After, page, err)
		}
	})
}

func TestFeedEndsAPageOfLargeEventsEarly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := slowFeed{memlog.Holding(stream, slices.Repeat([]domain.Record{{Data: make([]byte, 1<<20)}}, 10)...)}
		page, err := readmodels.NewFeed(log).Read(t.Context(), readmodels.FeedRequest{Limit: 100})
		if err != nil || len(page.Records) != 4 || page.Next != "4" || page.CaughtUp {
			t.Fatalf("got %d events up to %s (error: %v), want 4", len(page.Records), page.Next, err)
		}
	})
}
