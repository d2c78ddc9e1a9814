package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/google/uuid"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/messaging"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func withMail(t *testing.T, c node.Config) (node.Config, *mailtest.Server) {
	t.Helper()
	post := mailtest.Start(t, mailtest.Options{})
	c.SMTPURL, c.MailFrom, c.PublicURL = post.URL, "Box office <tickets@example.com>", "https://tickets.example.com"
	return c, post
}

func TestAFanIsMailedTicketsMovesAndRefunds(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		const hostile = "<b>Tour</b>\r\nBcc: all@example.com"
		id := site.CreateShow(M{"name": hostile, "starts_at": "2100-06-01T17:00:00Z"})
		const typed = "Fan+Gigs@Example.com"
		fan := site.Public.As(nodetest.As[staffapi.FanTokens](site.Admin.Post("/admin/fans/tokens", M{"emails": []string{" " + typed}})).Fans[0].Token)
		order := fan.Buy(id, "C-1-1", "C-1-2")

		tickets := post.Wait(typed, 1)
		for _, part := range []string{tickets.Text, tickets.HTML} {
			wantText(t, part, order.Tickets[0].Code, order.Tickets[1].Code, "C, row 1, seat 2", "€95.00", "TEST", "1 June 2100, 20:00 EEST")
		}
		wantText(t, tickets.HTML, "&lt;b&gt;Tour", `src="cid:ticket-2.png"`, "https://tickets.example.com/tickets")
		expect.Equal(t, "subject and Bcc", tickets.Subject+tickets.Header.Get("Bcc"), "Your tickets: <b>Tour</b> Bcc: all@example.com")
		if _, err := png.Decode(bytes.NewReader(tickets.Images["ticket-2.png"])); err != nil {
			t.Error(err)
		}
		expect.Equal(t, "the mail's QR code", tickets.Images["ticket-1.png"], fan.Get(order.Tickets[0].QR).Body)

		path := "/admin/orders/" + order.ID
		site.Admin.Post(path+"/move", M{"from": []string{"C-1-1"}, "to": []string{"C-2-1"}, "reason": "a pillar"}).Want(200)
		wantText(t, post.Wait(typed, 2).Text, "moved", "C, row 2, seat 1")
		site.Admin.Post(path+"/refunds", M{"seat_ids": []string{"C-1-2"}, "reason": "a private matter"}).Want(201)
		refund := post.Wait(typed, 3)
		wantText(t, refund.Text, "€95.00 is on its way", "no longer admit", "C, row 1, seat 2")
		expect.Equal(t, "staff's reason is in the mail", strings.Contains(refund.Text+refund.HTML, "private"), false)

		awaitShow(t, id, other)
		other.Admin.With("Idempotency-Key", "k").Post(path+"/resend", nil).Want(204)
		site.Admin.With("Idempotency-Key", "k").Post(path+"/resend", nil).Want(204)
		expect.Equal(t, "tickets in the resent mail", len(post.Wait(typed, 4).Images), 1)
		expect.Equal(t, "the id of its repeat", post.Wait(typed, 5).Header.Get("Message-ID"), post.Wait(typed, 4).Header.Get("Message-ID"))
		nodetest.MustRun(t, c, "rebuild")
		last := site.Fan()
		last.Buy(id, "C-5-1")
		post.Wait(last.Email, 1)
		expect.Equal(t, "mails from two nodes, after a rebuild", len(post.Messages()), 6)
	})
}

func TestSwitchingMailOnSendsNoOldMail(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		before := nodetest.Start(t, c)
		id, fans := before.CreateShow(nil), before.Fans(2)
		old := fans[0].Buy(id, "C-1-1")
		before.Admin.Post("/admin/orders/"+old.ID+"/resend", nil).Refused(409, "mail_not_set_up")
		before.Stop()

		c, post := withMail(t, c)
		fans[1].On(nodetest.Start(t, c)).Buy(id, "C-1-2")
		post.Wait(fans[1].Email, 1)
		expect.Equal(t, "mails", len(post.Messages()), 1)
	})
}

func TestAMailThatKeepsFailingIsParkedAndBlocksNobody(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(nil), site.Fans(2)
		post.Refuse(fans[0].Email, 550)
		stuck := fans[0].Buy(id, "C-1-1")
		fans[1].Buy(id, "C-1-2")
		post.Wait(fans[1].Email, 1)

		var jobs []staffapi.Job
		parked := func(n int) func() bool {
			return func() bool {
				jobs = nodetest.As[staffapi.Jobs](site.Admin.Get("/admin/jobs").Want(200)).Jobs
				return len(jobs) == n
			}
		}
		expect.Eventually(t, "the job is parked", parked(1))
		expect.Equal(t, "its order, and that it has bounced", []any{jobs[0].OrderID, jobs[0].Bounced}, []any{stuck.ID, true})
		expect.Equal(t, "its error names the address", strings.Contains(jobs[0].Error, fans[0].Email), false)
		site.Admin.Post("/admin/orders/"+stuck.ID+"/resend", nil).Refused(409, "no_address")

		post.Refuse(fans[0].Email, 0)
		site.Admin.Post("/admin/jobs/retry", M{"id": jobs[0].ID}).Want(202)
		wantText(t, post.Wait(fans[0].Email, 1).Text, stuck.Tickets[0].Code)
		expect.Eventually(t, "the job has left the list", parked(0))
	})
}

