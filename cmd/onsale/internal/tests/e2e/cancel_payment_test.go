package e2e

import (
	"testing"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestCancellingAPaymentKeepsTheSeatsAndNeverLosesMoneyThatWasPaid(t *testing.T) {
	t.Parallel()
	s := newStripeShop(t, nodetest.Config(t))
	id := s.newShow(nil)

	left := s.checkOut(id, "C-1-1")
	path := "/orders/" + left.id + "/payment"
	s.Fan().Delete(path).Refused(404, "not_found")
	s.fake.Always(stripetest.Unavailable, stripetest.ExpireSession)
	left.fan.Delete(path).Refused(409, "payment_in_progress")
	deadline := left.is(show.OrderPaying, 0).HeldUntil
	s.fake.Intercept(nil)
	for range 2 {
		order := left.fan.Delete(path).Want(200).Order()
		expect.Equal(t, "the order and its payment", []string{string(order.Status), order.LastPayment}, []string{"held", "abandoned"})
		expect.Equal(t, "the deadline is no earlier", order.HeldUntil.Before(deadline), false)
	}
	expect.Equal(t, "the old page takes money", left.Pay(), false)

	paid := s.checkOut(id, "C-1-2")
	paid.Pay() // and no webhook has come
	expect.Equal(t, "tickets", len(paid.fan.Delete("/orders/"+paid.id+"/payment").Want(200).Order().Tickets), 1)
}
