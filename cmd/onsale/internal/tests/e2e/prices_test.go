package e2e

import (
	"maps"
	"testing"
	"time"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// asInTheManual is the show of docs/prices.md: row 1 is Gold, where a child pays less, and row 2 is Silver.
func asInTheManual(changes M) M {
	body := M{
		"plan": rangeHeader + "C,1,1,10,Gold\nC,2,1,10,Silver\n", "prices": M{"Gold": 9500, "Silver": 6000},
		"ticket_types": []M{{"id": "child", "name": "Child, under 14", "prices": M{"Gold": 4500}, "max_per_order": 3}},
		"fee":          M{"amount": 150, "percent": 10},
		"tax":          M{"name": "VAT", "percent": 20, "included": true},
	}
	maps.Copy(body, changes)
	return body
}

func childrenIn(seatIDs ...string) M {
	types := M{}
	for _, id := range seatIDs {
		types[id] = "child"
	}
	return types
}

func partsOfItems(o web.Order) (parts [][5]int64) {
	for _, item := range o.Items {
		parts = append(parts, [5]int64{item.Face, item.Discount, item.Fee, item.Tax, item.Total})
	}
	return parts
}

func TestTheManualsPricesAreHeldAndCharged(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(asInTheManual(nil)), site.Fans(4)
		admin := "/admin/events/" + id
		site.Admin.Post(admin+"/coupons", M{"code": "TEN", "percent_off": 10, "max_redemptions": 1}).Want(201)
		family := choose(fans[0], id, M{"seat_ids": []string{"C-1-1", "C-1-2"}, "seat_types": childrenIn("C-1-2")}).Want(201).Order()
		discounted := holdWithCoupon(fans[1], id, "ten", "C-1-3").Want(201).Order()
		site.Admin.Patch(admin, M{"tax": M{"name": "Sales tax", "percent": 8.875}}).Want(200)
		taxed := fans[2].MustHold(id, "C-1-4")

		var parts [][5]int64
		var amounts []int64
		for i, held := range []web.Order{family, discounted, taxed} {
			fans[i].Post("/orders/"+held.ID+"/pay", M{"payment_method": "sandbox_ok", "amount": held.Amount - 1}).Refused(409, "total_changed")
			paid := fans[i].Post("/orders/"+held.ID+"/pay", M{"payment_method": "sandbox_ok", "amount": held.Amount}).Want(200).Order()
			parts, amounts = append(parts, partsOfItems(paid)...), append(amounts, paid.Amount)
		}
		expect.Equal(t, "face, discount, fee, tax and total", parts, [][5]int64{
			{9500, 0, 1100, 1767, 10600}, {4500, 0, 600, 850, 5100}, {9500, 950, 1005, 1593, 9555}, {9500, 0, 1100, 941, 11541},
		})
		expect.Equal(t, "amounts", amounts, []int64{15700, 9555, 11541})
		ticket := fans[0].Order(family.ID).Tickets[1]
		expect.Equal(t, "the child's ticket", []any{ticket.Type, ticket.TypeName, ticket.Price}, []any{"child", "Child, under 14", int64(5100)})

		choose(fans[3], id, M{"seat_ids": []string{"C-2-1"}, "seat_types": childrenIn("C-2-1")}).Refused(422, "ticket_type_not_offered")
		choose(fans[3], id, M{"seat_ids": []string{"C-1-5"}, "ticket_types": M{"dog": 1}}).Refused(422, "unknown_ticket_type")
		choose(fans[3], id, M{"best_available": M{"quantity": 4}, "ticket_types": M{"child": 4}}).Refused(409, "ticket_type_limit")
	})
}

