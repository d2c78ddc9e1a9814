package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func holdWithCoupon(fan *nodetest.Client, showID, code string, seatIDs ...string) nodetest.Answer {
	return choose(fan, showID, M{"seat_ids": seatIDs, "coupon": code})
}

func TestADiscountIsRefundedSeatBySeatAndAFreeOrderIsNeverCharged(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"prices": M{"Gold": 1000}}), site.Fans(2)
		coupons := "/admin/events/" + id + "/coupons"
		site.Admin.Post(coupons, M{"code": "Tenner ", "amount_off": 1000, "max_redemptions": 9}).Want(201)
		site.Admin.Post(coupons, M{"code": "tenner", "amount_off": 1, "max_redemptions": 9}).Refused(409, "coupon_exists")
		site.Admin.Post(coupons, M{"code": "both", "amount_off": 1, "percent_off": 1, "max_redemptions": 9}).Refused(422, "invalid_request")

		order := holdWithCoupon(fans[0], id, "\t tENNER", "C-1-1", "C-1-2", "C-1-3").Want(201).Order()
		expect.Equal(t, "amount and discount", []int64{order.Amount, order.Discount}, []int64{2000, 1000})
		fans[0].Pay(order.ID, "sandbox_ok").Want(200)
		var refunds []int64
		for _, seat := range order.SeatIDs {
			a := site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{seat}, "reason": "ill"})
			refunds = append(refunds, nodetest.As[staffapi.Refund](a.Want(201)).Amount)
		}
		expect.Equal(t, "refunds", refunds, []int64{666, 667, 667})

		alias := strings.ToUpper(strings.Replace(fans[0].Email, "@", "+again@", 1))
		token := nodetest.As[staffapi.FanTokens](site.Admin.Post("/admin/fans/tokens", M{"emails": []string{alias}}).Want(200)).Fans[0].Token
		holdWithCoupon(site.Public.As(token), id, "tenner", "C-2-1").Refused(409, "coupon_used_up")

		free := holdWithCoupon(fans[1], id, "tenner", "C-2-1").Want(201).Order()
		expect.Equal(t, "tickets of a free order, with a card that would be declined", len(fans[1].Pay(free.ID, "sandbox_declined").Want(200).Order().Tickets), 1)
		for _, r := range streamOf(t, site, "show-"+id) {
			expect.Equal(t, "the code is in "+r.Type, strings.Contains(strings.ToUpper(string(r.Data)), "TENNER"), false)
		}
	})
}

func TestACouponCappedAtFiveDiscountsFiveOfFiftyAndAnAbandonedUseReturns(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		sites := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
		site := sites[0]
		id, fans := site.CreateShow(M{"plan": nodetest.Plan(1, 50)}), site.Fans(50)
		awaitShow(t, id, sites...)
		site.Admin.Post("/admin/events/"+id+"/coupons", M{"code": "HALF", "percent_off": 50, "max_redemptions": 5}).Want(201)
		try := func(i int) nodetest.Answer {
			return holdWithCoupon(fans[i].On(sites[i%2]), id, "half", fmt.Sprint("C-1-", i+1))
		}

		answers := atOnce(len(fans), try)
		expect.Equal(t, "answers", countStatuses(answers), map[int]int{201: 5, 409: 45})
		abandoned := slices.IndexFunc(answers, func(a nodetest.Answer) bool { return a.Status == 201 })
		var losers []int
		for i, a := range answers {
			switch {
			case a.Status != 201:
				a.Refused(409, "coupon_used_up")
				losers = append(losers, i)
			case i != abandoned:
				expect.Equal(t, "amount paid", fans[i].Pay(a.Order().ID, "sandbox_ok").Want(200).Order().Amount, 4750)
			}
		}
		for range 20 { // a used-up coupon is no wrong guess
			try(losers[0]).Refused(409, "coupon_used_up")
		}
		fans[abandoned].Delete("/orders/" + answers[abandoned].Order().ID).Want(204)
		expect.Equal(t, "answers for the use that came back", countStatuses(atOnce(len(losers), func(i int) nodetest.Answer { return try(losers[i]) })), map[int]int{201: 1, 409: 44})
		listed := nodetest.As[staffapi.Coupons](site.Admin.Get("/admin/events/" + id + "/coupons").Want(200)).Coupons
		expect.Equal(t, "the coupon", fmt.Sprint(listed[0].Code, listed[0].Used), "HALF5")
	})
}

func TestGuessingCodesIsLimitedForEachFanAndEachAddress(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fans := site.CreateShow(nil), site.Fans(62)
	site.Admin.Post("/admin/events/"+id+"/coupons", M{"code": "RIGHT", "amount_off": 1, "max_redemptions": 9}).Want(201)
	guess := func(fan, i int) nodetest.Answer {
		return holdWithCoupon(fans[fan], id, fmt.Sprint("wrong", i), "C-1-1")
	}

	expect.Equal(t, "one fan's guesses at once", countStatuses(atOnce(15, func(i int) nodetest.Answer { return guess(0, i) })), map[int]int{422: 10, 429: 5})
	holdWithCoupon(fans[0], id, "right", "C-1-1").Refused(429, "rate_limited")
	expect.Equal(t, "Retry-After", guess(0, 0).Header.Get("Retry-After"), "60")
	fans[0].MustHold(id, "C-1-1")
	holdWithCoupon(fans[1], id, "right", "C-1-2").Want(201)

	for i := 0; guess(2+i/10, i).Status != 429; i++ { // none of these fans reaches their own limit
		if i == 599 {
			t.Fatal("one address has made 600 wrong guesses")
		}
	}
}
