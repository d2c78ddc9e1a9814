package e2e

import (
	"strings"
	"sync"
	"testing"

	"onsale/adapters/postgres/pgtest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type M = nodetest.M

// atOnce sends n requests together, and returns their answers in order.
func atOnce(n int, send func(i int) nodetest.Answer) []nodetest.Answer {
	answers := make([]nodetest.Answer, n)
	start := make(chan struct{})
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() {
			<-start
			answers[i] = send(i)
		})
	}
	close(start)
	wg.Wait()
	return answers
}

func countStatuses(answers []nodetest.Answer) map[int]int {
	counts := map[int]int{}
	for _, a := range answers {
		counts[a.Status]++
	}
	return counts
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// history returns the types of the events in a seat's past.
func history(site *nodetest.Site, showID, seatID string) (types []string) {
	site.CatchUp()
	for _, e := range nodetest.As[staffapi.History](site.Admin.Get("/admin/events/" + showID + "/seats/" + seatID + "/history").Want(200)).History {
		types = append(types, strings.Split(e.Type, ".")[0])
	}
	return types
}
