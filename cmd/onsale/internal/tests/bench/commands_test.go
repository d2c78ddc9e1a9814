package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/messaging/webhook/webhooktest"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// shell times runs of the real binary on one store, in a directory of its own.
type shell struct {
	b     *testing.B
	c     node.Config
	dir   string
	timed []string

	start, replay time.Duration // the baselines
}

func (s *shell) command(line string) *exec.Cmd {
	cmd := nodetest.Command(s.b, s.c, strings.Fields(line)...)
	cmd.Dir = s.dir
	return cmd
}

// run discards a command's standard output, and returns how long it took.
func (s *shell) run(line string) time.Duration {
	s.b.Helper()
	var remarks strings.Builder
	cmd := s.command(line)
	cmd.Stderr = &remarks
	began := time.Now()
	if err := cmd.Run(); err != nil {
		s.b.Fatalf("onsale %s: %v\n%s", line, err, &remarks)
	}
	return time.Since(began)
}

func (s *shell) middling(line string) time.Duration {
	return time.Duration(median(func() float64 { return float64(s.run(line)) }))
}

func (s *shell) report(line string, took, baseline time.Duration) {
	s.timed = append(s.timed, line)
	fmt.Printf("  %-62.62s %10.0f ms %7.2f times\n", line, took.Seconds()*1000, float64(took)/float64(baseline))
}

// each runs each line once, since many commands cannot be repeated.
func (s *shell) each(baseline time.Duration, lines ...string) {
	s.b.Helper()
	for _, line := range lines {
		s.report(line, s.run(line), baseline)
	}
}

// serve times a server until it says where it listens.
func (s *shell) serve(line string) *nodetest.Process {
	cmd, began := s.command(line), time.Now()
	server := nodetest.Spawn(s.b, cmd)
	s.report(line, time.Since(began), s.start)
	return server
}

func (s *shell) write(name, text string) {
	expect.OK(s.b, os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o600))
}

func sellOutHall(site *nodetest.Site) (showID, seatID string) {
	id := site.CreateShow(nodetest.M{"plan": nodetest.Plan(20, 20)})
	for i, fan := range site.Fans(200) {
		fan.Buy(id, fmt.Sprintf("C-%d-%d", 1+i/10, 1+i%10*2), fmt.Sprintf("C-%d-%d", 1+i/10, 2+i%10*2))
	}
	return id, "C-9-9"
}

func BenchmarkCommands(b *testing.B) {
	var timed []string
	for _, venue := range []struct {
		name    string
		seats   int
		sellOut func(*nodetest.Site) (showID, seatID string)
	}{
		{"hall", 400, sellOutHall},
		{"stadium", stadium.Seats, func(site *nodetest.Site) (string, string) {
			id := stadiumAt(b, site)
			buyAll(b, site.URL, id, site.Fans(orders))
			return id, pairs()[orders/2][0]
		}},
	} {
		s := &shell{b: b, c: nodetest.Config(b), dir: b.TempDir()}
		site := nodetest.Start(b, s.c)
		id, seatID := venue.sellOut(site)
		site.CatchUp()
		site.Stop()
		fmt.Printf("\nEach command, on a sold-out %s of %d seats\n", venue.name, venue.seats)
		s.measureBaselines(id)
		s.timeReplays(id, seatID)
		s.timeTheRest(venue.seats)
		timed = s.timed
	}

	fmt.Println("\nThe commands that make a store of their own, as multiples of a start")
	s := &shell{b: b, c: nodetest.Config(b), dir: b.TempDir()}
	s.run("keys create first --role operator")
	s.start = s.middling("keys list")
	s.serve("demo --no-crowd").Stop()
	s.write("plan.csv", nodetest.Plan(5, 20))
	s.write("show.yaml", showFile(""))
	s.each(s.start, "rehearse show.yaml --fans 200 --think 1s --abandon 0 --no-show 0 --limit 20s")

	_, listed, _ := strings.Cut(nodetest.MustRun(b, s.c, "--help"), "Commands:")
	for _, command := range regexp.MustCompile(`(?m)^  (\S+(?: \S+)?)  `).FindAllStringSubmatch(listed, -1) {
		if !slices.ContainsFunc(append(timed, s.timed...), func(line string) bool { return strings.HasPrefix(line+" ", command[1]+" ") }) {
			b.Errorf("onsale %s is not timed", command[1])
		}
	}
}

