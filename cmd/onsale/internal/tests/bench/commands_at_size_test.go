package bench

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/nodetest"
)

var commandShows = flag.Int("command-shows", 2000, "the shows in BenchmarkCommandsAtSize's larger store")

func BenchmarkCommandsAtSize(b *testing.B) {
	ofOneShow := []string{
		"rebuild --show SHOW", "audit SHOW", "export events --show SHOW --checkpoints signed.txt", "export orders --show SHOW",
		"history SHOW C-9-9", "map SHOW", "settlement SHOW",
	}
	onSmaller := map[string]time.Duration{}
	for _, shows := range []int{*commandShows / 10, *commandShows} {
		fmt.Printf("\nCommands on a store of %d shows and a sold-out hall\n", shows)
		s := &shell{b: b, c: openPlatform(b, shows).config, dir: b.TempDir()}
		s.run("export orders --cursor-file before.cursor")
		began := time.Now()
		_, peak := runWatchingMemory(b, s.command("audit --state audit.state"))
		whole := time.Since(began)
		figure("the whole audit", whole.Seconds()*1000, "ms")
		figure("  its peak memory", peak, "MB")

		site := nodetest.Start(b, s.c)
		id, _ := sellOutHall(site)
		site.CatchUp()
		site.Stop()
		s.each(whole, "audit --state audit.state")
		s.start = s.middling("keys list")
		s.each(s.start, "export orders --cursor-file before.cursor")
		for _, line := range ofOneShow {
			took := s.middling(strings.Replace(line, "SHOW", id, 1))
			s.report(line, took, s.start)
			if smaller, known := onSmaller[line]; known {
				under("  to the smaller store", float64(took)/float64(smaller), 1.5, "times")
			}
			onSmaller[line] = took
		}
	}
	fmt.Println("  The audit that goes on is a multiple of the whole audit, and the others of a start.")
}
