package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// whoAndWhy returns a seat's past with the actor of each event, and any reason.
func whoAndWhy(site *nodetest.Site, showID, seatID string) (lines []string) {
	site.CatchUp()
	for _, e := range nodetest.As[staffapi.History](site.Admin.Get("/admin/events/" + showID + "/seats/" + seatID + "/history").Want(200)).History {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s by %s: %s", strings.Split(e.Type, ".")[0], e.Actor, e.Reason), ": "))
	}
	return lines
}

func admits(site *nodetest.Site, ticket web.Ticket) bool {
	return nodetest.As[staffapi.TicketCheck](site.Admin.Post("/admin/tickets/check", M{"code": ticket.Code}).Want(200)).Valid
}

// orderUnderReview cancels an order whose money is on its way, in a show that reviews
// late payments. If the sweeper settles the payment first, it tries again.
func orderUnderReview(t *testing.T, site *nodetest.Site, showID string, seatIDs ...string) string {
	t.Helper()
	for fan := site.Fan(); ; {
		id := fan.MustHold(showID, seatIDs...).ID
		fan.Pay(id, "sandbox_timeout").Want(202)
		if site.Admin.Post("/admin/orders/"+id+"/cancel", M{"reason": "stuck"}).Status == 409 {
			site.Admin.Post("/admin/orders/"+id+"/refunds", M{"reason": "too quick"}).Want(201)
			continue
		}
		expect.Eventually(t, "the money arrives", func() bool { return fan.Order(id).Status == "needs_review" })
		return id
	}
}

func TestSupportMovesReissuesAndCancelsAndTheHistorySaysWhoAndWhy(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(M{"plan": nodetest.Plan(1, 4) + "D,1,1,4,Silver\n", "prices": M{"Gold": 9500, "Silver": 6000}})
		fan, support := site.Fan(), site.Public.As(newKey(t, site, "desk", "support"))
		bought := fan.Buy(id, "C-1-1", "C-1-2")
		order := "/admin/orders/" + bought.ID

		move := M{"from": []string{"C-1-1"}, "to": []string{"D-1-1"}, "reason": "a pillar"}
		for range 2 {
			support.With("Idempotency-Key", "move").Post(order+"/move", move).Want(200)
		}
		moved := fan.Order(bought.ID)
		expect.Equal(t, "seats, refunded and owed", fmt.Sprint(moved.SeatIDs, moved.Refunded, moved.Owed), "[D-1-1 C-1-2] 3500 0")
		support.Post(order+"/move", M{"from": []string{"D-1-1"}, "to": []string{"C-1-3"}, "reason": "back"}).Refused(409, "dearer_seat")

		support.Post(order+"/reissue", M{"seat_ids": []string{"D-1-1"}, "reason": ""}).Refused(422, "invalid_request")
		for range 2 {
			support.With("Idempotency-Key", "reissue").Post(order+"/reissue", M{"seat_ids": []string{"D-1-1"}, "reason": "a stolen phone"}).Want(200)
		}
		var valid []bool
		for _, ticket := range slices.Concat(bought.Tickets, moved.Tickets[1:], fan.Order(bought.ID).Tickets[1:]) {
			valid = append(valid, admits(site, ticket))
		}
		expect.Equal(t, "the codes of the old seat, the kept one, the new one and its reissue", valid, []bool{false, true, false, true})

		support.Post(order+"/cancel", M{"reason": "a mistake"}).Refused(409, "already_paid")
		held := fan.MustHold(id, "C-1-1")
		support.Post("/admin/orders/"+held.ID+"/cancel", M{"reason": "a bot"}).Want(200)
		fan.Pay(held.ID, "sandbox_ok").Refused(410, "hold_ended")
		expect.Equal(t, "the old seat's history", whoAndWhy(site, id, "C-1-1")[3:], []string{
			"TicketsVoided by staff:desk: a pillar", "SeatsHeld by fan:" + fan.FanID, "OrderCancelled by staff:desk: a bot",
		})
		expect.Equal(t, "the new seat's history", whoAndWhy(site, id, "D-1-1"), []string{
			"TicketsMoved by staff:desk: a pillar", "TicketsReissued by staff:desk: a stolen phone",
		})
	})
}

