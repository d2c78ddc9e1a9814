package chaos

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"onsale/adapters/esdb/esdbtest"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
	"onsale/readmodels"
)

// fromRelease reads what the release itself made of sale.sql. Like the dump, it never changes.
func fromRelease(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata/released", name))
	expect.OK(t, err)
	return string(text)
}

func TestTheReleasedSaleReadsAsItDidAndSellsOnInTheSameStream(t *testing.T) {
	t.Parallel()
	for _, log := range []string{"postgres", "esdb"} {
		t.Run(log, func(t *testing.T) {
			t.Parallel()
			db := restore(t, "testdata/sale.sql")
			c := configOf(db.url)
			if log == "esdb" {
				c = moveToESDB(t, db, c)
			}
			nodetest.CheckBooks(t, c.StoreConfig) // which migrates first
			audit := []string{"audit", "--heads", "testdata/released/heads.txt"}
			nodetest.MustRun(t, c, audit...)
			events := nodetest.MustRun(t, c, "export", "events")
			expect.Equal(t, "the events' checksum", fmt.Sprintf("%x\n", sha256.Sum256([]byte(events))), fromRelease(t, "events.sha256"))
			for _, table := range []string{"orders", "tickets"} {
				checkReleasedColumns(t, nodetest.MustRun(t, c, "export", table), fromRelease(t, table+".csv"))
			}

			site := nodetest.Start(t, c)
			checkReleasedReports(t, site, c)
			expect.Equal(t, "the maps and the seats' histories", replayOf(site), fromRelease(t, "replay.txt"))
			if log == "postgres" {
				next := nodetest.As[struct{ Events []struct{ ID string } }](site.Admin.Get("/admin/feed?limit=1&after=27.12").Want(200))
				expect.Equal(t, "the event after a released cursor", next.Events[0].ID, "ec487891-e83f-4b49-aef5-647ab19025c1")
			}

			const oldOrder = "/admin/orders/tour.9d914cfb"
			site.Admin.Post(oldOrder+"/move", M{"from": []string{"C-1-5"}, "to": []string{"C-1-12"}, "reason": "asked"}).Want(200)
			site.Admin.Post(oldOrder+"/reissue", M{"reason": "lost"}).Want(200)
			site.Admin.Post("/admin/orders/tour.5c4e2292/refunds", M{"reason": "ill"}).Want(201)
			site.Admin.Post("/admin/events/tour/seats/block", M{"seat_ids": []string{"C-1-20"}, "reason": "camera"}).Want(200)
			site.Fan().Enter(fixtureShow).Buy(fixtureShow, "C-1-5", "C-1-7")
			site.CatchUp()
			nodetest.MustRun(t, c, audit...)
			nodetest.CheckSettlement(t, site, c, fixtureShow)
			checkAnalystsQueries(t, site)
		})
	}
}

// checkReleasedColumns wants each line to begin with exactly the bytes of the released one.
func checkReleasedColumns(t *testing.T, got, released string) {
	lines, want := strings.Split(strings.TrimSuffix(got, "\n"), "\n"), strings.Split(strings.TrimSuffix(released, "\n"), "\n")
	expect.Equal(t, "lines", len(lines), len(want))
	for n := range min(len(lines), len(want)) {
		if !strings.HasPrefix(lines[n], want[n]+",") {
			t.Errorf("line %d is\n%s\nwhich does not begin with the released\n%s", n+1, lines[n], want[n])
		}
	}
}

// checkReleasedReports looks at the columns and figures that the release did not have.
func checkReleasedReports(t *testing.T, site *nodetest.Site, c node.Config) {
	nodetest.CheckSettlement(t, site, c, fixtureShow)
	var got []string
	for _, r := range nodetest.ExportedRows(site, "tickets", fixtureShow) {
		got = append(got, strings.Join([]string{r["seat_id"], r["origin"], r["receipt"], r["allocation"], r["category_paid"], r["ticket_type"], r["face"], r["discount"]}, "|"))
		if r["paid_at"] == "" || r["origin"] == "" && r["payment_reference"] == "" || r["discount"] != "0" && r["coupon_id"] == "" {
			t.Errorf("an old ticket lacks its payment or its coupon: %v", r)
		}
	}
	expect.Equal(t, "the old tickets", got, []string{
		"C-1-1||tour-R000001|general|Gold|standard|9500|0",
		"C-1-5||tour-R000002|general|Gold|standard|9500|500",
		"C-1-6||tour-R000002|general|Gold|standard|9500|500",
		"C-1-7||tour-R000002|general|Gold|standard|9000|0", // the release stored only a total for a move
		"C-1-5||tour-R000002|general|Gold|standard|9500|500",
		"C-1-7||tour-R000002|general|Gold|standard|9000|0",
		"C-1-10||tour-R000003|general|Gold|standard|9500|0",
	})
}

