package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func fansWithAddresses(site *nodetest.Site, emails ...string) (fans []*nodetest.Client) {
	for i, issued := range nodetest.As[staffapi.FanTokens](site.Admin.Post("/admin/fans/tokens", M{"emails": emails}).Want(200)).Fans {
		fan := site.Public.As(issued.Token)
		fan.FanID, fan.Email = issued.FanID, emails[i]
		fans = append(fans, fan)
	}
	return fans
}

func TestBuyersAreListedByDomainAndPaceAndEachLookIsOnRecord(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := roomShow(site, nil, nil)
		fans := fansWithAddresses(site, "a@Bots.example", "b@bots.example", "c@home.example", "d@home.example")
		fans[0].Enter(id).Buy(id, "C-1-1", "C-1-2")
		fans[1].Enter(id).Buy(id, "C-1-3")
		fans[2].Enter(id).Buy(id, "C-1-4")
		offer := site.Admin.Post("/admin/events/"+id+"/offers", M{"email": fans[1].Email, "seat_ids": []string{"C-1-5"}, "reason": "x"}).Want(201).Order()
		fans[1].Pay(offer.ID, "sandbox_ok").Want(200)
		fans[3].Enter(id).MustHold(id, "C-1-6")
		site.Admin.Post("/admin/events/"+id+"/comps", M{"email": "guest@press.example", "seat_ids": []string{"C-2-1"}, "reason": "x"}).Want(201)
		site.Admin.Delete("/admin/fans/" + fans[2].FanID).Want(200)

		path := "/admin/events/" + id + "/buyers?"
		list := func(query string) staffapi.BuyerPage {
			return nodetest.As[staffapi.BuyerPage](site.Admin.Get(path + query).Want(200))
		}
		all := list("")
		var domains []string
		for _, d := range all.Domains {
			domains = append(domains, fmt.Sprint(d.Domain, ": ", d.Buyers, d.Orders, d.Seats, d.Amount))
		}
		expect.Equal(t, "domains", domains, []string{"bots.example: 2 3 4 38000", ": 1 1 1 9500"})
		if b := all.Buyers[0]; *b.FromOpening < 3600 || *b.FromOpening > 3700 || *b.FromPass > 60 || *b.ToPay > 60 {
			t.Errorf("an hour after the on-sale, the pace is %v, %v and %v", *b.FromOpening, *b.FromPass, *b.ToPay)
		}
		for query, want := range map[string]string{
			"domain=@BOTS.example": "a@Bots.example b@bots.example", "min_orders=2": "b@bots.example", "max_seconds_from_opening=60": "",
			"max_seconds_from_pass=60&min_seats=2": "a@Bots.example b@bots.example", "sort=orders&limit=1": "b@bots.example",
			"limit=1&after=" + list("limit=1").Next: "b@bots.example", "after=9": "",
		} {
			var got []string
			for _, b := range list(query).Buyers {
				got = append(got, b.Email)
			}
			expect.Equal(t, query, strings.Join(got, " "), want)
		}
		expect.Equal(t, "looks on record", len(actions(site, "action=listBuyers").Actions), 9)
		site.Admin.Get(path+"domain=nonsense").Refused(422, "invalid_request")
		site.Admin.Get(path+"presale=none").Refused(404, "not_found")
		keyed(t, site, domain.Analyst).Get(path).Refused(403, "forbidden")
	})
}

func TestAnOrderFromAPresaleIsTimedFromItsOpeningAndSupportSeesWhichItWas(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(M{"presales": []M{{
		"id": "club", "name": "Fan club", "opens_at": time.Now().Add(-2 * time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"general"},
	}}}), site.Fan()
	site.Admin.Post("/admin/events/"+id+"/presales/club/invitations", M{"emails": []string{fan.Email}}).Want(201)
	var held nodetest.Answer
	expect.Eventually(t, "the invitation counts", func() bool {
		held = fan.Post("/events/"+id+"/holds?presale=club", M{"seat_ids": []string{"C-1-1"}})
		return held.Status == 201
	})
	fan.Pay(held.Order().ID, "sandbox_ok").Want(200)
	site.Fan().Buy(id, "C-1-2")
	buyers := nodetest.As[staffapi.BuyerPage](site.Admin.Get("/admin/events/" + id + "/buyers?presale=club").Want(200)).Buyers
	expect.Equal(t, "buyers, presales and hours", []any{len(buyers), buyers[0].Presales, int(*buyers[0].FromOpening / 3600)}, []any{1, []string{"club"}, 2})
	site.CatchUp()
	found := search(site, id, fan.Email).Case
	expect.Equal(t, "the order's presale", found.Orders[0].Presale, "club")
	wantText(t, found.Lines[0].Text, "in the presale “Fan club”")
}

