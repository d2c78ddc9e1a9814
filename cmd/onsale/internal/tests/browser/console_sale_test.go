package browser_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

func overview(site *nodetest.Site, showID string) staffapi.Overview {
	return nodetest.As[staffapi.Overview](site.Admin.Get("/admin/events/" + showID + "/overview").Want(200))
}

func TestAnOperatorRunsAnOnSaleFromTheLineToCallingItOff(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	plan := "section,row,seat,category,access\nC,1,1,Gold,\nC,1,2,Gold,\nC,1,3,Gold,\nC,2,1,Gold,\nC,2,2,Gold,\nC,3,1,Gold,wheelchair\n" + hostile + ",1,1,Gold,\n"
	id := site.CreateShow(nodetest.M{"name": hostile, "venue": hostile, "plan": plan, "room": nodetest.M{"capacity": 1}})
	for _, fan := range site.Fans(3) {
		fan.Post("/events/"+id+"/queue", nil).Want(200)
	}
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.See("On sale", "In line 2", "Inside 1", "7 available")

	d.Press("Pause line…")
	d.confirm("Ääh, 100% "+hostile, "The line is paused")
	d.Press("Message…")
	d.set("Text for fans", hostile)
	d.confirm("to explain", "Message: “"+hostile)
	d.Press("Capacity and rate…")
	d.set("Fans inside", "2")
	d.set("Fans called", "50.5")
	d.confirm("there is room", "2 inside at most, 50.5 called a second")
	d.Press("Resume line…")
	d.confirm("all is well", "Inside 2")

	d.Pick("C-1-1")
	d.Press("Pick by section")
	d.set("Section", "C")
	d.set("Row", "2")
	d.Press("Add to the pick")
	d.See("3 seats picked")
	d.checkInert(t, "sale")
	d.Press("Block…")
	d.confirm("cameras", "3 blocked")
	d.Pick("C-1-2")
	d.PressAt(d.Seat("C-1-1"))
	d.Press("Give as comps…")
	d.set("The guest's", "guest@example.com")
	d.confirm("the press", "2 sold")
	d.PressAt(d.Seat("C-2-2"))
	d.Press("Unblock…")
	d.confirm("one camera is enough", "1 blocked")

	d.Press("New coupon…")
	d.set("Code", "EARLY")
	d.set("Discount", "12,5")
	d.set("In", "EUR")
	d.confirm("a promotion", "€12.50 off")
	d.Press("Close room…")
	d.set("Type close", "close")
	d.confirm("the rush is over", "nobody needs a pass")
	fan := site.Fan()
	fan.Buy(id, "C-1-3")
	held := fan.MustHold(id, "C-2-2")
	d.Press("Extend all holds…")
	d.confirm("a slow bank", "1 order got more time")
	if got := fan.Order(held.ID).HeldUntil.Sub(held.HeldUntil); got != 5*time.Minute {
		t.Errorf("the hold was extended by %s", got)
	}
	d.Press("Release accessible seats…")
	d.confirm("nobody asked", "Accessible seats are on general sale")
	d.Press("Suspend sale…")
	d.confirm("the singer is ill", "Sales are paused")

	d.Press("Cancel show…")
	d.set("Type "+id, "yes")
	d.set("Reason", "the singer stays ill")
	d.Type(kb.Enter)
	d.See("exactly, to show that you mean it")
	if now := overview(site, id); now.Show.Cancelled || !now.Show.AccessReleased || now.Seats != "sssbhaa" {
		t.Errorf("the sale stands at %+v", now)
	}
	d.checkInert(t, "cancel")
	d.set("Type "+id, id)
	d.confirm("the singer stays ill", "Everyone has been refunded")
	d.See("Cancelled", "€95.00 in all")
	d.Press("Activity")
	d.See("Ääh, 100% " + hostile)
}

// upload chooses a file, as the browser's own dialog would.
func (d desk) upload(path string) {
	field := `[type=file]:not([accept^=image])`
	if filepath.Ext(path) == ".png" {
		field = `[accept^=image]`
	}
	shown := `[...document.querySelectorAll("` + field + `")].find((each) => !each.closest("[hidden]"))`
	d.Wait(shown)
	input := browser.Call(d.Tab, runtime.Evaluate, runtime.EvaluateParams{Expression: shown})
	browser.Call(d.Tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: input.Result.ObjectID})
}

func planFile(tb testing.TB, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "plan.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func TestAnOperatorCreatesAndCorrectsAShowAndNothingAmbiguousIsGuessed(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	d := openDesk(t, site, browser.Desktop, domain.Operator, "new/")
	d.Expect("status of 422")
	d.upload(planFile(t, "no,such,header\n1,2,3\n"))
	d.Wait(`document.querySelector(".notice.error")`)
	d.upload(planFile(t, "section,row,start,end,category,colour\nC,1,1,9,Gold,red\nC,2,1,9,"+hostile+",red\nC,3,1,2,Crew,red\n"))
	d.See("20 seats in 1 section", "colour")
	d.Press("Standing areas")
	d.set("Area", "Pit")
	d.set("Its category", "Gold")
	d.set("Places", "30")
	d.Press("Add the area")
	d.See("50 seats in 2 sections")
	for name, value := range map[string]string{
		"Name": hostile, "Id": "autumn", "Currency": "eur", "Time zone": "Europe/Helsinki", "Price of Gold": "1.250", "Price of <i": "19,99",
		"The show starts": "2094-10-31T03:30", "Sales open": "2094-03-28T03:30",
	} {
		d.set(name, value)
	}
	d.Press("Block Crew")
	d.Press("Review and create…")
	d.See("2094-10-31 03:30 occurs twice in Europe/Helsinki")
	d.set("The show starts: which", "The second")
	d.checkInert(t, "new show")
	d.Press("Review and create…")
	d.See("2094-03-28 03:30 does not occur")
	d.set("Sales open", "2094-06-01T10:00")
	d.Press("Review and create…")
	d.seeBeside("Price of Gold", "The price of Gold is “1.250”")
	d.set("Price of Gold", "1250")
	d.Press("Review and create…")
	d.See("€1,250.00", "03:30 local time (UTC+02:00)")
	d.checkInert(t, "new show summary")
	d.confirm("announced today", "48 available")

	d.Press("Settings")
	d.set("Price of Gold", "0.07")
	d.set("Sales close", "2094-10-30T12:00")
	d.Press("Fans wait in line")
	d.checkInert(t, "settings")
	site.Admin.Patch("/admin/events/autumn", nodetest.M{"venue": "Set meanwhile"}).Want(200)
	d.Press("Review changes…")
	d.confirm("a typing error", "The show is corrected")
	d.Press("Review changes…")
	d.See("Nothing has been changed")

	s := overview(site, "autumn").Show
	got := []any{s.Name, s.Venue, s.Prices, s.StartsAt.Format(time.RFC3339), s.OnsaleAt.Format(time.RFC3339), s.SalesCloseAt.Format(time.RFC3339), s.Room != nil}
	want := []any{
		hostile, "Set meanwhile", map[string]int64{"Gold": 7, hostile: 1999},
		"2094-10-31T03:30:00+02:00", "2094-06-01T10:00:00+03:00", "2094-10-30T12:00:00+03:00", true,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