// wantTotals waits until every price that a site shows to fans is the total of its face value.
func wantTotals(t *testing.T, site *nodetest.Site, fan *nodetest.Client, id string, gold, silver, child int64) {
	t.Helper()
	var got map[string]int64
	want := map[string]int64{
		"show": gold, "show, child": child, "catalogue": gold, "catalogue, child": child, "catalogue, from": silver,
		"status, Gold": gold, "status, Silver": silver, "status, from": silver, "map": gold,
	}
	defer func() { expect.Equal(t, "the prices that fans see", got, want) }()
	expect.Eventually(t, "fans see the totals", func() bool {
		got = map[string]int64{"map": nodetest.As[web.SeatMap](fan.On(site).Get("/events/" + id + "/seats").Want(200)).Seats[0].Price}
		note := func(where string, s web.Show) {
			got[where] = s.Prices["Gold"]
			for _, k := range s.TicketTypes {
				got[where+", "+k.ID] = k.Prices["Gold"]
			}
		}
		note("show", nodetest.As[web.Show](site.Public.Get("/events/"+id).Want(200)))
		for _, listed := range nodetest.As[fanapi.Catalogue](site.Public.Get("/events?q=" + id).Want(200)).Shows {
			if note("catalogue", listed.Show); listed.Sale != nil && listed.Sale.FromPrice != nil {
				got["catalogue, from"] = *listed.Sale.FromPrice
			}
		}
		status := site.LineStatus(id)
		for _, left := range status.Left {
			got["status, "+left.Category] = left.Price
		}
		if from := status.Sale.FromPrice; from != nil {
			got["status, from"] = *from
		}
		return maps.Equal(got, want)
	})
}

// changeWithNoNode leaves the show's stored summary behind, as a node does that stops just after a change.
func changeWithNoNode(t *testing.T, c node.Config, id string, changes show.Changes) {
	store, err := node.OpenStore(t.Context(), c.StoreConfig)
	expect.OK(t, err)
	defer func() { expect.OK(t, store.Close()) }()
	sales := commands.NewSales(commands.SalesConfig{Log: store.Log, Processor: &sandbox.Processor{Pool: store.Pool}, Now: time.Now})
	defer sales.Close()
	_, err = commands.Operate(t.Context(), sales, domain.Meta{Actor: domain.System}, id, show.Correct{Changes: changes})
	expect.OK(t, err)
	expect.OK(t, store.Runner().CatchUp(t.Context()))
}

func TestEveryPriceThatAFanSeesIsATotalAndFollowsTheFeeOnEveryNode(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		body := nodetest.ShowBody(asInTheManual(nil))
		body["name"] = body["id"]
		id, fans := site.CreateShow(body), site.Fans(2)
		awaitShow(t, id, other)
		wantTotals(t, other, fans[0], id, 10600, 6750, 5100)
		held := fans[0].MustHold(id, "C-1-5")
		atMost := func(price int) M {
			return M{"best_available": M{"quantity": 1, "category": "Gold", "max_price": price}}
		}
		choose(fans[1], id, atMost(10599)).Refused(409, "no_seats_match")

		staffs := nodetest.As[web.StaffShow](site.Admin.Patch("/admin/events/"+id, M{"fee": M{"amount": 500}}).Want(200))
		expect.Equal(t, "staff's face value and total", []int64{staffs.Prices["Gold"], staffs.TotalPrices["standard"]["Gold"]}, []int64{9500, 10000})
		wantTotals(t, site, fans[0], id, 10000, 6500, 5000)
		wantTotals(t, other, fans[0], id, 10000, 6500, 5000)
		choose(fans[1].On(other), id, atMost(9999)).Refused(409, "no_seats_match")
		expect.Equal(t, "at max_price", choose(fans[1].On(other), id, atMost(10000)).Want(201).Order().Prices, []int64{10000})
		expect.Equal(t, "the seat that was held before", fans[0].On(other).Order(held.ID).Prices, []int64{10600})
		instead := fans[1].Hold(id, "C-1-5").Refused(409, "seats_taken").Alternatives
		expect.Equal(t, "an alternative", fans[1].MustHold(id, instead...).Prices, []int64{10000})

		// The plan and the live map are kept for long, which is safe only while they have no price.
		_, snapshot, err := fans[0].On(other).Watch(id, "C").ReadMessage()
		expect.OK(t, err)
		wantNoText(t, "the plan and the live map", string(snapshot)+string(other.Public.Get("/events/"+id+"/plan").Want(200).Body), "price", "9500", "10000")

		expect.Eventually(t, "the show has a stored summary", func() (stored bool) {
			expect.OK(t, site.Node.Pool.QueryRow(t.Context(), `SELECT EXISTS (SELECT FROM views.summaries WHERE stream = 'show-' || $1)`, id).Scan(&stored))
			return stored
		})
		site.Stop()
		other.Stop()
		changeWithNoNode(t, c, id, show.Changes{Fee: &show.Fee{Amount: 700}})
		site = nodetest.Start(t, c)
		first := nodetest.As[fanapi.Catalogue](site.Public.Get("/events?q=" + id).Want(200)).Shows[0]
		expect.Equal(t, "the first catalogue after a restart", first.Prices["Gold"], 10200)
		wantTotals(t, site, fans[0], id, 10200, 6700, 5200)

		expect.OK(t, site.Node.Runner().Rebuild(t.Context(), func(int) {}))
		wantTotals(t, nodetest.Start(t, c), fans[0], id, 10200, 6700, 5200)
	})
}

