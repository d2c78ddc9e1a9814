package browser_test

import (
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestAnAnalystSeesTheMostWantedSectionInTheReplayAndWhereFansDroppedOut(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{
		"name": hostile, "plan": "section,row,start,end,category\nFront,1,1,8,Gold\nFront,2,1,8,Gold\nBack,1,1,12,Silver\nBack,2,1,12,Silver\nSide,1,1,6,Silver\n",
		"prices": nodetest.M{"Gold": 9500, "Silver": 4000}, "room": nodetest.M{"rate_per_second": 10_000},
	})
	created, fans := time.Now(), site.Fans(8)
	for n, fan := range fans[:7] {
		fans[n] = fan.Enter(id)
	}
	fans[7].MustJoin(id)
	expect.Eventually(t, "the second of the show's creation is over", func() bool { return time.Now().Unix() > created.Unix() })
	fans[0].Buy(id, "Back-1-1", "Back-1-2")
	fans[1].Delete("/orders/" + fans[1].MustHold(id, "Back-2-1", "Back-2-2").ID).Want(204)
	fans[2].Buy(id, "Front-1-1", "Front-1-2")
	for _, fan := range fans[3:7] {
		fan.Hold(id, "Front-1-1", "Front-1-2").Want(409)
	}
	expect.Eventually(t, "the refusals are stored", func() bool {
		return nodetest.As[readmodels.Demand](site.Admin.Get("/admin/events/"+id+"/demand").Want(200)).Total.Refused == 8
	})

	d := openDesk(t, site, browser.Desktop, domain.Analyst, "reports/"+id+"?part=funnel")
	d.See("General sale", "Joined 8 100%", "Let in 7 87.5%", "Held seats 3 37.5%", "1 gave the seats up", "Paid 2 25%", "Gold €95.00 2 8", "The seats were taken 4 8")
	d.checkDevices("funnel")
	d.Become(browser.Phone)
	d.CheckLargeText("console funnel")
	d.Become(browser.Desktop)

	d.Press("See it on the map")
	d.See("Front 10 71% 0.63 8 Back 4 29% 0.17 0", "9–10")
	d.checkInert(t, "demand")
	d.checkDevices("demand's ranking", ".demand")
	d.set("Time", "0")
	d.See("No section was asked for")
	d.set("Colour the map by", "Status")
	d.See("46 available")
	d.SeeNo("Seats asked for")
}
