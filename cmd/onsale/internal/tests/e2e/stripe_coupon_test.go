package e2e

import (
	"fmt"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestStripeRefundsADiscountSeatBySeatAndNeverHearsOfAFreeOrder(t *testing.T) {
	s := parallelStripeShop(t)
	id, fans := s.newShow(M{"prices": M{"Gold": 1000}}), s.Fans(2)
	s.Admin.Post("/admin/events/"+id+"/coupons", M{"code": "tenner", "amount_off": 1000, "max_redemptions": 2}).Want(201)

	free := holdWithCoupon(fans[0], id, "tenner", "C-2-1").Want(201).Order()
	expect.Equal(t, "tickets of a free order", len(fans[0].Pay(free.ID, "").Want(200).Order().Tickets), 1)
	expect.Equal(t, "calls to Stripe", s.fake.Calls(), 0)

	order := holdWithCoupon(fans[1], id, "tenner", "C-1-1", "C-1-2", "C-1-3").Want(201).Order()
	b := basket{shop: s, fan: fans[1], id: order.ID}.toStripe()
	b.Pay()
	s.webhooks()
	var refunded []int64
	for _, seat := range order.SeatIDs {
		b.staff("refunds", M{"seat_ids": []string{seat}}).Want(201)
		refunded = append(refunded, b.Payment().Refunded)
	}
	expect.Equal(t, "taken, and refunded so far", []any{b.Payment().Amount, refunded}, []any{int64(2000), []int64{666, 1333, 2000}})
}

func TestStripeChargesFiveOfFiftyAtTheirDiscountAndAnAbandonedCheckoutsUseReturns(t *testing.T) {
	s := parallelStripeShop(t)
	id, fans := s.newShow(M{"plan": nodetest.Plan(1, 50)}), s.Fans(50)
	s.Admin.Post("/admin/events/"+id+"/coupons", M{"code": "half", "percent_off": 50, "max_redemptions": 5}).Want(201)
	race := func(fans []*nodetest.Client, firstSeat int) (winners []basket) {
		for i, a := range atOnce(len(fans), func(i int) nodetest.Answer {
			return holdWithCoupon(fans[i], id, "half", fmt.Sprint("C-1-", firstSeat+i))
		}) {
			if a.Status == 201 {
				winners = append(winners, basket{shop: s, fan: fans[i], id: a.Order().ID}.toStripe())
			} else {
				a.Refused(409, "coupon_used_up")
			}
		}
		return winners
	}
	first := race(fans[:40], 1)
	expect.Equal(t, "checkouts", len(first), 5)
	first[0].fan.Delete("/orders/" + first[0].id).Want(204)
	all := append(first[1:], race(fans[40:], 41)...)
	expect.Equal(t, "checkouts, with one abandoned", len(all), 5)
	for _, b := range all {
		b.Pay()
		s.webhooks()
		b.is(show.OrderPaid, 1)
		expect.Equal(t, "at Stripe", b.Payment().Amount, 4750)
	}
}