// moveToESDB makes a restored store into one that has kept its log in EventStoreDB all along.
func moveToESDB(t *testing.T, db *database, c node.Config) node.Config {
	old, err := node.OpenStore(t.Context(), c.StoreConfig)
	expect.OK(t, err)
	streams := map[string][]domain.Record{}
	for _, stream := range ask[[]string](db, `array_agg(DISTINCT stream) FROM events`) {
		streams[stream] = logtest.ReadAll(t, old.Log, stream, 0)
	}
	expect.OK(t, old.Close())
	db.exec(`DELETE FROM log_identity; DELETE FROM reactions; UPDATE views.checkpoint SET cursor = '', rebuild_at = NULL;
		TRUNCATE views.shows, views.orders, views.tickets, views.seat_history`)

	c.ESDBURL = esdbtest.Start(t).URL()
	store, err := node.OpenStore(t.Context(), c.StoreConfig)
	expect.OK(t, err)
	for stream, records := range streams {
		expect.OK(t, store.Log.Write(t.Context(), stream, domain.Head{}, func(domain.Turn) (domain.Append, error) {
			return domain.Append{Records: records}, nil
		}))
	}
	expect.OK(t, store.Close())
	return c
}

// replayOf lists the released show's map at each of its versions, and then each seat's history.
func replayOf(site *nodetest.Site) string {
	var text strings.Builder
	var seats []struct{ ID, Status string }
	for version := 2; version <= 50; version++ {
		seats = nodetest.As[struct{ Seats []struct{ ID, Status string } }](site.Admin.Get(fmt.Sprint("/admin/events/tour/seats?at_version=", version)).Want(200)).Seats
		fmt.Fprintf(&text, "version %d: ", version)
		for _, seat := range seats {
			text.WriteByte(seat.Status[0])
		}
		text.WriteByte('\n')
	}
	for _, seat := range seats {
		answer := site.Admin.Get("/admin/events/tour/seats/" + seat.ID + "/history").Want(200)
		for _, e := range nodetest.As[struct{ History []readmodels.HistoryEntry }](answer).History {
			if e.Version <= 50 { // the node has recorded an expiry since
				fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintln(seat.ID, e.Version, e.Type, e.Status, e.OrderID)))
			}
		}
	}
	return text.String()
}

// checkAnalystsQueries runs the manual's queries on a stream that has both versions of its events.
func checkAnalystsQueries(t *testing.T, site *nodetest.Site) {
	events := string(site.Admin.Get("/admin/exports/events").Want(200).Body)
	for _, eventType := range []string{"SeatsHeld.v1", "SeatsHeld.v2", "TicketsMoved.v1", "TicketsMoved.v2", "SeatsBlocked.v1", "SeatsAllocated.v1"} {
		expect.Equal(t, "the export has "+eventType, strings.Contains(events, `"`+eventType+`"`), true)
	}
	results := nodetest.RunDocumentedQueries(t, site, fixtureShow)
	for i, want := range []string{
		",4,37500\n", // the last minute of the sales curve: two old tickets, one of them with a coupon, and two new ones
		"\ntour,3,3,3,2,2,2\n",
		"\nexpired,2,2,19000,1\nreleased,1,1,9500,0\nsuperseded,1,1,9500,0\n",
		"\nGold,4,375.0000\n",
	} {
		if !strings.HasSuffix(results[i], want) {
			t.Errorf("query %d gives\n%swhich does not end with\n%s", i+1, results[i], want)
		}
	}
}
