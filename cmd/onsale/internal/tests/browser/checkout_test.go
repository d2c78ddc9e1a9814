package browser_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestAfterADeclineAPaymentWhoseAnswerIsLostEndsInTickets(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Desktop, nil)
	h.Expect("status of 402")
	h.Pick("C-1-1")
	h.Press("Hold 1 seat")
	h.payWith("Be")
	h.See("Your payment was declined")
	h.Check("declined")
	h.payWith("Succeed,")
	h.See("We are checking your payment", "You’re going!")
}

func TestAPaymentSentAgainKeepsItsIdempotencyKey(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	// The first request reaches the server, and its answer never reaches the page.
	h.OnEveryPage(`{
		const send = fetch;
		window.payKeys = [];
		window.fetch = async (path, init) => {
			const response = await send(path, init);
			if (path.endsWith("/pay") && payKeys.push(init.headers["Idempotency-Key"]) === 1) throw new TypeError("Failed to fetch");
			return response;
		};
	}`)
	h.Go("/shows/" + h.show + "?order=" + h.fan.MustHold(h.show, "C-1-1").ID)
	h.payWith("Succeed")
	h.See("You’re going!")
	if keys := browser.Eval[[]string](h.Tab, "payKeys"); len(keys) != 2 || keys[0] == "" || keys[0] != keys[1] {
		t.Errorf("the requests to pay had the keys %q, want the same one twice", keys)
	}
}

func TestCountdownsFollowTheServersClockThroughTheOnSaleAndExpiry(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{"onsale_at": time.Now().Add(49*time.Hour + 30*time.Minute), "hold_seconds": 1})
	h.OnEveryPage(`{ const real = Date.now; Date.now = () => real() + 5 * 3600_000; }`)
	h.Go("/shows/" + h.show)
	h.See("Sales open in 2 days 1:29:")
	h.Pick("C-1-1")
	h.See("Not on sale yet")
	h.Check("countdown")

	h.correct(nodetest.M{"onsale_at": time.Now().Add(2 * time.Second)})
	browser.Call(h.Tab, network.ClearBrowserCache, cdp.Empty{}) // a show may be cached for some seconds
	h.Reload()
	h.Press("Hold 1 seat")
	h.See("Your hold has expired")
	h.Check("expired")
	h.Reload()
	h.Press("Choose seats again")
	h.See("Row 1, Seat 1", "Hold 1 seat")
}

func TestTheBasketWarnsInAHoldsLastTwoMinutesAndOffersMoreTime(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{"hold_seconds": 119})
	order := h.fan.MustHold(h.show, "C-1-1")
	h.correct(nodetest.M{"hold_seconds": 600}) // now the order is like one that has run for eight minutes
	h.Go("/shows/" + h.show + "?order=" + order.ID)
	h.See("Pay soon: your hold ends in 1:")
	h.Check("warning")
	h.Press("I need more time")
	h.survives("Held for you for 6:")
}

func TestRefusalsAreExplainedAndReleasedSeatsGoBackOnSale(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Phone, nodetest.M{"max_per_order": 2})
	h.Expect("status of 409")
	h.Pick("C-1-1", "C-1-2")
	h.PressAt(h.Seat("C-1-3"))
	h.See("You can pick at most 2 seats")
	h.Press("Remove Section C, Row 1, Seat 2")
	h.Press("Hold 1 seat")
	h.release()
	h.Pick("C-1-1")
	if got := h.site.Statuses(h.show)["C-1-1"]; got != "available" {
		t.Errorf("the released seat is %s", got)
	}
	h.correct(nodetest.M{"suspended": true})
	h.Press("Hold 1 seat")
	h.See("Sales are paused for now")
}

func TestMyTicketsLeavesOutRefundedSeats(t *testing.T) {
	t.Parallel()
	// ISO 4217 gives the Iraqi dinar three decimals, and Intl none.
	h := newHall(t, browser.Desktop, nodetest.M{"currency": "IQD", "prices": nodetest.M{"Gold": 25_500}})
	h.Go("/tickets")
	h.See("No tickets yet")
	order := h.fan.Buy(h.show, "C-1-1", "C-1-2")
	h.site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"seat_ids": []string{"C-1-1"}, "reason": "asked"}).Want(http.StatusCreated)
	h.site.CatchUp()
	h.Reload()
	h.See("IQD 25.500", order.Tickets[1].Code)
	h.SeeNo(order.Tickets[0].Code)
}
