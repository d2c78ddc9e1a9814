package bench

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
)

func (s *sale) section(i int) string { return "section=" + url.QueryEscape(pick(s.sections, i)) }

// asFan is a GET by one buyer after another.
func (s *sale) asFan(path string) func(int) crowd.Request {
	return func(i int) crowd.Request { return get(path, pick(s.fans, i).Token) }
}

func (s *sale) wholeMapGzipped(i int) crowd.Request { return gzipped(s.asFan(s.public + "/seats")(i)) }

func (s *sale) oneSection(i int) crowd.Request {
	return gzipped(s.asFan(s.public + "/seats?" + s.section(i))(i))
}

func (s *sale) fanReads() []route {
	ofOrder := func(suffix string) func(int) crowd.Request {
		return func(i int) crowd.Request { return get("/orders/"+pick(s.orders, i).ID+suffix, pick(s.fans, i).Token) }
	}
	return []route{
		{name: "page, a show", pace: byFans, request: same(gzipped(get("/shows/"+s.id, "")))},
		{name: "page, a show in a frame", pace: byFans, request: same(gzipped(get("/embed/"+s.id, "")))},
		{name: "listShows", pace: byFans, target: 2, request: same(get("/events", ""))},
		{name: "getShow", pace: byFans, request: same(get(s.public, ""))},
		{name: "getCalendarEntry", pace: byFans, request: same(get(s.public+"/calendar.ics", ""))},
		{name: "getCheckpoints", pace: byFans, request: same(get(s.public+"/checkpoint", ""))},
		{name: "getPlan, gzip", pace: byFans, request: same(gzipped(get(s.public+"/plan", "")))},
		{name: "getPlan, plain", pace: byFans, request: same(get(s.public+"/plan", ""))},
		{name: "getSeats, all, gzip", pace: byFans, target: 50, request: s.wholeMapGzipped},
		{name: "getSeats, all, plain", pace: byFans, target: 50, request: s.asFan(s.public + "/seats")},
		{name: "getSeats, a section", pace: byFans, target: 5, request: s.oneSection},
		{name: "getMe", pace: byFans, request: s.asFan("/me")},
		{name: "getPresales", pace: byFans, request: s.asFan(s.public + "/presales")},
		{name: "listOrders", pace: byFans, request: s.asFan("/orders")},
		{name: "getOrder", pace: byFans, request: ofOrder("")},
		{name: "getReceipt", pace: byFans, request: ofOrder("/receipt")},
		{name: "listTickets", pace: byFans, request: s.asFan("/tickets")},
		{name: "listTransfers", pace: byFans, request: func(i int) crowd.Request { return get("/transfers", s.fans[i*10%len(s.fans)].Token) }},
		{name: "getTicketQR", pace: byFans, target: 15, request: func(i int) crowd.Request {
			return get(pick(s.orders, i).Tickets[i%2].QR, pick(s.fans, i).Token)
		}},
	}
}