func (s *shell) measureBaselines(showID string) {
	store, err := node.OpenStore(s.b.Context(), s.c.StoreConfig)
	expect.OK(s.b, err)
	_, err = store.Pool.Exec(s.b.Context(), `VACUUM ANALYZE`) // or autovacuum would run beside some command
	expect.OK(s.b, err)
	s.start = s.middling("keys list")
	s.replay = s.start + time.Duration(median(func() float64 {
		began := time.Now()
		expect.OK(s.b, store.Log.Read(s.b.Context(), domain.ShowStreams.Stream(showID), 0, func(domain.Record) error { return nil }))
		return float64(time.Since(began))
	}))
	expect.OK(s.b, store.Close())
}

// timeReplays has the commands that need a show's events.
func (s *shell) timeReplays(id, seatID string) {
	figure("baseline: a start, and reading the show's events", s.replay.Seconds()*1000, "ms")
	for _, kind := range []string{"events", "seats", "items", "payments", "refunds", "places", "entries", "demand", "buyers", "orders", "tickets"} {
		s.each(s.replay, "export "+kind+" --show "+id)
	}
	s.each(s.replay,
		"export tickets --format jsonl", "export tickets --format parquet", "export tickets --format xlsx", "export sandbox-ledger",
		"export events -o events.jsonl --checkpoints signed.txt",
		"history "+id+" "+seatID, "map "+id, "map "+id+" --file events.jsonl", "settlement "+id,
		"audit "+id, "audit --file events.jsonl", "audit --state audit.state", "rebuild", "rebuild --show "+id,
		"keys create gate --role door --show "+id,
	)
	s.run("export orders --cursor-file orders.cursor")
}

// timeTheRest makes a show with as many seats, and has a code and an invitation for each seat.
func (s *shell) timeTheRest(seats int) {
	figure("baseline: a start, which opens the store and makes one query", s.start.Seconds()*1000, "ms")
	var codes, addresses strings.Builder
	for i := range seats {
		fmt.Fprintf(&codes, "CODE%08d\n", i*7919)
		fmt.Fprintf(&addresses, "fan%d@example.com\n", i)
	}
	s.write("codes.txt", codes.String())
	s.write("addresses.txt", addresses.String())
	s.write("plan.csv", nodetest.Plan(seats/100, 100))
	presale := fmt.Sprintf("presales: [{id: club, name: Club, opens_at: %s, closes_at: %s, allocations: [general]}]\n", inDays(-1), inDays(1))
	s.write("show.yaml", showFile(presale))
	s.write("changed.yaml", showFile(presale+"venue: Elsewhere\n"))
	receiver := webhooktest.Start(s.b)
	s.each(s.start,
		"audit --state audit.state", "export orders --cursor-file orders.cursor", "export actions",
		"plan check plan.csv", "show create show.yaml", "show update changed.yaml",
		fmt.Sprint("codes generate tour club ", seats, " -o made.csv"), "codes add tour club codes.txt", "codes list tour club", "codes revoke tour club codes.txt",
		"invitations add tour club addresses.txt", "invitations list tour club", "invitations revoke tour club addresses.txt",
		"keys create anna --role support", "keys list", "keys revoke anna",
		"signing-keys add log", "signing-keys use log", "signing-keys retire log", "signing-keys public",
		"webhooks add "+receiver.URL, "webhooks list", "webhooks test "+receiver.URL, "webhooks remove "+receiver.URL,
		"fans erase fan1@example.com", "after-restore",
	)
	server := s.serve("serve --payments sandbox")
	s.each(s.start, "ready --listen "+strings.TrimPrefix(server.URL, "http://"))
	server.Kill()
}

func inDays(days int) string { return time.Now().UTC().AddDate(0, 0, days).Format("2006-01-02 15:04") }

func showFile(more string) string {
	return fmt.Sprintf("id: tour\nname: The Tour\nplan: plan.csv\ncurrency: EUR\ntime_zone: UTC\nstarts_at: %s\nonsale_at: %s\nprices: {Gold: 9500}\n%s", inDays(30), inDays(2), more)
}
