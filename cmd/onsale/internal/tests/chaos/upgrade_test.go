package chaos

import (
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// upgrade is a sale on two nodes of the last release, which are replaced as docs/upgrading.md says.
type upgrade struct {
	*cluster
	release string
	a, b    *member
	fans    *crowd
	reader  *feedReader
	heads   string // a file that the release has saved
}

func sellOnTheRelease(t *testing.T, release string) *upgrade {
	u := &upgrade{cluster: newPatroniCluster(t), release: release, heads: filepath.Join(t.TempDir(), "heads.txt")}
	mail := mailtest.Start(t, mailtest.Options{})
	u.a = (&member{t: t, name: "a", url: u.url, flags: mailFlags(mail), program: release}).start()
	u.b = (&member{t: t, name: "b", url: u.url, flags: mailFlags(mail), program: release}).start()
	u.fans, u.reader = newCrowd(t, mail, u.a, u.b), followFeed(t, u.a)
	u.fans.goOn(time.Now())
	u.runRelease("audit", "--save-heads", u.heads)
	return u
}

func (u *upgrade) runRelease(args ...string) string {
	cmd := nodetest.Command(u.t, configOf(u.url), args...)
	cmd.Path = u.release
	return strings.TrimSpace(run(u.t, cmd))
}

// replace stops nodes of the release all at once, and then starts today's in their place.
func (u *upgrade) replace(nodes ...*member) {
	began := time.Now()
	var stopping sync.WaitGroup
	for _, m := range nodes {
		stopping.Go(m.process.Load().Stop)
	}
	stopping.Wait()
	stopped := time.Now()
	for _, m := range nodes {
		m.program = ""
		m.start().awaitReady()
	}
	u.t.Logf("stopping took %.1f s, and migrating and starting %.1f s", stopped.Sub(began).Seconds(), time.Since(stopped).Seconds())
}

func (u *upgrade) check() {
	db := u.database()
	u.fans.check(db)
	u.reader.wantLogOf(db)
	nodetest.MustRun(u.t, configOf(u.url), "audit", "--heads", u.heads)
}

func TestUpgradeInMidSaleKeepsAllThatTheReleaseGaveOut(t *testing.T) {
	onlyWithPatroni(t)
	release := buildRelease(t)
	if !enclose(t) {
		return
	}
	u := sellOnTheRelease(t, release)
	stillWork := u.giveOut()

	began := time.Now()
	u.replace(u.a, u.b)
	t.Logf("no sale for %v", u.fans.goOn(began))
	nodetest.MustRun(t, configOf(u.url), "audit", "--heads", u.heads)
	stillWork()
	u.check()
}

// giveOut has the release leave one of each thing open, on a show of its own. It returns their check.
func (u *upgrade) giveOut() (stillWork func()) {
	t, old, mail := u.t, u.a.site(), u.fans.mail
	show, fans := old.CreateShow(roomShow(10)), old.Fans(8)
	awaitShow(t, u.a, show)
	var inside []*nodetest.Client
	for _, fan := range fans[:7] {
		inside = append(inside, fan.Enter(show))
	}
	buyer, holder, browser, atTheBank, unanswered, declined, unmailed, waiter := inside[0], inside[1], inside[2], inside[3], inside[4], inside[5], inside[6], fans[7]
	pass := func(c *nodetest.Client) fanapi.Pass {
		return nodetest.As[fanapi.Pass](c.Claim(show, c.MustJoin(show).Ticket).Want(200))
	}
	old.Admin.Post("/admin/events/"+show+"/room/pause", nil).Want(200)
	place, browsersPass, held := waiter.MustJoin(show), pass(browser), holder.MustHold(show, "C-2-1")
	staffKey := u.runRelease("keys", "create", "desk", "--role", "operator", "--reason", "A test")

	bought := buyer.Buy(show, "C-1-1", "C-1-2", "C-1-3")
	mail.Wait(buyer.Email, 1)
	refund := func(s *nodetest.Site, seat string) nodetest.Answer {
		return s.Admin.With("Idempotency-Key", "refund").Post("/admin/orders/"+bought.ID+"/refunds", M{"seat_ids": []string{seat}, "reason": "A test"})
	}
	refunded := refund(old, "C-1-3")
	declinedOrder := declined.MustHold(show, "C-3-1")
	declined = declined.With("Idempotency-Key", "decline")
	declined.Pay(declinedOrder.ID, "sandbox_declined").Refused(402, "declined")
	redirected := atTheBank.Pay(atTheBank.MustHold(show, "C-4-1").ID, "sandbox_redirect").Want(202).Order()

	resumeMail := mail.Stall(func(to string) bool { return to == unmailed.Email })
	unmailed.Buy(show, "C-5-1")
	expect.Eventually(t, "a mail waits", func() bool { return mail.Stalled() > 0 })
	timedOut := unanswered.Pay(unanswered.MustHold(show, "C-6-1").ID, "sandbox_timeout").Want(202).Order()

	return func() {
		now := u.a.site()
		expect.Equal(t, "the place", waiter.On(now).MustJoin(show), place)
		now.Public.As(staffKey).Post("/admin/events/"+show+"/room/resume", nil).Want(200)
		now.AwaitLine(show, "the place is called", func(s readmodels.Status) bool { return s.AdmittedUpTo >= *place.Position })
		expect.Eventually(t, "the place gives a pass", func() bool { return waiter.On(now).Claim(show, place.Ticket).Status == 200 })

		expect.Equal(t, "the end of the pass", pass(browser.On(now)).ExpiresAt, browsersPass.ExpiresAt)
		browser.On(now).Hold(show, "C-2-1").Refused(409, "seats_taken")
		browser.On(now).Buy(show, "C-7-1")
		expect.Equal(t, "the end of the hold", holder.On(now).Order(held.ID).HeldUntil, held.HeldUntil)
		expect.Equal(t, "the hold, sent again", holder.On(now).MustHold(show, "C-2-1").ID, held.ID)
		holder.On(now).Pay(held.ID, "sandbox_ok").Want(200)

		refund(now, "C-1-3").Want(refunded.Status)
		refund(now, "C-1-2").Refused(422, "idempotency_key_reused")
		expect.Equal(t, "refunded", buyer.On(now).Order(bought.ID).Refunded, bought.Amount/3)
		declined.On(now).Pay(declinedOrder.ID, "sandbox_declined").Refused(402, "declined")
		expect.Equal(t, "attempts under one key", ask[int](u.database(), `count(*) FROM sandbox.charges WHERE starts_with(key, $1)`, declinedOrder.ID), 1)
		for _, ticket := range bought.Tickets {
			verdict := nodetest.As[struct{ Valid bool }](now.Admin.Post("/admin/tickets/check", M{"code": ticket.Code}).Want(200))
			expect.Equal(t, "the code for "+ticket.SeatID+" is valid", verdict.Valid, ticket.SeatID != "C-1-3")
		}

		bank, err := url.Parse(redirected.RedirectURL)
		expect.OK(t, err)
		now.Public.With("Content-Type", "application/x-www-form-urlencoded").Post(bank.RequestURI(), "choice=approve").Want(303)
		for fan, order := range map[*nodetest.Client]web.Order{atTheBank: redirected, unanswered: timedOut} {
			expect.Eventually(t, "a payment in flight is settled", func() bool { return fan.On(now).Order(order.ID).Status == "paid" })
		}
		resumeMail()
		expect.Eventually(t, "the mail that waited arrives", func() bool { return hasTickets(mail.Messages(), unmailed.Email) })
	}
}

func TestUpgradeWithAnOldNodeLeftRunningDoesNoHarm(t *testing.T) {
	onlyWithPatroni(t)
	release := buildRelease(t)
	if !enclose(t) {
		return
	}
	u := sellOnTheRelease(t, release)
	u.a.process.Load().Stop()
	wantRefusal := func() {
		out := nodetest.Run(t, configOf(u.url), "serve", "--payments", "sandbox")
		expect.Equal(t, "a new node refuses, and names the old one, in "+out.Stderr, out.Status == 1 && strings.Contains(out.Stderr, "connected from 10.77.0.1"), true)
	}
	wantRefusal()
	u.fans.goOn(time.Now())
	u.b.freeze()
	wantRefusal()

	// The old node now looks like one that was cut off until its connections timed out. It comes back after the upgrade.
	u.database().exec(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'b'`)
	u.replace(u.a)
	u.fans.goOn(time.Now())
	u.fans.excuse500.Store(true)
	u.b.thaw()
	u.b.awaitReady()
	u.b.site().Admin.Post("/admin/events", nodetest.ShowBody(nil)).Refused(503, "unavailable")
	u.fans.goOn(time.Now())

	// While it is the only node, it could take over the mail and the views, and pass over the events that it does not know.
	u.a.process.Load().Stop()
	time.Sleep(10 * time.Second)
	u.a.start()
	u.fans.goOn(time.Now())

	u.replace(u.b)
	u.check()
}
