package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestAFanBuysSeatsWhileAnotherWatchesAndSupportReplaysIt(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, buyer, other := site.CreateShow(M{"plan": nodetest.Plan(1, 4)}), site.Fan(), site.Fan()
		watcher := other.Watch(id, "C")
		expect.Equal(t, "snapshot", string(watcher.Next("snapshot").Seats), `"aaaa"`)
		expect.Equal(t, "summary", watcher.Next("summary").Available, map[string]int{"C": 4})

		held := buyer.MustHold(id, "C-1-2", "C-1-3")
		expect.Equal(t, "held order", fmt.Sprint(held.Status, " ", held.Amount, " ", held.Currency), "held 19000 EUR")
		watcher.Until("C-1-2", "held")
		lost := other.Hold(id, "C-1-3", "C-1-4").Refused(409, "seats_taken")
		expect.Equal(t, "taken", lost.Taken, []string{"C-1-3"})
		expect.Equal(t, "a losing hold takes nothing", site.Statuses(id)["C-1-4"], "available")

		paid := buyer.Pay(held.ID, "sandbox_ok").Want(200).Order()
		watcher.Until("C-1-2", "sold")
		expect.Equal(t, "tickets", len(paid.Tickets), 2)
		expect.Equal(t, "paying again", buyer.Pay(held.ID, "sandbox_ok").Want(200).Order(), paid)
		buyer.Delete("/orders/"+held.ID).Refused(409, "already_paid")
		ticket := paid.Tickets[0]
		wantText(t, ticket.Code, "TEST")
		if _, err := png.Decode(bytes.NewReader(buyer.Get(ticket.QR).Want(200).Body)); err != nil {
			t.Errorf("the ticket's QR code: %v", err)
		}
		check := func(code string) staffapi.TicketCheck {
			return nodetest.As[staffapi.TicketCheck](site.Admin.Post("/admin/tickets/check", M{"code": code}).Want(200))
		}
		expect.Equal(t, "a live ticket", check(ticket.Code), staffapi.TicketCheck{Valid: true, SeatID: "C-1-2", ShowID: id, Test: true})
		expect.Equal(t, "a code without its TEST", check(strings.TrimPrefix(ticket.Code, "TEST:")).Reason, "unknown_code")

		site.Admin.Post("/admin/orders/"+held.ID+"/refunds", M{"seat_ids": []string{"C-1-2"}, "reason": "ill"}).Want(201)
		watcher.Until("C-1-2", "available")
		expect.Equal(t, "a refunded ticket", check(ticket.Code), staffapi.TicketCheck{Reason: "void", SeatID: "C-1-2", ShowID: id, Test: true})
		other.Buy(id, "C-1-2")

		expect.Equal(t, "history", history(site, id, "C-1-2"), []string{
			"SeatsHeld", "PaymentStarted", "TicketsIssued", "RefundOrdered", "SeatsHeld", "PaymentStarted", "TicketsIssued",
		})
		wantText(t, nodetest.MustRun(t, c, "history", id, "C-1-2"), "fan:"+buyer.FanID, "staff:admin, because: ill", "fan:"+other.FanID)
		mine := nodetest.As[fanapi.Orders](buyer.Get("/orders").Want(200)).Orders
		expect.Equal(t, "the buyer's orders", fmt.Sprint(len(mine), " ", mine[0].Status, " ", mine[0].Refunded), "1 paid 9500")
	})
}

func TestRealVenuesPlansSellOut(t *testing.T) {
	for file, seats := range map[string]int{"pretix-demo.json": 1057, "tampere-talo.csv": 1563} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			path := "../../../../../../shared/plans/" + file
			text, err := os.ReadFile(path)
			if err != nil {
				t.Skip("other people's plans are not part of the project:", err)
			}
			prices := M{"standard": 4000}
			if strings.HasSuffix(file, ".json") {
				prices = M{"Parkett vorne": 5, "Parkett mitte": 4, "Parkett hinten": 3, "Balkon vorne": 2, "Balkon hinten": 1}
			}
			site := nodetest.Start(t, nodetest.Config(t))
			id, fan := site.CreateShow(M{"plan": string(text), "prices": prices, "max_per_order": 100, "max_per_fan": seats}), site.Fan()
			var ids []string
			for _, seat := range nodetest.As[web.SeatMap](fan.Get("/events/" + id + "/seats").Want(200)).Seats {
				ids = append(ids, seat.ID)
			}
			tickets := 0
			for some := range slices.Chunk(ids, 100) {
				tickets += len(fan.Buy(id, some...).Tickets)
			}
			expect.Equal(t, "tickets", tickets, seats)
			expect.Equal(t, "the last seat's history", len(history(site, id, ids[seats-1])), 3)
		})
	}
}

