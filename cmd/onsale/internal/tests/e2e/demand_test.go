package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"onsale/adapters/messaging/nats/natstest"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func demandOf(site *nodetest.Site, id, query string) readmodels.Demand {
	return nodetest.As[readmodels.Demand](site.Admin.Get("/admin/events/" + id + "/demand?" + query).Want(200))
}

func ranking(d readmodels.Demand) (sections []string) {
	for _, s := range d.Sections {
		sections = append(sections, fmt.Sprint(s.Section, " ", s.Held, "+", s.Refused))
	}
	return sections
}

func TestTheSectionThatDrewMostAttemptsRanksFirstWhicheverNodeRefusedThem(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		broker := natstest.Start(t)
		c.Broker.NATSURL = broker.URL
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		plan := rangeHeader + "Back,1,1,9,Cheap\nFront,1,1,2,Gold\n"
		id, fans := site.CreateShow(M{"plan": plan, "prices": M{"Gold": 9500, "Cheap": 1000}, "fee": M{"amount": 100}}), site.Fans(7)
		awaitShow(t, id, other)
		holds, before := "/events/"+id+"/holds", time.Now().Add(-2*time.Second)
		fans[0].MustHold(id, "Back-1-1", "Back-1-2")
		fans[1].MustHold(id, "Back-1-3", "Back-1-4")
		for range 2 { // a double tap is one hold
			fans[2].MustHold(id, "Front-1-1", "Front-1-2")
		}
		for n, fan := range fans[3:] {
			fan.On([]*nodetest.Site{site, other}[n%2]).Hold(id, "Front-1-1", "Front-1-2").Refused(409, "seats_taken")
		}
		fans[3].Hold(id, "Front-1-1", "Back-1-9").Refused(409, "seats_taken")
		fans[3].Post(holds, M{"best_available": M{"quantity": 3, "category": "Gold"}}).Refused(409, "no_seats_match")
		fans[3].Hold(id, "ann@example.com").Want(422)
		fans[3].Post(holds, M{"best_available": M{"quantity": 1, "section": "ann@example.com"}}).Want(422)
		for _, quantity := range []int{1, 2} {
			fans[4].Post("/events/"+id+"/waitlist", M{"quantity": quantity, "categories": []string{"Gold"}}).Want(201)
		}
		other.Stop() // which stores its counts

		expect.Eventually(t, "all refusals are stored", func() bool { return demandOf(site, id, "").Total.RefusedRequests >= 6 })
		d := demandOf(site, id, "")
		expect.Equal(t, "the ranking", ranking(d), []string{"Front 2+9", "Back 4+1"})
		expect.Equal(t, "the total", d.Total, readmodels.DemandCounts{Held: 6, Refused: 13, Waitlisted: 2, HeldRequests: 3, RefusedRequests: 6})
		expect.Equal(t, "with no section", d.AnySection, readmodels.DemandCounts{Refused: 3, Waitlisted: 2, RefusedRequests: 1})
		expect.Equal(t, "by price and cause", fmt.Sprint(d.Prices, d.Causes),
			"[{Gold 9600 {2 12 2 1 6}} {Cheap 1100 {4 1 0 2 0}}] [{seats_taken 10 5} {no_seats_match 3 1}]")
		var refused int64
		for _, second := range d.Seconds {
			refused += second.Refused
		}
		expect.Equal(t, "the sum of the seconds", refused, 13)
		at := func(t time.Time) string { return url.QueryEscape(t.Format(time.RFC3339Nano)) }
		expect.Equal(t, "before the sale", ranking(demandOf(site, id, "at="+at(before))), []string{"Back 0+0", "Front 0+0"})
		expect.Equal(t, "after it", demandOf(site, id, "from="+at(time.Now().Add(2*time.Second))).Total, readmodels.DemandCounts{})
		expect.Equal(t, "one section", demandOf(site, id, "section=Back&general=true&at="+at(time.Now())).Total, d.Sections[1].DemandCounts)
		for query, status := range map[string]int{"at=noon": 422, "section=None": 422, "step=0": 422, "presale=none": 404, "presale=a&general=true": 422} {
			site.Admin.Get("/admin/events/" + id + "/demand?" + query).Want(status)
		}
		site.Admin.Get("/admin/events/none/demand").Want(404)

		site.Admin.Post("/admin/events/"+id+"/plan", M{"plan": strings.Replace(plan, "Front", "Pit", 1), "renames": []M{{"section": "Front", "to": "Pit"}}, "reason": "a new name"}).Want(200)
		expect.Equal(t, "after a renaming", ranking(demandOf(site, id, "")), []string{"Pit 2+9", "Back 4+1"})

		counts, _ := drainFeed("type=HoldsRefused&show="+id, "", site)
		consumer := &natsConsumer{t: t, server: broker, seen: map[string]bool{}, subjects: []string{"onsale.demand." + id + ".HoldsRefused.*"}}
		consumer.runUntil("NATS has the counts", func() bool { return len(consumer.handled) >= len(counts) })
		expect.Equal(t, "NATS against the feed", byStream(t, consumer.handled)["demand-"+id], byStream(t, counts)["demand-"+id])
		events := string(site.Admin.Get("/admin/exports/events?show=" + id).Want(200).Body)
		expect.Equal(t, "exported counts", strings.Count(events, `"stream":"demand-`+id+`"`), max(len(counts), 2))
		expect.Equal(t, "a fan's text in the log", strings.Contains(events, "ann@"), false)
	})
}

