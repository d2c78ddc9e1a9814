package bench

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkExport(b *testing.B) {
	fmt.Println("\nExporting a sold-out stadium, against the same stadium with a tenth sold")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	tenth, full, fans := stadiumAt(b, site), stadiumAt(b, site), site.Fans(orders)
	for i, fan := range fans[:orders/10] {
		fan.Buy(tenth, pairs()[i]...)
	}
	buyAll(b, site.URL, full, fans)
	site.CatchUp()
	site.Stop()

	for _, kind := range []string{"events", "orders", "tickets", "seats", "items", "payments", "demand"} {
		export := func(id string) exported { return runExport(b, nodetest.Command(b, c, "export", kind, "--show", id)) }
		small, large := median(func() float64 { return export(tenth).peak }), median(func() float64 { return export(full).peak })
		whole := export(full)
		figure(fmt.Sprintf("%s: %d lines, %.0f MB", kind, whole.lines, whole.megabytes), float64(whole.lines)/whole.seconds, "a second")
		figure("  the command's peak memory", large, "MB")
		under("  to that of the smaller export", large/small, 1.25, "times")
	}

	served := func(id string) float64 {
		server := nodetest.Serve(b, c)
		defer server.Stop()
		cmd := nodetest.Command(b, c, "export", "--show", id, "--url", server.URL)
		cmd.Env = append(cmd.Env, "ONSALE_KEY="+nodetest.AdminKey)
		runExport(b, cmd)
		return peakMegabytes(b, server)
	}
	small, large := median(func() float64 { return served(tenth) }), median(func() float64 { return served(full) })
	figure("events over the API: the server's peak memory", large, "MB")
	under("  to that of the smaller export", large/small, 1.25, "times")
	exportAfterTheSale(b, c, tenth)
}

// exportAfterTheSale scans the tickets of a show and refunds its orders, and exports the tables that this fills.
func exportAfterTheSale(b *testing.B, c node.Config, id string) {
	site := nodetest.Start(b, c)
	tickets, scanner := nodetest.ExportedRows(site, "tickets", id), site.Scanner(id)
	overHTTP(b, site.URL, len(tickets), clients, func(conn *crowd.Conn, i int) error {
		scan := fmt.Sprintf(`{"code":%q,"scan_id":"%d"}`, site.Node.Signer.TicketCode(tickets[i]["ticket_id"], true), i)
		_, err := post(conn, "/admin/events/"+id+"/entries", scanner.Token, scan, 200)
		return err
	})
	sold := nodetest.ExportedRows(site, "orders", id)
	overHTTP(b, site.URL, len(sold), 16, func(conn *crowd.Conn, i int) error {
		_, err := post(conn, "/admin/orders/"+sold[i]["order_id"]+"/refunds", nodetest.AdminKey, `{"reason":"a benchmark"}`, 201)
		return err
	})
	site.CatchUp()
	site.Stop()
	for _, kind := range []string{"entries", "refunds"} {
		e := runExport(b, nodetest.Command(b, c, "export", kind, "--show", id))
		figure(fmt.Sprintf("%s of the smaller show: %d lines", kind, e.lines), float64(e.lines)/e.seconds, "a second")
		figure("  the command's peak memory", e.peak, "MB")
	}
}

// exported is what a run of the real binary wrote, and what that cost.
type exported struct {
	lines                    int
	megabytes, seconds, peak float64

	pid int
}

func runExport(b *testing.B, cmd *exec.Cmd) (e exported) {
	b.Helper()
	cmd.Stderr = b.Output()
	out, err := cmd.StdoutPipe()
	began := time.Now()
	if err := errors.Join(err, cmd.Start()); err != nil {
		b.Fatal(err)
	}
	e.pid = cmd.Process.Pid
	_, err = io.Copy(&e, out)
	if err := errors.Join(err, cmd.Wait()); err != nil {
		b.Fatal(err)
	}
	if e.seconds = time.Since(began).Seconds(); e.peak == 0 {
		b.Skip("memory is read from /proc")
	}
	return e
}

// Write takes the peak while the process lives. The one in its exit status would
// count the memory of the benchmark that it was forked from.
func (e *exported) Write(p []byte) (int, error) {
	e.lines, e.megabytes = e.lines+bytes.Count(p, []byte("\n")), e.megabytes+float64(len(p))/1e6
	e.notePeak()
	return len(p), nil
}

func (e *exported) notePeak() {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", e.pid)) // it may have exited
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	if _, err := fmt.Sscan(rest, &kilobytes); err == nil {
		e.peak = kilobytes * 1024 / 1e6
	}
}
