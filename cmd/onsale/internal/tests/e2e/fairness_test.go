package e2e

import (
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestRoomGuardsAddedSeatsAndPlacesInLineStand(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(M{"plan": nodetest.Plan(2, 2), "room": M{"capacity": 1}, "blocked": M{"rows": []M{{"section": "C", "row": "2"}}}})
		fans := site.Fans(4)
		first := fans[0].Enter(id)
		second, third := fans[1].MustJoin(id), fans[2].MustJoin(id)
		first.Buy(id, "C-1-1", "C-1-2")
		site.AwaitLine(id, "the room closes", func(s readmodels.Status) bool { return s.Sale.Phase == readmodels.SoldOut && !s.PassRequired })

		site.Admin.Post("/admin/events/"+id+"/seats/unblock", M{"sections": []string{"C"}, "reason": "the stage is settled"}).Want(200)
		fans[3].Hold(id, "C-2-1").Refused(403, "pass_required")
		expect.Equal(t, "places", []fanapi.Place{fans[1].MustJoin(id), fans[2].MustJoin(id)}, []fanapi.Place{second, third})
		fans[2].Claim(id, third.Ticket).Refused(403, "not_your_turn")
		fans[1].Enter(id).Buy(id, "C-2-1")
	})
}

func TestLastSingleSeatStallsNeitherTheLineNorTheWaitlist(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"plan": nodetest.Plan(1, 3), "room": M{"capacity": 1}})
	queue, waitlist, fans := "/events/"+id+"/queue", "/events/"+id+"/waitlist", site.Fans(4)
	place := func(fan *nodetest.Client) fanapi.PlaceNow {
		return nodetest.As[fanapi.PlaceNow](fan.Get(queue).Want(200))
	}
	buyer := fans[0].Enter(id)
	basket := buyer.MustHold(id, "C-1-1", "C-1-2")
	fans[1].Get(queue).Refused(404, "not_found")
	for _, fan := range fans[1:] {
		fan.MustJoin(id)
	}
	fans[3].Post(waitlist, M{"quantity": 2}).Refused(409, "waitlist_not_open") // the pair may come back, for those ahead
	buyer.Pay(basket.ID, "sandbox_ok").Want(200)

	fans[1].Enter(id)
	site.AwaitLine(id, "those waiting learn what is left", func(s readmodels.Status) bool { return s.Sale.LargestGroup == 1 && s.Left[0].Held == 0 })
	fans[3].Post(waitlist, M{"quantity": 1}).Refused(409, "waitlist_not_open")
	fans[3].Post(waitlist, M{"quantity": 2}).Want(201)
	fans[3].Delete(queue).Want(204)
	expect.Equal(t, "stages", []string{place(fans[1]).Stage, place(fans[3]).Stage}, []string{"inside", "waiting"})

	fans[1].Delete(queue).Want(204)
	fans[1].Delete(queue).Want(204)
	expect.Equal(t, "stage", place(fans[1]).Stage, "spent")
	fans[2].Enter(id)

	site.Admin.Post("/admin/orders/"+basket.ID+"/refunds", M{"reason": "ill"}).Want(201)
	offer := nodetest.As[fanapi.Waiting](fans[3].Get(waitlist).Want(200)).Offer
	fans[3].Pay(offer.ID, "sandbox_ok").Want(200)
}

func TestPassOutlastsASuspension(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"room": M{"pass_seconds": 4}})
	fan := site.Fan().Enter(id)
	until := func() time.Time {
		return nodetest.As[fanapi.PlaceNow](fan.Get("/events/" + id + "/queue").Want(200)).Until
	}
	signedUntil := until()
	site.Admin.Patch("/admin/events/"+id, M{"suspended": true}).Want(200)
	expect.Eventually(t, "the pass's first deadline is past", func() bool { return time.Now().After(signedUntil) })
	fan.Get("/events/" + id + "/seats").Want(200)

	site.Admin.Patch("/admin/events/"+id, M{"suspended": false}).Want(200)
	fan.MustHold(id, "C-1-1")
	expect.Eventually(t, "the time runs again", func() bool { return fan.Get("/events/"+id+"/seats?section=C").Status == 403 })
}