func TestTheFunnelSaysWhereTheFansOfEachPhaseStopped(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := roomShow(site, nil, M{
			"plan": rangeHeader + "A,1,1,2,Gold\nC,1,1,30,Gold\n", "allocations": M{"artist": M{"sections": []string{"A"}}},
			"presales": []M{{"id": "club", "name": "Fan club", "opens_at": time.Now().Add(-2 * time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"artist"}}},
		})
		member, fans := site.PresaleFans(id, "club", 1)[0], site.Fans(11)
		expect.Eventually(t, "the invitation counts", func() bool { return member.Hold(id, "A-1-1").Status == 201 })

		bought := fans[0].Enter(id).Buy(id, "C-1-1")
		site.Admin.Post("/admin/orders/"+bought.ID+"/refunds", M{"reason": "ill"}).Want(201)
		expect.Eventually(t, "the buyer's place is spent", func() bool { return fans[0].MustJoin(id).Number > 1 })
		fans[0].Enter(id).Buy(id, "C-1-2")
		for n, method := range []string{"sandbox_declined", "sandbox_redirect", "", ""} {
			fan := fans[1+n].Enter(id)
			order := fan.MustHold(id, fmt.Sprint("C-1-", 3+n))
			if method != "" {
				fan.Pay(order.ID, method)
			}
			if n%2 == 0 {
				fan.Delete("/orders/" + order.ID).Want(204)
			}
		}
		fans[5].Enter(id)
		fans[6].Enter(id).Delete("/events/" + id + "/queue").Want(204)
		fans[10].Enter(id).Delete("/events/" + id + "/queue").Want(204)
		offer := site.Admin.Post("/admin/events/"+id+"/offers", M{"email": fans[10].Email, "seat_ids": []string{"C-1-21"}, "reason": "a promise"}).Want(201).Order()
		fans[10].Pay(offer.ID, "sandbox_ok").Want(200)
		fans[7].MustJoin(id)
		awaitCalled(site, id, fans[8].MustJoin(id).Number)
		fans[8].Delete("/events/" + id + "/queue").Want(204)
		site.Admin.Post("/admin/events/"+id+"/room/pause", nil).Want(200)
		fans[9].MustJoin(id)
		site.Admin.Post("/admin/events/"+id+"/comps", M{"email": "guest@example.com", "seat_ids": []string{"C-1-20"}, "reason": "the press"}).Want(201)

		want := readmodels.Funnel{Phases: []readmodels.PhaseFunnel{
			{Presale: "club", Name: "Fan club", FunnelSteps: readmodels.FunnelSteps{Held: 1}, HeldWithoutPass: 1, UnderWay: readmodels.UnderWay{Holding: 1}},
			{
				Name: "General sale", HasLine: true, FunnelSteps: readmodels.FunnelSteps{Joined: 11, Called: 10, LetIn: 8, Held: 5, BeganToPay: 3, Paid: 1}, TookOffer: 1,
				Dropped:  readmodels.Dropped{NotCalled: 1, MissedCall: 1, HeldNothing: 1, HoldReleased: 1, Declined: 1},
				UnderWay: readmodels.UnderWay{Called: 1, Choosing: 1, Holding: 1, Paying: 1},
			},
		}}
		for _, each := range []*nodetest.Site{site, nodetest.Start(t, c)} {
			expect.Equal(t, "the funnel", nodetest.As[readmodels.Funnel](each.Admin.Get("/admin/events/"+id+"/funnel").Want(200)), want)
		}
		expect.Equal(t, "the presale's demand", ranking(demandOf(site, id, "presale=club")), []string{"A 1+0", "C 0+0"})
	})
}
