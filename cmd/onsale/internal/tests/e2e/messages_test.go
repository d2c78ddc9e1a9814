package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/mail"
	"onsale/adapters/mail/broadcast"
	"onsale/adapters/mail/mailtest"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func messagesOf(showID string) string { return "/admin/events/" + showID + "/messages" }

func messageTo(groups ...string) M {
	return M{"subject": "Doors", "text": "Doors open at six.", "to": groups, "reason": "a late soundcheck"}
}

func changed(body, changes M) M {
	body = maps.Clone(body)
	maps.Copy(body, changes)
	return body
}

// sendMessage returns the path of the message.
func sendMessage(admin *nodetest.Client, showID string, body M) string {
	return messagesOf(showID) + "/" + nodetest.As[staffapi.SentMessage](admin.Post(messagesOf(showID), body).Want(202)).ID
}

type progress struct {
	State                                      broadcast.State
	Queued, Sent, Failed, NoAddress, Withdrawn int
}

func progressOf(a nodetest.Answer) progress {
	m := nodetest.As[staffapi.SentMessage](a.Want(200))
	return progress{m.State, m.Queued, m.Sent, m.Failed, m.NoAddress, m.Withdrawn}
}

func awaitProgress(t *testing.T, site *nodetest.Site, path string, want progress) {
	t.Helper()
	expect.Eventually(t, fmt.Sprintf("the message is at %+v", want), func() bool { return progressOf(site.Admin.Get(path)) == want })
}

// toldOfDoors returns the mails of messageTo, by address.
func toldOfDoors(post *mailtest.Server) map[string][]mailtest.Message {
	told := map[string][]mailtest.Message{}
	for _, m := range post.Messages() {
		if strings.HasPrefix(m.Subject, "Doors") {
			told[m.To] = append(told[m.To], m)
		}
	}
	return told
}

// lineOfFans makes a show with a line that nobody has left.
func lineOfFans(site *nodetest.Site, n int) (showID string, fans []*nodetest.Client) {
	showID, fans = roomShow(site, M{"challenge": false}, M{"onsale_at": time.Now().Add(time.Hour)}), site.Fans(n)
	atOnce(n, func(i int) nodetest.Answer { return fans[i].Join(showID).Want(200) })
	return showID, fans
}

func timelineOf(site *nodetest.Site, query string) (text string) {
	for _, line := range nodetest.As[staffapi.Found](site.Admin.Post("/admin/search", M{"query": query}).Want(200)).Case.Lines {
		text += line.Text + "\n"
	}
	return text
}

