package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// catchDownloads keeps what the page would have the browser save.
func (d desk) catchDownloads() {
	d.Wait(`(URL.createObjectURL = (blob) => (window.offered = blob, "#"), HTMLAnchorElement.prototype.click = function () { window.saved = this.download; }, true)`)
}

// downloaded waits for a file, and returns its text.
func (d desk) downloaded(name string) string {
	d.Wait(`window.saved === %s`, name)
	return browser.Eval[string](d.Tab, `offered.text()`)
}

func TestAnAnalystReadsPrintsAndDownloadsTheSettlementAndGetsNoBuyers(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := chargingShow(site), site.Fan()
	family := fan.Post("/events/"+id+"/holds", nodetest.M{"seat_ids": []string{"C-1-1", "C-1-2"}, "ticket_types": nodetest.M{"child": 1}}).Want(201).Order()
	fan.Pay(family.ID, "sandbox_ok").Want(200)
	read := func() readmodels.Settlement {
		return nodetest.As[readmodels.Settlement](site.Admin.Get("/admin/events/" + id + "/settlement").Want(200))
	}
	early := read()
	site.Admin.Post("/admin/orders/"+fan.Buy(id, "C-2-1", "C-2-2").ID+"/refunds", nodetest.M{"seat_ids": []string{"C-2-1"}, "keep_fee": true, "reason": "ill"}).Want(201)
	site.Admin.Post("/admin/events/"+id+"/comps", nodetest.M{"email": "guest@example.com", "seat_ids": []string{"C-1-9"}, "reason": "the press"}).Want(201)
	site.Admin.Post("/admin/events/"+id+"/seats/block", nodetest.M{"seat_ids": []string{"C-2-9"}, "reason": "a camera"}).Want(200)

	d := openDesk(t, site, browser.Desktop, domain.Analyst, "reports/"+id)
	d.See(read().Hash, "Total €224.50", "Plus fees kept on refunds €7.50 Net €232.00", "Taken €292.00 Less refunds €60.00 Net €232.00",
		"Sold 3 Comps 1 Held 0 Blocked 1 Unsold 64 Capacity 69", "Gold · Child, under 14 1 0 €45.00 €6.00 €8.50 €51.00")
	d.SeeNo("Orders and buyers")
	d.checkDevices("settlement")
	d.checkDevices("settlement's tables", ".settlement-totals + *")
	d.Become(browser.Phone)
	d.CheckLargeText("console settlement")
	d.AsPrinted("console settlement", func() {
		d.SeeNo("As it stood at")
		d.See(read().Hash)
	})

	d.Go("/console#/reports/" + id + "?at=" + early.LastEventAt.Format("2006-01-02T15:04:05.000000Z"))
	d.See(early.Hash, "As it stood on", "Taken €157.00")
	d.catchDownloads()
	d.Press("Settlement as CSV")
	if file := d.downloaded(fmt.Sprintf("settlement-%s-%d.csv", id, early.Version)); !strings.Contains(file, early.Hash) {
		t.Errorf("the file is not of the version on the screen: %s", file)
	}
	d.set("As it stood at", "")
	d.Type(kb.Enter)
	d.See("Taken €292.00")

	d.Press("Downloads")
	d.Press("Tickets as Parquet")
	expect.Equal(t, "the file's start", d.downloaded("tickets-" + id + ".parquet")[:4], "PAR1")
	d.SeeNo("Buyers")
}

func TestTheListOfOrdersIsPagedAndSearchedAndLeadsToTheCase(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fans := chargingShow(site), site.Fans(51)
	for n, fan := range fans {
		fan.Buy(id, fmt.Sprint("C-1-", n+1))
	}
	d := openDesk(t, site, browser.Desktop, domain.Support, "reports/"+id)
	d.See("51 orders", fans[50].Email, "Page 1 of 2")
	d.SeeNo("Settlement")
	d.checkDevices("orders")
	d.Press("Older")
	d.See(id+"-R000001", "Page 2 of 2")
	d.set("Find orders", fans[7].Email)
	d.Type(kb.Enter)
	d.See("1 order ", id+"-R000008")
	d.Press("Order ")
	d.See("What happened", fans[7].Email)
	d.Wait(`history.back() ?? true`)
	d.seeValue("Find orders", fans[7].Email)

	d.Press("Downloads")
	d.catchDownloads()
	d.Press("Buyers as CSV")
	d.confirm("the guest list", "is downloaded")
	expect.Equal(t, "addresses in the file", strings.Count(d.downloaded("buyers-"+id+".csv"), "@"), 51)
	d.checkDevices("downloads")
	d.Press("Activity")
	d.See("Export buyers", "the guest list")
}
