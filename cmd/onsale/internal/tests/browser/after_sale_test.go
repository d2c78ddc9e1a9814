package browser_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const friendsAddress = "a.friend.with.a.long.name@students.example.com"

var offerLink = regexp.MustCompile(`/tickets\?transfer=\S+`)

func (h hall) offerTicket(ticketID, email string) string {
	return nodetest.As[fanapi.Transfer](h.fan.Post("/tickets/"+ticketID+"/transfer", nodetest.M{"email": email}).Want(http.StatusCreated)).ID
}

func TestATicketThatIsGivenAwayLeavesTheSenderAndOpensOfflineForTheFriend(t *testing.T) {
	t.Parallel()
	site, inbox := startWithInbox(t, "http://tickets.example.com") // the test opens only the link's path
	front, connection := unreliable(t, site)
	h := hall{site: site, fan: site.Fan(), show: site.CreateShow(pricedShow())}
	order := h.fan.Pay(h.fan.Post("/events/"+h.show+"/holds", nodetest.M{"seat_ids": []string{"C-1-1", "C-1-2"}, "seat_types": nodetest.M{"C-1-1": "child"}}).Order().ID, "sandbox_ok").Order()
	old, other := order.Tickets[0].Code, order.Tickets[1].Code
	site.CatchUp()
	h.Tab = browser.Open(t, front, browser.SmallPhone).SignIn(h.fan)
	h.Expect("net::ERR_")
	h.OnEveryPage(thumbScript)
	h.Go("/tickets")
	h.Press("Give this ticket to someone: Section C, Row 1, Seat 1")
	h.Use("Their e-mail address", friendsAddress)
	h.Check("address of a transfer")
	h.doubleTap(t, "Continue", "Is this address right? "+friendsAddress)
	h.checkBothSizes("confirming a transfer")
	h.doubleTap(t, "Yes, send the offer", "On offer to "+friendsAddress)
	h.Wait(`!document.querySelector("dialog")`)
	h.checkBothSizes("ticket on offer")

	paid := h
	paid.Tab = browser.Open(t, site, browser.Phone).SignIn(h.fan)
	paid.Go("/shows/" + h.show + "?order=" + order.ID)
	paid.See(old, "Add to calendar")

	link := offerLink.FindString(inbox.Wait(friendsAddress, 1).Text)
	friend := browser.Open(t, front, browser.SmallPhone)
	friend.Expect("status of 401")
	friend.Expect("net::ERR_")
	friend.Go(link)
	friend.See("signed in to accept a ticket")
	friend.SignIn(site.Fan()).Reload()
	friend.See("This offer is not for this account")
	friend.Check("offer to another address")
	friend.Press("Sign in with another address")
	friend.Use("E-mail address", friendsAddress+kb.Enter)
	friend.Use("8-digit code", shortCode.FindString(inbox.Wait(friendsAddress, 2).Text)+kb.Enter)
	friend.See(h.fan.Email+" offers you this ticket", "Child, under 14")
	friend.Check("offer of a ticket")
	friend.CheckLargeText("offer of a ticket")
	friend.Press("Accept the ticket")
	friend.See("is yours now", "1 ticket · given to you", savedHere)
	friend.SeeNo("€")
	friend.Check("ticket that was given")
	given := nodetest.As[fanapi.Tickets](h.fanWith(friendsAddress).Get("/tickets")).Tickets[0].Code
	calendar := browser.Eval[string](friend, `fetch(probe.named("Add to calendar")[0].href).then((answer) => answer.text())`)
	if !strings.Contains(calendar, "BEGIN:VEVENT") {
		t.Errorf("the calendar's link gave %q", calendar)
	}

	hurryPolls(h.Tab)
	h.See("You have given away 1 ticket", "Seat 1 went to "+friendsAddress)
	h.Wait(`!JSON.stringify(localStorage).includes(%s)`, old)
	h.Check("ticket that was given away")

	paid.seeSoon("You have given away 1 ticket")
	expect.Equal(t, "the codes on the screen that followed the payment", codesInSight(paid.Tab), []string{other})

	connection.Store(broken)
	for tab, code := range map[*browser.Tab]string{h.Tab: other, friend: given} {
		tab.Go("/tickets")
		tab.See("No connection to the box office")
		tab.Check("offline after a transfer") // which waits for the pictures
		expect.Equal(t, "the codes with no connection", codesInSight(tab), []string{code})
	}
	h.See("You have given away 1 ticket")
	friend.See("Child, under 14")
}

