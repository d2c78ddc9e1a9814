package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestWrongCodesAndLockedOrBannedFansCauseNoQuery(t *testing.T) {
	t.Parallel()
	const repeats = 40
	config := nodetest.Config(t)
	other := nodetest.Start(t, config)
	queries := nodetest.CountQueries(t, &config)
	site := nodetest.Start(t, config)
	c, crowd, first, bot := newClub(t, other), site.Fans(4*repeats), site.Fan(), site.Fan()
	codes := c.add(M{"generate": 2 * repeats}).Codes
	c.unlock(first.On(other), codes[0]).Want(http.StatusOK)
	ban(site, M{"emails": []string{bot.Email}})
	first.Get("/events/" + c.showID + "/seats?presale=club").Want(http.StatusOK)
	next := func() (fan *nodetest.Client) { fan, crowd = crowd[0], crowd[1:]; return fan }
	locked, holds := site.Fan(), "/events/"+c.showID+"/holds?presale=club"
	requests := map[string]func(){
		"wrong codes":    func() { c.unlock(next(), "wrong").Refused(http.StatusUnprocessableEntity, "unknown_code") },
		"a used-up code": func() { c.unlock(locked, codes[0]).Refused(http.StatusConflict, "code_used_up") },
		"repeats":        func() { c.unlock(first, codes[0]).Want(http.StatusOK) },
		"the list":       func() { expect.Equal(t, "in", c.isIn(locked), false) },
		"a locked fan": func() {
			locked.Post(holds, M{"seat_ids": []string{"C-1-1"}}).Refused(http.StatusForbidden, "presale_locked")
		},
		"a banned fan": func() { bot.Hold(c.showID, "C-2-1").Refused(http.StatusForbidden, "banned") },
	}

	const idle = 1200 * time.Millisecond // as in the waiting room's test
	site.CatchUp()
	background := queries.During(func() { time.Sleep(idle) })
	caused := func(request func()) map[string]int {
		began := time.Now()
		counts := queries.During(func() {
			for range repeats {
				request()
			}
		})
		delete(counts, "-- ping")
		timers := 1 + int(time.Since(began)/idle)
		maps.DeleteFunc(counts, func(statement string, n int) bool { return background[statement] > 0 || n <= timers })
		return counts
	}
	for name, request := range requests {
		expect.Equal(t, "statements caused by "+name, caused(request), map[string]int{})
	}
	queries.Without(func() {
		for range 2 { // within the lease, and past it
			for _, request := range requests {
				request()
			}
			time.Sleep(250 * time.Millisecond)
		}
	})
	if len(caused(func() { codes = codes[1:]; go c.unlock(next(), codes[0]); time.Sleep(10 * time.Millisecond) })) == 0 {
		t.Error("unlocking seems to cause no query, so the count is blind")
	}
}

func TestNoCodeIsInTheDatabaseAnExportTheActionsOrTheServersLog(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	server, site := nodetest.Serve(t, config, "--log-level", "debug"), nodetest.Start(t, config)
	c, fan := newClub(t, server.Site), server.Fan()
	made := c.add(M{"generate": 1}).Codes[0]
	c.add(M{"codes": []string{"quokka-1"}})
	c.add(M{"file_base64": []byte("code\nquokka-2\n")})
	refusals := []nodetest.Answer{
		server.Admin.Post(c.admin+"/codes", M{"codes": []string{"quokka\x00"}}).Want(http.StatusUnprocessableEntity),
		server.Admin.Post(c.admin+"/codes/revoke", M{"codes": []string{"quokka-3"}}).Want(http.StatusUnprocessableEntity),
		server.Admin.Post(c.admin+"/codes/lookup", M{"code": "quokka-3"}).Want(http.StatusUnprocessableEntity),
		c.unlock(fan, "quokka-3").Want(http.StatusUnprocessableEntity),
	}
	fan.Get("/shows/" + c.showID + "?presale=club&code=quokka-1").Want(http.StatusOK)
	c.unlock(fan, made).Want(http.StatusOK)
	order := fan.Post("/events/"+c.showID+"/holds?presale=club", M{"seat_ids": []string{"C-1-1"}}).Want(http.StatusCreated).Order()
	fan.Pay(order.ID, "sandbox_ok").Want(http.StatusOK)
	c.revoke(M{"codes": []string{"quokka-2", made}})
	site.CatchUp()

	texts := map[string]string{"the dump": dump(t, site, config)}
	for _, path := range []string{"/admin/actions", "/admin/feed", "/admin/exports/events", "/admin/exports/orders", c.admin + "/codes"} {
		texts[path] = string(server.Admin.Get(path).Want(http.StatusOK).Body)
	}
	for i, refusal := range refusals {
		texts["refusal "+strconv.Itoa(i)] = string(refusal.Body)
	}
	server.Stop()
	texts["the server's log"] = server.Output()
	wantText(t, server.Output(), "route=unlockPresale")
	wantText(t, texts["/admin/actions"], "addCodes", `"generate":1`, `"presale":"club"`)
	for where, text := range texts {
		wantNoText(t, where, text, "quokka", "71756f6b6b61", made, strings.ReplaceAll(made, "-", "")) // a dump has bytes in hexadecimal
	}
}