func TestAMessageReachesEachFanOfItsGroupsOnceAsPreviewed(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id := roomShow(site, M{"challenge": false}, M{"name": "Tour", "plan": nodetest.Plan(1, 3), "presales": []M{{
			"id": "club", "name": "Club", "opens_at": time.Now().Add(time.Hour), "closes_at": time.Now().Add(2 * time.Hour),
			"allocations": []string{"general"}, "room": M{"challenge": false},
		}}})
		fans, members := site.Fans(6), site.PresaleFans(id, "club", 2)
		holder, holderWaiting, refunded, offered, waiting, inLine := fans[0], fans[1], fans[2], fans[3], fans[4], fans[5]
		order := holder.Enter(id).Buy(id, "C-1-1")
		holderWaiting.Enter(id).Buy(id, "C-1-2")
		last := refunded.Enter(id)
		for _, fan := range []*nodetest.Client{members[0], members[1], members[1].In(""), offered, waiting, inLine} {
			fan.MustJoin(id)
		}
		returned := last.Buy(id, "C-1-3")
		for _, fan := range []*nodetest.Client{offered, waiting, holderWaiting} {
			fan.Post("/events/"+id+"/waitlist", M{"quantity": 1}).Want(201)
		}
		site.Admin.Post("/admin/orders/"+returned.ID+"/refunds", M{"reason": "asked"}).Want(201)
		awaitShow(t, id, other)

		body, previews := messageTo("line", "holders", "waitlist", "line"), [2]staffapi.MessagePreview{}
		expect.Eventually(t, "on both nodes, the buyers have left the line", func() bool {
			for i, s := range []*nodetest.Site{site, other} {
				previews[i] = nodetest.As[staffapi.MessagePreview](s.Admin.Post(messagesOf(id)+"/preview", body).Want(200))
			}
			return previews[0].Line == 5 && previews[1].Line == 5
		})
		p := previews[1]
		expect.Equal(t, "holders, the waitlist and all", []int{p.Holders, p.Waitlist, p.Recipients}, []int{2, 3, 7})

		for _, a := range atOnce(6, func(i int) nodetest.Answer {
			return []*nodetest.Site{site, other}[i%2].Admin.With("Idempotency-Key", "k").Post(messagesOf(id), body)
		}) {
			a.Want(202)
		}
		path := sendMessage(site.Admin, id, body) // a second tap, with no key
		site.Admin.With("Idempotency-Key", "k").Post(messagesOf(id), messageTo("line")).Refused(422, "idempotency_key_reused")
		awaitProgress(t, other, path, progress{State: broadcast.Done, Sent: 7})
		expect.Equal(t, "the show's messages", len(nodetest.As[staffapi.SentMessages](other.Admin.Get(messagesOf(id)).Want(200)).Messages), 1)

		told := toldOfDoors(post)
		expect.Equal(t, "the fans who were told", len(told), 7)
		for i, group := range []struct {
			why  string
			fans []*nodetest.Client
		}{
			{"you held a ticket", fans[:2]}, {"you were on the waitlist", fans[3:5]}, {"you had a place in line", append(members, inLine)},
		} {
			wantText(t, p.Mails[i].Text, "Doors open at six.", group.why, "https://tickets.example.com/shows/"+id)
			for _, fan := range group.fans {
				expect.Equal(t, "a fan's mails", len(told[fan.Email]), 1)
				got := told[fan.Email][0]
				expect.Equal(t, "the mail", []string{got.Subject, got.Text, got.HTML}, []string{"Doors: Tour", p.Mails[i].Text, p.Mails[i].HTML})
			}
		}
		wantText(t, timelineOf(site, order.ID), "wrote to ticket holders: “Doors”. It was mailed")
		wantText(t, timelineOf(site, members[0].Email), "wrote to the line")
		expect.Equal(t, "the refunded fan's timeline has it", strings.Contains(timelineOf(site, refunded.Email), "Doors"), false)
	})
}

func TestAMessageStaysTextAndIsInNoLogOrRecord(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	server := nodetest.Serve(t, c, "--smtp-url", c.SMTPURL, "--mail-from", c.MailFrom)
	id, fans := lineOfFans(server.Site, 3)
	named := server.Fan()
	post.Refuse(fans[1].Email, 550)
	server.Admin.Delete("/admin/fans/" + fans[2].FanID).Want(200)
	const subject = "Zebra =?utf-8?q?=0D=0ABcc:_x?= <b>é</b>"
	path := sendMessage(server.Admin, id, changed(messageTo("line"), M{"subject": subject, "text": "Zebra <script>{{.}}</script>\r\n.\r\nAsk " + named.Email}))
	awaitProgress(t, server.Site, path, progress{State: broadcast.Done, Sent: 1, Failed: 1, NoAddress: 1})

	got := post.Wait(fans[0].Email, 1)
	wantText(t, got.Subject, subject+": ")
	wantText(t, got.Text, "Zebra <script>{{.}}</script>\n.\nAsk")
	wantText(t, got.HTML, "&lt;b&gt;é", "Zebra &lt;script&gt;{{.}}&lt;/script&gt;<br>\n.<br>")
	actions, jobs := string(server.Admin.Get("/admin/actions").Want(200).Body), string(server.Admin.Get("/admin/jobs").Want(200).Body)
	wantText(t, actions+jobs, "sendMessage", "a late soundcheck", `"bounced":true`)
	for what, text := range map[string]string{
		"the server's log": server.Output(), "the record of actions": actions, "the list of jobs": jobs, "the log": string(server.Admin.Get("/admin/feed").Want(200).Body),
	} {
		expect.Equal(t, what+" has the message", strings.Contains(text, "Zebra"), false)
	}

	server.Admin.Delete("/admin/fans/" + named.FanID).Want(200)
	wantText(t, nodetest.As[staffapi.SentMessage](server.Admin.Get(path)).Text, "Ask [address]")
	post.Refuse(fans[1].Email, 0)
	server.Admin.Post("/admin/jobs/retry", M{"reaction": broadcast.Reaction}).Want(202)
	awaitProgress(t, server.Site, path, progress{State: broadcast.Done, Sent: 2, NoAddress: 1})
}

func TestABadMessageIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	withoutMail := nodetest.Config(t)
	c, _ := withMail(t, withoutMail)
	site, mute := nodetest.Start(t, c), nodetest.Start(t, withoutMail)
	id, otherShow, body := site.CreateShow(nil), site.CreateShow(nil), messageTo("holders")
	for cause, changes := range map[string]M{
		"subject is empty": {"subject": " "}, "subject must be one line": {"subject": "Doors\r\nBcc: all@example.com"},
		"subject is longer than 150": {"subject": strings.Repeat("é", 151)}, "text is empty": {"text": "\n"},
		"text is longer than 10000": {"text": strings.Repeat("é", 10_001)}, "text holds a control character": {"text": "a\x00"},
		"to is empty": {"to": []string{}}, "waitlist": {"to": []string{"buyers"}}, "a reason is required": {"reason": ""},
	} {
		wantText(t, site.Admin.Post(messagesOf(id), changed(body, changes)).Refused(422, "invalid_request").Detail, cause)
	}
	site.Admin.Post(messagesOf("none"), body).Refused(404, "not_found")
	awaitShow(t, id, mute)
	mute.Admin.Post(messagesOf(id), body).Refused(409, "mail_not_set_up")
	mute.Admin.Post(messagesOf(id)+"/preview", M{}).Refused(409, "mail_not_set_up")

	path := sendMessage(site.Admin, id, changed(body, M{"text": strings.Repeat("🎫", broadcast.MaxText)}))
	expect.Equal(t, "a message to nobody", progressOf(mute.Admin.Get(path)), progress{State: broadcast.Done})
	site.Admin.Post(strings.Replace(path, id, otherShow, 1)+"/stop", nil).Refused(404, "not_found")
	execute(t, site, `
		INSERT INTO personal.messages (id, show_id, subject, text, groups, actor, key_digest, request_digest)
		SELECT gen_random_uuid(), $1, '', '', '{}', '', n, '' FROM generate_series(2, $2::int) n`, id, broadcast.MaxPerShow)
	wantText(t, site.Admin.Post(messagesOf(id), body).Refused(422, "invalid_request").Detail, "100 messages")
}

func TestAMessageThatHangsDelaysNoOtherMailAndCanBeStopped(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	id, fans := lineOfFans(site, 30)
	resume := post.Stall(func(recipient string) bool { return strings.HasPrefix(recipient, "fan-") })
	path := sendMessage(site.Admin, id, messageTo("line"))
	expect.Eventually(t, "the message has all its connections", func() bool { return post.Stalled() == mail.BroadcastConnections })

	const email = "buyer@example.com"
	otherShow := site.CreateShow(nil)
	mailSite{site, post}.signIn(email, email).Buy(otherShow, "C-1-1")
	wantText(t, post.Wait(email, 2).Subject, "Your tickets")
	site.Admin.Patch("/admin/events/"+otherShow, M{"venue": "New Hall"}).Want(200)
	wantText(t, post.Wait(email, 3).Subject, "New venue")
	site.Admin.Post("/admin/events/"+otherShow+"/cancel", M{"reason": "illness"}).Want(202)
	wantText(t, post.Wait(email, 4).Subject, "Cancelled")
	expect.Equal(t, "the message meanwhile", progressOf(site.Admin.Get(path)), progress{State: broadcast.Sending, Queued: 30})

	expect.Equal(t, "the stopped message", progressOf(site.Admin.Post(path+"/stop", nil)), progress{State: broadcast.Stopped, Withdrawn: 30})
	resume()
	// The corrected message runs only after the batch that the first one had begun.
	again := sendMessage(site.Admin, id, changed(messageTo("line"), M{"subject": "Sorry"}))
	awaitProgress(t, site, again, progress{State: broadcast.Done, Sent: 30})
	expect.Equal(t, "stopped again", progressOf(site.Admin.Post(path+"/stop", nil)), progress{State: broadcast.Stopped, Sent: 8, Withdrawn: 22})
	told := toldOfDoors(post)
	expect.Equal(t, "the fans who got the first", len(told), mail.BroadcastConnections)
	spared := fans[slices.IndexFunc(fans, func(fan *nodetest.Client) bool { return told[fan.Email] == nil })]
	wantText(t, timelineOf(site, spared.Email), "“Doors”. It was stopped before", "“Sorry”. It was mailed")
}

