package e2e

import (
	"fmt"
	"strings"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func attendance(site *nodetest.Site, showID string) readmodels.Attendance {
	return nodetest.As[readmodels.Attendance](site.Admin.Get("/admin/events/" + showID + "/door").Want(200))
}

func seatsInside(site *nodetest.Site, showID string) []string {
	return nodetest.As[staffapi.SeatsInside](site.Admin.Get("/admin/events/" + showID + "/door/seats").Want(200)).SeatIDs
}

func TestAScanAdmitsOnceAndTellsWhyNotOnAnyNode(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id := site.CreateShow(nodetest.M{
			"plan":         "section,row,start,end,category,access\nC,1,1,9,Gold,\nD,2,1,1,Gold,wheelchair\n",
			"ticket_types": []nodetest.M{{"id": "child", "name": "Child", "prices": nodetest.M{"Gold": 4500}}},
		})
		elsewhere, fan, scanner := site.CreateShow(nil), site.Fan(), site.Scanner(id).On(other)
		site.Admin.Post("/admin/events/"+id+"/seats/release-accessible", nodetest.M{"reason": "the day has come"}).Want(200)
		held := fan.Post("/events/"+id+"/holds", nodetest.M{"seat_ids": []string{"D-2-1"}, "ticket_types": nodetest.M{"child": 1}}).Want(201).Order()
		code, entries := fan.Pay(held.ID, "sandbox_ok").Want(200).Order().Tickets[0].Code, "/admin/events/"+id+"/entries"
		wantResult := func(a nodetest.Answer, want door.Result) staffapi.ScanResult {
			t.Helper()
			expect.Equal(t, "the result", a.Scanned().Result, want)
			return a.Scanned()
		}

		typed := nodetest.M{"code": "\u200b " + code + "\r\n", "scan_id": code, "gate": "North"}
		first := wantResult(scanner.Post(entries, typed), door.Admitted)
		expect.Equal(t, "what the scanner shows", first, staffapi.ScanResult{
			Result: door.Admitted, SeatID: "D-2-1", Seat: &staffapi.ScanSeat{Section: "D", Row: "2", Number: "1", Access: "wheelchair"},
			Type: "child", TypeName: "Child", Test: true, EntryID: first.EntryID,
		})
		expect.Equal(t, "a repeat on the other node", scanner.On(site).Post(entries, typed).Scanned(), first)
		second := wantResult(scanner.On(site).Scan(id, code, "South"), door.AlreadyUsed).FirstEntry
		expect.Equal(t, "the first entry", *second, staffapi.FirstEntry{At: streamOf(t, site, "door-"+id)[0].At, Gate: "North", EntryID: first.EntryID})
		wantResult(scanner.ScanOut(id, code, "North"), door.Left)
		wantResult(scanner.Scan(id, code, ""), door.Admitted)

		pair := site.Fan().Buy(id, "C-1-1", "C-1-2")
		typed["code"] = pair.Tickets[0].Code
		scanner.Post(entries, typed).Refused(422, "idempotency_key_reused")
		site.Admin.Post("/admin/orders/"+pair.ID+"/refunds", nodetest.M{"seat_ids": []string{"C-1-1"}, "reason": "ill"}).Want(201)
		wantResult(scanner.Scan(id, pair.Tickets[0].Code, "North"), door.Void)
		expect.Equal(t, "another show's ticket", scanner.Scan(id, fan.Buy(elsewhere, "C-1-1").Tickets[0].Code, "North").Scanned(), staffapi.ScanResult{Result: door.WrongShow})
		for _, forged := range []string{"", "hello", code + "x", strings.TrimPrefix(code, "TEST:"), site.Node.Signer.TicketCode(id+".none.t1", true)} {
			wantResult(scanner.Scan(id, forged, "North"), door.Unknown)
		}
		for _, gate := range []string{"ann@example.com", "a\x00", strings.Repeat("x", 61)} {
			scanner.Scan(id, code, gate).Refused(422, "invalid_request")
			batch := []M{{"code": code, "scan_id": "a"}, {"code": code, "scan_id": "b", "gate": gate}}
			wantText(t, string(scanner.Post("/admin/events/"+id+"/door/uploads", M{"scans": batch}).Want(422).Body), "scans[1].gate")
		}
		site.Admin.Scan("no-such-show", code, "North").Refused(404, "not_found")

		counted := attendance(site, id)
		expect.Equal(t, "the sections", counted.Sections, []readmodels.SectionAttendance{{Section: "C", Tickets: 1}, {Section: "D", Tickets: 1, Inside: 1}})
		var gates []string
		for _, g := range counted.Gates {
			gates = append(gates, fmt.Sprint(g.Gate[:5], g.Inside, g.Entries, g.Exits))
		}
		expect.Equal(t, "the gates", gates, []string{"North0 1 1", "South0 0 0", "door-1 1 0"})
		site.Admin.Post("/admin/events/"+id+"/cancel", nodetest.M{"reason": "fire"})
		wantResult(scanner.Scan(id, pair.Tickets[1].Code, "North"), door.Void)
		expect.Eventually(t, "the refunds are paid", func() bool {
			p := nodetest.As[staffapi.RefundProgress](site.Admin.Get("/admin/events/" + id + "/refunds"))
			return p.OrdersLeft+p.Waiting == 0
		})

		export := string(site.Admin.Get("/admin/exports/events?show=" + id).Want(200).Body)
		wantText(t, export, `"stream":"door-`+id+`"`)
		wantText(t, string(site.Admin.Get("/admin/feed?type=FanEntered&show="+id).Want(200).Body), first.EntryID)
		if strings.Contains(export, code[strings.LastIndexByte(code, ':'):]) {
			t.Error("the log has a ticket's code")
		}
		expect.Equal(t, "scans among staff's actions", len(actions(site, "action=scanEntry").Actions), 0)
	})
}