func (s *sale) staffReads() []route {
	at := func(suffix string) func(int) crowd.Request { return same(gzipped(staffGet(s.admin + suffix))) }
	ofSeat := func(suffix string) func(int) crowd.Request {
		return func(i int) crowd.Request {
			return staffGet(s.admin + "/seats/" + pick(s.orders, i).SeatIDs[0] + suffix)
		}
	}
	ofOrder := func(suffix string) func(int) crowd.Request {
		return func(i int) crowd.Request { return staffGet("/admin/orders/" + pick(s.orders, i).ID + suffix) }
	}
	last := s.version()
	inThePast := func(suffix string) func(int) crowd.Request {
		return func(i int) crowd.Request {
			return gzipped(staffGet(s.admin + suffix + "at_version=" + strconv.Itoa(last-i*7919%(last/2))))
		}
	}
	routes := []route{
		{name: "getOverview", pace: byStaff, request: at("/overview")},
		{name: "getSalesCurve", pace: byStaff, target: 30, request: at("/sales")},
		{name: "getPlanAsStaff", pace: byStaff, request: at("/plan")},
		{name: "getSeatsAsStaff, all, gzip", pace: byStaff, target: 50, request: at("/seats")},
		{name: "getSeatsAsStaff, a section", pace: byStaff, target: 5, request: func(i int) crowd.Request { return staffGet(s.admin + "/seats?" + s.section(i)) }},
		{name: "getSeatsAsStaff, all, in the past", pace: byStaff, request: inThePast("/seats?")},
		{name: "getSeatsAsStaff, a section, in the past", pace: byStaff, request: func(i int) crowd.Request { return inThePast("/seats?" + s.section(i) + "&")(i) }},
		{name: "getTimeline", pace: byStaff, request: at("/timeline")},
		{name: "getSeatHistory", pace: byStaff, request: ofSeat("/history")},
		{name: "getSeatStory", pace: byStaff, request: ofSeat("/story")},
		{name: "getOrderAsStaff", pace: byStaff, request: ofOrder("")},
		{name: "getReceiptAsStaff", pace: byStaff, request: ofOrder("/receipt")},
		{name: "getSettlement", pace: byStaff, request: at("/settlement")},
		{name: "getSettlement, in the past", pace: inPairs, request: inThePast("/settlement?")},
		{name: "exportSettlement", pace: byStaff, request: same(staffGet("/admin/exports/settlement?show=" + s.id))},
		{name: "getDemand", pace: byStaff, request: at("/demand")},
		{name: "getFunnel", pace: byStaff, request: at("/funnel")},
		{name: "listAllocations", pace: byStaff, request: at("/allocations")},
		{name: "listAllocations, by seat", pace: byStaff, request: at("/allocations?by_seat=true")},
		{name: "listBuyers", pace: byStaff, request: at("/buyers")},
		{name: "listCoupons", pace: byStaff, request: at("/coupons")},
		{name: "getRefundProgress", pace: byStaff, request: at("/refunds")},
		{name: "listReviews", pace: byStaff, request: same(staffGet("/admin/reviews?show=" + s.id))},
		{name: "listActions", pace: byStaff, request: same(staffGet("/admin/actions?show=" + s.id))},
		{name: "readFeed", pace: byStaff, request: same(staffGet("/admin/feed"))},
		{name: "exportCheckpoints", pace: inPairs, request: same(staffGet("/admin/checkpoints?show=" + s.id))},
		{name: "exportActions", pace: inPairs, request: same(staffGet("/admin/exports/actions?show=" + s.id))},
		{name: "exportSandboxLedger", pace: inPairs, request: same(staffGet("/admin/exports/sandbox-ledger?show=" + s.id))},
		{name: "exportBuyers, xlsx", pace: inPairs, request: same(staffGet("/admin/exports/buyers?format=xlsx&show=" + s.id))},
		{name: "exportBuyers, csv", pace: inPairs, request: same(staffGet("/admin/exports/buyers?show=" + s.id))},
		{name: "export, events", pace: inPairs, request: same(staffGet("/admin/exports/events?show=" + s.id))},
		{name: "export, orders", pace: inPairs, request: same(staffGet("/admin/exports/orders?show=" + s.id))},
		{name: "checkTicket", pace: byStaff, request: func(i int) crowd.Request {
			return staffPost("/admin/tickets/check", object{"code": pick(s.orders, i).Tickets[0].Code})
		}},
		{name: "previewOrderAction", pace: byStaff, request: func(i int) crowd.Request {
			return staffPost("/admin/orders/"+pick(s.orders, i).ID+"/preview", object{"action": "refund"})
		}},
		{name: "previewBulkRefund", pace: byStaff, request: func(i int) crowd.Request {
			return staffPost(s.admin+"/refunds/preview", object{"fan_ids": []string{pick(s.fans, i).FanID}})
		}},
		{name: "previewClearing", pace: inPairs, request: func(i int) crowd.Request {
			return staffPost(s.admin+"/moves/preview", object{"sections": []string{pick(s.sections, i)}, "upgrade": true})
		}},
	}
	return append(routes, s.searches()...)
}