func TestALongMessageKeepsItsAudienceAndGoesOnAfterARestart(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		c.MailRate = 1
		site := nodetest.Start(t, c)
		id, fans := lineOfFans(site, 20)
		given := site.Fan()
		site.Admin.Post("/admin/events/"+id+"/comps", M{"email": given.Email, "seat_ids": []string{"C-1-1"}, "reason": "press"}).Want(201)
		path := sendMessage(site.Admin, id, messageTo("holders", "line"))
		site.Fan().MustJoin(id)
		wantText(t, post.Wait(given.Email, 2).Subject, "Doors") // holders have a page of their own, which goes first
		site.Stop()
		expect.Equal(t, "some fans are left", len(toldOfDoors(post)) < len(fans), true)

		c.MailRate = mail.MaxRate
		awaitProgress(t, nodetest.Start(t, c), path, progress{State: broadcast.Done, Sent: 21})
		told := toldOfDoors(post)
		expect.Equal(t, "the fans who were told", len(told), 21)
		for _, fan := range fans {
			mails := told[fan.Email] // one that the stop broke off may have arrived twice
			expect.Equal(t, "the id of a fan's last mail", mails[len(mails)-1].Header.Get("Message-ID"), mails[0].Header.Get("Message-ID"))
		}
	})
}

func TestAfterATransferTheNewHolderGetsTheCalendarEntryAndMessagesAndThePayerNoMessage(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	id, payer, friend := site.CreateShow(nil), site.Fan(), site.Fan()
	offer := payer.Post("/tickets/"+payer.Buy(id, "C-1-1").Tickets[0].ID+"/transfer", M{"email": friend.Email}).Want(201)
	post.Wait(friend.Email, 1)
	friend.Post("/transfers/"+nodetest.As[fanapi.Transfer](offer).ID+"/accept", nil).Want(200)
	expect.Equal(t, "the entry with the new ticket", unfolded(post.Wait(friend.Email, 2).Calendar), unfolded(string(site.Public.Get("/events/"+id+"/calendar.ics").Body)))

	awaitProgress(t, site, sendMessage(site.Admin, id, messageTo("holders")), progress{State: broadcast.Done, Sent: 1})
	expect.Equal(t, "who was told", slices.Collect(maps.Keys(toldOfDoors(post))), []string{friend.Email})
}

func TestAfterACancellationAMessageReachesThoseWhoHeldTicketsThen(t *testing.T) {
	t.Parallel()
	c, post := withMail(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	id, buyer, guest, refunded := site.CreateShow(nil), site.Fan(), site.Fan(), site.Fan()
	buyer.Buy(id, "C-1-1")
	site.Admin.Post("/admin/events/"+id+"/comps", M{"email": guest.Email, "seat_ids": []string{"C-1-2"}, "reason": "press"}).Want(201)
	post.Wait(guest.Email, 1)
	site.Admin.Post("/admin/orders/"+refunded.Buy(id, "C-1-3").ID+"/refunds", M{"reason": "cannot come"}).Want(201)
	site.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "illness"}).Want(202)
	wantText(t, post.Wait(guest.Email, 2).Subject, "Cancelled")

	awaitProgress(t, site, sendMessage(site.Admin, id, messageTo("holders")), progress{State: broadcast.Done, Sent: 2})
	told := toldOfDoors(post)
	expect.Equal(t, "mails to the buyer and the guest", []int{len(told[buyer.Email]), len(told[guest.Email])}, []int{1, 1})
}
