package bench

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

var (
	platformRounds = flag.Int("platform-rounds", rounds, "BenchmarkPlatform's rounds; 0 only builds its stores")
	platformPicks  = flag.Int("platform-picks", 200, "the shows that each of BenchmarkPlatform's requests is sent for, in a round")
)

// BenchmarkPlatform compares a store with one a tenth its size. Each round starts a server on each, and
// they take turns at every kind of request. A figure is the median of the rounds.
func BenchmarkPlatform(b *testing.B) {
	if *platformShows == 0 {
		b.Skip("it takes long, so make bench-platform runs it")
	}
	fmt.Printf("\nA platform of %d shows, against one of %d\n", *platformShows, *platformShows/10)
	stores := [2]*platform{openPlatform(b, *platformShows/10), openPlatform(b, *platformShows)}
	for _, p := range stores {
		var showIDs []string
		for _, s := range p.pick(b, 20, anyShow) {
			showIDs = append(showIDs, s.ID)
		}
		p.checkBooks(b, showIDs)
	}
	var figures comparedFigures
	for round := range *platformRounds {
		figures.round(b, stores, round)
	}
	for _, f := range figures {
		small, large := middle(f.values[0]), middle(f.values[1])
		under(fmt.Sprintf("%-34s %8.1f to %8.1f %s", f.name, large, small, f.unit), large/small, 1.5, "times")
	}
	stores[1].printBytes(b)
}

// comparedFigures has each round's figure for the small store and for the large, in the order in which they were first noted.
type comparedFigures []*comparedFigure

type comparedFigure struct {
	name, unit string
	values     [2][]float64
}

func (c *comparedFigures) note(store int, name, unit string, value float64) {
	i := slices.IndexFunc(*c, func(f *comparedFigure) bool { return f.name == name })
	if i < 0 {
		i, *c = len(*c), append(*c, &comparedFigure{name: name, unit: unit})
	}
	(*c)[i].values[store] = append((*c)[i].values[store], value)
}

func (c *comparedFigures) round(b *testing.B, stores [2]*platform, round int) {
	var meters [2]*meter
	turns := []int{round % 2, 1 - round%2}
	for _, i := range turns {
		server := c.start(b, i, stores[i].config)
		defer server.Stop()
		meters[i] = newMeter(b, stores[i].config, server)
	}
	for _, r := range platformRequests {
		for _, i := range turns {
			picks := stores[i].pick(b, *platformPicks, r.shows)
			cost := meters[i].measure(func() int {
				const atOnce = 4 // a node makes only a few reports at a time
				overHTTP(b, meters[i].url, len(picks), atOnce, func(conn *crowd.Conn, n int) error { return r.send(conn, &picks[n]) })
				return len(picks)
			})
			c.note(i, r.name, "µs", float64((cost.server + cost.database).Microseconds()))
		}
	}
	for _, i := range turns {
		c.note(i, "memory after all that", "MB", residentMegabytes(b, meters[i].server))
	}
}

// start notes what a server costs until it serves, and then with no requests.
func (c *comparedFigures) start(b *testing.B, store int, config node.Config) *nodetest.Process {
	const idle = 3 * time.Second
	serve := nodetest.Command(b, config, "serve", "--payments", "sandbox")
	began := time.Now()
	server := nodetest.Spawn(b, serve)
	serving, err := time.Parse(time.RFC3339, servingSince.FindStringSubmatch(server.Output())[1])
	if err != nil {
		b.Fatal(err)
	}
	c.note(store, "start-up, until it serves", "ms", 1000*serving.Sub(began).Seconds())
	m := &meter{b: b, server: server.Cmd.Process.Pid, postmaster: postmasterOf(b, config.DatabaseURL)}
	time.Sleep(idle / 3) // for its pools to fill
	own, database := m.used()
	c.note(store, "  its processor time", "ms", 1000*own.Seconds())
	time.Sleep(idle)
	ownAfter, databaseAfter := m.used()
	c.note(store, "idle: memory", "MB", residentMegabytes(b, m.server))
	c.note(store, "  processor time, each second", "ms", 1000*float64(ownAfter-own)/float64(idle))
	c.note(store, "  PostgreSQL's", "ms", 1000*float64(databaseAfter-database)/float64(idle))
	return server
}

func residentMegabytes(b *testing.B, pid int) float64 {
	b.Helper()
	const resident = 24 // the field of /proc/PID/stat, in pages
	return float64(statField(b, pid, resident)*os.Getpagesize()) / 1e6
}

// BenchmarkCatalogue asks for a full page, while its shows are selling.
func BenchmarkCatalogue(b *testing.B) {
	fmt.Println("\nA page of 50 shows of the catalogue, to /healthz")
	p := openPlatform(b, 1200) // more than a node starts with
	m := newMeter(b, p.config, nodetest.Serve(b, p.config))
	path := "/events?from=" + time.Now().UTC().Format(time.DateOnly)
	buyers := p.pick(b, 20, showOnSale+` AND starts_at < now() + interval '2 weeks'`)
	for _, way := range []struct{ name, header string }{{"as a browser asks, compressed", "Accept-Encoding: gzip\r\n"}, {"uncompressed", ""}} {
		const requests = 20_000
		under(way.name, median(func() float64 {
			return m.requests(requests, func(conn *crowd.Conn, i int) error {
				if every := requests / len(buyers); i%every == 0 {
					return buyOnPlatform(conn, &buyers[i/every])
				}
				return sendWantingOK(conn, crowd.Request{Method: "GET", Path: path, Header: way.header})
			}).times
		}), 2, "times")
	}
}
