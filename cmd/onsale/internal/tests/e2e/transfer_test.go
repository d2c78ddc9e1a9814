package e2e

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func ticketsHeldBy(fan *nodetest.Client) []fanapi.HeldTicket {
	return nodetest.As[fanapi.Tickets](fan.With("Accept", "application/json").Get("/tickets").Want(200)).Tickets
}

func transfersOf(fan *nodetest.Client) fanapi.Transfers {
	return nodetest.As[fanapi.Transfers](fan.Get("/transfers").Want(200))
}

func offerTo(from *nodetest.Client, ticketID, email string) nodetest.Answer {
	return from.Post("/tickets/"+ticketID+"/transfer", M{"email": email})
}

// transferPath wants an offer to have been made.
func transferPath(a nodetest.Answer) string {
	return "/transfers/" + nodetest.As[fanapi.Transfer](a.Want(201)).ID
}

func passTicket(from, to *nodetest.Client, ticketID string) fanapi.HeldTicket {
	return nodetest.As[fanapi.AcceptedTransfer](to.Post(transferPath(offerTo(from, ticketID, to.Email))+"/accept", nil).Want(200)).Ticket
}

func TestATicketPassesToTheFanWithTheAddressAndToNobodyElse(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, ann, eve := site.CreateShow(nil), site.Fan(), site.Fan()
		eve.Buy(id, "C-5-1")
		order := ann.Buy(id, "C-1-1", "C-1-2")
		old := order.Tickets[0]
		expect.Equal(t, "the code, just after buying", ticketsHeldBy(ann)[0].Code, old.Code)
		offerTo(ann, old.ID, "nobody").Refused(422, "invalid_request")
		offerTo(ann, old.ID, strings.ToUpper(ann.Email)).Refused(422, "own_address")
		offerTo(eve, old.ID, "bob@example.com").Refused(404, "not_found")

		taps := atOnce(2, func(i int) nodetest.Answer {
			return offerTo(ann.On([]*nodetest.Site{site, other}[i]), old.ID, "Bob+gig@example.com")
		})
		path := transferPath(taps[0])
		expect.Equal(t, "a double tap's other offer", transferPath(taps[1]), path)
		offerTo(ann, old.ID, eve.Email).Refused(409, "transfer_open")
		mine := ticketsHeldBy(ann)[0]
		expect.Equal(t, "the ticket on offer", []any{mine.Code, mine.Transfer.Email, mine.Transferable}, []any{old.Code, "Bob+gig@example.com", false})
		for _, fan := range []*nodetest.Client{ann, eve} {
			fan.Post(path+"/accept", nil).Refused(404, "not_found")
		}
		eve.Delete(path).Refused(404, "not_found")

		bob := fanAt(t, site, "bob@example.com")
		in := transfersOf(bob).Incoming[0]
		expect.Equal(t, "the offer as bob sees it", []any{in.Email, in.State, in.Number, in.Show.Name}, []any{ann.Email, show.OnOffer, "1", "The Tour"})
		bob.Get(old.QR).Refused(404, "not_found")
		taps = atOnce(2, func(i int) nodetest.Answer { return bob.On([]*nodetest.Site{site, other}[i]).Post(path+"/accept", nil) })
		got := nodetest.As[fanapi.AcceptedTransfer](taps[0].Want(200)).Ticket
		expect.Equal(t, "a double tap's other answer", string(taps[1].Want(200).Body), string(taps[0].Body))
		expect.Equal(t, "bob's tickets", ticketsHeldBy(bob.On(other)), []fanapi.HeldTicket{got})
		expect.Equal(t, "its seat and order", []string{got.SeatID, got.OrderID}, []string{"C-1-1", ""})
		expect.Equal(t, "ann's tickets", len(ticketsHeldBy(ann)), 1)
		expect.Equal(t, "the seats that she gave away", ann.Order(order.ID).GivenAway, []string{"C-1-1"})
		bob.Get(got.QR).Want(200)
		bob.Get("/orders/"+order.ID).Refused(404, "not_found")
		bob.Get("/orders/" + order.ID + "/receipt").Want(404)
		ann.Delete(path).Refused(409, "transfer_ended")

		declined := transferPath(offerTo(bob, got.ID, eve.Email))
		eve.Delete(declined).Want(204)
		eve.Post(declined+"/accept", nil).Refused(409, "transfer_ended")
		late := transferPath(offerTo(bob, got.ID, eve.Email))
		expect.Equal(t, "the old code at the door", string(site.Admin.Scan(id, old.Code, "North").Scanned().Result), "void")
		expect.Equal(t, "the new one", string(site.Admin.Scan(id, got.Code, "North").Scanned().Result), "admitted")
		eve.Post(late+"/accept", nil).Refused(409, "ticket_used")
		bob.Delete(late).Want(204)
		offerTo(bob, got.ID, eve.Email).Refused(409, "ticket_used")
		expect.Equal(t, "the seat's history", history(site, id, "C-1-1")[3:7], []string{"TransferOffered", "TransferAccepted", "TransferOffered", "TransferEnded"})
		expect.Equal(t, "the tickets in ann's list of orders", nodetest.As[fanapi.Orders](ann.Get("/orders")).Orders[0].TicketIDs, []string{order.Tickets[1].ID})

		restarted := nodetest.Start(t, c)
		expect.Equal(t, "bob's ticket on a new node is used", ticketsHeldBy(bob.On(restarted))[0].Used, true)
	})
}

