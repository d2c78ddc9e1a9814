package browser_test

import (
	"slices"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

// pickRow adds a row of section C to the pick. The form for that must be open.
func (d desk) pickRow(row string) {
	d.set("Section", "C")
	d.set("Row", row)
	d.Press("Add to the pick")
}

func TestAnOperatorFillsUsesAndReleasesAnAllocation(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"plan": nodetest.Plan(4, 10)})
	fan := site.Fan()
	order := fan.Buy(id, "C-4-1")
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.See("39 available")
	d.SeeNo("Allocations")

	d.Press("Pick by section")
	d.pickRow("1")
	d.Press("Allocate…")
	d.set("Its name", "the artist")
	d.set("Reason", "the rider")
	d.Press("Move the seats")
	d.seeBeside("Its name", "letters, digits")
	d.set("Its name", "artist")
	d.confirm("the rider", "10 seats moved to artist")
	d.Press("Pick by section")
	d.set("Colour the map by", "Allocation")
	d.See("General sale 30", "artist 10")
	d.Wait(`probe.map().source.markOf(probe.map().plan.seatById.get("C-1-1")).text === "A"`)

	d.Press("Manage artist")
	d.Press("Give comps…")
	d.set("The guest's", "mother@example.com")
	d.confirm("family", "8 free · 0 held · 2 sold")
	d.Press("Offer seats…")
	d.set("The fan's", "friend@example.com")
	d.set("How many", "3")
	d.set("Reason", "a friend")
	d.Press("Hold them for the fan")
	d.See("The offer is made", "€285.00")
	d.Check("console offer")
	d.Press("Done")
	d.See("5 free · 3 held · 2 sold")
	d.Press("Release time…")
	d.set("Release on", "2094-06-01T10:00")
	d.confirm("as agreed", "Goes on general sale Tue, 1 Jun 2094, 10:00")
	d.Check("console allocations")
	d.Press("Release time…")
	d.set("Release on", "")
	d.confirm("not settled yet", "kept until you release them")
	d.SeeNo("Goes on general sale")

	d.Press("Replay")
	d.set("Seat", "C-1-10")
	d.Press("Find seat")
	d.See("Now kept for artist")

	d.Press("Support")
	d.search(order.ID)
	d.Press("Move…")
	d.set("Take seats from", "artist")
	d.See("5 available")
	d.Pick("C-1-10")
	d.See("No money will move")
	d.confirm("a winner", "The fan has been moved")
	if got := fan.Order(order.ID).Tickets[0].SeatID; got != "C-1-10" {
		t.Errorf("the fan sits in %s", got)
	}

	d.Press("On-sale")
	d.Press("Manage artist")
	d.Press("Release now…")
	d.See("Its 4 free seats")
	d.confirm("the stage is settled", "34 available")
	d.Press("Remove…")
	d.confirm("it is empty", "The allocation artist is removed")
	d.SeeNo("Manage artist")
	d.Press("Replay")
	d.set("Seat", "C-1-10")
	d.Press("Find seat")
	d.See("the rider", "a winner", "the stage is settled")
	d.Check("console story of an allocated seat")
}

func TestStaffSeeWhoMovesWhereBeforeTheyEmptyARow(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	plan := "section,row,start,end,category\nC,1,1,4,Gold\nC,2,1,5,Silver\nC,3,1,2,Silver\n"
	id := site.CreateShow(nodetest.M{"plan": plan, "prices": nodetest.M{"Gold": 9500, "Silver": 5000}})
	three := site.Fan()
	order := three.Buy(id, "C-2-1", "C-2-2", "C-2-3")
	site.Fan().Buy(id, "C-2-4", "C-2-5")
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.Press("Pick by section")
	d.pickRow("2")
	d.Press("Move everyone out…")
	d.See("1 order with 2 seats will be moved", "1 order cannot be moved")
	d.checkSizes("moves in bulk")
	d.Press("Allow a free upgrade")
	d.See("2 orders with 5 seats will be moved", "No money will move")
	d.confirm("a camera", "2 orders moved. The seats are empty")

	if got := overview(site, id).Seats; got[4:] != "bbbbbss" {
		t.Errorf("the seats are %s", got)
	}
	moved := nodetest.As[staffapi.OrderRecord](site.Admin.Get("/admin/orders/" + order.ID).Want(200))
	if !slices.ContainsFunc(moved.Tickets, func(ticket staffapi.TicketRecord) bool { return ticket.SeatID == "C-1-2" && !ticket.Void }) {
		t.Errorf("the party of three has %+v", moved.Tickets)
	}
	d.Press("Support")
	d.search(order.ID)
	d.See("a camera")
	d.Check("console case after a move in bulk")
}
