package browser_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/showtest"
)

func TestSupportFindsAFanAndMovesReissuesRefundsAndCancels(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nodetest.M{"name": hostile, "plan": nodetest.Plan(4, 10)}), site.Fan()
	order := fan.Buy(id, "C-1-1", "C-1-2")
	fan.Pay(fan.MustHold(id, "C-4-1").ID, "sandbox_declined").Want(402)

	d := openDesk(t, site, browser.Desktop, domain.Support, "support/"+id)
	d.search(fan.Email)
	d.See("The fan has valid tickets for seats 1, 2 (C, row 1). €190.00 was taken.", "was declined")
	if urls := browser.Eval[string](d.Tab, `JSON.stringify([location.href, performance.getEntries()])`); strings.Contains(urls, "example.com") {
		t.Errorf("an address is in a URL: %s", urls)
	}

	d.Press("Move…")
	d.Press("Seat 1 (C, row 1)")
	d.PressAt(d.Seat("C-4-1"))
	d.See("Seat 1 is held")
	d.Pick("C-2-5")
	d.See("No money will move")
	d.checkInert(t, "move")
	d.confirm(hostile+" 100%", "The fan has been moved")
	d.See("Was moved to seat 5 (C, row 2)", hostile+" 100%", "By support-1 (staff)")

	d.Press("Reissue…")
	d.confirm("a stolen phone", "Tickets were reissued")
	d.Press("Cancel order…")
	d.confirm("a bot", "The order was cancelled at")

	// The first answer is lost on its way back, so the console asks again.
	browser.Eval[bool](d.Tab, `(window.fetch = ((real) => async (...args) => {
		const answer = await real(...args);
		if (!args[0].endsWith("/refunds")) return answer;
		window.fetch = real;
		throw new TypeError("lost");
	})(fetch), true)`)
	d.Press("Refund…")
	d.Press("Seat 5 (C, row 2)")
	d.See("€95.00 will be paid back")
	d.confirm("taken ill", "€95.00 has been paid back")
	d.See("A refund of €95.00 was ordered by staff")
	if now := fan.Order(order.ID); now.Refunded != 9500 || len(now.Tickets) != 1 || now.Tickets[0].SeatID != "C-2-5" {
		t.Errorf("the order is %+v", now)
	}

	d.search(order.Tickets[0].Code)
	d.See("the ticket searched for void")
	d.checkInert(t, "case")
	d.Press("Activity")
	d.See("Move seats", hostile+" 100%", "By support-1")
	d.checkInert(t, "activity")
}

func TestSupportOnAPhoneLearnsWhoWonASeatAndAnOperatorErasesAFan(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nodetest.M{"time_zone": "UTC", "plan": "section,row,seat,category\n" + hostile + ",1,7,Gold\n"}), site.Fan()
	for seatID := range site.Statuses(id) {
		fan.Buy(id, seatID)
	}
	d := openDesk(t, site, browser.Phone, domain.Operator, "support/"+id)
	d.search("nobody@example.com")
	d.See("Nothing found")
	d.search(hostile + ", row 1, seat 7")
	d.set("Time at the venue", time.Now().UTC().Add(time.Minute).Format("2006-01-02T15:04:05"))
	d.Press("Ask")
	d.See("the seat was sold to an order", "The ticket is still valid")
	d.checkInert(t, "seat")

	d.Press("Order ")
	d.See(fan.Email, "Held seat 7 ("+hostile)
	d.checkInert(t, "case")
	d.Press("Erase fan…")
	d.set("Type erase", "erase")
	d.confirm("at their request", "A fan with no address")
	d.search(fan.Email)
	d.See("Nothing found")
}

