package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// club is a show whose presale "club" is open and sells C-1-1 and C-1-2. Its presale "card" opens in an hour.
type club struct {
	t      *testing.T
	site   *nodetest.Site
	showID string
	admin  string // the path of "club" for staff
}

func newClub(t *testing.T, s *nodetest.Site) club {
	t.Helper()
	window := func(id string, opens time.Duration) M {
		return M{"id": id, "name": id, "opens_at": time.Now().Add(opens), "closes_at": time.Now().Add(2 * time.Hour), "allocations": []string{"artist"}}
	}
	id := s.CreateShow(M{
		"onsale_at": time.Now().Add(3 * time.Hour), "allocations": M{"artist": M{"seat_ids": []string{"C-1-1", "C-1-2"}}},
		"presales": []M{window("club", -time.Minute), window("card", time.Hour)},
	})
	return club{t, s, id, "/admin/events/" + id + "/presales/club"}
}

func (c club) add(body M) staffapi.AddedCodes {
	c.t.Helper()
	return nodetest.As[staffapi.AddedCodes](c.site.Admin.Post(c.admin+"/codes", body).Want(http.StatusCreated))
}

func (c club) unlock(fan *nodetest.Client, code string) nodetest.Answer {
	return fan.Post("/events/"+c.showID+"/presales/club/unlock", M{"code": code})
}

// isIn reports whether a fan may enter "club".
func (c club) isIn(fan *nodetest.Client) bool {
	c.t.Helper()
	return nodetest.As[fanapi.FanPresales](fan.Get("/events/" + c.showID + "/presales").Want(http.StatusOK)).Presales[0].Unlocked
}

func (c club) batches() staffapi.CodeBatches {
	c.t.Helper()
	return nodetest.As[staffapi.CodeBatches](c.site.Admin.Get(c.admin + "/codes").Want(http.StatusOK))
}

func (c club) revoke(body M) staffapi.RevokedCodes {
	c.t.Helper()
	return nodetest.As[staffapi.RevokedCodes](c.site.Admin.Post(c.admin+"/codes/revoke", body).Want(http.StatusOK))
}

// race has all fans try one code at once, on the sites in turn, and returns those who got in.
func (c club) race(fans []*nodetest.Client, code string, sites ...*nodetest.Site) (winners []*nodetest.Client) {
	c.t.Helper()
	answers := atOnce(len(fans), func(i int) nodetest.Answer { return c.unlock(fans[i].On(sites[i%len(sites)]), code) })
	for i, answer := range answers {
		if answer.Status == http.StatusOK {
			winners = append(winners, fans[i])
		} else {
			answer.Refused(http.StatusConflict, "code_used_up")
		}
	}
	return winners
}

func TestACodeLetsInAsManyFansAsItHasUsesHoweverManyRaceOnTwoNodes(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	a, b := nodetest.Start(t, config), nodetest.Start(t, config)
	c, fans := newClub(t, a), a.Fans(1000)
	c.add(M{"codes": []string{"only-one"}})
	c.add(M{"codes": []string{"seven"}, "uses": 7})

	winners := c.race(fans, "ONLY-ONE", a, b)
	expect.Equal(t, "winners of a single-use code", len(winners), 1)
	expect.Equal(t, "the winner is in on both nodes", c.isIn(winners[0].On(a)) && c.isIn(winners[0].On(b)), true)
	expect.Equal(t, "winners of a capped code", len(c.race(a.Fans(100), "seven", a, b)), 7)
	expect.Equal(t, "fans who are in", c.batches().Unlocked, 8)
}

func TestWhatOneNodeHasAnsweredAnotherKnowsInTheNextInstant(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, config node.Config) {
		a, b := nodetest.Start(t, config), nodetest.Start(t, config)
		c := newClub(t, a)
		for _, fan := range a.Fans(4) {
			expect.Equal(t, "in without a code", c.isIn(fan), false)
			c.unlock(fan.On(b), c.add(M{"generate": 1}).Codes[0]).Want(http.StatusOK)
			expect.Equal(t, "in on the other node", c.isIn(fan), true)
		}
	})
}

func TestAFanSpendsOneUseHoweverOftenTheyUnlock(t *testing.T) {
	t.Parallel()
	s := nodetest.Start(t, nodetest.Config(t))
	c, fan := newClub(t, s), s.Fan()
	codes := c.add(M{"generate": 8}).Codes
	answers := atOnce(len(codes), func(i int) nodetest.Answer { return c.unlock(fan, codes[i]) })
	for _, answer := range append(answers, c.unlock(fan, codes[0]), c.unlock(fan, "wrong")) {
		answer.Want(http.StatusOK)
	}
	expect.Equal(t, "uses", c.batches().Batches[0].Used, 1)
}

