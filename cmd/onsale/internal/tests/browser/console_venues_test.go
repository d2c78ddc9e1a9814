package browser_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

func TestRealVenuesPlansArePreviewedInTheConsole(t *testing.T) {
	t.Parallel()
	plans, err := filepath.Abs("../../../../../../shared/plans")
	if _, missing := os.Stat(plans); err != nil || missing != nil {
		t.Skip("the real plans are not here")
	}
	d := openDesk(t, nodetest.Start(t, nodetest.Config(t)), browser.Desktop, domain.Operator, "new/")
	for name, seats := range map[string]string{"pretix-demo.json": "1,057 seats", "tampere-talo.csv": "1,563 seats"} {
		d.upload(filepath.Join(plans, name))
		d.See(seats)
		d.Check("console preview of " + name)
	}
}

// sellOut has the demo's stadium bought in pairs, the front rows mostly first.
func sellOut(b *testing.B, site *nodetest.Site) {
	b.Helper()
	sales, r := site.Node.Sales, rand.New(rand.NewPCG(1, 1))
	if _, err := commands.Operate(b.Context(), sales, domain.Meta{Actor: domain.System}, node.DemoShow, show.ReleaseAccessible{}); err != nil {
		b.Fatal(err)
	}
	pairs := slices.Collect(slices.Chunk(stadium.Plan().Seats, 2))
	for i := range pairs {
		j := min(i+r.IntN(3000), len(pairs)-1)
		pairs[i], pairs[j] = pairs[j], pairs[i]
	}
	const buyers = 250
	var wg sync.WaitGroup
	for first := range buyers {
		wg.Go(func() {
			for i := first; i < len(pairs) && !b.Failed(); i += buyers {
				fanID := uuid.NewString()
				meta, orderID := domain.Meta{Actor: domain.FanActor(fanID)}, site.Node.Signer.NewOrderID(node.DemoShow, fanID)
				hold := show.Hold{OrderID: orderID, FanID: fanID, Choice: show.Choice{SeatIDs: []string{pairs[i][0].ID, pairs[i][1].ID}}}
				_, err := writer.Do(b.Context(), sales.Writers, node.DemoShow, meta, hold)
				if err == nil {
					_, err = sales.Pay(b.Context(), meta, orderID, "sandbox_ok", show.Seen{}, "")
				}
				if err != nil {
					b.Error(err)
				}
			}
		})
	}
	wg.Wait()
}

// BenchmarkReplay drags the slider over a sold-out stadium, with no GPU. A frame is
// working out the map and drawing it.
func BenchmarkReplay(b *testing.B) {
	site := nodetest.Start(b, nodetest.Config(b))
	draft, err := node.Stadium(node.DemoShow, site.Node.Sales.Now())
	if err == nil {
		draft.Settings.Room = nil
		_, err = site.Node.Sales.Create(b.Context(), domain.Meta{Actor: domain.System}, draft, "")
	}
	if err != nil {
		b.Fatal(err)
	}
	sellOut(b, site)
	for _, device := range []browser.Device{browser.Desktop, browser.Phone} {
		d := desk{browser.Open(b, site, device), site}
		d.Go("/console#/replay/demo?seat=A1-1-1")
		d.set("Staff key", nodetest.AdminKey)
		d.Press("Sign in")
		d.See("50,000 sold")
		frames := browser.Eval[[]float64](d.Tab, `(async () => {
			const [slider, frames] = [document.querySelector("[type=range]"), []];
			for (let notch = 0; notch <= 1000; notch += 5) {
				await new Promise(requestAnimationFrame);
				const began = performance.now();
				slider.value = notch;
				slider.dispatchEvent(new Event("input"));
				probe.map().draw();
				probe.map().querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
				frames.push(performance.now() - began);
			}
			return frames.sort((a, b) => a - b);
		})()`)
		fmt.Printf("  a frame of the replay on the %s: %.1f ms at the median, %.1f ms at the 95th percentile\n", device.Name, frames[100], frames[190])
		d.set("Time", "450")
		d.See("the seat was")
		d.Check("console stadium replay")
		d.Press("On-sale")
		d.See("100% of seats")
		d.Check("console stadium sale")
	}
}
