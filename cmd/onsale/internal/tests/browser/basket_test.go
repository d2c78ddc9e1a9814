package browser_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestACouponKeepsTheDeadlineAndOutlastsAChangeOfSeats(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	h.Expect("status of 422")
	h.operate("/coupons", nodetest.M{"code": "FRIENDS", "percent_off": 10, "max_redemptions": 1}, http.StatusCreated)
	first := h.fan.MustHold(h.show, "C-1-1")
	h.Go("/shows/" + h.show + "?order=" + first.ID)
	h.Press("Have a coupon?")
	h.Use("Coupon code", "friend"+kb.Enter)
	h.See("no such coupon")
	h.Check("coupon")
	h.Type("s" + kb.Enter)
	h.survives("has taken €9.50 off", "Pay €85.50")
	h.Check("discount")
	h.Press("Change seats")
	h.Pick("C-1-2")
	h.Press("Hold 2 seats")
	h.See("has taken €19.00 off", "Pay €171.00")
	if got := h.order().HeldUntil; !got.Equal(first.HeldUntil) {
		t.Errorf("the deadline moved from %v to %v", first.HeldUntil, got)
	}
}

func TestAHoldThatTheOperatorExtendedIsNeverCalledExpired(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nodetest.M{"hold_seconds": 100})
	h.Go("/shows/" + h.show + "?order=" + h.fan.MustHold(h.show, "C-1-1").ID)
	h.See("Held for you for 1:")
	h.operate("/holds/extend", nodetest.M{"seconds": 600}, http.StatusOK)
	// The page's time runs past the deadline that it knows.
	browser.Eval[chromedp.Void](h.Tab, `{
		window.steps = [];
		new MutationObserver(() => steps.push(document.querySelector("main").dataset.step)).observe(document.querySelector("#panel"), {childList: true});
		const real = Date.now;
		Date.now = () => real() + 101_000;
	}`)
	h.See("Held for you for 9:")
	if steps := browser.Eval[[]string](h.Tab, "steps"); len(steps) > 0 {
		t.Errorf("the page went through the steps %q", steps)
	}
}

func TestAPaymentThatHasNoBankYetIsAskedForAgainAsTheSameAttempt(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	// The first answer lacks the bank's address, as when the processor's limiter is full.
	h.OnEveryPage(`{
		const send = fetch;
		window.fetch = async (path, init) => {
			const response = await send(path, init);
			if (!path.endsWith("/pay")) return response;
			const first = !sessionStorage.keys;
			sessionStorage.keys = (sessionStorage.keys ?? "") + " " + init.headers["Idempotency-Key"];
			return first ? Response.json({...await response.json(), redirect_url: undefined}, {status: 202}) : response;
		};
	}`)
	h.Go("/shows/" + h.show + "?order=" + h.fan.MustHold(h.show, "C-1-1").ID)
	h.Press("Pay €95.00")
	h.See("Sandbox bank")
	if keys := strings.Fields(browser.Eval[string](h.Tab, "sessionStorage.keys")); len(keys) != 2 || keys[0] != keys[1] {
		t.Errorf("the requests to pay had the keys %q, want the same one twice", keys)
	}
}

func TestEveryEndOfAnOrderIsExplained(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	cancelled := h.fan.MustHold(h.show, "C-1-1")
	h.site.Admin.Post("/admin/orders/"+cancelled.ID+"/cancel", nodetest.M{"reason": "asked"}).Want(http.StatusOK)
	h.Go("/shows/" + h.show + "?order=" + cancelled.ID)
	h.See("This order was cancelled", "Choose seats again")

	// The sandbox takes no money late and refunds at once, so these states are laid over its answers.
	h.OnEveryPage(`{
		const send = fetch;
		window.fetch = async (path, init) => {
			const response = await send(path, init);
			return path.startsWith("/orders/") ? Response.json({...await response.json(), ...window.overlay}) : response;
		};
	}`)
	h.Go("/shows/" + h.show + "?order=" + h.fan.Buy(h.show, "C-1-1", "C-1-2").ID)
	h.See("You’re going!")
	h.Wait(`window.overlay = {status: "needs_review"}`)
	h.Hide(false)
	h.See("The box office is looking at your order", "do not pay again")
	h.SeeNo("Choose seats again")
	h.Check("review")
	h.Wait(`window.overlay = {refunded_amount: 19000, owed_amount: 9000, status: "refunded"}`)
	h.Hide(false)
	h.See("€100.00 has been refunded. €90.00 is still on its way back")

	h.Wait(`window.overlay = {}`)
	h.operate("/cancel", nodetest.M{"reason": "illness"}, http.StatusAccepted)
	expect.Eventually(t, "the refund is paid", func() bool { o := h.order(); return o.Refunded > 0 && o.Owed == 0 })
	h.Hide(false)
	h.See("This show has been cancelled", "€190.00 has been refunded")
	h.Check("cancelled show")
	h.site.CatchUp()
	h.Press("My tickets")
	h.See("My tickets", "This show has been cancelled", "€190.00 has been refunded")
	h.Go("/shows/" + h.show)
	h.See("This show has been cancelled", "See my orders")
}

func TestACouponOutlastsTheBankAndCanBeRemoved(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nil)
	h.operate("/coupons", nodetest.M{"code": "FRIENDS", "percent_off": 10, "max_redemptions": 1}, http.StatusCreated)
	order := h.fan.Post("/events/"+h.show+"/holds", nodetest.M{"seat_ids": []string{"C-1-1"}, "coupon": "FRIENDS"}).Order()
	h.Go("/shows/" + h.show + "?order=" + order.ID)
	h.Press("Pay €85.50")
	h.Press("Decline")
	h.Press("Change seats")
	h.Pick("C-1-2")
	h.See("Your coupon is then taken off this price")
	h.Press("Hold 2 seats")
	h.Press("Pay €171.00")

	h.See("Sandbox bank")
	browser.Eval[chromedp.Void](h.Tab, `void setTimeout(() => history.back(), 100)`) // once this call has been answered
	h.See("Your bank has not confirmed a payment")
	h.checkBothSizes("back from the bank")
	h.Press("go back to the basket")
	h.See("Your payment was cancelled", "Pay €171.00")
	h.checkBothSizes("coupon in the basket")
	h.Press("Remove the coupon")
	h.survives("Pay €190.00")
}

func TestTheScreenOfAPaidOrderFollowsANewDateAMoveAndARefund(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	order := h.fan.Buy(h.show, "C-1-1", "C-1-2")
	h.Go("/shows/" + h.show + "?order=" + order.ID)
	h.See("2 tickets", "Town Hall")
	seePictures(h.Tab)
	h.correct(nodetest.M{"venue": "Old Mill", "starts_at": "2099-05-04T17:00:00Z"})
	h.seeSoon("Old Mill")
	h.Wait(`[...document.querySelectorAll(".ticket")].filter(({innerText}) => innerText.includes("4 May 2099") && innerText.includes("Old Mill")).length === 2`)

	h.site.Admin.Post("/admin/orders/"+order.ID+"/move", nodetest.M{"from": []string{"C-1-1"}, "to": []string{"C-2-7"}, "reason": "cameras"}).Want(http.StatusOK)
	for _, ticket := range h.fan.Order(order.ID).Tickets {
		h.seeSoon(ticket.Code)
	}
	h.SeeNo(order.Tickets[0].Code)
	seePictures(h.Tab)
	h.site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"seat_ids": []string{"C-1-2"}, "reason": "asked"}).Want(http.StatusCreated)
	h.seeSoon("1 ticket ·")
	h.SeeNo(order.Tickets[1].Code)
}
