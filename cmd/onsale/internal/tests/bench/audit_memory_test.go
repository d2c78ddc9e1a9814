package bench

import (
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

var auditedPlaces = flag.Int("audited-places", 2_000_000, "the places in line for BenchmarkAuditMemory; at least 25000")

func BenchmarkAuditMemory(b *testing.B) {
	fmt.Printf("\nAuditing %d places in line, each joined by an event of its own, and a sold-out stadium\n", *auditedPlaces)
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	sellOutThroughALine(b, site, stadiumAt(b, site))
	site.CatchUp()
	site.Stop()

	file := filepath.Join(b.TempDir(), "events.jsonl")
	nodetest.MustRun(b, c, "export", "events", "--output", file)
	for _, source := range []struct {
		name string
		cmd  *exec.Cmd
	}{{"the database", nodetest.Command(b, c, "audit")}, {"a file", nodetest.Command(b, node.Config{}, "audit", "--file", file)}} {
		began := time.Now()
		report, peak := runWatchingMemory(b, source.cmd)
		for _, want := range []string{fmt.Sprintf("%d shuffled", *auditedPlaces), fmt.Sprintf("%d sold", stadium.Seats), fmt.Sprintf("%d with a pass", orders)} {
			if !strings.Contains(report, want) {
				b.Fatalf("the report lacks %q:\n%s", want, report)
			}
		}
		under("from "+source.name+": the command's peak memory", peak, 500, "MB")
		figure("  its time", time.Since(began).Seconds(), "s")
	}
}

// sellOutThroughALine gives the commands itself. A node would gather joins into batches, and the
// audit's worst case is a line that fills so slowly that none form.
func sellOutThroughALine(b *testing.B, site *nodetest.Site, showID string) {
	ctx, sales, meta := b.Context(), site.Node.Sales, domain.Meta{Actor: domain.System}
	lines := writer.New(site.Node.Log, domain.LineStreams, line.Codec, line.New, nil)
	defer lines.Close()
	seed, fans, onsale := line.Seed{1}, make([]uuid.UUID, *auditedPlaces), time.Now().Add(time.Hour)
	const stay, callsPerSecond = 15 * time.Minute, 10_000
	setOnsale := func() domain.Head {
		room := &show.RoomChanges{Capacity: new(orders), RatePerSecond: new(float64(callsPerSecond)), ClaimSeconds: new(int(stay.Seconds())), PassSeconds: new(int(stay.Seconds()))}
		_, head, err := writer.DoReservedWithHead(ctx, sales.Writers, showID, meta, show.Correct{Changes: show.Changes{OnsaleAt: &onsale, Room: room}})
		expect.OK(b, err)
		_, err = writer.Do(ctx, lines, showID, meta, line.Prepare{Seed: seed, OnsaleAt: onsale})
		expect.OK(b, err)
		return head
	}
	each := func(n int, job func(i int) error) { rate(b, n, 2000, func() func(int) error { return job }) }

	setOnsale()
	each(len(fans), func(i int) error {
		fan := uuid.New()
		places, err := writer.Do(ctx, lines, showID, meta, line.Join{FanIDs: []uuid.UUID{fan}, OnsaleAt: onsale})
		if err == nil {
			fans[places[0].Number-1] = fan
		}
		return err
	})
	onsale = time.Now().Add(-time.Second)
	admit := line.Admit{OnsaleAt: onsale, Capacity: orders, RatePerSecond: callsPerSecond, ClaimFor: stay, FreeSeats: stadium.Seats, ShowVersion: setOnsale().Version}
	for range 20 * (orders/callsPerSecond + 1) {
		_, err := writer.Do(ctx, lines, showID, meta, admit)
		expect.OK(b, err)
		time.Sleep(100 * time.Millisecond)
	}
	shuffle := line.NewShuffle(seed, len(fans))
	each(orders, func(i int) error {
		number := shuffle.Number(i + 1)
		_, err := writer.Do(ctx, lines, showID, meta, line.Claim{FanID: fans[number-1], Number: number, PassFor: stay})
		return err
	})
	rate(b, orders, clients, func() func(int) error {
		return func(i int) error {
			fanID := fans[shuffle.Number(i+1)-1].String()
			byFan, orderID := domain.Meta{Actor: domain.FanActor(fanID)}, site.Node.Signer.NewOrderID(showID, fanID)
			_, err := sales.Hold(ctx, byFan, show.Hold{OrderID: orderID, FanID: fanID, Choice: show.Choice{SeatIDs: pairs()[i]}})
			if err == nil {
				_, err = sales.Pay(ctx, byFan, orderID, "sandbox_ok", show.Seen{}, "")
			}
			return err
		}
	})
}

// runWatchingMemory returns a command's output, and its peak memory in MB shortly before its end.
func runWatchingMemory(b *testing.B, cmd *exec.Cmd) (string, float64) {
	var out strings.Builder
	cmd.Stdout, cmd.Stderr = &out, b.Output()
	expect.OK(b, cmd.Start())
	seen, done := exported{pid: cmd.Process.Pid}, make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case <-time.After(10 * time.Millisecond):
			seen.notePeak()
		case err := <-done:
			if err != nil {
				b.Fatal(errors.Join(err, errors.New(out.String())))
			}
			if seen.peak == 0 {
				b.Skip("memory is read from /proc")
			}
			return out.String(), seen.peak
		}
	}
}
