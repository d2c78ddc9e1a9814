package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/mail"
	"onsale/adapters/mail/mailtest"
	"onsale/adapters/messaging"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
)

// subjectsByFan lists what each address has been sent, in order, but for the first mail about an order, and offers.
func subjectsByFan(post *mailtest.Server) map[string][]string {
	subjects := map[string][]string{}
	for _, m := range post.Messages() {
		if heading, _, _ := strings.Cut(m.Subject, ":"); !slices.Contains([]string{"Your tickets", "Your order", "Seats for you"}, heading) {
			subjects[m.To] = append(subjects[m.To], heading)
		}
	}
	return subjects
}

// awaitJobs waits until the number of jobs that are queued or parked meets a condition.
func awaitJobs(t *testing.T, site *nodetest.Site, what, condition string) {
	t.Helper()
	expect.Eventually(t, what, func() (holds bool) {
		expect.OK(t, site.Node.Pool.QueryRow(t.Context(), `SELECT coalesce(`+condition+`, false) FROM parked_jobs`).Scan(&holds))
		return holds
	})
}

// sellToMany sells a seat to each of n fans, in a show of its own.
func sellToMany(site *nodetest.Site, n int) (showID string, fans []*nodetest.Client) {
	showID, fans = site.CreateShow(M{"plan": nodetest.Plan(1, n+1), "prices": M{"Gold": 0}, "venue": "Old Hall"}), site.Fans(n)
	atOnce(n, func(i int) nodetest.Answer {
		return fans[i].Pay(fans[i].MustHold(showID, fmt.Sprint("C-1-", i+1)).ID, "sandbox_ok").Want(200)
	})
	return showID, fans
}

func TestTicketHoldersGetANewDateWithTheirLiveTickets(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, _ := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := site.CreateShow(M{"starts_at": "2100-06-01T17:00:00Z", "venue": "Old Hall"}), site.Fans(3)
		holder, refunded, unpaid := fans[0], fans[1], fans[2]
		order := holder.Buy(id, "C-1-1", "C-1-2")
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-2"}, "reason": "asked"}).Want(201)
		site.Admin.Post("/admin/orders/"+refunded.Buy(id, "C-2-1").ID+"/refunds", M{"reason": "asked"}).Want(201)
		unpaid.MustHold(id, "C-3-1")

		site.Admin.Patch("/admin/events/"+id, M{"name": "The Tour, renamed"}).Want(200)
		site.Admin.Patch("/admin/events/"+id, M{"starts_at": "2100-07-02T17:00:00Z"}).Want(200)
		expect.Eventually(t, "the holder is told", func() bool { return slices.Contains(subjectsByFan(post)[holder.Email], "New date") })
		awaitJobs(t, site, "all is sent", "count(*) = 0")
		expect.Equal(t, "who was told what", subjectsByFan(post), map[string][]string{holder.Email: {"Your refund", "New date"}, refunded.Email: {"Your refund"}})
		news := post.Messages()[len(post.Messages())-1]
		wantText(t, news.Text, "Now: Friday 2 July 2100, 20:00 EEST, Old Hall", "Before: Tuesday 1 June 2100", order.Tickets[0].Code)
		expect.Equal(t, "the tickets in the mail", len(news.Images), 1)
	})
}

func TestOfTwoQuickChangesTheNewerIsLastAndNeitherHoldsUpOtherMail(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	c.MailRate = mail.MaxRate
	queries := nodetest.CountQueries(t, &c)
	site := nodetest.Start(t, c)
	const holders = messaging.JobBatch + 20
	id, fans := sellToMany(site, holders)
	expect.Eventually(t, "all have their tickets", func() bool { return len(post.Messages()) == holders })

	resume := post.Stall(func(recipient string) bool { return strings.HasPrefix(recipient, "fan-") })
	site.Admin.Patch("/admin/events/"+id, M{"starts_at": "2100-07-02T17:00:00Z"}).Want(200)
	expect.Eventually(t, "the first change is being sent", func() bool { return post.Stalled() == 16 })
	site.Admin.Patch("/admin/events/"+id, M{"venue": "New Hall"}).Want(200)
	awaitJobs(t, site, "the second is queued", fmt.Sprintf("min(version) = %d", len(streamOf(t, site, "show-"+id))))

	late := mailSite{site, post}.signIn("late@example.com", "late@example.com")
	late.Buy(id, fmt.Sprint("C-1-", holders+1))
	wantText(t, post.Wait("late@example.com", 2).Text, "Here are your tickets", "New Hall")

	turns := 0
	for statement, n := range queries.During(func() { resume(); awaitJobs(t, site, "all is sent", "count(*) = 0") }) {
		if strings.Contains(statement, "FROM events") && strings.Contains(statement, "stream = $1") {
			turns += n
		}
	}
	if turns == 0 || turns > holders/2 {
		t.Errorf("the show's stream was read %d times for %d mails", turns, holders)
	}
	subjects := subjectsByFan(post)
	for _, fan := range fans {
		got := subjects[fan.Email]
		if len(got) == 0 || len(got) > 2 || got[len(got)-1] != "New date and venue" {
			t.Fatalf("a fan was sent %q", got)
		}
	}
}