func TestACodeIsMatchedAsPeopleTypeItAndOpensOnlyItsOwnPresale(t *testing.T) {
	t.Parallel()
	s := nodetest.Start(t, nodetest.Config(t))
	c := newClub(t, s)
	given := c.add(M{"codes": []string{" Straße-é ", "STRASSE-É", "007"}, "uses": 9})
	expect.Equal(t, "codes and repeats", [2]int{given.Batch.Codes, given.Repeated}, [2]int{2, 1})
	made := c.add(M{"generate": 1, "uses": 9}).Codes[0]
	for _, typed := range []string{"strasse-e\u0301\u200b", "００７", strings.ToLower(strings.ReplaceAll(made, "-", "")), strings.ReplaceAll(made, "-", " – ")} {
		c.unlock(s.Fan(), typed).Want(http.StatusOK)
	}
	fan := s.Fan()
	for _, typed := range []string{"7", "strasseé", "", made[1:]} {
		c.unlock(fan, typed).Refused(http.StatusUnprocessableEntity, "unknown_code")
	}

	presales := "/events/" + c.showID + "/presales"
	fan.Post(presales+"/card/unlock", M{"code": made}).Refused(http.StatusUnprocessableEntity, "unknown_code")
	fan.Post(presales+"/none/unlock", M{"code": made}).Refused(http.StatusNotFound, "not_found")
	s.Admin.Post("/admin"+presales+"/none/codes", M{"generate": 1}).Refused(http.StatusNotFound, "not_found")
	s.Admin.Post("/admin"+presales+"/card/codes", M{"codes": []string{"early"}}).Want(http.StatusCreated)
	fan.Post(presales+"/card/unlock", M{"code": "early"}).Want(http.StatusOK) // before it opens
	expect.Equal(t, "in another presale", c.isIn(fan), false)
}

func TestAPresaleThatHasClosedTakesNoCode(t *testing.T) {
	t.Parallel()
	s := nodetest.Start(t, nodetest.Config(t))
	c := newClub(t, s)
	c.add(M{"codes": []string{"late"}})
	s.Admin.Patch("/admin/events/"+c.showID, M{"presales": []M{{
		"id": "club", "name": "club", "opens_at": time.Now().Add(-time.Minute), "closes_at": time.Now().Add(-time.Second), "allocations": []string{"artist"},
	}}}).Want(http.StatusOK)
	c.unlock(s.Fan(), "late").Refused(http.StatusConflict, "sales_closed")
	expect.Equal(t, "uses", c.batches().Batches[0].Used, 0)
}

func TestBadRequestsForCodesStoreNothing(t *testing.T) {
	t.Parallel()
	c := newClub(t, nodetest.Start(t, nodetest.Config(t)))
	for cause, body := range map[string]M{
		"either codes or how many": {},
		"give either":              {"codes": []string{"a"}, "generate": 1},
		"from 1 to 1000000":        {"generate": 1_000_001},
		"uses is 0":                {"generate": 1, "uses": 0},
		"codes[1]: a code is empt": {"codes": []string{"a", " "}},
		"longer than 64":           {"codes": []string{strings.Repeat("x", 65)}},
		"line 3: a spreadsheet":    {"file_base64": []byte("code\nA1\n1.23457E+15\n")},
	} {
		if p := c.site.Admin.Post(c.admin+"/codes", body).Refused(http.StatusUnprocessableEntity, "invalid_request"); !strings.Contains(p.Detail, cause) {
			t.Errorf("got %q, want it to say %q", p.Detail, cause)
		}
	}
	expect.Equal(t, "batches", len(c.batches().Batches), 0)
}

func TestARetryOfAGenerationGetsTheSameCodesAndAddsNone(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	a, b := nodetest.Start(t, config), nodetest.Start(t, config)
	c, keyed := newClub(t, a), a.Admin.With("Idempotency-Key", "wednesday")
	generate := func(staff *nodetest.Client) string {
		return strings.Join(nodetest.As[staffapi.AddedCodes](staff.Post(c.admin+"/codes", M{"generate": 5}).Want(http.StatusCreated)).Codes, " ")
	}
	first := generate(keyed)
	expect.Equal(t, "the retry's codes", generate(keyed.On(b)), first)
	keyed.Post(c.admin+"/codes", M{"generate": 6}).Refused(http.StatusUnprocessableEntity, "idempotency_key_reused")
	expect.Equal(t, "codes", c.batches().Codes, 5)

	if answered := generate(a.Admin); generate(a.Admin) == answered {
		t.Error("a request without a key got the codes of one that had been answered")
	}
	expect.Equal(t, "codes", c.batches().Codes, 15)
}

