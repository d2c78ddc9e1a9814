package browser_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestSettingsSwitchTransfersAndSuggestARefundWindowWithANewDate(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"starts_at": "2094-06-10T20:00:00+03:00", "transfers_until": "2094-06-10T12:00:00+03:00"})
	d := openDesk(t, site, browser.Desktop, domain.Operator, "settings/"+id)
	d.seeValue("Transfers close", "2094-06-10T12:00")
	d.checkDevices("after the sale", "[name=transfers]")
	d.set("The show starts", "2094-06-12T20:00")
	d.Press("Review changes…")
	d.See("The close of transfers moves with the start, to 12 Jun 2094, 12:00")
	d.Press("Let buyers refund")
	d.checkDevices("refund window")
	d.confirm("the singer is ill", "The show is corrected")
	expect.Equal(t, "days of the window", time.Until(overview(site, id).Show.RefundsUntil).Round(24*time.Hour), 14*24*time.Hour)

	d.set("Refund window", "")
	d.Press("Fans can transfer")
	d.Press("Review changes…")
	d.See("Transfers Off", "No refund window")
	d.confirm("touts", "The show is corrected")
	s := overview(site, id).Show
	expect.Equal(t, "transfers, and a window", []bool{s.Transfers, !s.RefundsUntil.IsZero()}, []bool{false, false})

	d.Press("Fans can transfer")
	d.Press("Review changes…")
	d.confirm("no touts", "The show is corrected")
	s = overview(site, id).Show
	expect.Equal(t, "transfers close at the start, as the empty field says", s.TransfersUntil.Equal(s.StartsAt), true)
}

func TestACaseShowsHoldersAndEntriesAndARefundWarnsOfATicketUsedMeanwhile(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, buyer, friend := site.CreateShow(nil), site.Fan(), site.Fan()
	order := buyer.Buy(id, "C-1-1", "C-1-2")
	offer := nodetest.As[struct {
		ID string `json:"transfer_id"`
	}](buyer.Post("/tickets/"+order.Tickets[1].ID+"/transfer", nodetest.M{"email": friend.Email}).Want(201))
	friend.Post("/transfers/"+offer.ID+"/accept", nil).Want(200)
	d := openDesk(t, site, browser.Desktop, domain.Support, "support/"+id+"?order="+order.ID)
	d.Press("1 transfer")
	d.See("Seat 2 (C, row 1) Held by fan", "from the buyer to fan", "Accepted")

	d.Press("Refund…")
	d.See("€190.00 will be paid back", "The money goes to the buyer")
	site.Scanner(id).Scan(id, order.Tickets[0].Code, "North").Want(200)
	d.set("Reason", "taken ill")
	d.Type(kb.Enter)
	d.See("This ticket has been used: Section C, Row 1, Seat 1", "at the gate North", "confirm again")
	expect.Equal(t, "refunded before the warning was read", buyer.Order(order.ID).Refunded, 0)
	d.checkDevices("refund of a used ticket")
	d.Press("Go back")
	d.See("at the gate North. Still inside.")
	d.Press("1 transfer")
	d.checkDevices("holders", ".results")

	d.Wait(`document.querySelector(".ticket-fact a").click() ?? true`)
	d.See(friend.Email, "Other fans' orders", "Held by this fan")
	d.SeeNo("Refund…")
	d.checkDevices("a holder's case", ".results")
}

func TestAMessageIsCountedAndShownFirstThenSentOnceAndCanBeStopped(t *testing.T) {
	t.Parallel()
	site, post := mailingSite(t)
	id, fans := site.CreateShow(nil), site.Fans(12)
	for n, fan := range fans {
		fan.Buy(id, fmt.Sprint("C-", n/6+1, "-", n%6+1))
	}
	expect.Eventually(t, "the tickets are mailed", func() bool { return len(post.Messages()) == len(fans) })
	resume := post.Stall(func(string) bool { return true })
	d := openDesk(t, site, browser.Desktop, domain.Operator, "messages/"+id)
	d.See("Ticket holders (12)", "The waitlist (0)")
	write := func() {
		d.set("Subject", "Doors open at 18:00")
		d.set("Text", "Use the north gate.\n"+hostile)
		d.Press("Preview…")
		d.See("Write to 12 fans", "Use the north gate. "+hostile)
	}
	write()
	d.checkInert(t, "message preview")
	d.checkDevices("message preview")
	d.rewrite("/messages", `if (args[1].method === "POST") return window.fetch = real, Response.json({status: 500, code: "internal", detail: "the answer was lost"}, {status: 500})`)
	d.set("Reason", "roadworks")
	d.Type(kb.Enter)
	d.See("The answer was lost")
	d.confirm("roadworks", "Sent to 0 of 12 fans · 12 to go")
	d.seeValue("Subject", "")
	d.checkDevices("messages")
	sent := nodetest.As[staffapi.SentMessages](site.Admin.Get("/admin/events/" + id + "/messages").Want(200)).Messages
	if len(sent) != 1 || !strings.HasSuffix(sent[0].Text, hostile) {
		t.Errorf("two confirmations of one dialog sent %+v", sent)
	}

	d.Press("Stop…")
	d.confirm("the road is open", "The message is stopped")
	resume()
	d.See("stopped", "withdrawn")
	write()
	d.See("The same message was already sent")

	// A message is a line of the timeline that belongs to no order.
	d.Press("Go back")
	fans[0].Buy(id, "C-5-1")
	site.CatchUp()
	d.Go("/console#/support/" + id + "?fan=" + fans[0].FanID)
	d.See(fans[0].Email, "“Doors open at 18:00”", "Seat 1 (C, row 5)")
}
