package bench

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func BenchmarkLongRush(b *testing.B) {
	const stadiums = 10
	fmt.Println("\nA rush that outlasts the views' wait: ten stadiums held one after another, over HTTP")
	ours, store := ourDesign(b)
	paths := make([]string, stadiums)
	for i := range paths {
		paths[i] = "/events/" + ours.newShow() + "/holds"
	}
	var got float64
	var rush sync.WaitGroup
	defer rush.Wait()
	ended := make(chan struct{})
	rush.Go(func() {
		defer close(ended)
		got = overHTTP(b, ours.url, stadiums*orders, clients, func(conn *crowd.Conn, i int) error {
			_, err := post(conn, paths[i/orders], ours.tokens[i%orders], holdBody(pairs()[i%orders]), http.StatusCreated)
			return err
		})
	})
	var longest, last time.Duration
	for rushing := true; rushing; {
		select {
		case <-ended:
			rushing = false
		case <-time.After(200 * time.Millisecond):
		}
		last = viewsLag(b, store)
		longest = max(longest, last)
	}
	figure("holds", got, "a second")
	under("the views' longest lag", longest.Seconds(), 5, "s")
	figure("their lag at the last answer", last.Seconds(), "s")
}

// viewsLag is the age of the oldest event that the views lack, or zero. It leaves projecting to the server.
func viewsLag(b *testing.B, store *node.Store) time.Duration {
	q := domain.FeedQuery{Kind: domain.ShowStreams, Limit: 1}
	expect.OK(b, store.Pool.QueryRow(b.Context(), `SELECT cursor FROM views.checkpoint`).Scan(&q.After))
	page, err := store.Log.Feed(b.Context(), q)
	expect.OK(b, err)
	if len(page.Entries) == 0 {
		return 0
	}
	return time.Since(page.Entries[0].At)
}