func TestRevokingEndsCodesAndLocksTheirFansOutOnlyIfAsked(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	a, b := nodetest.Start(t, config), nodetest.Start(t, config)
	c, fans := newClub(t, a), a.Fans(4)
	stays, leaves, invited, late := fans[0].On(b), fans[1].On(b), fans[2].On(b), fans[3].On(b)
	batch := c.add(M{"codes": []string{"leaked", "sold", "spare"}, "uses": 5}).Batch
	c.unlock(stays, "leaked").Want(http.StatusOK)
	c.unlock(leaves, "sold").Want(http.StatusOK)
	c.unlock(invited, "sold").Want(http.StatusOK)
	a.Admin.Post(c.admin+"/invitations", M{"emails": []string{invited.Email}}).Want(http.StatusCreated)

	expect.Equal(t, "revoked", c.revoke(M{"codes": []string{"Leaked", "never"}}), staffapi.RevokedCodes{Codes: 1})
	expect.Equal(t, "revoked", c.revoke(M{"codes": []string{"sold"}, "lock_out": true}), staffapi.RevokedCodes{Codes: 1, LockedOut: 1})
	c.unlock(late, "leaked").Refused(http.StatusUnprocessableEntity, "unknown_code")
	expect.Eventually(t, "the lock-out reaches the other node", func() bool { return !c.isIn(leaves) })
	expect.Equal(t, "the others are in", c.isIn(stays) && c.isIn(invited), true)
	record := nodetest.As[staffapi.CodeRecord](a.Admin.Post(c.admin+"/codes/lookup", M{"code": "leaked "}).Want(http.StatusOK))
	expect.Equal(t, "the record", [3]any{record.Revoked, record.Used, strings.Join(record.FanIDs, "")}, [3]any{true, 1, stays.FanID})

	expect.Equal(t, "revoked", c.revoke(M{"batch": batch.ID, "lock_out": true}), staffapi.RevokedCodes{Codes: 3, LockedOut: 1})
	c.unlock(late, "spare").Refused(http.StatusUnprocessableEntity, "unknown_code")
	a.Admin.Post(c.admin+"/codes/revoke", M{"batch": batch.ID + 99}).Refused(http.StatusNotFound, "not_found")

	// The list may be added again, but a code that was revoked by itself stays so.
	again := c.add(M{"file_base64": []byte("name;code\nAda;leaked\nBo;spare\n")})
	expect.Equal(t, "added and known", [2]int{again.Batch.Codes, again.Known}, [2]int{1, 1})
	c.unlock(late, "leaked").Refused(http.StatusUnprocessableEntity, "unknown_code")
	c.unlock(late, "spare").Want(http.StatusOK)
}

func TestALockOutGivesACodeItsUsesBack(t *testing.T) {
	t.Parallel()
	s := nodetest.Start(t, nodetest.Config(t))
	c, thief, owner := newClub(t, s), s.Fan(), s.Fan()
	batch := c.add(M{"codes": []string{"leaked"}}).Batch
	c.unlock(thief, "leaked").Want(http.StatusOK)
	for range 2 {
		c.revoke(M{"batch": batch.ID, "lock_out": true})
	}
	c.add(M{"codes": []string{"leaked"}})
	c.unlock(owner, "leaked").Want(http.StatusOK)
	c.unlock(thief, "leaked").Refused(http.StatusConflict, "code_used_up")
	record := nodetest.As[staffapi.CodeRecord](s.Admin.Post(c.admin+"/codes/lookup", M{"code": "leaked"}).Want(http.StatusOK))
	expect.Equal(t, "uses and fans", []any{record.Used, record.FanIDs}, []any{1, []string{owner.FanID}})
}

