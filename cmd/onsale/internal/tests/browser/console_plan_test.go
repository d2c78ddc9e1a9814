package browser_test

import (
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

func TestStaffMapsFollowAChangedPlanAndReplayShowsTheOldOne(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	const header = "section,row,start,end,category\n"
	id := site.CreateShow(nodetest.M{"plan": header + "C,1,1,2,Gold\nC,2,1,3,Gold\n"})
	site.Fan().Buy(id, "C-2-1")
	seeSeat := func(d desk, id, status, category string) {
		d.Wait(`((map, seat = map.plan.seatById.get(%s)) => seat?.category === %s && map.source.statusOf(seat) === %s)(probe.map())`, id, category, status)
	}
	d := openDesk(t, site, browser.Desktop, domain.Operator, "settings/"+id)
	d.Expect("status of 422")
	d.Press("Change the plan…")
	d.upload(planFile(t, header+"C,1,1,2,Gold\nC,1,3,4,Box\nC,2,1,3,Gold\n"))
	d.set("Price of Box", "120")
	d.See("2 seats added", "The show will have 7 seats")
	d.checkSizes("change of the plan")
	if got := overview(site, id).PlanVersion; got != 1 {
		t.Errorf("the preview has made version %d", got)
	}
	d.confirm("a box is free", "The plan is changed")
	d.seeValue("Price of Box", "120.00")

	d.Press("On-sale")
	d.See("6 available")
	d.Pick("C-2-3")
	site.Admin.Post("/admin/events/"+id+"/seats", nodetest.M{"plan": header + "C,1,5,5,Gold\n", "reason": "one more"}).Want(200)
	d.See("7 available", "1 seat picked: Section C, Row 2, Seat 3")
	seeSeat(d, "C-2-1", "sold", "Gold")
	d.Press("Change category…")
	d.set("New category", "A new")
	d.set("Its name", hostile)
	d.set("Its price", "10")
	d.confirm("a pillar", hostile+" · €10.00")
	seeSeat(d, "C-2-3", "available", hostile)

	d.Press("Replay")
	d.set("Seat", "C-2-3")
	d.Press("Find seat")
	d.See("a pillar")
	d.Press("Go there")
	d.See("after change")
	d.Press("Previous change")
	d.See("version 3 of 4")
	seeSeat(d, "C-2-3", "available", "Gold")
	site.Admin.Post("/admin/events/"+id+"/seats", nodetest.M{"plan": header + "C,1,6,6,Gold\n", "reason": "and another"}).Want(200)
	d.See("version 3 of 5")
	for range 4 { // each addition is two steps: the plan, and its seats
		d.Press("Previous change")
	}
	d.See("version 1 of 5", "4 available", "1 sold", "0 blocked")
	seeSeat(d, "C-2-1", "sold", "Gold")
	d.checkInert(t, "replay of an old plan")
	d.Press("Activity")
	d.See("Only a preview: yes")
}

func TestAnOperatorAddsSeatsAndStandingPlacesAndCorrectsALabel(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	const header = "section,row,start,end,category\n"
	id := site.CreateShow(nodetest.M{"plan": header + "C,1,1,2,Gold\n"})
	d := openDesk(t, site, browser.Desktop, domain.Operator, "settings/"+id)
	d.Expect("status of 422")
	change := func(way string, fill func(), preview ...string) {
		d.Press("Change the plan…")
		d.set("What to do", way)
		fill()
		d.See(preview...)
		d.Check("console " + way)
		d.confirm(way, "The plan is changed")
	}
	change("Upload new seats", func() { d.upload(planFile(t, header+"C,2,1,3,Gold\n")) }, "3 seats added", "will have 5 seats")
	d.See("5 seats in 1 section")
	change("Add or enlarge a standing area", func() {
		d.set("Area", "Floor")
		d.set("Its category", "Gold")
		d.set("Places in all", "10")
	}, "10 seats added", "will have 15 seats")
	d.See("15 seats in 2 sections")
	change("Correct a label", func() {
		d.set("Section", "C")
		d.set("Row", "2")
		d.set("Correct it to", "BB")
	}, "3 seats", "BB")

	if now := overview(site, id); now.PlanVersion != 4 || now.Show.Capacity != 15 {
		t.Errorf("version %d of the plan has %d seats", now.PlanVersion, now.Show.Capacity)
	}
	if ticket := site.Fan().Buy(id, "C-2-1").Tickets[0]; ticket.Row != "BB" {
		t.Errorf("the ticket for a new seat with a corrected label is %+v", ticket)
	}
}