func TestNewsSurvivesACrashInTheMiddle(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	server := nodetest.Serve(t, c, "--smtp-url", c.SMTPURL, "--mail-from", c.MailFrom, "--mail-rate", "1000")
	const holders = 30
	id, fans := sellToMany(server.Site, holders)
	expect.Eventually(t, "all have their tickets", func() bool { return len(post.Messages()) == holders })

	resume := post.Stall(func(recipient string) bool {
		return slices.ContainsFunc(fans[:10], func(fan *nodetest.Client) bool { return fan.Email == recipient })
	})
	server.Admin.Patch("/admin/events/"+id, M{"venue": "New Hall"}).Want(200)
	withoutMail := c
	withoutMail.SMTPURL = ""
	onlooker := nodetest.Start(t, withoutMail)
	end, err := onlooker.Node.Log.End(t.Context())
	expect.OK(t, err)
	awaitJobs(t, onlooker, "the others are told", fmt.Sprintf("count(*) = 10 AND (SELECT cursor FROM reactions WHERE name = 'mail-changes') = '%s'", end))
	server.Kill()
	resume()

	site := nodetest.Start(t, c)
	execute(t, site, `UPDATE reactions SET lease_until = now()`) // as it is within 5 s
	awaitJobs(t, site, "all is sent", "count(*) = 0")
	subjects := subjectsByFan(post)
	for _, fan := range fans {
		expect.Equal(t, "a fan's mails", subjects[fan.Email], []string{"New venue"})
	}
}

func TestACancellationIsMailedOnceToEachFanAndLastToTheLine(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, _ := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := roomShow(site, M{"challenge": false}, M{"plan": nodetest.Plan(1, 3)}), site.Fans(6)
		buyer, offered, waiting, buyerWaiting, inLine, gone := fans[0], fans[1], fans[2], fans[3], fans[4], fans[5]
		buyer.Enter(id).Buy(id, "C-1-1")
		buyerWaiting.Enter(id).Buy(id, "C-1-2")
		last := gone.Enter(id)
		for _, fan := range []*nodetest.Client{offered, waiting, inLine} {
			fan.MustJoin(id)
		}
		returned := last.Buy(id, "C-1-3")
		for _, fan := range []*nodetest.Client{offered, waiting, buyerWaiting} {
			fan.Post("/events/"+id+"/waitlist", M{"quantity": 1}).Want(201)
		}
		site.Admin.Post("/admin/orders/"+returned.ID+"/refunds", M{"reason": "asked"}).Want(201)
		expect.Equal(t, "an offer is open", nodetest.As[fanapi.Waiting](offered.Get("/events/"+id+"/waitlist").Want(200)).Offer != nil, true)
		expect.Eventually(t, "the buyers have left the line", func() bool {
			return len(slices.DeleteFunc(streamOf(t, site, "line-"+id), func(r domain.Record) bool { return r.Type != (*line.SlotFreed)(nil).EventType() })) == 3
		})
		post.Wait(offered.Email, 1)
		site.Admin.Post("/admin/events/"+id+"/coupons", M{"code": "EARLY", "percent_off": 10, "max_redemptions": 1}).Want(201)
		offered.Post("/events/"+id+"/holds", M{"seat_ids": returned.SeatIDs, "coupon": "EARLY"}).Want(201) // which replaces the offer's order

		site.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "illness"}).Want(202)
		wantText(t, post.Wait(inLine.Email, 1).Text, "has been cancelled", "a place in its line")
		awaitJobs(t, site, "all is sent", "count(*) = 0")
		told := []string{"Cancelled"}
		expect.Equal(t, "who was told what", subjectsByFan(post), map[string][]string{
			buyer.Email: told, buyerWaiting.Email: told, offered.Email: told, waiting.Email: told, inLine.Email: told, gone.Email: {"Your refund"},
		})
		expect.Equal(t, "the last to be told", post.Messages()[len(post.Messages())-1].To, inLine.Email)
		wantText(t, post.Wait(waiting.Email, 1).Text, "so has the waitlist")
	})
}