func TestBotsAreBannedAndRefundedInBulkAndTheirSeatsGoToTheWaitlist(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id := site.CreateShow(M{"plan": nodetest.Plan(1, 6)})
		fans := fansWithAddresses(site, "a@bots.example", "b@bots.example", "late@bots.example", "c@home.example", "waits@home.example")
		path := "/admin/events/" + id + "/refunds"
		fans[0].Buy(id, "C-1-1", "C-1-2")
		fans[1].Buy(id, "C-1-3", "C-1-4")
		honest := fans[3].Buy(id, "C-1-5")
		post.Wait(fans[1].Email, 1) // tickets that are void by then are not mailed
		site.Admin.Post("/admin/events/"+id+"/allocations/house/seats", M{"seat_ids": []string{"C-1-4"}, "reason": "x"}).Want(200)

		request := M{"domains": []string{"bots.example"}, "order_ids": []string{id + ".unknown"}}
		preview := nodetest.As[staffapi.BulkRefundPreview](site.Admin.Post(path+"/preview", request).Want(200))
		want := staffapi.RefundTotals{Orders: 2, Fans: 2, Seats: 4, Amount: 38000, Currency: "EUR"}
		expect.Equal(t, "the preview", []any{preview.RefundTotals, preview.Skipped}, []any{want, []string{id + ".unknown"}})
		late := fans[2].Buy(id, "C-1-6")
		joinWaitlist(fans[0], id, 1)
		joinWaitlist(fans[4], id, 2)

		request["paid_by"], request["ban"], request["reason"] = preview.PaidBy, true, "scripted"
		expect.Equal(t, "refunded", nodetest.As[staffapi.BulkRefund](site.Admin.Post(path, request).Want(202)).RefundTotals, want)
		expect.Equal(t, "refunded again", nodetest.As[staffapi.BulkRefund](other.Admin.Post(path, request).Want(202)).Orders, 0)
		expect.Eventually(t, "the other node knows", func() bool { return fans[1].On(other).Hold(id, "C-1-5").Status == 403 })
		expect.Equal(t, "the offer", placeOf(fans[4], id).Offer.SeatIDs, []string{"C-1-1", "C-1-2"})
		expect.Equal(t, "counts", allocationCounts(site, id), []string{"general 5 1 2 2", "blocked 0 0 0 0", "house 1 1 0 0"})
		expect.Equal(t, "the others' tickets", len(fans[2].Order(late.ID).Tickets)+len(fans[3].Order(honest.ID).Tickets), 2)
		expect.Eventually(t, "the money is back", func() bool {
			return nodetest.As[staffapi.RefundProgress](site.Admin.Get(path+"?cause=bulk")).Paid == 38000
		})
		wantText(t, post.Wait(fans[1].Email, 2).Text+post.Wait(fans[1].Email, 1).Text, "has cancelled your order", "€190.00")
		wantText(t, fmt.Sprint(whoAndWhy(site, id, "C-1-4")), "scripted")
		expect.Equal(t, "on the show's record", len(actions(site, "action=refundInBulk&show="+id).Actions), 2)
	})
}

func TestARefundInBulkThatIsRepeatedUnderItsKeySparesLaterOrders(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nil), site.Fan()
	path, admin := "/admin/events/"+id+"/refunds", site.Admin.With("Idempotency-Key", "k")
	fan.Buy(id, "C-1-1")
	request := M{"fan_ids": []string{fan.FanID}, "reason": "asked"}
	expect.Equal(t, "orders", nodetest.As[staffapi.BulkRefund](admin.Post(path, request).Want(202)).Orders, 1)
	later := fan.Buy(id, "C-1-2")
	admin.Post(path, request).Want(202)
	expect.Equal(t, "the later order", fan.Order(later.ID).Status, "paid")
	admin.Post(path, M{"order_ids": []string{later.ID}, "reason": "asked"}).Refused(422, "idempotency_key_reused")
	for _, bad := range []M{
		{"reason": "x"}, {"order_ids": []string{later.ID}, "reason": " "}, {"order_ids": []string{"other.1"}, "reason": "x"},
		{"fan_ids": []string{fan.Email}, "reason": "x"}, {"domains": []string{"a b"}, "reason": "x"},
	} {
		site.Admin.Post(path, bad).Refused(422, "invalid_request")
	}
	site.Admin.Post(path, M{"domains": []string{"nobody.example"}, "ban": true, "reason": "x"}).Want(202)
	expect.Eventually(t, "the refund is paid", func() bool { return nodetest.As[staffapi.RefundProgress](site.Admin.Get(path)).Settled == 1 })
}