func TestABadFeeTaxOrTicketTypeIsRefusedByName(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(asInTheManual(nil))
		for name, bad := range map[string]M{
			"fee.amount is -1":   {"fee": M{"amount": -1}},
			"tax.percent is 120": {"tax": M{"percent": 120}},
			"three decimals":     {"fee": M{"percent": 1.0001}},
			`ticket_types.child.prices names the category "Tin"`: {"ticket_types": []M{{"id": "child", "prices": M{"Tin": 1}}}},
			"ticket_types.child.max_per_show":                    {"ticket_types": []M{{"id": "child", "prices": M{"Gold": 1}, "max_per_show": -1}}},
		} {
			wantText(t, site.Admin.Post("/admin/events", nodetest.ShowBody(asInTheManual(bad))).Refused(422, "invalid_request").Detail, name)
			wantText(t, site.Admin.Patch("/admin/events/"+id, bad).Refused(422, "invalid_request").Detail, name)
		}
		expect.Equal(t, "the price afterwards", site.Fan().MustHold(id, "C-1-1").Amount, 10600)
	})
}

func TestAnOfferGetsOtherTypesAndKeepsItsDeadline(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := site.CreateShow(asInTheManual(M{"plan": nodetest.Plan(1, 4), "prices": M{"Gold": 9500}})), site.Fans(3)
		admin := "/admin/events/" + id
		awaitShow(t, id, other)
		fromStaff := site.Admin.Post(admin+"/offers", M{
			"email": fans[0].Email, "seat_ids": []string{"C-1-1", "C-1-2"}, "ticket_types": M{"child": 2}, "reason": "a school",
		}).Want(201).Order()
		leaving := fans[2].MustHold(id, "C-1-3", "C-1-4")
		joinWaitlist(fans[1], id, 2)
		site.Admin.Patch(admin, M{"fee": M{"amount": 500}}).Want(200)
		fans[2].Delete("/orders/" + leaving.ID).Want(204)
		fromWaitlist := *placeOf(fans[1], id).Offer
		expect.Equal(t, "the offers", [][]int64{fromStaff.Prices, fromWaitlist.Prices}, [][]int64{{5100, 5100}, {10000, 10000}})

		for i, want := range [][]int64{{10000, 5100}, {10000, 5000}} {
			fan, offer := fans[i], []web.Order{fromStaff, fromWaitlist}[i]
			path, types := "/orders/"+offer.ID+"/ticket-types", M{"seat_types": childrenIn(offer.SeatIDs[1])}
			fans[2].Post(path, types).Refused(404, "not_found")
			fan.Pay(offer.ID, "sandbox_redirect").Want(202)
			fan.Post(path, types).Want(200)
			again := fan.On(other).Post(path, types).Want(200).Order()
			expect.Equal(t, "the order", []any{again.ID, again.Status, again.Origin, again.Prices}, []any{offer.ID, show.OrderHeld, offer.Origin, want})
			expect.Equal(t, "the deadline", again.HeldUntil.Sub(offer.HeldUntil), 0)
			fan.Post("/orders/"+offer.ID+"/pay", M{"payment_method": "sandbox_ok", "amount": offer.Amount}).Refused(409, "total_changed")
			expect.Equal(t, "the charge", fan.Pay(offer.ID, "sandbox_ok").Want(200).Order().Amount, want[0]+want[1])
			fan.Post(path, M{}).Refused(409, "already_paid")
		}
	})
}

