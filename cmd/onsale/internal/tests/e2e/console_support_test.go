package e2e

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels/support"
)

func search(site *nodetest.Site, showID, query string) staffapi.Found {
	site.CatchUp()
	return nodetest.As[staffapi.Found](site.Admin.Post("/admin/search", M{"query": query, "show_id": showID}).Want(200))
}

func told(lines []support.StoryLine) (texts []string) {
	for _, line := range lines {
		texts = append(texts, strings.TrimSuffix(line.Text+" | "+line.Reason, " | "))
	}
	return texts
}

func TestSearchFindsAFanByAnythingTheyCanQuoteAndASeatByItsLabels(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	plan := "section,row,start,end,category\nC,1,1,12,Gold\nLänsi-parvi 2,B,1,3,Gold\n"
	id, other, fan := site.CreateShow(M{"plan": plan}), site.CreateShow(nil), site.Fan()
	order := fan.Buy(id, "C-1-1")
	fan.MustHold(other, "C-1-1")
	ticket := order.Tickets[0]
	for query, wanted := range map[string][]any{
		" " + strings.ToUpper(fan.Email): {2, "", ""}, fan.FanID: {2, "", ""}, "fan:" + fan.FanID: {2, "", ""},
		order.ID: {1, order.ID, ""}, ticket.ID: {1, order.ID, ticket.ID}, ticket.Code + "\n": {1, order.ID, ticket.ID},
	} {
		found := search(site, "", query).Case
		if found == nil {
			t.Fatalf("%q finds no fan", query)
		}
		expect.Equal(t, query, []any{found.Email, found.Lagging, len(found.Orders), found.OrderID, found.TicketID}, append([]any{fan.Email, false}, wanted...))
	}
	for query, wanted := range map[string]string{
		"C-1-12": "C 12", "c 1 12": "C 12", "Section C, Row 1, Seat 12": "C 12", "länsi parvi 2 / b / 3": "Länsi-parvi 2 3",
		"C 11 2": "", "C": "", "": "", "nobody@example.com": "", id + ".made-up": "", "no.such.show": "", ticket.Code + "x": "", "' OR 1=1 --": "",
	} {
		found, got := search(site, id, query), ""
		for _, seat := range found.Seats {
			got += seat.Section + " " + seat.Number
		}
		expect.Equal(t, "searching for "+query, []any{got, found.Case == nil}, []any{wanted, true})
	}
	site.Admin.Post("/admin/search", M{"query": "a\x00b"}).Refused(422, "invalid_request")
	site.Admin.Post("/admin/search", M{"query": "C-1-1", "show_id": "nope"}).Refused(404, "not_found")
	for _, action := range actions(site, "").Actions {
		if action.Action == "search" {
			t.Error("a search, which may hold an address, went on record")
		}
	}
}

func TestTheTimelineSaysWhyAFanLostTheirSeatsAndWhereTheMoneyWent(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		plan := "section,row,start,end,category\nC,1,1,9,Gold\nD,1,1,9,Silver\n"
		id, fan := site.CreateShow(M{"plan": plan, "prices": M{"Gold": 9500, "Silver": 6000}}), site.Fan()
		fan.Pay(fan.MustHold(id, "C-1-1", "C-1-2").ID, "sandbox_declined").Want(402)
		order := fan.Buy(id, "C-1-2", "C-1-3")
		site.Fan().Buy(id, "C-1-1")
		site.Admin.Post("/admin/orders/"+order.ID+"/move", M{"from": []string{"C-1-3"}, "to": []string{"D-1-1"}, "reason": "a pillar"}).Want(200)
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"reason": "taken ill"}).Want(201)

		found := search(site, "", fan.Email).Case
		expect.Equal(t, "the timeline", told(found.Lines), []string{
			"Held seats 1, 2 (C, row 1).",
			"Started to pay €190.00.",
			"The payment of €190.00 was declined. No money was taken.",
			"Chose again, which ended the hold on seats 1, 2 (C, row 1).",
			"Held seats 2, 3 (C, row 1).",
			"Started to pay €190.00.",
			"The payment of €190.00 went through.",
			"Tickets were issued for seats 2, 3 (C, row 1). The receipt is " + id + "-R000001.",
			"Another fan took seat 1 (C, row 1).",
			"Was moved out of seat 3 (C, row 1). | a pillar",
			"Was moved to seat 1 (D, row 1), with new tickets. | a pillar",
			"A refund of €35.00 was ordered because the new tickets cost less. It has been paid. The credit note is " + id + "-C000001.",
			"A refund voided the tickets for seat 2 (C, row 1) and seat 1 (D, row 1). | taken ill",
			"A refund of €155.00 was ordered by staff. It has been paid. The credit note is " + id + "-C000002.",
		})
		wantText(t, found.Orders[0].Verdict, "The tickets were refunded at", "€190.00 was taken, and €190.00 has been paid back.")
		wantText(t, found.Orders[1].Verdict, "that hold replaced this one", "A payment was declined, and no money was taken.")
	})
}