func TestAnOfferIsTakenBackOrDeclinedAndClosedTransfersSayWhy(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nil)
	h.Expect("status of 422")
	order := h.fan.Buy(h.show, "C-1-1", "C-1-2")
	first, second := h.offerTicket(order.Tickets[0].ID, friendsAddress), h.offerTicket(order.Tickets[1].ID, friendsAddress)
	h.site.CatchUp()
	h.Go("/tickets")
	h.Press("Take the offer back")
	h.Press("Yes, take it back")
	h.Press("Give this ticket to someone")
	h.Use("Their e-mail address", h.fan.Email+kb.Enter)
	h.Press("Yes, send the offer")
	h.See("That is your own address")
	h.Check("own address")
	h.Type(kb.Escape)
	h.Check("tickets to give")

	friend := browser.Open(t, h.site, browser.Desktop).SignIn(h.fanWith(friendsAddress))
	friend.Go("/tickets?transfer=" + first)
	friend.See("The sender has taken it back", "Row 1, Seat 2")
	friend.Check("offer that has ended")
	friend.Press("Decline")
	friend.Press("Yes, decline it")
	friend.See("You declined Section C, Row 1, Seat 2")
	friend.Go("/tickets?transfer=" + second)
	friend.See("You declined it")

	h.seeSoon("Your offer to " + friendsAddress + " was declined")
	h.correct(nodetest.M{"transfers_until": time.Now().Add(-time.Minute)})
	h.seeSoon("Transfers for this show closed")
	h.SeeNo("Give this ticket")
	h.correct(nodetest.M{"transfers": false})
	h.seeSoon("does not allow transfers")
}

func TestABuyerSeesTheAmountBeforeRefundingChosenTickets(t *testing.T) {
	t.Parallel()
	for _, device := range []browser.Device{browser.SmallPhone, browser.Desktop} {
		t.Run(device.Name, func(t *testing.T) {
			h := newHall(t, device, pricedShow())
			order := h.fan.Buy(h.show, "C-1-1", "C-1-2", "C-1-3")
			h.fanWith(friendsAddress).Post("/transfers/"+h.offerTicket(order.Tickets[2].ID, friendsAddress)+"/accept", nil).Want(http.StatusOK)
			h.site.CatchUp()
			h.OnEveryPage(thumbScript)
			h.Go("/tickets")
			h.See("2 tickets")
			h.SeeNo("Refund tickets")
			h.correct(nodetest.M{"refunds_until": time.Now().Add(time.Hour)})
			h.seeSoon("You can refund tickets of this order until")
			h.Press("Refund tickets")
			h.Press("Seat 2 · €106.00")
			h.See("You get back €106.00", "used or given away cannot be refunded")
			h.checkBothSizes("choosing a refund")

			// Goodwill comes off the next refund, and the open page has not heard of it.
			h.site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"amount": 1000, "reason": "a late start"}).Want(http.StatusCreated)
			h.doubleTap(t, "Continue", "Refund 1 ticket?")
			h.See("You get back €96.00", "The other €10.00 was refunded to you earlier")
			h.checkBothSizes("confirming a refund")
			h.doubleTap(t, "Yes, refund €96.00", "You gave back 1 ticket, for a refund of €96.00")
			h.Check("after a refund")
			expect.Equal(t, "the codes", codesInSight(h.Tab), []string{order.Tickets[0].Code})
			expect.Equal(t, "the refunds", h.fan.Order(order.ID).Refunded, 10600)
		})
	}
}
