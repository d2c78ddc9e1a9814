package e2e

import (
	"net/http"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestOneUnreadableStreamStopsNoOtherShowAndRecovers(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	site.CreateShow(M{"id": "broken", "name": "broken"})
	site.CreateShow(M{"id": "sound", "name": "sound", "hold_seconds": 1})
	buyer := site.Fan()
	buyer.Buy("broken", "C-1-1")
	site.Fan().MustHold("sound", "C-1-1")
	site.Stop()

	const retype = `BEGIN; ALTER TABLE events DISABLE TRIGGER USER; UPDATE events SET type = 'NEW' WHERE type = 'OLD';
		ALTER TABLE events ENABLE TRIGGER USER; DELETE FROM views.summaries; COMMIT`
	store := nodetest.Start(t, c)
	execute(t, store, strings.NewReplacer("OLD", "TicketsIssued.v2", "NEW", "TicketsIssued.v9").Replace(retype))
	store.Stop()
	rebuild := nodetest.Run(t, c, "rebuild")
	expect.Equal(t, "the rebuild's status", rebuild.Status, 1)
	wantText(t, rebuild.Stdout+rebuild.Stderr, "Rebuilt", "views of show broken have stopped", "TicketsIssued.v9")

	server := nodetest.Serve(t, c)
	server.Fan().MustHold("sound", "C-1-2")
	expect.Eventually(t, "the log names the show", func() bool { return strings.Contains(server.Output(), `views have stopped" show=broken`) })
	expect.Eventually(t, "the catalogue tells no sale of it", func() bool {
		got := catalogueOf(server.Site, "")
		return got["broken"] == "unknown" && got["sound"] == "selling from 9500"
	})
	wantText(t, string(server.Admin.Get("/admin/exports/orders?show=sound").Want(200).Body), "C-1-2")
	wantText(t, server.Admin.Get("/admin/exports/orders").Refused(503, "unavailable").Detail, "show broken")
	wantText(t, nodetest.MustRun(t, c, "audit", "sound"), "passed")
	server.Stop()

	site = nodetest.Start(t, c)
	execute(t, site, strings.NewReplacer("OLD", "TicketsIssued.v9", "NEW", "TicketsIssued.v2").Replace(retype))
	expect.Eventually(t, "its views catch up", func() bool { return strings.Contains(string(buyer.On(site).Get("/orders").Body), `"paid"`) })
	expect.Eventually(t, "it is served again", func() bool {
		return buyer.On(site).Get("/events/broken/seats").Status == http.StatusOK && site.Public.Get("/events/broken").Status == http.StatusOK
	})
}
