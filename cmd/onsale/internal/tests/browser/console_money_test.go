package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestABlockListsTheOrdersThatItLeavesAndAMoveIsConfirmedOnlyAtTheMoneyShown(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	plan := "section,row,start,end,category\nC,1,1,9,Gold\nC,2,1,9,Silver\n"
	id, fan := site.CreateShow(nodetest.M{"plan": plan, "prices": nodetest.M{"Gold": 9500, "Silver": 6000}}), site.Fan()
	order := fan.Buy(id, "C-1-1", "C-1-2")
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.Expect("status of 409")
	d.Press("Pick by section")
	d.set("Or seat ids", "C-1-2 C-1-3")
	d.Press("Add to the pick")
	d.Press("Block…")
	d.See("Fans have 1 of these")
	d.confirm("a camera", "The block left 1 order in place")
	d.checkSizes("orders left by a block")

	d.Press("Order ")
	d.Press("Move…")
	d.Press("Seat 1 (C, row 1)")
	d.set("New seats", "C-1-3")
	d.See("Not free, so nothing was changed: Section C, Row 1, Seat 3")
	d.set("New seats", "C-2-1")
	d.See("Section C, Row 1, Seat 2 · paid €95.00", "Section C, Row 2, Seat 1 · new ticket €60.00", "€35.00 will be paid back")
	d.checkSizes("move")
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"prices": nodetest.M{"Silver": 5000}}).Want(200)
	d.set("Reason", "out of the camera's way")
	d.Type(kb.Enter)
	d.See("read them, and confirm again", "€45.00 will be paid back")
	expect.Equal(t, "refunded before the new sum was confirmed", fan.Order(order.ID).Refunded, 0)
	d.confirm("out of the camera's way", "The fan has been moved. €45.00 has been paid back")
	d.Press("Ask the processor…")
	d.confirm("the fan went to their bank", "the processor's latest word")
	d.Press("On-sale")
	d.See("2 blocked", "The block left 1 order")
}

func TestARoomThatClosedBySellingOutSaysSoAndCanBeClosedForGood(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"plan": "section,row,start,end,category\nC,1,1,1,Gold\n", "room": nodetest.M{}})
	site.Fan().Enter(id).Buy(id, "C-1-1")
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.See("It closed when the show sold out")
	d.Press("Close room…")
	d.set("Type close", "close")
	d.confirm("no line for the extra seats", "It has closed, so nobody needs a pass")
}

// rewrite changes the JSON answers to a path's end in the page. It stands in for a
// processor that fails refunds and reports disputes, which the sandbox does not.
func (d desk) rewrite(path, change string) {
	d.Wait(`window.fetch = ((real) => async (...args) => {
		const response = await real(...args);
		if (!args[0].endsWith(%s)) return response;
		const answer = await response.json();
		`+change+`;
		return Response.json(answer);
	})(fetch)`, path)
}

func TestRefundsAndDisputesAreToldAsTheyStandAndAnErasureWarnsOfMoneyOwed(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, other, fan := site.CreateShow(nil), site.CreateShow(nil), site.Fan()
	order, owed := fan.Buy(id, "C-1-1", "C-1-2"), fan.Buy(other, "C-1-1")
	site.Admin.Post("/admin/orders/"+owed.ID+"/refunds", nodetest.M{"reason": "taken ill"}).Want(201)
	bounceRefund(t, site, owed.ID)

	d := openDesk(t, site, browser.Phone, domain.Operator, "support/"+id+"?order="+order.ID)
	d.Press("Erase fan…")
	d.See("Money is not settled with this fan", "€95.00 is still owed")
	d.checkSizes("erase with money owed")
	d.Press("Go back")

	d.rewrite("/refunds", `Object.assign(answer, {state: "failed", reason_text: "The card has expired."})`)
	d.rewrite("/search", `Object.assign(answer.case.orders[0], {
		disputes: [{state: "lost", amount: 9500, currency: "EUR"}],
		refunds: [
			{state: "disputed", amount: 9500, currency: "EUR"},
			{state: "pending", amount: 1234, currency: "JPY", reason_text: "The balance is too low."},
		]})`)
	d.Press("Refund…")
	d.See("Section C, Row 1, Seat 2 · paid €95.00", "€190.00 will be paid back")
	d.checkSizes("refund")
	d.confirm("taken ill", "A refund of €190.00 failed, and is still owed. The card has expired.")
	d.See("¥1,234 is on its way back. The balance is too low.", "The fan got €95.00 back from their bank", "since the payment is disputed")
	d.Wait(`probe.named("Retry").length + probe.named("Mark").length === 0`)
	d.Wait(`document.querySelector(".verdict").scrollIntoView() ?? true`)
	d.checkSizes("disputed order")
}

func TestACaseIsFoundByItsPrintedNameAndShowsABouncedMailAndACancelledShow(t *testing.T) {
	t.Parallel()
	site, post := mailingSite(t)
	id, fan := site.CreateShow(nil), site.Fan()
	post.Refuse(fan.Email, 550)
	order := fan.Buy(id, "C-1-1")
	expect.Eventually(t, "the mail has bounced", func() bool { return len(nodetest.As[staffapi.Jobs](site.Admin.Get("/admin/jobs").Want(200)).Jobs) > 0 })
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"prices": nodetest.M{"Gold": 8000}}).Want(200)
	d := openDesk(t, site, browser.Desktop, domain.Support, "support/"+id)
	site.Admin.Post("/admin/events/"+id+"/cancel", nodetest.M{"reason": "a storm"}).Want(202)

	name := "Order " + strings.TrimPrefix(order.ID, id+".")[:6]
	d.search(name)
	d.See("The mail about the tickets ("+name+") bounced", "show cancelled", "The show has been cancelled.")
	d.checkSizes("case of a cancelled show")

	d.Press("Activity")
	d.See("Cancel show", "Prices: Gold €80.00")
	d.checkSizes("activity")
	d.set("Action", "Correct show")
	d.Press("Filter")
	d.SeeNo("a storm")
	d.Reload()
	d.See("Prices: Gold €80.00")
	d.SeeNo("a storm")
	d.set("Outcome", "Refused")
	d.Press("Filter")
	d.See("Nothing matches")
}