func TestCorrectingAShowLeavesHeldOrdersAlone(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(nil), site.Fans(2)
		early := fans[0].MustHold(id, "C-1-1")

		once := site.Admin.With("Idempotency-Key", "raise")
		change := M{"name": "The Last Tour", "prices": M{"Gold": 12000}, "max_per_order": 2, "suspended": true}
		once.Patch("/admin/events/"+id, change).Want(200)
		fans[1].Hold(id, "C-1-2").Refused(409, "sales_suspended")
		expect.Equal(t, "the early order's amount", fans[0].Pay(early.ID, "sandbox_ok").Want(200).Order().Amount, 9500)

		site.Admin.Patch("/admin/events/"+id, M{"suspended": false}).Want(200)
		once.Patch("/admin/events/"+id, change).Want(200) // a late retry must not suspend it again
		once.Patch("/admin/events/"+id, M{"name": "Other"}).Refused(422, "idempotency_key_reused")
		expect.Equal(t, "a later order's amount", fans[1].MustHold(id, "C-1-2").Amount, 12000)
		fans[1].Hold(id, "C-2-1", "C-2-2", "C-2-3").Refused(409, "order_limit")
		expect.Equal(t, "name", nodetest.As[web.Show](site.Public.Get("/events/"+id).Want(200)).Name, "The Last Tour")
	})
}

func TestTheCatalogueIsPagedAndFiltered(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for day, name := range []string{"Aida", "100% Jazz", "Carmen"} {
		site.CreateShow(M{"id": fmt.Sprint("day", day+1), "name": name, "venue": "Hall " + name, "starts_at": fmt.Sprintf("2100-06-0%dT20:00:00+03:00", day+1)})
	}
	site.CatchUp()
	for query, ids := range map[string]string{
		"": "day1 day2 day3 >", "limit=2": "day1 day2 >day2", "limit=2&after=day2": "day3 >", "name=CARM": "day3 >", "name=%25": "day2 >",
		"venue=hall+a": "day1 >", "from=2100-06-02&to=2100-06-02": "day2 >", "from=2100-06-02T20:00:01+03:00": "day3 >",
	} {
		a := site.Public.Get("/events?" + query).Want(200)
		page, got := nodetest.As[fanapi.Catalogue](a), ""
		for _, s := range page.Shows {
			got += s.ID + " "
		}
		expect.Equal(t, query, got+">"+page.Next, ids)
		wantText(t, a.Header.Get("Cache-Control"), "public")
	}
	wantText(t, string(site.Public.Get("/events/day1").Body), `"starts_at":"2100-06-01T20:00:00+03:00"`)
}

func TestOneAddressInAnySpellingIsOneFan(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(M{"max_per_fan": 1})
	fans := nodetest.As[staffapi.FanTokens](site.Admin.Post("/admin/fans/tokens",
		M{"emails": []string{"fan@example.com", "  Fan@Example.COM ", "fan+second@example.com", "fan2@example.com"}}).Want(200)).Fans
	site.Public.As(fans[0].Token).Buy(id, "C-1-1")
	site.Public.As(fans[1].Token).Hold(id, "C-1-2").Refused(409, "fan_limit")
	site.Public.As(fans[2].Token).Hold(id, "C-1-2").Refused(409, "fan_limit")
	site.Public.As(fans[3].Token).MustHold(id, "C-1-2")
}

func TestALapsedHoldIsRecordedBeforeTheNextOwnerWithNoSweeper(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		first := nodetest.Start(t, c)
		id, fans := first.CreateShow(M{"hold_seconds": 1}), first.Fans(2)
		lapsing := fans[0].MustHold(id, "C-1-1")
		first.Admin.Patch("/admin/events/"+id, M{"hold_seconds": 600}).Want(200)
		first.Stop() // and with it, its timer and its sweeper
		time.Sleep(time.Until(lapsing.HeldUntil))

		site := nodetest.Start(t, c)
		taken := fans[1].On(site).MustHold(id, "C-1-1")
		fans[0].On(site).Pay(lapsing.ID, "sandbox_ok").Refused(410, "hold_expired")
		expect.Equal(t, "history", history(site, id, "C-1-1"), []string{"SeatsHeld", "HoldExpired", "SeatsHeld"})
		expect.Equal(t, "the new owner's order", fans[1].On(site).Order(taken.ID).Status, "held")
	})
}

func TestTheSweeperExpiresHoldsOfAShowThatNobodyAsksAbout(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	first := nodetest.Start(t, c)
	id := first.CreateShow(M{"hold_seconds": 1})
	first.Fan().MustHold(id, "C-1-1")
	first.Stop()
	site := nodetest.Start(t, c)
	expect.Eventually(t, "the expiry is recorded", func() bool { return len(history(site, id, "C-1-1")) == 2 })
}

func TestHoardedSeatsAreBackOnSaleWithinThreeHoldPeriods(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, hoarder := site.CreateShow(M{"hold_seconds": 1}), site.Fan()
	var held time.Duration
	for round := 0; ; round++ {
		a := hoarder.Hold(id, "C-1-1", fmt.Sprintf("C-2-%d", round%2+1))
		if a.Status != 201 {
			a.Refused(409, "holding_limit")
			break
		}
		time.Sleep(300 * time.Millisecond)
		if held += 300 * time.Millisecond; held > 6*time.Second {
			t.Fatal("the fan is still given seats after twice their allowance")
		}
		if round%3 == 2 {
			hoarder.Delete("/orders/" + a.Order().ID).Want(204)
		}
	}
	site.Fan().MustHold(id, "C-1-1") // the audit checks the exact allowance
}