func TestACategoryThatLeavesThePlanTakesItsTypesPricesWithIt(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(asInTheManual(M{"ticket_types": []M{
			{"id": "child", "prices": M{"Gold": 4500}}, {"id": "student", "prices": M{"Gold": 7000, "Silver": 5000}},
		}})), site.Fans(2)
		held := choose(fans[0], id, M{"seat_ids": []string{"C-1-1"}, "ticket_types": M{"child": 1}}).Want(201).Order()
		site.Admin.Post("/admin/events/"+id+"/seats/category", M{"rows": rowOfC("1"), "category": "Silver", "reason": "one price"}).Want(200)

		types := func() []web.TicketType {
			return nodetest.As[web.Show](site.Public.Get("/events/" + id).Want(200)).TicketTypes
		}
		expect.Eventually(t, "the child's type is gone", func() bool { return len(types()) == 1 })
		expect.Equal(t, "the student's totals", types()[0].Prices, map[string]int64{"Silver": 5650})
		choose(fans[1], id, M{"seat_ids": []string{"C-1-2"}, "ticket_types": M{"child": 1}}).Refused(422, "unknown_ticket_type")
		ticket := fans[0].Pay(held.ID, "sandbox_ok").Want(200).Order().Tickets[0]
		expect.Equal(t, "the ticket that was held before", []any{ticket.Type, ticket.Price}, []any{"child", int64(5100)})
	})
}

func TestACouponKeepsToItsLimitsAndCanBeStopped(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := site.CreateShow(asInTheManual(nil)), site.Fans(2)
		awaitShow(t, id, other)
		coupons := "/admin/events/" + id + "/coupons"
		terms := M{"code": "TEN", "percent_off": 10, "max_redemptions": 9, "categories": []string{"Tin"}, "max_seats": 1}
		wantText(t, site.Admin.Post(coupons, terms).Refused(422, "invalid_request").Detail, "Tin")
		terms["categories"] = []string{"Gold"}
		path := coupons + "/" + nodetest.As[staffapi.Coupon](site.Admin.Post(coupons, terms).Want(201)).ID
		holdWithCoupon(fans[0], id, "ten", "C-2-1").Refused(409, "coupon_not_for_seats")
		held := holdWithCoupon(fans[0], id, "ten", "C-1-1", "C-1-2", "C-2-1").Want(201).Order()
		expect.Equal(t, "the prices", held.Prices, []int64{9555, 10600, 6750})

		stop := M{"ends_at": time.Now().Add(-time.Minute)}
		site.Admin.Patch(coupons+"/none", stop).Refused(404, "not_found")
		for range 2 {
			stopped := nodetest.As[staffapi.Coupon](site.Admin.Patch(path, stop).Want(200))
			expect.Equal(t, "the coupon", []any{stopped.Code, stopped.Used, stopped.MaxSeats, stopped.EndsAt.IsZero()}, []any{"TEN", 1, 1, false})
		}
		expect.Equal(t, "the end is on record", actions(site, "action=endCoupon").Actions[0].Detail["ends_at"] != nil, true)
		holdWithCoupon(fans[1].On(other), id, "ten", "C-1-3").Refused(409, "coupon_ended")
		expect.Equal(t, "the discount of the fan who had it", fans[0].Pay(held.ID, "sandbox_ok").Want(200).Order().Discount, 950)
		other.Admin.Patch(path, M{"ends_at": nil}).Want(200)
		expect.Equal(t, "with no end", holdWithCoupon(fans[1], id, "ten", "C-1-3").Want(201).Order().Amount, 9555)
	})
}

func TestHalfATaxChangesNoPriceByAccident(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	path := "/admin/events/" + site.CreateShow(asInTheManual(nil))
	taxAfter := func(tax M) web.Tax { return nodetest.As[web.Show](site.Admin.Patch(path, M{"tax": tax}).Want(200)).Tax }
	for _, half := range []M{{"name": "VAT", "percent": 21}, {"percent": 21}, {"name": "VAT", "included": true}} {
		wantText(t, site.Admin.Patch(path, M{"tax": half}).Refused(422, "invalid_request").Detail, "included")
	}
	expect.Equal(t, "added from now on", taxAfter(M{"percent": 21, "included": false}), web.Tax{Name: "Tax", Percent: 21})
	expect.Equal(t, "none", taxAfter(M{}), web.Tax{})
}