func TestAClosedPresaleTakesNoMoreCodesOrInvitationsButGivesThemUp(t *testing.T) {
	t.Parallel()
	s := nodetest.Start(t, nodetest.Config(t))
	c, ann := newClub(t, s), M{"emails": []string{"ann@example.com"}}
	c.add(M{"codes": []string{"early"}})
	s.Admin.Post(c.admin+"/invitations", ann).Want(http.StatusCreated)
	closed := M{"id": "club", "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(-time.Minute), "allocations": []string{"artist"}}
	s.Admin.Patch("/admin/events/"+c.showID, M{"presales": []M{closed}}).Want(http.StatusOK)

	s.Admin.Post(c.admin+"/codes", M{"generate": 1}).Refused(http.StatusConflict, "sales_closed")
	s.Admin.Post(c.admin+"/invitations", ann).Refused(http.StatusConflict, "sales_closed")
	s.Admin.Post(c.admin+"/invitations/revoke", ann).Want(http.StatusOK)
	expect.Equal(t, "revoked", c.revoke(M{"codes": []string{"early"}}).Codes, 1)
}

func TestGuessingIsLimitedForEachFanAndEachAddress(t *testing.T) {
	t.Parallel()
	s := nodetest.Start(t, nodetest.Config(t))
	c, fans := newClub(t, s), s.Fans(80)
	c.add(M{"codes": []string{"right"}, "uses": 99})
	for range 10 {
		c.unlock(fans[0], "wrong").Refused(http.StatusUnprocessableEntity, "unknown_code")
	}
	c.unlock(fans[0], "right").Refused(http.StatusTooManyRequests, "rate_limited")
	c.unlock(fans[1], "right").Want(http.StatusOK)

	for try := range 9 * 78 { // within each fan's own limit
		if answer := c.unlock(fans[2+try/9], "wrong"); answer.Status == http.StatusTooManyRequests {
			expect.Equal(t, "the address had its 500 tries", try >= 490, true)
			c.unlock(fans[1], "right").Want(http.StatusOK) // who is in already
			return
		}
	}
	t.Error("one address was never limited")
}

func TestAnInvitationNeedsNoCodeAndNoAccountYet(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	a, b := nodetest.Start(t, config), nodetest.Start(t, config)
	c, member := newClub(t, a), a.Fan()
	invite := func(path string, status int, body M) int64 {
		return nodetest.As[staffapi.InvitationCount](a.Admin.Post(c.admin+path, body).Want(status)).Changed
	}
	list := M{"emails": []string{strings.ToUpper(member.Email), "Ada.Lovelace+club@gmail.com", "adalovelace@gmail.com"}}
	expect.Equal(t, "invited", invite("/invitations", http.StatusCreated, list), 2)
	expect.Equal(t, "invited again", invite("/invitations", http.StatusCreated, list), 0)
	ada := fanAt(t, b, "ada.love.lace@googlemail.com")
	expect.Equal(t, "who is in", [3]bool{c.isIn(member.On(b)), c.isIn(ada), c.isIn(b.Fan())}, [3]bool{true, true, false})
	c.unlock(ada, "").Want(http.StatusOK)
	expect.Equal(t, "listed", len(nodetest.As[staffapi.Invitations](a.Admin.Get(c.admin+"/invitations").Want(http.StatusOK)).Invitations), 2)

	expect.Equal(t, "ended", invite("/invitations/revoke", http.StatusOK, M{"file_base64": []byte("Ada <adalovelace@gmail.com>\n")}), 1)
	expect.Eventually(t, "the other node locks the fan out", func() bool { return !c.isIn(ada) })
	a.Admin.Post(c.admin+"/invitations", M{"emails": []string{"nobody"}}).Refused(http.StatusUnprocessableEntity, "invalid_request")
}

func TestCodesUnlocksInvitationsAndBansOutliveARestart(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	s := nodetest.Start(t, config)
	c, fans := newClub(t, s), s.Fans(4)
	codes := c.add(M{"generate": 2}).Codes
	c.unlock(fans[0], codes[0]).Want(http.StatusOK)
	s.Admin.Post(c.admin+"/invitations", M{"emails": []string{fans[1].Email}}).Want(http.StatusCreated)
	ban(s, M{"fan_ids": []string{fans[2].FanID}})
	s.Stop()

	s = nodetest.Start(t, config)
	expect.Equal(t, "in", c.isIn(fans[0].On(s)) && c.isIn(fans[1].On(s)), true)
	c.unlock(fans[2].On(s), codes[1]).Refused(http.StatusForbidden, "banned")
	c.unlock(fans[3].On(s), codes[0]).Refused(http.StatusConflict, "code_used_up")
	c.unlock(fans[3].On(s), codes[1]).Want(http.StatusOK)
}