// searches has every kind of query, in support's search and in a show's list of orders.
func (s *sale) searches() (routes []route) {
	for kind, query := range map[string]func(i int) string{
		"an address":         func(i int) string { return pick(s.fans, i).Email },
		"a fan's id":         func(i int) string { return pick(s.fans, i).FanID },
		"an order's id":      func(i int) string { return pick(s.orders, i).ID },
		"a short name":       func(i int) string { return shortName(pick(s.orders, i).ID) },
		"a seat's id":        func(i int) string { return pick(s.orders, i).SeatIDs[0] },
		"an unknown address": func(i int) string { return fmt.Sprintf("nobody-%d@example.com", i) },
		"a seat's labels": func(i int) string {
			t := pick(s.orders, i).Tickets[0]
			return fmt.Sprintf("Section %s, row %s, seat %s", t.Section, t.Row, t.Number)
		},
	} {
		routes = append(routes,
			route{name: "search, " + kind, pace: byStaff, target: 30, request: func(i int) crowd.Request {
				return staffPost("/admin/search", object{"query": query(i), "show_id": s.id})
			}},
			route{name: "searchOrders, " + kind, pace: byStaff, request: func(i int) crowd.Request {
				return staffPost(s.admin+"/orders/search", object{"query": query(i)})
			}})
	}
	return append(routes,
		route{name: "search, a ticket's code", pace: byStaff, target: 30, request: func(i int) crowd.Request {
			return staffPost("/admin/search", object{"query": pick(s.orders, i).Tickets[0].Code})
		}},
		route{name: "searchOrders, a page", pace: byStaff, request: func(i int) crowd.Request {
			return staffPost(s.admin+"/orders/search", object{"after": i * 50 % len(s.orders)})
		}},
		route{name: "searchOrders, a part of an address", pace: byStaff, request: func(i int) crowd.Request {
			return staffPost(s.admin+"/orders/search", object{"query": fmt.Sprintf("-%d@", i%len(s.fans))})
		}})
}

// changingReads have every request find the show changed since the one before.
func (s *sale) changingReads() []route {
	oneByOne := pace{rounds: 5, requests: 1, clients: 1}
	return []route{
		{name: "getSeats, all, gzip, 10 sections changed", pace: oneByOne, request: s.wholeMapGzipped, change: s.toggleSeats(10)},
		{name: "getSeats, a section, changed", pace: pace{rounds: 3, requests: len(s.sections), clients: 4}, request: s.oneSection, change: s.toggleSeats(len(s.sections))},
		{name: "getSalesCurve, after a sale", pace: oneByOne, request: same(staffGet(s.admin + "/sales")), change: func() { s.bought() }},
		{name: "health, one request by itself", pace: oneByOne, request: same(get("/healthz", "")), change: func() {}},
	}
}

func (s *sale) doorRoutes() []route {
	// Each buyer's second ticket is unused. The four routes that admit take them in turn.
	next := 0
	scanOf := func() object {
		next++
		return object{"code": s.orders[next].Tickets[1].Code, "scan_id": fmt.Sprint("scan-", next), "gate": "North"}
	}
	admitted := func() (scan object, entryID string) {
		scan = scanOf()
		return scan, memberOf(s.Admin.Post(s.admin+"/entries", scan).Want(http.StatusOK), "entry_id")
	}
	since := memberOf(s.Admin.Get(s.admin+"/door/list").Want(http.StatusOK), "version")
	return []route{
		{name: "getScanner", pace: byStaff, request: same(staffGet("/admin/door"))},
		{name: "getAttendance", pace: byStaff, request: same(staffGet(s.admin + "/door"))},
		{name: "getSeatsInside", pace: byStaff, request: same(gzipped(staffGet(s.admin + "/door/seats")))},
		{name: "getDoorList, whole", pace: byStaff, request: same(gzipped(staffGet(s.admin + "/door/list")))},
		{name: "getDoorList, what is new", pace: byStaff, request: same(gzipped(staffGet(s.admin + "/door/list?since=" + since)))},
		{name: "scanEntry", pace: writing, request: func(int) crowd.Request { return staffPost(s.admin+"/entries", scanOf()) }},
		{name: "uploadScans", pace: writing, request: func(int) crowd.Request {
			return staffPost(s.admin+"/door/uploads", object{"scans": []object{scanOf()}})
		}},
		{name: "scanExit", pace: writing, request: func(int) crowd.Request {
			scan, _ := admitted()
			scan["scan_id"] = fmt.Sprint("exit-", next)
			return staffPost(s.admin+"/exits", scan)
		}},
		{name: "undoEntry", pace: writing, request: func(int) crowd.Request {
			_, entryID := admitted()
			return staffPost(s.admin+"/entries/"+entryID+"/undo", because(object{}))
		}},
	}
}
