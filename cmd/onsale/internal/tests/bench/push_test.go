package bench

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func BenchmarkPushes(b *testing.B) {
	fmt.Println("\nFrom a hold being due to its delta on a fan's socket, while 1,000 seats a second change")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	few, many, fans := stadiumAt(b, site), stadiumAt(b, site), site.Fans(10_000)
	site.Stop()
	server := nodetest.Serve(b, c) // a process of its own, as each socket takes a descriptor on both sides
	under("  p99", pushLatency(b, server.URL, few, fans, 100), 50, "ms")
	under("  p99", pushLatency(b, server.URL, many, fans, 10_000), 200, "ms")
	figure("  the server's peak memory", peakMegabytes(b, server), "MB")
}

// pushLatency spreads watchers and holds over all sections. Its clock starts before
// the commit, so it errs on the slow side.
func pushLatency(b *testing.B, url, showID string, fans []*nodetest.Client, watchers int) float64 {
	const holds, interval, mostTimed = 5000, 2 * time.Millisecond, 1000
	wanted := slices.Clone(pairs())
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(wanted), func(i, j int) { wanted[i], wanted[j] = wanted[j], wanted[i] })
	plan, holdOf, perSection := stadium.Plan(), map[string]int{}, map[string]int{}
	for n, pair := range wanted[:holds] {
		i, _ := plan.Index(pair[0])
		holdOf[pair[0]] = n
		perSection[plan.Seats[i].Section]++
	}

	var start atomic.Pointer[time.Time]
	var mu sync.Mutex
	var delays []time.Duration
	var readers sync.WaitGroup
	defer readers.Wait()
	expected := 0
	for w := range watchers {
		section, timed := plan.Sections[w%len(plan.Sections)].Name, w%max(watchers/mostTimed, 1) == 0
		socket := watch(b, url, showID, fans[w].Token, section)
		defer func() { _ = socket.Close() }() // which ends its reader
		if timed {
			expected += perSection[section]
		}
		readers.Go(func() {
			for _, data, err := socket.ReadMessage(); err == nil; _, data, err = socket.ReadMessage() {
				var delta struct{ Seats map[string]string }
				if !timed || json.Unmarshal(data, &delta) != nil {
					continue
				}
				mu.Lock()
				for seat := range delta.Seats {
					if n, first := holdOf[seat]; first {
						delays = append(delays, time.Since(start.Load().Add(time.Duration(n)*interval)))
					}
				}
				mu.Unlock()
			}
		})
	}

	fans[0].On(nodetest.At(b, url)).Hold(showID, "no such seat").Want(422) // loads the writer
	start.Store(new(time.Now().Add(time.Second)))
	overHTTP(b, url, holds, clients, func(conn *crowd.Conn, n int) error {
		time.Sleep(time.Until(start.Load().Add(time.Duration(n) * interval)))
		_, err := post(conn, "/events/"+showID+"/holds", fans[n].Token, holdBody(wanted[n]), 201)
		return err
	})
	expect.Eventually(b, "every timed watcher has every delta", func() bool {
		mu.Lock()
		defer mu.Unlock()
		return len(delays) == expected
	})
	slices.Sort(delays)
	figure(fmt.Sprintf("with %d watchers: median", watchers), delays[len(delays)/2].Seconds()*1000, "ms")
	return delays[len(delays)*99/100].Seconds() * 1000
}

func watch(b *testing.B, url, showID, token, section string) *websocket.Conn {
	socket, err := crowd.Dial(b.Context(), strings.TrimPrefix(url, "http://"), showID, token)
	if err == nil {
		err = socket.WriteJSON(nodetest.M{"sections": []string{section}})
	}
	if err == nil {
		_, _, err = socket.ReadMessage() // the snapshot
	}
	if err != nil {
		b.Fatal(err)
	}
	return socket
}
