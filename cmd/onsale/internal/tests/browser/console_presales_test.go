package browser_test

import (
	"testing"
	"time"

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
