package browser_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

func TestAnOperatorSetsUpAPresaleAndRunsItsLineAlone(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{
		"plan": nodetest.Plan(4, 10), "time_zone": "Europe/Helsinki", "room": nodetest.M{"capacity": 7},
		"allocations": nodetest.M{"artist": nodetest.M{"seat_ids": []string{"C-1-1", "C-1-2"}}},
	})
	d := openDesk(t, site, browser.Desktop, domain.Operator, "presales/"+id)
	d.See("This show has no presales")
	d.Press("New presale…")
	d.set("Name", "Fän club")
	d.seeValue("Id", "fan-club")
	d.set("Name", hostile)
	d.set("Id", "club")
	d.set("Opens", "2020-06-01T10:00")
	d.set("Closes", "2020-06-01T09:00")
	d.Press("artist (2 free)")
	d.Press("Fans wait in a line")
	d.set("Reason", "the tour")
	d.Press("Add the presale")
	d.seeBeside("Closes", "must close after it opens")
	d.set("Closes", "2094-06-01T10:00")
	d.checkInert(t, "new presale")

	// Another operator adds a presale while the dialog is open.
	cards := nodetest.M{"id": "cards", "name": "Card holders", "opens_at": time.Now().Add(time.Hour), "closes_at": time.Now().Add(2 * time.Hour), "allocations": []string{"general"}}
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"presales": []any{cards}}).Want(200)
	site.CatchUp()
	d.confirm("the tour", "The presale is added")
	d.See(hostile+" Open", "Card holders Coming")

	d.Press("Pause line…")
	d.confirm("a check", "Open · The line is paused")
	d.Press("Capacity and rate…")
	d.set("Fans inside", "5")
	d.confirm("a small one", "5 inside at most")
	d.Press("Change…")
	d.set("Limit for one fan", "2")
	d.confirm("fair shares", "Up to 2 seats for a fan")
	d.checkInert(t, "presales")
	d.CheckLargeText("console presales")
	now := overview(site, id)
	club := now.Show.Presales[1]
	if club.OpensAt.Format(time.RFC3339) != "2020-06-01T10:00:00+03:00" || club.Room.Capacity != 5 || now.Show.Room.Capacity != 7 || now.Line.State == "paused" {
		t.Errorf("the presale is %+v, and the general line %+v", club, now.Line)
	}

	d.Press("Remove…")
	d.set("Type club", "club")
	d.confirm("called off", "The presale is removed")
	d.SeeNo(hostile)
	d.See("Card holders")
}

func TestAnOperatorDoesNotOverwriteAnothersChangeToAPresale(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	club := nodetest.M{"id": "club", "name": "Fan club", "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"general"}}
	id := site.CreateShow(nodetest.M{"presales": []any{club}})
	meanwhile := func(key string, value any) {
		club[key] = value
		site.Admin.Patch("/admin/events/"+id, nodetest.M{"presales": []any{club}}).Want(200)
	}
	d := openDesk(t, site, browser.Desktop, domain.Operator, "presales/"+id)
	d.Expect("status of 409")
	d.Press("Change…")
	d.set("Name", "Members")
	d.set("Reason", "a better name")

	// The first change comes between the page's read and its PATCH. The second try then reads it.
	d.Wait(`(((fetch) => window.fetch = async (url, init) => {
		if (init?.method === "PATCH") await new Promise((resolve) => window.letGo = resolve);
		return fetch(url, init);
	})(window.fetch), true)`)
	d.Press("Save the presale")
	d.Wait(`Boolean(window.letGo)`)
	meanwhile("max_per_fan", 3)
	d.Wait(`(letGo(), true)`)
	d.See("changed since they were read")
	d.Press("Save the presale")
	d.See("has changed this presale meanwhile")
	if got := overview(site, id).Show.Presales[0]; got.Name != "Fan club" || got.MaxPerFan != 3 {
		t.Errorf("the presale is %+v", got)
	}

	d.Type(kb.Escape)
	d.See("Generate codes…")
	meanwhile("closes_at", time.Now().Add(-time.Minute))
	d.See("Fan club Closed")
	d.SeeNo("Generate codes…")
}

func TestGeneratedUploadedAndRevokedCodesAndInvitationsDecideWhoEnters(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	club := nodetest.M{"id": "club", "name": "Fan club", "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"general"}}
	id := site.CreateShow(nodetest.M{"presales": []any{club}})
	unlock := func(code string) nodetest.Answer {
		return site.Fan().Post("/events/"+id+"/presales/club/unlock", nodetest.M{"code": code})
	}
	d := openDesk(t, site, browser.Desktop, domain.Operator, "presales/"+id)
	d.See("Nobody can enter yet")
	// The test reads the file that the page offers, and keeps the browser from saving it.
	d.Wait(`(URL.createObjectURL = (blob) => (window.offered = blob, "#"), addEventListener("click", (e) => e.target.download && e.preventDefault()), true)`)
	d.Press("Generate codes…")
	d.set("How many", "3")
	d.set("Reason", "the newsletter")
	d.Press("Generate and download")
	d.See("This is the only time")
	d.Check("console generated codes")
	lines := strings.Fields(browser.Eval[string](d.Tab, `offered.text()`))
	if len(lines) != 4 {
		t.Fatalf("the file has %q", lines)
	}
	unlock(lines[3]).Want(200)
	d.Press("Done")

	d.Press("Upload codes…")
	d.upload(planFile(t, "Member;Code\nAnn;ANN-12345\nBob;BOB-12345\n"))
	d.set("Label", hostile)
	d.Check("console upload of codes")
	d.confirm("from the club", "2 codes added")
	d.Press("Invite…")
	d.set("Or type the addresses", "ann@example.com\nbob@example.com")
	d.confirm("friends", "2 fans invited")
	d.See("Codes 5", "In by a code 1", "Invited 2")
	d.Press("Batches")
	d.Press("Revoke batch…")
	d.confirm("it has leaked", "2 codes revoked")
	unlock("ANN-12345").Refused(422, "unknown_code")
	d.set("A fan's code", lines[3])
	d.Press("Look up")
	d.See("Uses taken: 1 of 1", "Codes 3")
	d.checkInert(t, "codes")
}