func TestNoCodeIsInATraceOrAMetric(t *testing.T) {
	t.Parallel()
	spans, config := collectSpans(t), nodetest.Config(t)
	config.Telemetry = node.TelemetryConfig{MetricsListen: "127.0.0.1:0", OTLPURL: spans.url, TraceShare: 1}
	site := nodetest.Start(t, config)
	c, fan := newClub(t, site), site.Fan()
	c.add(M{"codes": []string{"quokka-1"}})
	site.Admin.Post(c.admin+"/codes/lookup", M{"code": "quokka-1"}).Want(http.StatusOK)
	fan.Get("/shows/" + c.showID + "?presale=club&code=quokka-1").Want(http.StatusOK)
	c.unlock(fan, "quokka-2").Want(http.StatusUnprocessableEntity)
	c.unlock(fan, "quokka-1").Want(http.StatusOK)
	order := fan.Post("/events/"+c.showID+"/holds?presale=club&code=quokka-1", M{"seat_ids": []string{"C-1-1"}}).Want(http.StatusCreated).Order()
	fan.Pay(order.ID, "sandbox_ok").Want(http.StatusOK)

	metrics := string(site.Public.Get(site.Node.MetricsURL + "/metrics").Want(http.StatusOK).Body)
	site.Stop()
	traces := fmt.Sprint(slices.Collect(maps.Values(spans.byTrace)))
	wantText(t, metrics, "unlockPresale")
	wantText(t, traces, "holdSeats")
	wantNoText(t, "metrics and traces", strings.ToLower(metrics+traces), "quokka")
}

func TestErasureEndsAFansUnlocksInvitationsAndOwnBansAndLeavesTheirCodeSpent(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	site := nodetest.Start(t, config)
	c, fan := newClub(t, site), fanAt(t, site, "quokka@bots.example")
	c.add(M{"codes": []string{"once"}})
	c.unlock(fan, "once").Want(http.StatusOK)
	site.Admin.Post("/admin/events/"+c.showID+"/presales/card/invitations", M{"emails": []string{fan.Email, "wombat@example.com"}}).Want(http.StatusCreated)
	site.Admin.Post("/admin/bans", M{"emails": []string{fan.Email}, "fan_ids": []string{fan.FanID}, "reason": "private: a tout"}).Want(http.StatusCreated)
	ban(site, M{"domains": []string{"bots.example"}, "emails": []string{"numbat@example.com"}})
	told := nodetest.As[staffapi.Found](site.Admin.Post("/admin/search", M{"query": fan.Email}).Want(http.StatusOK)).Case
	expect.Equal(t, "support's case", []any{told.Banned, len(told.Presales), told.Presales[0].Invited, told.Presales[1].PresaleID}, []any{true, 2, true, "club"})

	erased := nodetest.As[staffapi.Erasure](site.Admin.Delete("/admin/fans/" + fan.FanID).Want(http.StatusOK))
	expect.Equal(t, "what was erased", erased, staffapi.Erasure{Accounts: 1, Reasons: 1, Unlocks: 2, Bans: 2})
	wantText(t, nodetest.MustRun(t, config, "fans", "erase", "wombat@example.com"), "unlocked presales: 1")
	wantText(t, nodetest.MustRun(t, config, "fans", "erase", "numbat@example.com"), "bans: 1")
	wantNoText(t, "the dump", dump(t, site, config), "quokka", "wombat", "numbat", "private:")
	c.unlock(site.Fan(), "once").Refused(http.StatusConflict, "code_used_up")
	expect.Equal(t, "a new account at the domain is banned", isBanned(fanAt(t, site, fan.Email), c.showID), true)
}

func TestTheCommandLineManagesCodesAndInvitationsBesideARunningNode(t *testing.T) {
	t.Parallel()
	config, dir := nodetest.Config(t), t.TempDir()
	site := nodetest.Start(t, config)
	c, fans := newClub(t, site), site.Fans(3)
	run := func(noun, verb string, args ...string) nodetest.Output {
		return nodetest.Run(t, config, append([]string{noun, verb, c.showID, "club"}, args...)...)
	}
	made, members := filepath.Join(dir, "codes.csv"), filepath.Join(dir, "members.csv")
	expect.OK(t, os.WriteFile(members, []byte("E-mail;Code\n"+fans[2].Email+";gold-7\n"), 0o600))

	wantText(t, run("codes", "generate", "3", "--output", made, "--label", "Radio").Stdout, "Codes: 3")
	text, err := os.ReadFile(made)
	expect.OK(t, err)
	c.unlock(fans[0], strings.Fields(string(text))[1]).Want(http.StatusOK)
	wantText(t, run("codes", "generate", "3", "--output", made).Stderr, "exists")
	wantText(t, run("codes", "add", made).Stdout, "Codes: 0", "known before: 3")
	wantText(t, run("codes", "generate", "3", "--output", made+".2", "--uses", "0").Stderr, "uses is 0")
	if _, err := os.Stat(made + ".2"); err == nil {
		t.Error("a file of codes that were refused was left")
	}
	wantText(t, run("codes", "add", members, "--uses", "2").Stdout, "Codes: 1, uses of each: 2")
	c.unlock(fans[1], "GOLD-7").Want(http.StatusOK)
	wantText(t, run("codes", "list").Stdout, "Radio")
	wantText(t, run("codes", "revoke", made, "--lock-out").Stdout, "Codes: 3, fans locked out: 1")

	wantText(t, run("invitations", "add", members).Stdout, "newly invited: 1")
	expect.Equal(t, "the invited fan is in", c.isIn(fans[2]), true)
	expect.Equal(t, "the list", run("invitations", "list").Stdout, fans[2].Email+"\n")
	wantText(t, run("invitations", "revoke", members).Stdout, "ended: 1")
	expect.Eventually(t, "both are locked out", func() bool { return !c.isIn(fans[0]) && !c.isIn(fans[2]) })
}
