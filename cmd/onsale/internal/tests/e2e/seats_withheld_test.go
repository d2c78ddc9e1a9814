package e2e

import (
	"fmt"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestBlockingInBulkSparesFansAndUnblockingServesTheWaitlist(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(nil), site.Fans(3)
		seats := "/admin/events/" + id + "/seats/"
		held := fans[0].MustHold(id, "C-1-1")
		site.Admin.Post(seats+"block", M{"sections": []string{"C"}, "reason": " "}).Refused(422, "invalid_request")
		site.Admin.Post(seats+"block", M{"sections": []string{"C", "c"}, "reason": "typo"}).Refused(422, "invalid_request")
		expect.Equal(t, "seats after refusals", countSeats(site, id)["blocked"], 0)

		blocked := site.Admin.Post(seats+"block", M{"categories": []string{"Gold"}, "reason": "the rig is not built"}).Want(200)
		expect.Equal(t, "blocking", nodetest.As[staffapi.Blocking](blocked), staffapi.Blocking{
			Seats: 99, Taken: held.SeatIDs, Orders: []staffapi.OrderSeats{{OrderID: held.ID, SeatIDs: []string{"C-1-1"}}},
		})
		fans[1].Hold(id, "C-2-1").Refused(409, "seats_taken")
		joinWaitlist(fans[1], id, 2)

		site.Admin.Post(seats+"unblock", M{"rows": []M{{"section": "C", "row": "2"}}, "reason": "the view is fine"}).Want(200)
		offer := placeOf(fans[1], id).Offer
		fans[2].Hold(id, offer.SeatIDs...).Refused(409, "seats_taken")
		expect.Equal(t, "seats", countSeats(site, id), map[string]int{"available": 18, "held": 3, "blocked": 79})
		expect.Equal(t, "history", whoAndWhy(site, id, offer.SeatIDs[0]), []string{
			"SeatsAllocated by staff:admin: the rig is not built", "SeatsAllocated by staff:admin: the view is fine", "SeatsHeld by system",
		})
	})
}

func TestFiftyThousandSeatsAreBlockedInOneRequest(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Serve(t, c) // the race detector would make a node in this process slow
		id, fan := site.CreateShow(M{"plan": nodetest.Plan(500, 100)}), site.Fan()
		seatIDs := make([]string, 50_000)
		for i := range seatIDs {
			seatIDs[i] = fmt.Sprintf("C-%d-%d", i/100+1, i%100+1)
		}
		block := func() nodetest.Answer {
			return site.Admin.With("Idempotency-Key", "all").Post("/admin/events/"+id+"/seats/block", M{"seat_ids": seatIDs, "reason": "not yet"})
		}
		expect.Equal(t, "seats", nodetest.As[staffapi.Blocking](block().Want(200)).Seats, 50_000)
		choose(fan, id, bestOf(1)).Refused(409, "no_seats_match")
		site.Admin.Post("/admin/events/"+id+"/seats/unblock", M{"seat_ids": seatIDs[49_999:], "reason": "one"}).Want(200)
		block().Want(200) // a late retry
		expect.Equal(t, "the only free seat", choose(fan, id, bestOf(1)).Want(201).Order().SeatIDs, seatIDs[49_999:])
		wantText(t, nodetest.MustRun(t, c, "audit", id), "passed")
	})
}

func TestAGuestGetsABlockedSeatForNothingAndItIsBlockedAgainIfItComesBack(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, guest := site.CreateShow(M{"max_per_fan": 1, "blocked": M{"seat_ids": []string{"C-1-1"}}}), site.Fan()
		give := func() nodetest.Answer {
			return site.Admin.With("Idempotency-Key", "critic").Post("/admin/events/"+id+"/comps",
				M{"email": guest.Email, "seat_ids": []string{"C-1-1", "C-1-2"}, "reason": "press"})
		}
		gift := give().Want(201).Order()
		expect.Equal(t, "the gift", fmt.Sprintf("%s %s %d %d", gift.Status, gift.Origin, gift.Amount, len(gift.Tickets)), "paid complimentary 0 2")
		expect.Equal(t, "a retry", give().Want(201).Order(), gift)
		expect.Equal(t, "the guest's own view", guest.Order(gift.ID), gift)
		expect.Equal(t, "a ticket is valid", admits(site, gift.Tickets[0]), true)
		guest.Buy(id, "C-2-1")

		site.Admin.Post("/admin/orders/"+gift.ID+"/refunds", M{"reason": "cannot come"}).Want(201)
		expect.Equal(t, "seats", countSeats(site, id), map[string]int{"available": 98, "sold": 1, "blocked": 1})
		expect.Equal(t, "history", whoAndWhy(site, id, "C-1-1")[3:], []string{
			"TicketsIssued by staff:admin: press", "RefundOrdered by staff:admin: cannot come",
		})
	})
}
