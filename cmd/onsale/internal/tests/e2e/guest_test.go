package e2e

import (
	"net/http"
	"testing"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestADemoGuestKeepsTheirTicketsOnSigningIn(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.Demo = true
	site := nodetest.Start(t, c)
	id := site.CreateShow(nil)
	browser := func(a nodetest.Answer) *nodetest.Client {
		cookie, err := http.ParseSetCookie(a.Want(200).Header.Get("Set-Cookie"))
		expect.OK(t, err)
		return site.Public.With("Cookie", cookie.Name+"="+cookie.Value)
	}
	signIn := func(visitor *nodetest.Client, email string) *nodetest.Client {
		code := nodetest.As[fanapi.CodeSent](visitor.Post("/auth/codes", M{"email": email}).Want(202)).Code
		return browser(visitor.Post("/auth/sessions", M{"email": email, "code": code}))
	}

	var orders []web.Order
	for _, seat := range []string{"C-1-1", "C-1-2"} { // the first guest makes the account, and the second finds it
		guest := browser(site.Public.Get("/"))
		orders = append(orders, guest.Buy(id, seat))
		fan, other := signIn(guest, "ann@example.com"), signIn(guest, "bob@example.com")
		site.CatchUp()
		expect.Equal(t, "the fan's orders", len(nodetest.As[fanapi.Orders](fan.Get("/orders").Want(200)).Orders), len(orders))
		for _, order := range orders {
			expect.Equal(t, "the tickets", fan.Order(order.ID).Tickets, order.Tickets)
			fan.Get(order.Tickets[0].QR).Want(200)
			other.Get("/orders/"+order.ID).Refused(404, "not_found")
		}
	}

	guest := browser(site.Public.Get("/"))
	basket := guest.MustHold(id, "C-1-3")
	fan := signIn(guest, "ann@example.com")
	fan.Post("/orders/"+basket.ID+"/extend", nil).Want(200)
	fan.Pay(basket.ID, "sandbox_ok").Want(200)

	erased := site.Fan()
	site.Admin.With("X-Reason", "asked").Delete("/admin/fans/" + erased.FanID).Want(200)
	me := nodetest.As[fanapi.Me](signIn(erased, "new@example.com").Get("/me").Want(200))
	expect.Equal(t, "a new account has an erased one's id", me.FanID == erased.FanID, false)
}