func TestASenderNeverSeesTheNewCode(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	id, ann, bob := site.CreateShow(nil), site.Fan(), site.Fan()
	resume := post.Stall(func(to string) bool { return to == ann.Email }) // her first mail is still unsent when bob accepts
	order := ann.Buy(id, "C-1-1", "C-1-2")
	path, secrets, pictures := "/admin/orders/"+order.ID, []string{}, [][]byte{}
	var seen bytes.Buffer
	look := func() {
		held := ticketsHeldBy(bob)[0]
		secrets, pictures = append(secrets, held.Code[strings.LastIndexByte(held.Code, ':'):]), append(pictures, bob.Get(held.QR).Want(200).Body)
		expect.Eventually(t, "bob is mailed his code", func() bool {
			for _, m := range post.Messages() {
				if m.To == bob.Email && strings.Contains(m.Text, held.Code) {
					return true
				}
			}
			return false
		})
		site.CatchUp()
		ann.Get(held.QR).Refused(404, "not_found")
		ann.Post("/transfers/"+order.ID+".x1/accept", nil).Refused(404, "not_found")
		offerTo(ann, held.ID, "ann2@example.com").Refused(404, "not_found")
		seen.Write(ann.Pay(order.ID, "sandbox_ok").Body)
		for _, page := range []string{"/orders", "/orders/" + order.ID, "/orders/" + order.ID + "/receipt", "/tickets", "/transfers"} {
			seen.Write(ann.Get(page).Want(200).Body)
		}
		for _, page := range []string{path, "/admin/exports/events?show=" + id, "/admin/exports/orders?show=" + id, "/admin/exports/tickets?show=" + id, "/admin/exports/buyers?show=" + id} {
			seen.Write(site.Admin.Get(page).Want(200).Body)
		}
	}
	passTicket(ann, bob, order.Tickets[0].ID)
	look()
	resume()
	site.Admin.Post(path+"/move", M{"from": order.SeatIDs, "to": []string{"C-2-1", "C-2-2"}, "reason": "a pillar"}).Want(200)
	look()
	post.Wait(ann.Email, 3) // her tickets, the acceptance, the move
	site.Admin.Post(path+"/reissue", M{"reason": "a leak"}).Want(200)
	look()
	site.Admin.Post(path+"/resend", nil).Want(204)
	site.Admin.Patch("/admin/events/"+id, M{"starts_at": time.Now().AddDate(0, 2, 0)}).Want(200)
	post.Wait(ann.Email, 6)

	for _, m := range post.Messages() {
		if m.To != ann.Email {
			continue
		}
		seen.WriteString(m.Text + m.HTML)
		for _, image := range m.Images {
			seen.Write(image)
		}
	}
	wantText(t, seen.String(), ticketsHeldBy(ann)[0].Code, string(ann.Get(ticketsHeldBy(ann)[0].QR).Body))
	for n := range secrets {
		expect.Equal(t, "the sender has seen a code, or its picture", []bool{strings.Contains(seen.String(), secrets[n]), bytes.Contains(seen.Bytes(), pictures[n])}, []bool{false, false})
	}
}

func TestAnOfferTellsNothingOfAnAccountOrABan(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, ann, known, bot := site.CreateShow(nil), site.Fan(), fanAt(t, site, "known@example.com"), fanAt(t, site, "bot@example.com")
	ban(site, M{"fan_ids": []string{bot.FanID}})
	tickets := ann.Buy(id, "C-1-1", "C-1-2", "C-1-3", "C-1-4").Tickets
	var paths []string
	for n, typed := range []string{"NEW@example.com", "KNOWN@example.com", "BOT@example.com"} {
		paths = append(paths, transferPath(offerTo(ann, tickets[n].ID, typed)))
		out := transfersOf(ann).Outgoing[0]
		expect.Equal(t, "the offer to "+typed, []any{out.Email, out.State, out.Closed}, []any{typed, show.OnOffer, false})
	}
	bot.Post(paths[2]+"/accept", nil).Refused(403, "banned")

	ban(site, M{"fan_ids": []string{ann.FanID}})
	offerTo(ann, tickets[3].ID, known.Email).Refused(403, "banned")
	known.Post(paths[1]+"/accept", nil).Refused(409, "transfer_ended")
	expect.Equal(t, "a banned sender's offer is closed", transfersOf(known).Incoming[0].Closed, true)
}

