package e2e

import (
	"testing"
	"time"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// wait puts a party on the waitlist, and returns its position.
func joinWaitlist(fan *nodetest.Client, showID string, quantity int) int {
	return nodetest.As[fanapi.Waiting](fan.Post("/events/"+showID+"/waitlist", M{"quantity": quantity}).Want(201)).Position
}

func placeOf(fan *nodetest.Client, showID string) fanapi.Waiting {
	return nodetest.As[fanapi.Waiting](fan.Get("/events/" + showID + "/waitlist").Want(200))
}

func TestAFreedSeatGoesDownTheWaitlistAndNeverToAnOutsider(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"plan": nodetest.Plan(1, 1)}), site.Fans(26)
		awaitShow(t, id, other)
		owner, couple, a, b, leaver, last, outsiders := fans[0], fans[1], fans[2], fans[3], fans[4], fans[5], fans[6:]
		held := owner.MustHold(id, "C-1-1")
		expect.Equal(t, "positions", []int{
			joinWaitlist(couple, id, 2), joinWaitlist(a, id, 1), joinWaitlist(b, id, 1),
			joinWaitlist(leaver, id, 1), joinWaitlist(last, id, 1), joinWaitlist(a, id, 1),
		}, []int{1, 2, 3, 4, 5, 2})
		leaver.Delete("/events/" + id + "/waitlist").Want(204)
		leaver.Get("/events/" + id + "/waitlist").Want(404)

		answers := atOnce(len(outsiders), func(i int) nodetest.Answer {
			if i == len(outsiders)/2 {
				return owner.Delete("/orders/" + held.ID)
			}
			return outsiders[i].On(other).Hold(id, "C-1-1")
		})
		expect.Equal(t, "answers", countStatuses(answers), map[int]int{204: 1, 409: len(outsiders) - 1})
		outsiders[0].On(other).Hold(id, "C-1-1").Refused(409, "seats_taken")
		offer := placeOf(a.On(other), id).Offer
		expect.Equal(t, "an offer outlasts a hold", offer.HeldUntil.Sub(held.HeldUntil) >= 20*time.Minute, true)

		a.Delete("/orders/" + offer.ID).Want(204)
		bought := b.Pay(placeOf(b, id).Offer.ID, "sandbox_ok").Want(200).Order()
		site.Admin.Patch("/admin/events/"+id, M{"sales_close_at": time.Now().Add(-time.Minute)}).Want(200)
		site.Admin.Post("/admin/orders/"+bought.ID+"/refunds", M{"reason": "ill"}).Want(201)
		expect.Equal(t, "positions after sales close", []int{placeOf(couple, id).Position, placeOf(last, id).Position}, []int{1, 2})
		expect.Equal(t, "the seat", site.Statuses(id)["C-1-1"], "available")
		leaver.Post("/events/"+id+"/waitlist", M{"quantity": 1}).Refused(409, "sales_closed")
	})
}

func TestALapsedOfferMovesOnByItselfAfterARestart(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		first := nodetest.Start(t, c)
		id, fans := first.CreateShow(M{"plan": nodetest.Plan(1, 1), "offer_seconds": 1}), first.Fans(3)
		held := fans[0].MustHold(id, "C-1-1")
		joinWaitlist(fans[1], id, 1)
		joinWaitlist(fans[2], id, 1)
		fans[0].Delete("/orders/" + held.ID).Want(204)
		first.Stop()

		site := nodetest.Start(t, c)
		expect.Eventually(t, "both offers have lapsed", func() bool { return len(history(site, id, "C-1-1")) == 6 })
		expect.Equal(t, "history", history(site, id, "C-1-1")[2:], []string{"SeatsHeld", "HoldExpired", "SeatsHeld", "HoldExpired"})
		fans[2].On(site).Get("/events/" + id + "/waitlist").Want(404)
	})
}