func TestSeatsThatFansAreMovedOutOfStayBlocked(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nil)
	order := site.Fan().Buy(id, "C-1-1", "C-1-2")
	blocking := nodetest.As[staffapi.Blocking](site.Admin.Post("/admin/events/"+id+"/seats/block", M{"rows": []M{{"section": "C", "row": "1"}}, "reason": "cameras"}).Want(200))
	expect.Equal(t, "what is left", blocking, staffapi.Blocking{Seats: 18, Taken: order.SeatIDs, Orders: []staffapi.OrderSeats{{OrderID: order.ID, SeatIDs: order.SeatIDs}}})

	site.Admin.Post("/admin/orders/"+order.ID+"/move", M{"to": []string{"C-2-1", "C-2-2"}, "reason": "cameras"}).Want(200)
	site.Fan().Hold(id, "C-1-1").Refused(409, "seats_taken")
	expect.Equal(t, "status", site.Statuses(id)["C-1-2"], "blocked")
}

func TestAnErasedFanKeepsNoSeatAndNoOfferFromOthers(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	soldOut, other, fans := site.CreateShow(M{"plan": nodetest.Plan(1, 1)}), site.CreateShow(nil), site.Fans(3)
	order, erased, next := fans[0].Buy(soldOut, "C-1-1"), fans[1], fans[2]
	for _, fan := range []*nodetest.Client{erased, next} {
		fan.Post("/events/"+soldOut+"/waitlist", M{"quantity": 1}).Want(201)
	}
	erased.MustHold(other, "C-1-1")
	site.CatchUp()
	site.Admin.Delete("/admin/fans/" + erased.FanID).Want(200)

	next.MustHold(other, "C-1-1")
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"reason": "asked"}).Want(201)
	expect.Equal(t, "the next party has the offer", nodetest.As[fanapi.Waiting](next.Get("/events/"+soldOut+"/waitlist").Want(200)).Offer != nil, true)
}

func TestAWheelchairPartyInLineMayWaitOnceNoPlaceIsLeftForIt(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"room": M{"capacity": 1}, "plan": "section,row,start,end,category,access\n" +
		"C,1,1,1,Gold,\nC,2,1,1,Gold,wheelchair\nC,2,2,2,Gold,companion\nC,3,1,1,Gold,\n"})
	waitlist, party, fans := "/events/"+id+"/waitlist", M{"quantity": 2, "wheelchair": true}, site.Fans(2)
	inside, waiting := fans[0].Enter(id), fans[1]
	waiting.MustJoin(id)
	waiting.Get(waitlist).Refused(404, "not_found")
	waiting.Delete(waitlist).Want(204)

	basket := nodetest.As[web.Order](inside.Post("/events/"+id+"/holds", M{"seat_ids": []string{"C-2-1", "C-2-2"}, "wheelchair": true}).Want(201))
	waiting.Post(waitlist, party).Refused(409, "waitlist_not_open") // the place may come back, for those ahead
	inside.Pay(basket.ID, "sandbox_ok").Want(200)
	expect.Eventually(t, "the party may wait", func() bool { return waiting.Post(waitlist, M{"quantity": 1, "wheelchair": true}).Status == 201 })
}

func TestAPartyIsMovedAlongItsRowAndKeepsTheSeatThatItHasAlready(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nil), site.Fan()
	order := fan.Buy(id, "C-1-1", "C-1-2")
	for range 2 {
		site.Admin.Post("/admin/orders/"+order.ID+"/move", M{"to": []string{"C-1-2", "C-1-3"}, "reason": "a pillar"}).Want(200)
	}
	tickets := fan.Order(order.ID).Tickets
	expect.Equal(t, "the tickets", []string{tickets[0].Code, tickets[1].SeatID}, []string{order.Tickets[1].Code, "C-1-3"})
}

func TestACancelledShowKeepsItsDateAndGivesNoPass(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(M{"room": M{}}), site.Fan()
	place := fan.MustJoin(id)
	site.AwaitLine(id, "the fan is called", func(s readmodels.Status) bool { return s.AdmittedUpTo == 1 })
	wantText(t, site.Admin.Patch("/admin/events/"+id, M{"starts_at": "2020-06-01T20:00:00Z"}).Refused(422, "invalid_request").Detail, "in the past")
	site.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "rain"}).Want(202)
	for _, change := range []M{{"starts_at": "2099-06-01T20:00:00Z"}, {"venue": "Elsewhere"}} {
		site.Admin.Patch("/admin/events/"+id, change).Refused(409, "show_cancelled")
	}
	fan.Post("/events/"+id+"/queue/pass", M{"ticket": place.Ticket}).Refused(409, "show_cancelled")
}
