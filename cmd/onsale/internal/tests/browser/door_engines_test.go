package browser_test

import (
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/domain/testkit/expect"
)

func TestScanningOfflineInOtherEngines(t *testing.T) {
	if !*engines {
		t.Skip("make browsers runs it")
	}
	for name, start := range map[string]func(testing.TB) browser.Engine{"Firefox": browser.Firefox, "WebKit": browser.WebKit} {
		t.Run(name, func(t *testing.T) {
			g := newGig(t)
			front, connection := unreliable(t, g.site)
			w := browser.OpenWindow(t, front, start(t))
			scan := func(result ...string) {
				w.Fill("Ticket code", g.codes[0])
				w.Press("Check")
				w.See(result...)
			}
			w.Go(g.newKey("north-1"))
			w.Fill("Gate", "North")
			w.Press("Start scanning")
			w.See(readyForOffline)

			connection.Store(broken)
			scan("Admitted", "1 scan waiting")
			w.Go("/door")
			scan("Already used", "First scanned at North")
			w.Check("door already used")

			connection.Store(connected)
			expect.Eventually(t, "the scan is uploaded", func() bool { return g.attendance().Inside == 1 })
		})
	}
}