func TestARelaysOwnRefusalIsRetriedAndNotBlamedOnTheFan(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	id, fan := site.CreateShow(nil), site.Fan()
	post.RefuseWith(fan.Email, 554, [3]int{5, 7, 1})
	site.Public.Post("/auth/codes", M{"email": fan.Email}).Refused(503, "unavailable")
	fan.Buy(id, "C-1-1")
	var jobs []staffapi.Job
	expect.Eventually(t, "the mail is parked", func() bool {
		jobs = nodetest.As[staffapi.Jobs](site.Admin.Get("/admin/jobs").Want(200)).Jobs
		return len(jobs) == 1
	})
	expect.Equal(t, "it has bounced, and will be retried", []bool{jobs[0].Bounced, jobs[0].RetryAt != nil}, []bool{false, true})
	wantText(t, jobs[0].Error, "554 5.7.1")
}

func TestAnUnreadableShowStopsNoOtherShowsReactions(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	n, err := node.Start(t.Context(), c) // not nodetest.Start, whose audit would find the damage
	expect.OK(t, err)
	site := nodetest.At(t, n.URL)
	site.Node = n
	defer site.Stop()
	id, fans := roomShow(site, M{"challenge": false, "capacity": 1}, nil), site.Fans(2)

	var head domain.Head
	expect.OK(t, n.Log.Write(t.Context(), "show-broken", head, func(turn domain.Turn) (a domain.Append, _ error) {
		for range 2 * messaging.DefaultInFlight {
			r := domain.Record{
				Stream: "show-broken", ID: uuid.New(), Type: "TicketsIssued.v2", Data: []byte(`{"order_id": 7}`), Meta: []byte(`{}`), At: turn.Now,
			}.After(head)
			a.Records, head = append(a.Records, r), r.Head()
		}
		return a, nil
	}))
	fans[0].Enter(id).Buy(id, "C-1-1")
	post.Wait(fans[0].Email, 1)
	fans[1].Enter(id) // in the slot that the sale has freed
}

func TestAFanWhoseMoneyCameLateIsInvitedBackOnlyToFreeSeats(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	id := site.CreateShow(nil)
	for seat, taken := range map[string]bool{"C-1-1": false, "C-2-1": true} {
		fan, rival := site.Fan(), site.Fan()
		order := fan.MustHold(id, seat)
		// Holding the sandbox's ledger keeps the payment in flight until the order is cancelled.
		ledger, err := site.Node.Pool.Begin(t.Context())
		if err == nil {
			_, err = ledger.Exec(t.Context(), `INSERT INTO sandbox.charges (key, reference, state, amount, currency) VALUES ($1, $1, 'succeeded', 9500, 'EUR')`, order.ID+".p1")
		}
		if err != nil {
			t.Fatal(err)
		}
		paid := make(chan nodetest.Answer, 1)
		go func() { paid <- fan.Pay(order.ID, "sandbox_ok") }()
		expect.Eventually(t, "the order is paying", func() bool { return fan.Order(order.ID).Status == "paying" })
		site.Admin.Post("/admin/orders/"+order.ID+"/cancel", M{"reason": "asked"}).Want(200)
		if taken {
			rival.MustHold(id, seat)
		}
		if err := ledger.Commit(t.Context()); err != nil {
			t.Fatal(err)
		}
		(<-paid).Refused(410, "hold_ended")

		letter := post.Wait(fan.Email, 1).Text
		wantText(t, letter, "lost its seats", "€95.00")
		expect.Equal(t, "an invitation to "+seat, strings.Contains(letter, "/shows/"+id+"?seats="+seat), !taken)
		expect.Eventually(t, "the refund is paid", func() bool { return fan.Order(order.ID).Owed == 0 })
	}
}

func TestAnOfferFromTheWaitlistIsAnnouncedByMail(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site := nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"id": "waitlist" + nodetest.ShowBody(nil)["id"].(string), "plan": nodetest.Plan(1, 2)}), site.Fans(2)
		held := fans[0].MustHold(id, "C-1-1", "C-1-2")
		fans[1].Post("/events/"+id+"/waitlist", M{"quantity": 2}).Want(201)
		fans[0].Delete("/orders/" + held.ID).Want(204)

		offer := nodetest.As[fanapi.Waiting](fans[1].Get("/events/" + id + "/waitlist").Want(200)).Offer
		wantText(t, post.Wait(fans[1].Email, 1).Text, "€190.00", "C, row 1, seat 2", "https://tickets.example.com/shows/"+id+"?order="+offer.ID)
		expect.Equal(t, "mails", len(post.Messages()), 1)
	})
}
