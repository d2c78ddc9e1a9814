package e2e

import (
	"fmt"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestABuyerRefundsTheirOwnUnusedTicketsAndTheWaitlistGetsTheSeats(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"plan": nodetest.Plan(1, 3), "fee": M{"amount": 500}}), site.Fans(3)
		ann, bob, waiting := fans[0], fans[1], fans[2]
		order := ann.Buy(id, "C-1-1", "C-1-2", "C-1-3")
		path := "/orders/" + order.ID + "/refund"
		joinWaitlist(waiting, id, 1)
		passTicket(ann, bob, order.Tickets[0].ID)
		site.Admin.Scan(id, order.Tickets[1].Code, "North").Want(200)
		ann.Post(path, nil).Refused(409, "refunds_closed")
		expect.Equal(t, "what can be refunded with no window", ann.Order(order.ID).Refundable, nil)

		until := nodetest.As[web.Show](site.Admin.Patch("/admin/events/"+id, M{"refunds_until": time.Now().Add(time.Hour)}).Want(200)).RefundsUntil
		expect.Equal(t, "what can be refunded", ann.Order(order.ID).Refundable, &web.Refundable{Until: until, SeatIDs: []string{"C-1-3"}, Amount: 10_000})
		bob.Post(path, nil).Refused(404, "not_found")
		ann.Post(path, M{"seat_ids": []string{}}).Refused(422, "invalid_request")
		ann.Post(path, M{"seat_ids": []string{"C-1-1", "C-1-3"}}).Refused(409, "ticket_transferred")
		ann.Post(path, M{"seat_ids": []string{"C-1-2"}}).Refused(409, "ticket_used")

		for _, tap := range atOnce(2, func(int) nodetest.Answer { return ann.With("Idempotency-Key", "k").Post(path, nil) }) {
			r := nodetest.As[fanapi.OwnRefund](tap.Want(201))
			expect.Equal(t, "the refund", []any{r.ID, r.Amount, r.State, r.Order.Refunded}, []any{order.ID + ".r1", int64(10_000), show.RefundPaid, int64(10_000)})
		}
		ann.Post(path, M{"seat_ids": []string{"C-1-3"}}).Refused(409, "already_refunded")
		ann.With("Idempotency-Key", "k").Post(path, M{"seat_ids": []string{"C-1-2"}}).Refused(422, "idempotency_key_reused")
		expect.Equal(t, "the waitlist's offer", placeOf(waiting, id).Offer.SeatIDs, []string{"C-1-3"})
	})
}

func TestAScanAndABuyersRefundNeverBothSucceed(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"refunds_until": time.Now().Add(time.Hour)}), site.Fans(12)
		awaitShow(t, id, other)
		for n, fan := range fans {
			order := fan.Buy(id, fmt.Sprint("C-1-", n+1))
			answers := atOnce(2, func(i int) nodetest.Answer {
				if i == 0 {
					return fan.Post("/orders/"+order.ID+"/refund", nil)
				}
				time.Sleep(time.Duration(n) * time.Millisecond) // so that the scan meets each step of the refund
				return other.Admin.Scan(id, order.Tickets[0].Code, "North")
			})
			if answers[1].Scanned().Result == "admitted" {
				answers[0].Refused(409, "ticket_used")
			} else {
				answers[0].Want(201)
			}
		}
	})
}

func TestOneSeatAdmitsOnceWhileItsTicketIsTransferred(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, ann, bob := site.CreateShow(nil), site.Fan(), site.Fan()
		awaitShow(t, id, other)
		ticket := ann.Buy(id, "C-1-1").Tickets[0]
		path := transferPath(offerTo(ann, ticket.ID, bob.Email))
		answers := atOnce(101, func(i int) nodetest.Answer {
			if i == 0 {
				return bob.Post(path+"/accept", nil)
			}
			return site.Admin.On([]*nodetest.Site{site, other}[i%2]).Scan(id, ticket.Code, "North")
		})
		if answers[0].Status == 200 {
			answers = append(answers, other.Admin.Scan(id, nodetest.As[fanapi.AcceptedTransfer](answers[0]).Ticket.Code, "South"))
		} else {
			answers[0].Refused(409, "ticket_used")
		}
		admitted := 0
		for _, a := range answers[1:] {
			if a.Scanned().Result == "admitted" {
				admitted++
			}
		}
		expect.Equal(t, "entries", admitted, 1)
	})
}