func TestSupportSeesAnEntryEverywhereAndCanUndoIt(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id, fan, desk := site.CreateShow(nil), site.Fan(), keyed(t, site, domain.Support)
	order, scanner := fan.Buy(id, "C-1-1", "C-1-2"), site.Scanner(id)
	path, entry := "/admin/orders/"+order.ID, scanner.Scan(id, order.Tickets[0].Code, "North").Scanned()
	site.CatchUp()
	past := history(site, id, "C-1-1")
	expect.Equal(t, "the end of the seat's history", past[len(past)-1], "FanEntered")
	wantText(t, nodetest.MustRun(t, c, "history", id, "C-1-1"), "Came in at gate “North”", "staff:door-")

	usedAt := func() (gates []string) {
		for _, ticket := range nodetest.As[staffapi.OrderRecord](desk.Get(path).Want(200)).Tickets {
			if gates = append(gates, "-"); ticket.Used != nil {
				gates[len(gates)-1] = ticket.Used.Gate
			}
		}
		return gates
	}
	desk.Post(path+"/move", nodetest.M{"from": []string{"C-1-1"}, "to": []string{"C-2-1"}, "reason": "a pillar"}).Want(200)
	expect.Equal(t, "the used tickets", usedAt(), []string{"North", "-", "North"})
	expect.Equal(t, "the map", seatsInside(site, id), []string{"C-2-1"})
	for _, seat := range nodetest.As[staffapi.Outcome](desk.Post(path+"/preview", nodetest.M{"action": "refund"}).Want(200)).Seats {
		expect.Equal(t, "the refund's preview warns of "+seat.From, seat.Used != nil, seat.From == "C-2-1")
	}
	bulk := desk.Post("/admin/events/"+id+"/refunds/preview", nodetest.M{"fan_ids": []string{fan.FanID}}).Want(200)
	expect.Equal(t, "used tickets in a refund in bulk", nodetest.As[staffapi.BulkRefundPreview](bulk).Used, 1)

	undo := "/admin/events/" + id + "/entries/" + entry.EntryID + "/undo"
	desk.Post(undo, nodetest.M{"reason": " "}).Refused(422, "invalid_request")
	desk.Post("/admin/events/"+id+"/entries/none/undo", nodetest.M{"reason": "x"}).Refused(404, "not_found")
	desk.Post(undo, nodetest.M{"reason": "scanned by mistake"}).Want(200)
	expect.Equal(t, "on record", inShort(actions(site, "action=undoEntry&outcome=done")), []string{"staff:support undoEntry " + order.ID + " done: scanned by mistake"})
	expect.Equal(t, "the used tickets then", usedAt(), []string{"-", "-", "-"})
	site.CatchUp()
	for _, told := range []nodetest.Answer{
		desk.Post("/admin/search", nodetest.M{"query": fan.Email}), desk.Get("/admin/events/" + id + "/seats/C-2-1/story"),
	} {
		wantText(t, string(told.Want(200).Body), "Came in at gate “North”", "Staff undid the entry", "scanned by mistake")
	}
	for _, seatID := range []string{"C-1-1", "C-2-1"} {
		served := site.Admin.Get("/admin/events/" + id + "/seats/" + seatID + "/history").Want(200).Body
		expect.Equal(t, "the command line's history", nodetest.MustRun(t, c, "history", id, seatID, "--json"), string(served))
	}
}
