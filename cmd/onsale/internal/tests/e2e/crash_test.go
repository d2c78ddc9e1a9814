package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"onsale/adapters/postgres/pgtest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestEveryAnswerSurvivesKillingTheServerInMidSale(t *testing.T) {
	t.Run("own database", func(t *testing.T) { // which dies with the server
		t.Parallel()
		killInMidSale(t, node.Config{StoreConfig: node.StoreConfig{DataDir: t.TempDir(), PostgresBin: os.Getenv("ONSALE_POSTGRES_BIN")}, Listen: "127.0.0.1:0", AdminKey: nodetest.AdminKey})
	})
	t.Run("outside database", func(t *testing.T) { nodetest.OnBothLogs(t, killInMidSale) })
}

func killInMidSale(t *testing.T, c node.Config) {
	const buyers, workers = 600, 30
	server := nodetest.Serve(t, c)
	id, fans := server.CreateShow(M{"plan": nodetest.Plan(buyers, 2)}), server.Fans(buyers)
	seats := func(i int) []string { return []string{fmt.Sprintf("C-%d-1", i+1), fmt.Sprintf("C-%d-2", i+1)} }

	told := make([]web.Order, buyers) // the last that each fan heard
	var next, answered atomic.Int64
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			for i := int(next.Add(1) - 1); i < buyers; i = int(next.Add(1) - 1) {
				if a := fans[i].Hold(id, seats(i)...); a.Status == 201 {
					told[i] = a.Order()
				}
				if a := fans[i].Pay(told[i].ID, []string{"sandbox_ok", "sandbox_timeout"}[i%5/4]); a.Status == 200 || a.Status == 202 {
					told[i] = a.Order()
				}
				if answered.Add(1) == buyers/2 {
					server.Kill()
				}
			}
		})
	}
	wg.Wait()
	if told[0].ID == "" || told[buyers-1].ID != "" {
		t.Fatal("the server was not killed in mid-sale")
	}

	server = nodetest.Serve(t, c)
	for i, before := range told {
		fan := fans[i].On(server.Site)
		if before.Status == "paid" {
			expect.Equal(t, "a paid order after the crash", fan.Order(before.ID), before)
			continue
		}
		if before.ID == "" { // the fan heard nothing, and asks again
			before = fan.MustHold(id, seats(i)...)
		}
		expect.Equal(t, "a held order's seats", fan.Order(before.ID).SeatIDs, seats(i))
		expect.Eventually(t, "the fan has paid", func() bool { return fan.Pay(before.ID, "sandbox_ok").Status == 200 })
	}
	wantText(t, nodetest.MustRun(t, c, "audit", id), "1200 sold", "€114,000.00")
	server.Stop()
	expect.Equal(t, "exit status after SIGTERM", server.Cmd.ProcessState.ExitCode(), 0)
	nodetest.CheckBooks(t, c.StoreConfig)
}

func TestASaleGoesOnInANewClusterAfterDumpAndRestore(t *testing.T) {
	t.Parallel()
	from, to := pgtest.NewCluster(t), pgtest.NewCluster(t)
	c := node.Config{StoreConfig: node.StoreConfig{DatabaseURL: from.URL()}, Listen: "127.0.0.1:0", AdminKey: nodetest.AdminKey}
	c, post := withMail(t, c)
	old := nodetest.Start(t, c)
	id, fans := old.CreateShow(nil), old.Fans(2)
	paid := fans[0].Buy(id, "C-1-1")
	post.Wait(fans[0].Email, 1)
	_, cursor := drainFeed("", "", old)
	old.CatchUp()
	held := fans[1].MustHold(id, "C-1-2") // which the views may not have reached
	old.Stop()

	dump := filepath.Join(t.TempDir(), "dump")
	for _, cmd := range []*exec.Cmd{
		exec.Command(from.Program("pg_dump"), "--format=custom", "--file", dump, from.URL()),
		exec.Command(to.Program("pg_restore"), "--exit-on-error", "--dbname", to.URL(), dump),
	} {
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", strings.Join(cmd.Args, " "), err, out)
		}
	}

	c.DatabaseURL = to.URL()
	site := nodetest.Start(t, c)
	expect.Equal(t, "the paid order", fans[0].On(site).Order(paid.ID), paid)
	fans[1].On(site).Pay(held.ID, "sandbox_ok").Want(200)
	for _, seat := range []string{"C-1-1", "C-1-2"} {
		expect.Equal(t, seat, history(site, id, seat), []string{"SeatsHeld", "PaymentStarted", "TicketsIssued"})
	}
	since, _ := drainFeed("", cursor, site)
	expect.Equal(t, "the feed after a reader's old cursor", typesOf(t, since), []string{"SeatsHeld.v2", "PaymentStarted.v1", "PaymentSucceeded.v1", "TicketsIssued.v2"})
	post.Wait(fans[1].Email, 1)
	expect.Equal(t, "mails", len(post.Messages()), 2)
}
