package bench

import (
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// comparedHolds leaves a fifth of the stadium free, so that the search always finds a pair.
const comparedHolds = orders * 4 / 5

// holdChoices are the two ways to ask for the ith pair.
var holdChoices = []struct {
	name string
	body func(i int) string
}{
	{"hand-picked", func(i int) string { return holdBody(pairs()[i]) }},
	{"best available", func(int) string { return `{"best_available":{"quantity":2}}` }},
}

// holding is one way to send comparedHolds holds to a stadium.
type holding struct {
	path string
	fans []*nodetest.Client
	body func(i int) string
}

func plainHolding(b *testing.B, site *nodetest.Site, body func(i int) string) holding {
	return holding{"/events/" + stadiumAt(b, site) + "/holds", site.Fans(comparedHolds), body}
}

// againstPlain compares a way of holding with the plain one. They differ by less than the machine's speed does from
// one second to the next, so both run on one node, in slices that take turns. It returns the medians of its rounds.
func againstPlain(b *testing.B, body func(i int) string, other func(*nodetest.Site) holding) (plainRate, otherRate, ratio float64) {
	var plainRates, otherRates, ratios []float64
	for range 9 {
		site := nodetest.Start(b, nodetest.Config(b))
		took := inSlices(b, site, [2]holding{plainHolding(b, site, body), other(site)})
		site.Stop()
		plainRates, otherRates = append(plainRates, comparedHolds/took[0].Seconds()), append(otherRates, comparedHolds/took[1].Seconds())
		ratios = append(ratios, took[0].Seconds()/took[1].Seconds())
	}
	return middle(plainRates), middle(otherRates), middle(ratios)
}

func inSlices(b *testing.B, site *nodetest.Site, ways [2]holding) (took [2]time.Duration) {
	const slice = 2000
	var way, from int
	jobs := make([]func(int) error, clients)
	for n := range jobs {
		conn := &crowd.Conn{Addr: strings.TrimPrefix(site.URL, "http://")}
		defer func() { _ = conn.Close() }() // every answer has been read
		if _, _, err := conn.Do(crowd.Request{Method: "GET", Path: "/healthz"}); err != nil {
			b.Fatal(err)
		}
		jobs[n] = func(i int) error {
			_, err := post(conn, ways[way].path, ways[way].fans[from+i].Token, ways[way].body(from+i), 201)
			return err
		}
	}
	for ; from < comparedHolds; from += slice {
		first := from / slice % 2
		for _, way = range []int{first, 1 - first} {
			site.CatchUp() // so that no slice pays for the views of the one before
			took[way] += shareOut(b, slice, jobs)
		}
	}
	return took
}
