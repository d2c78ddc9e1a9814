package bench

import (
	"fmt"
	"net/http"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// fanWrites come four at a time, so they share few commits. BenchmarkHolds and the others have the cost in a rush.
func (s *sale) fanWrites() []route {
	onHeld := func(method, suffix string, body object) func(int) crowd.Request {
		return func(int) crowd.Request {
			fan, order := s.held()
			return call(method, "/orders/"+order.ID+suffix, fan.Token, body)
		}
	}
	onOffer := func(method, suffix string) func(int) crowd.Request {
		return func(int) crowd.Request {
			fan, path := s.offered()
			return call(method, path+suffix, fan.Token, nil)
		}
	}
	return []route{
		{name: "holdSeats", pace: writing, request: func(int) crowd.Request {
			return call(http.MethodPost, s.public+"/holds", s.Fan().Token, object{"seat_ids": s.takePair()})
		}},
		{name: "releaseOrder", pace: writing, request: onHeld(http.MethodDelete, "", nil)},
		{name: "extendHold", pace: writing, request: onHeld(http.MethodPost, "/extend", nil)},
		{name: "chooseTicketTypes", pace: writing, request: onHeld(http.MethodPost, "/ticket-types", object{"ticket_types": object{"standard": 2}})},
		{name: "payOrder", pace: writing, request: onHeld(http.MethodPost, "/pay", object{"payment_method": "sandbox_ok"})},
		{name: "cancelPayment", pace: writing, request: func(int) crowd.Request {
			fan, order := s.held()
			fan.Pay(order.ID, "sandbox_redirect").Want(http.StatusAccepted)
			return call(http.MethodDelete, "/orders/"+order.ID+"/payment", fan.Token, nil)
		}},
		{name: "refundOwnTickets", pace: writing, request: func(int) crowd.Request {
			fan, order := s.bought()
			return call(http.MethodPost, "/orders/"+order.ID+"/refund", fan.Token, object{})
		}},
		{name: "offerTicket", pace: writing, request: func(i int) crowd.Request {
			fan, order := s.bought()
			return call(http.MethodPost, "/tickets/"+order.Tickets[0].ID+"/transfer", fan.Token, object{"email": fmt.Sprintf("friend-%d@example.com", i)})
		}},
		{name: "acceptTransfer", pace: writing, request: onOffer(http.MethodPost, "/accept")},
		{name: "endTransfer", pace: writing, request: onOffer(http.MethodDelete, "")},
	}
}

func (s *sale) staffWrites() []route {
	onPaid := func(suffix string, body func() object) func(int) crowd.Request {
		return func(int) crowd.Request {
			_, order := s.bought()
			return staffPost("/admin/orders/"+order.ID+suffix, because(body()))
		}
	}
	nothing := func() object { return object{} }
	forGuest := func(suffix string) func(int) crowd.Request {
		return func(i int) crowd.Request {
			return staffPost(s.admin+suffix, because(object{"email": fmt.Sprintf("guest-%d@example.com", i), "seat_ids": s.takePair()}))
		}
	}
	onSeats := func(suffix string) crowd.Request {
		return staffPost(s.admin+suffix, because(object{"seat_ids": s.takePair()}))
	}
	named := 0
	allocated := func() string {
		named++
		name := fmt.Sprint("guests", named)
		s.Admin.Post(s.admin+"/allocations/"+name+"/seats", because(object{"seat_ids": s.takePair()})).Want(http.StatusOK)
		return s.admin + "/allocations/" + name
	}
	return []route{
		{name: "refundOrder", pace: writing, request: onPaid("/refunds", nothing)},
		{name: "reissueTickets", pace: writing, request: onPaid("/reissue", nothing)},
		{name: "refreshOrder", pace: writing, request: onPaid("/refresh", nothing)},
		{name: "moveSeats", pace: writing, request: onPaid("/move", func() object { return object{"to": s.takePair(), "upgrade": true} })},
		{name: "cancelOrder", pace: writing, request: func(int) crowd.Request {
			_, order := s.held()
			return staffPost("/admin/orders/"+order.ID+"/cancel", because(object{}))
		}},
		{name: "giveTickets", pace: writing, request: forGuest("/comps")},
		{name: "offerSeats", pace: writing, request: forGuest("/offers")},
		{name: "blockSeats", pace: writing, request: func(int) crowd.Request { return onSeats("/seats/block") }},
		{name: "unblockSeats", pace: writing, request: func(int) crowd.Request {
			body := because(object{"seat_ids": s.takePair()})
			s.Admin.Post(s.admin+"/seats/block", body).Want(http.StatusOK)
			return staffPost(s.admin+"/seats/unblock", body)
		}},
		{name: "allocateSeats", pace: writing, request: func(int) crowd.Request { return onSeats("/allocations/press/seats") }},
		{name: "releaseAllocation", pace: writingOnce, request: func(int) crowd.Request { return staffPost(allocated()+"/release", because(object{})) }},
		{name: "removeAllocation", pace: writingOnce, request: func(int) crowd.Request {
			path := allocated()
			s.Admin.Post(path+"/release", because(object{})).Want(http.StatusOK)
			return staffDelete(path)
		}},
		{name: "releaseAccessibleSeats", pace: writing, request: same(staffPost(s.admin+"/seats/release-accessible", nil))},
		{name: "extendAllHolds", pace: writingOnce, request: func(i int) crowd.Request { return staffPost(s.admin+"/holds/extend", object{"seconds": 60 + i}) }},
		{name: "correctShow", pace: writing, request: func(i int) crowd.Request {
			return call(http.MethodPatch, s.admin, nodetest.AdminKey, object{"name": fmt.Sprint("Night ", i)})
		}},
		{name: "refundInBulk", pace: writingOnce, request: func(int) crowd.Request {
			fan, _ := s.bought()
			return staffPost(s.admin+"/refunds", because(object{"fan_ids": []string{fan.FanID}}))
		}},
		{name: "clearSeats", pace: writingOnce, request: func(int) crowd.Request {
			_, order := s.bought()
			move := object{"order_id": order.ID, "from": order.SeatIDs, "to": s.takePair()}
			return staffPost(s.admin+"/moves", because(object{"seat_ids": order.SeatIDs, "upgrade": true, "moves": []object{move}}))
		}},
		{name: "eraseFan", pace: writingOnce, request: func(int) crowd.Request { return staffDelete("/admin/fans/" + s.Fan().FanID) }},
		{name: "addSeats", pace: writingOnce, request: func(i int) crowd.Request {
			return staffPost(s.admin+"/seats", because(object{"plan": fmt.Sprintf("section,row,start,end,category\nNew%d,1,1,20,%s", i, s.category)}))
		}},
		{name: "recategoriseSeats", pace: writingOnce, request: func(int) crowd.Request {
			return staffPost(s.admin+"/seats/category", because(object{"seat_ids": s.takePair(), "category": "New", "prices": object{"New": 5000}}))
		}},
		{name: "changePlan", pace: writingOnce, request: func(i int) crowd.Request {
			return staffPost(s.admin+"/plan", because(object{"renames": []object{{"section": s.sections[i], "to": s.sections[i] + " East"}}}))
		}},
	}
}
