package browser_test

import (
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestGoToTimeFindsWhatHappenedWhileTheSliderWasInThePast(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"time_zone": "UTC", "plan": nodetest.Plan(4, 10)})
	d := openDesk(t, site, browser.Desktop, domain.Auditor, "replay/"+id)
	d.set("Time", "0")
	d.See("after change 0 of 0")
	d.Hide(true) // so that only asking for a time can fetch the news

	site.Fan().Buy(id, "C-1-1")
	wanted := time.Now().UTC().Truncate(time.Second).Add(time.Second)
	expect.Eventually(t, "that second has begun", func() bool { return overview(site, id).Now.After(wanted) })
	site.Fan().Buy(id, "C-1-2")
	d.set("Time at the venue", wanted.Format("2006-01-02T15:04:05"))
	d.Press("Go to time")
	d.See(wanted.Format("15:04:05.000"), "1 sold", "after change 3 of 6")
	d.checkSizes("replay")
}

func TestTheShowPickerTheCouponsAndTheLegendFollowWhatOthersDo(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nil)
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.Press("Codes and their uses")
	d.See("There are none yet", "Gold · €95.00")

	site.CreateShow(nodetest.M{"name": "Added meanwhile"})
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"name": "Renamed", "prices": nodetest.M{"Gold": 8000}}).Want(200)
	site.Admin.Post("/admin/events/"+id+"/coupons", nodetest.M{"code": "EARLY", "percent_off": 10, "max_redemptions": 5}).Want(201)
	site.CatchUp()
	d.Hide(false) // as on coming back to the tab, which cuts each wait short
	d.See("EARLY 10% off", "Gold · €80.00", "Renamed On sale", "Added meanwhile")
}