func TestSupportAttachesSeatsToLateMoneyOrRefundsIt(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	child := nodetest.M{"id": "child", "name": "Child", "prices": nodetest.M{"Gold": 4500}}
	id, fans := site.CreateShow(nodetest.M{"late_payment": "review", "ticket_types": []nodetest.M{child}}), site.Fans(2)
	var orders []string
	for i, seatID := range []string{"C-1-1", "C-1-2"} {
		order := fans[i].MustHold(id, seatID)
		fans[i].Pay(order.ID, "sandbox_timeout").Want(202)
		site.Admin.Post("/admin/orders/"+order.ID+"/cancel", nodetest.M{"reason": "too slow"}).Want(200)
		orders = append(orders, order.ID)
	}
	expect.Eventually(t, "the money has come", func() bool {
		return len(nodetest.As[staffapi.Reviews](site.Admin.Get("/admin/reviews").Want(200)).Orders) == 2
	})

	d := openDesk(t, site, browser.Desktop, domain.Support, "review/"+id)
	d.See("The money came after the order had lost its seats")
	d.Check("console review")
	d.Press("Attach seats…")
	d.set("New seats", "C-3-1, C-3-2")
	d.set("Reason", "the fan still wants to come")
	d.Type(kb.Enter)
	d.See("Pick 1 seat, not 2")
	d.set("New seats", "C-3-1")
	d.See("Section C, Row 3, Seat 1 · new ticket €95.00", "No money will move")
	d.set("Type for", "Child")
	d.See("new ticket €45.00", "€50.00 will be paid back")
	d.confirm("the fan still wants to come", "The fan has tickets. €50.00 has been paid back")
	d.Wait(`document.querySelectorAll("[data-status=needs_review]").length === 1`)
	d.Press("Refund…")
	d.See("€95.00 will be paid back")
	d.confirm("the fan does not", "No order needs review")
	if got := []string{string(fans[0].Order(orders[0]).Status), string(fans[1].Order(orders[1]).Status)}; !slices.Equal(got, []string{"paid", "refunded"}) {
		t.Errorf("the orders are %v", got)
	}
}

func TestSupportRecordsAFailedRefundAsPaidByOtherMeans(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nil)
	order := site.Fan().Buy(id, "C-1-1")
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"reason": "taken ill"}).Want(201)
	bounceRefund(t, site, order.ID)

	d := openDesk(t, site, browser.Desktop, domain.Support, "review/"+id)
	d.Press("Mark €95.00 as paid by other means")
	d.confirm("by bank transfer", "No order needs review")
	d.Press("Support")
	d.search(order.ID)
	d.See("A failed refund was recorded as paid by other means. by bank transfer", "€95.00 has been paid back")
	d.Check("console paid outside")
}

func TestSupportRetriesAParkedMailAndAFailedRefundAndResendsTickets(t *testing.T) {
	t.Parallel()
	site, post := mailingSite(t)
	id, fans := site.CreateShow(nil), site.Fans(2)
	post.Refuse(fans[0].Email, 550)
	fans[0].Buy(id, "C-1-1")
	order := fans[1].Buy(id, "C-1-2")
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"reason": "taken ill"}).Want(201)
	bounceRefund(t, site, order.ID)

	d := openDesk(t, site, browser.Desktop, domain.Support, "review/"+id)
	d.See("A refund of €95.00 failed, and is still owed", "Waits for staff")
	d.Check("console failures")
	post.Refuse(fans[0].Email, 0)
	d.Press("Retry…")
	d.confirm("the mailbox has room again", "1 job will be tried again")
	post.Wait(fans[0].Email, 1)
	d.Press("Retry the refund")
	d.confirm("a new card", "No order needs review")

	d.Press("Support")
	d.search(order.ID)
	d.See("A failed refund was sent again. a new card", "€95.00 has been paid back")
	d.search(fans[0].Email)
	d.See("valid tickets")
	d.Press("Resend…")
	d.confirm("deleted by mistake", "The tickets were mailed again. deleted by mistake")
	post.Wait(fans[0].Email, 2)
}

// bounceRefund has the processor give up an order's refund after confirming it,
// which the sandbox never does by itself.
func bounceRefund(t *testing.T, site *nodetest.Site, orderID string) {
	t.Helper()
	order, err := site.Node.Sales.Order(t.Context(), orderID)
	if err != nil {
		t.Fatal(err)
	}
	r := order.Refunds[0]
	_, err = site.Node.Pool.Exec(t.Context(), `DELETE FROM sandbox.refunds; UPDATE sandbox.charges SET refunded = 0`)
	if err == nil {
		_, err = commands.Operate(t.Context(), site.Node.Sales, domain.Meta{Actor: domain.System}, show.Of(orderID), showtest.SettleRefund{
			AttemptID: r.AttemptID, RefundReport: show.RefundReport{Key: r.Key(), Reference: r.Reference, Amount: r.Amount, State: show.RefundRejected},
		})
	}
	if err != nil {
		t.Fatal(err)
	}
}