func TestAnExtendedHoldStaysHeldOnTheMapPastItsFirstDeadline(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		byFan, byOperator, fans := site.CreateShow(M{"hold_seconds": 4}), site.CreateShow(M{"hold_seconds": 4}), site.Fans(2)

		asked := fans[0].MustHold(byFan, "C-1-1")
		extended := fans[0].Post("/orders/"+asked.ID+"/extend", nil).Want(200).Order()
		expect.Equal(t, "the gain, which the day's three periods bound", extended.HeldUntil.Sub(asked.HeldUntil), 8*time.Second)
		expect.Equal(t, "extendable before and after", []bool{asked.Extendable, extended.Extendable}, []bool{true, false})
		expect.Equal(t, "asking again", fans[0].Post("/orders/"+asked.ID+"/extend", nil).Want(200).Order(), extended)
		fans[1].Post("/orders/"+asked.ID+"/extend", nil).Want(404)

		given := fans[0].MustHold(byOperator, "C-1-1")
		for range 2 {
			a := site.Admin.With("Idempotency-Key", "more").Post("/admin/events/"+byOperator+"/holds/extend", M{"seconds": 600})
			expect.Equal(t, "orders extended", nodetest.As[staffapi.Extended](a.Want(200)).Orders, 1)
		}
		expect.Equal(t, "the operator's extension", fans[0].Order(given.ID).HeldUntil.Sub(given.HeldUntil), 10*time.Minute)

		fans[1].MustHold(byOperator, "C-1-2")
		expect.Eventually(t, "a later hold has lapsed", func() bool { return site.Statuses(byOperator)["C-1-2"] == "available" })
		expect.Equal(t, "the maps", []string{site.Statuses(byFan)["C-1-1"], site.Statuses(byOperator)["C-1-1"]}, []string{"held", "held"})
		fans[0].Pay(asked.ID, "sandbox_ok").Want(200)
		fans[0].Pay(given.ID, "sandbox_ok").Want(200)
	})
}

func TestACancelledShowRefundsEveryoneAcrossARestart(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		const buyers = 30
		first := nodetest.Start(t, c)
		id, fans := first.CreateShow(nil), first.Fans(buyers+2)
		bought := atOnce(buyers, func(i int) nodetest.Answer {
			return fans[i].Pay(choose(fans[i], id, bestOf(2)).Order().ID, "sandbox_ok")
		})
		expect.Equal(t, "purchases", countStatuses(bought), map[int]int{200: buyers})
		holder, payer := fans[buyers], fans[buyers+1]
		held := choose(holder, id, bestOf(1)).Want(201).Order()
		payer.Pay(choose(payer, id, bestOf(1)).Want(201).Order().ID, "sandbox_timeout").Want(202)

		begun := nodetest.As[staffapi.RefundProgress](first.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "the roof"}).Want(202))
		expect.Equal(t, "progress at first", begun, staffapi.RefundProgress{Cancelled: true, OrdersLeft: buyers + 2})
		first.Stop() // before the sweeper's grace is over

		site := nodetest.Start(t, c)
		expect.Equal(t, "a ticket is valid", admits(site, bought[0].Order().Tickets[0]), false)
		done := staffapi.RefundProgress{Cancelled: true, Settled: buyers + 1, Paid: (2*buyers + 1) * 9500}
		expect.Eventually(t, "everyone is refunded", func() bool {
			return nodetest.As[staffapi.RefundProgress](site.Admin.Get("/admin/events/"+id+"/refunds").Want(200)) == done
		})
		expect.Equal(t, "cancelling again", nodetest.As[staffapi.RefundProgress](site.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "again"}).Want(202)), done)
		expect.Equal(t, "the unpaid order", holder.On(site).Order(held.ID).Status, "cancelled")
		holder.On(site).Hold(id, "C-5-1").Refused(409, "show_cancelled")
	})
}
