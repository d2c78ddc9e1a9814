package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/testkit/expect"
)

func TestOneCodeScannedAHundredTimesAtOnceThroughTwoNodesAdmitsOnePersonAtMost(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
		site := sites[0]
		id := site.CreateShow(nil)
		scanner, fans := site.Scanner(id), site.Fans(8)
		awaitShow(t, id, sites...)
		// Each race gives the code that admits to the seat afterwards, or "" if its request failed.
		amend := func(action string, body nodetest.M) func(fan, _ *nodetest.Client, o web.Order) string {
			return func(fan, _ *nodetest.Client, o web.Order) string {
				if site.Admin.Post("/admin/orders/"+o.ID+"/"+action, body).Status != 200 {
					return ""
				}
				return onlyCode(fan.Get("/orders/" + o.ID))
			}
		}
		for n, race := range []struct {
			name string
			run  func(fan, other *nodetest.Client, o web.Order) string
		}{
			{"nothing", nil},
			{"a reissue", amend("reissue", nodetest.M{"reason": "lost"})},
			{"a move", amend("move", nodetest.M{"to": []string{"C-2-1"}, "reason": "a pillar"})},
			{"a refund and a new sale", func(_, other *nodetest.Client, o web.Order) string {
				site.Admin.Post("/admin/orders/"+o.ID+"/refunds", nodetest.M{"reason": "ill"})
				return onlyCode(other.Pay(other.Hold(id, o.SeatIDs...).Order().ID, "sandbox_ok"))
			}},
		} {
			fan, other := fans[2*n], fans[2*n+1]
			order, next := fan.Buy(id, fmt.Sprint("C-1-", n+1)), ""
			answers := atOnce(101, func(i int) nodetest.Answer {
				code := order.Tickets[0].Code
				if i == 100 && race.run != nil {
					next = race.run(fan, other, order)
					code = next
				}
				return scanner.On(sites[i%2]).Scan(id, code, "North")
			})
			results := map[door.Result]int{}
			for _, a := range answers {
				results[a.Scanned().Result]++
			}
			if race.run != nil && next == "" {
				t.Fatalf("%s failed", race.name)
			}
			if results[door.Admitted] != 1 || results[door.AlreadyUsed]+results[door.Void] != 100 {
				t.Errorf("beside %s, the results are %v", race.name, results)
			}
		}
		expect.Equal(t, "the seats with someone inside", seatsInside(sites[1], id), []string{"C-1-1", "C-1-2", "C-1-4", "C-2-1"})
	})
}

func onlyCode(order nodetest.Answer) string {
	if tickets := order.Order().Tickets; len(tickets) == 1 {
		return tickets[0].Code
	}
	return ""
}

func TestAnEntryOutlivesARestartAndAForgedOneFailsTheAuditOfTheDatabaseAndOfAnExport(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id := site.CreateShow(nil)
	code := site.Fan().Buy(id, "C-1-1").Tickets[0].Code
	site.Admin.Scan(id, code, "North").Scanned()
	site.Stop()
	site = nodetest.Start(t, c)
	nodetest.MustRun(t, c, "rebuild")
	expect.Equal(t, "after a restart and a rebuild", site.Admin.Scan(id, code, "North").Scanned().Result, door.AlreadyUsed)
	dir := t.TempDir()
	wantText(t, nodetest.MustRun(t, c, "audit", "--save-heads", dir+"/heads"), "door-"+id, "entries  1: 0 double")

	records := streamOf(t, site, "door-"+id)
	forged, last := records[0], records[len(records)-1]
	var entry door.FanEntered
	expect.OK(t, json.Unmarshal(forged.Data, &entry))
	entry.ScanDigest, forged.ID, forged.At = "another", uuid.New(), last.At
	forged.Data, _ = json.Marshal(entry)
	forged = forged.After(last.Head())
	site.Stop()

	// In a copy of the database, since this test's own must pass its audit.
	honest := nodetest.MustRun(t, c, "export", "events", "--show", id)
	copied := nodetest.Config(t)
	copyLog(t, c, copied, id, forged)
	file := writeFile(t, dir, "forged.jsonl", nodetest.MustRun(t, copied, "export", "events", "--show", id))
	for _, out := range []nodetest.Output{nodetest.Run(t, copied, "audit"), nodetest.Run(t, c, "audit", "--file", file)} {
		expect.Equal(t, "the audit's status", out.Status, 1)
		wantText(t, out.Stdout, fmt.Sprintf("door-%s version %d: one-entry", id, forged.Version))
	}
	cut := slices.DeleteFunc(strings.SplitAfter(honest, "\n"), func(line string) bool { return strings.Contains(line, `"door-`) })
	out := nodetest.Run(t, c, "audit", "--heads", dir+"/heads", "--file", writeFile(t, dir, "cut.jsonl", strings.Join(cut, "")))
	wantText(t, out.Stdout, "door-"+id+" version 2: vanished")
}

// copyLog gives a store another's streams of a show and its door, and one more record.
func copyLog(t *testing.T, from, to node.Config, showID string, extra domain.Record) {
	t.Helper()
	source, err := node.OpenStore(t.Context(), from.StoreConfig)
	expect.OK(t, err)
	target, err := node.OpenStore(t.Context(), to.StoreConfig)
	expect.OK(t, err)
	store := func(r domain.Record, head domain.Head) error {
		return target.Log.Write(t.Context(), r.Stream, head, func(domain.Turn) (domain.Append, error) { return domain.Append{Records: []domain.Record{r}}, nil })
	}
	var head domain.Head
	for _, kind := range []domain.Kind{domain.ShowStreams, domain.DoorStreams} {
		head = domain.Head{}
		expect.OK(t, source.Log.Read(t.Context(), kind.Stream(showID), 0, func(r domain.Record) error {
			defer func() { head = r.Head() }()
			return store(r, head)
		}))
	}
	expect.OK(t, errors.Join(store(extra, head), source.Close(), target.Close()))
}