func TestTheOfferOfAUsedTicketIsClosedAndACancellationIsNamedAsSuch(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, ann, bob := site.CreateShow(nil), site.Fan(), site.Fan()
	ticket := ann.Buy(id, "C-1-1").Tickets[0]
	path := transferPath(offerTo(ann, ticket.ID, bob.Email))
	expect.Equal(t, "closed before the scan", transfersOf(bob).Incoming[0].Closed, false)
	site.Scanner(id).Scan(id, ticket.Code, "North").Want(200)
	expect.Equal(t, "closed after it", transfersOf(bob).Incoming[0].Closed, true)
	site.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "illness"}).Want(202)
	bob.Post(path+"/accept", nil).Refused(409, "show_cancelled")
}

func TestTheOperatorSwitchesTransfersOffOrClosesThem(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, ann, bob := site.CreateShow(M{"transfers": false}), site.Fan(), site.Fan()
	public := func() web.Show { return nodetest.As[web.Show](site.Public.Get("/events/" + id).Want(200)) }
	ticket := ann.Buy(id, "C-1-1").Tickets[0]
	expect.Equal(t, "the public show", public().AfterSale, web.AfterSale{})
	expect.Equal(t, "why it cannot be offered", ticketsHeldBy(ann)[0].WhyNot, show.TransfersClosed)
	offerTo(ann, ticket.ID, "refused@example.com").Refused(409, "transfers_closed")
	expect.Equal(t, "a refused offer has stored the address", strings.Contains(string(site.Admin.Post("/admin/search", M{"query": "refused@example.com"}).Body), "case"), false)

	site.Admin.Patch("/admin/events/"+id, M{"transfers": true}).Want(200)
	expect.Equal(t, "when transfers close", public().TransfersUntil, public().StartsAt)
	path := transferPath(offerTo(ann, ticket.ID, bob.Email))
	site.Admin.Patch("/admin/events/"+id, M{"transfers_until": time.Now().Add(-time.Minute)}).Want(200)
	expect.Equal(t, "the offer is marked as closed", transfersOf(bob).Incoming[0].Closed, true)
	bob.Post(path+"/accept", nil).Refused(409, "transfers_closed")
}

func TestAFanWithNothingCausesNoQueryAndABrowserGetsThePage(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	queries := nodetest.CountQueries(t, &c)
	site := nodetest.Start(t, c)
	id, ann, eve := site.CreateShow(nil), site.Fan(), site.Fan()
	path := transferPath(offerTo(ann, ann.Buy(id, "C-1-1").Tickets[0].ID, "bob@example.com"))
	queries.Without(func() {
		expect.Equal(t, "the lists", string(eve.Get("/tickets").Want(200).Body)+string(eve.Get("/transfers").Want(200).Body), "{\"tickets\":[]}\n{\"incoming\":[],\"outgoing\":[]}\n")
		eve.Post(path+"/accept", nil).Refused(404, "not_found")
	})
	site.Public.With("Accept", "application/json").Get("/tickets").Refused(401, "unauthenticated")
	for _, visitor := range []*nodetest.Client{site.Public, ann.With("Accept", "text/html,*/*")} {
		wantText(t, visitor.Get("/tickets").Want(200).Header.Get("Content-Type"), "text/html")
	}
}

func TestADemoFanPassesOnAndGetsBackWhatTheyBoughtAsAGuest(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.Demo = true
	site := nodetest.Start(t, c)
	id, bob := site.CreateShow(M{"refunds_until": time.Now().Add(time.Hour)}), site.Fan()
	fanAt(t, site, "ann@example.com") // so the guest's id does not become the account's
	browser := func(a nodetest.Answer) *nodetest.Client {
		cookie, err := http.ParseSetCookie(a.Want(200).Header.Get("Set-Cookie"))
		expect.OK(t, err)
		return site.Public.With("Cookie", cookie.Name+"="+cookie.Value)
	}
	guest := browser(site.Public.Get("/"))
	order := guest.Buy(id, "C-1-1")
	code := nodetest.As[fanapi.CodeSent](guest.Post("/auth/codes", M{"email": "ann@example.com"}).Want(202)).Code
	ann := browser(guest.Post("/auth/sessions", M{"email": "ann@example.com", "code": code}))
	ann.Email = "ann@example.com"

	offerTo(ann, order.Tickets[0].ID, ann.Email).Refused(422, "own_address")
	back := passTicket(bob, ann, passTicket(ann, bob, order.Tickets[0].ID).ID)
	expect.Equal(t, "the order's ticket", ann.Order(order.ID).Tickets[0].Code, back.Code)
	ann.Post("/orders/"+order.ID+"/refund", nil).Want(201)
}