func TestTheTimelineKeepsTheSeatsThatAnOrderHeldBeforeAReviewGaveItOthers(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"late_payment": "review"})
	orderID := orderUnderReview(t, site, id, "C-1-9", "C-1-10")
	site.Admin.Post("/admin/orders/"+orderID+"/attach", M{"seat_ids": []string{"C-1-10", "C-1-11"}, "reason": "late"}).Want(200)
	found := search(site, "", orderID).Case
	expect.Equal(t, "the first line", []any{found.Lines[0].Text, found.Lagging}, []any{"Held seats 9, 10 (C, row 1).", false})
}

func TestAnExpiredHoldIsToldWithItsDeadlineOnTheVenuesClock(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(M{"hold_seconds": 1, "time_zone": "Asia/Tokyo"}), site.Fan()
	order := fan.MustHold(id, "C-1-1")
	expect.Eventually(t, "the hold has expired", func() bool { return fan.Order(order.ID).Status == "expired" })
	deadline := order.HeldUntil.In(time.FixedZone("JST", 9*3600)).Format("15:04:05 MST on 2 Jan 2006")
	expect.Equal(t, "the verdict", search(site, "", order.ID).Case.Orders[0].Verdict,
		"The hold ran out at "+deadline+", before a payment had gone through. No money was taken.")
}

func TestASeatAndAMomentSayWhoWonTheRaceAndWhatBecameOfIt(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, first := site.CreateShow(nil), site.Fan()
	given := first.MustHold(id, "C-1-1")
	first.Delete("/orders/" + given.ID).Want(204)
	bought := site.Fan().Buy(id, "C-1-1")
	site.Admin.Post("/admin/events/"+id+"/seats/block", M{"seat_ids": []string{"C-1-2"}, "reason": "a camera"}).Want(200)
	site.CatchUp()
	story := func(seatID, query string) staffapi.SeatStory {
		return nodetest.As[staffapi.SeatStory](site.Admin.Get("/admin/events/" + id + "/seats/" + seatID + "/story" + query).Want(200))
	}
	lines, later := story("C-1-1", "").Lines, time.Now().Add(time.Hour)
	expect.Equal(t, "the story", told(lines), []string{"Held.", "Given back by the fan.", "Held.", "Payment started.", "Ticket issued. The receipt is " + id + "-R000001."})
	expect.Equal(t, "the story of a block", told(story("C-1-2", "").Lines), []string{"Blocked. | a camera"})
	for _, c := range []struct {
		seatID        string
		at            time.Time
		status, order string
		text          []string
	}{
		{"C-1-1", lines[0].At.Add(-time.Microsecond), "available", given.ID, []string{"was free. An order took it 0 ms later"}},
		{"C-1-1", lines[0].At, "held", given.ID, []string{"held by an order", ": given back by the fan."}},
		{"C-1-1", lines[3].At, "paying", bought.ID, []string{"being paid for", "got its ticket", "still valid"}},
		{"C-1-1", later, "sold", bought.ID, []string{"sold to an order that took it 60 minutes earlier"}},
		{"C-1-2", later, "blocked", "", []string{"no fan could have it"}},
		{"C-1-3", later, "available", "", []string{"Nobody has taken it since"}},
	} {
		then := story(c.seatID, "?at="+url.QueryEscape(c.at.Format(time.RFC3339Nano))).Then
		expect.Equal(t, then.Text, []string{then.Status, then.OrderID}, []string{c.status, c.order})
		wantText(t, then.Text, c.text...)
	}
	site.Admin.Get("/admin/events/"+id+"/seats/C-1-1/story?at=noon").Refused(422, "invalid_request")
	site.Admin.Get("/admin/events/"+id+"/seats/C-9-9/story").Refused(404, "not_found")
}

func TestSearchFindsOrdersAndSeatsByTheShortNamesThatTheConsolePrints(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	plan := "section,row,start,end,category\nC,1,1,3,Gold\nBox (left),A,1,3,Gold\n"
	id, other := site.CreateShow(M{"plan": plan, "standing": []M{{"section": "Pit", "category": "Gold", "capacity": 2}}}), site.CreateShow(nil)
	var all []string
	for seatID := range site.Statuses(id) {
		all = append(all, seatID)
	}
	order := site.Fan().Buy(id, all...)
	short := strings.TrimPrefix(order.ID, id+".")[:6]
	for query, showID := range map[string]string{"Order " + order.ID: "", "Order " + short: other, short: "", "order " + strings.ToUpper(short): id, strings.ToLower(short): id} {
		if found := search(site, showID, query).Case; found == nil || found.OrderID != order.ID {
			t.Errorf("%q finds %+v", query, found)
		}
	}
	told := search(site, id, order.ID).Case
	for seatID, name := range told.Orders[0].SeatNames {
		if seats := search(site, id, name).Seats; len(seats) != 1 || seats[0].ID != seatID {
			t.Errorf("%q finds %+v", name, seats)
		}
	}
	for query, want := range map[string]int{told.Lines[0].Text: 8, "Section Pit, Standing": 2} {
		expect.Equal(t, "seats found by "+query, len(search(site, id, query).Seats), want)
	}

	twin := other + "." + short + "twin"
	execute(t, site, `INSERT INTO views.orders SELECT (jsonb_populate_record(o, jsonb_build_object('id', $2::text))).* FROM views.orders o WHERE id = $1`, order.ID, twin)
	expect.Equal(t, "orders that share a name", len(search(site, id, short).OrderIDs), 2)
	execute(t, site, `DELETE FROM views.orders WHERE id = $1`, twin)
}
