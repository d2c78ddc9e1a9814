package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// memberTokens takes external ids and addresses in turn.
func memberTokens(website *nodetest.Client, idsAndAddresses ...string) nodetest.Answer {
	var fans []M
	for i := 0; i < len(idsAndAddresses); i += 2 {
		fans = append(fans, M{"external_id": idsAndAddresses[i], "email": idsAndAddresses[i+1]})
	}
	return website.Post("/admin/fans/tokens", M{"fans": fans})
}

func memberToken(website *nodetest.Client, externalID, email string) staffapi.IssuedToken {
	return nodetest.As[staffapi.FanTokens](memberTokens(website, externalID, email).Want(http.StatusOK)).Fans[0]
}

func addressOf(site *nodetest.Site, token string) string {
	return nodetest.As[fanapi.Me](site.Public.As(token).Get("/me?lookup=true").Want(http.StatusOK)).Email
}

func TestAnExternalIDStaysOneFanWithAllTheirThingsWhenItsAddressChanges(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	website, id := keyed(t, site, domain.Site), site.CreateShow(nil)
	before, tomorrow := fanAt(t, site, "Old.Wombat@example.com"), time.Now().Add(24*time.Hour)
	later := site.CreateShow(M{"onsale_at": tomorrow, "presales": []M{
		{"id": "club", "name": "Club", "opens_at": time.Now().Add(-time.Hour), "closes_at": tomorrow, "allocations": []string{"general"}},
	}})
	invitations := "/admin/events/" + later + "/presales/club/invitations"
	site.Admin.Post(invitations, M{"emails": []string{before.Email}}).Want(http.StatusCreated)
	order := before.Buy(id, "C-1-1")
	expect.Equal(t, "the fan whom a new member joins", memberToken(website, "m-1", "old.wombat+news@example.com").FanID, before.FanID)
	site.Admin.With("X-Reason", "old.wombat@example.com asked").Patch("/admin/events/"+id, M{"name": "New"}).Want(http.StatusOK)

	moved := memberToken(website, "m-1", "new.wombat@example.org")
	expect.Equal(t, "the fan after the change", moved.SignedInMember, staffapi.SignedInMember{FanID: before.FanID})
	expect.Equal(t, "the address, by the older token", addressOf(site, before.Token), "new.wombat@example.org")
	site.Public.As(moved.Token).Order(order.ID)
	wantText(t, string(site.Admin.Get(invitations).Want(http.StatusOK).Body), "new.wombat@example.org")

	giver := site.Fan()
	gift := giver.Buy(id, "C-2-1").Tickets[0]
	offer := nodetest.As[struct {
		ID string `json:"transfer_id"`
	}](giver.Post("/tickets/"+gift.ID+"/transfer", M{"email": "New.Wombat@example.org"}).Want(http.StatusCreated))
	before.Post("/transfers/"+offer.ID+"/accept", nil).Want(http.StatusOK)

	for _, query := range []string{"m-1", "new.wombat@example.org", "OLD.wombat@example.com"} {
		found := nodetest.As[staffapi.Found](site.Admin.Post("/admin/search", M{"query": query}).Want(http.StatusOK)).Case
		if found == nil {
			t.Fatalf("support finds nobody by %s", query)
		}
		expect.Equal(t, "the case of "+query, []any{found.FanID, found.ExternalID, found.FormerEmails}, []any{before.FanID, "m-1", []string{"Old.Wombat@example.com"}})
	}

	wantText(t, nodetest.Run(t, c, "fans", "erase", before.Email).Stderr, "the fan "+before.FanID+" had it before")
	wantText(t, dump(t, site, c), "old.wombat@example.com asked")
	site.Admin.Delete("/admin/fans/" + before.FanID).Want(http.StatusOK)
	wantNoText(t, "the dump", dump(t, site, c), "wombat", "\tm-1\t")
	if memberToken(website, "m-1", "new.wombat@example.org").FanID == before.FanID {
		t.Error("an erased member came back as the same fan")
	}
}

func TestNoMemberTakesOverOrMergesWithAnotherFansAccount(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	website := keyed(t, site, domain.Site)
	ann, bob, cy := memberToken(website, "ann", "ann@example.com"), memberToken(website, "bob", "bob@example.com"), fanAt(t, site, "cy@example.com")

	for _, taken := range []string{"Bob+x@example.com", cy.Email} {
		got := memberToken(website, "ann", taken)
		expect.Equal(t, "a member who moves to "+taken, got.SignedInMember, staffapi.SignedInMember{FanID: ann.FanID, AddressKept: true})
	}
	expect.Equal(t, "the addresses", []string{addressOf(site, ann.Token), addressOf(site, bob.Token), addressOf(site, cy.Token)},
		[]string{"ann@example.com", "bob@example.com", cy.Email})

	refusal := memberTokens(website, "ann", "ann2@example.com", "eve", "bob@example.com").Refused(http.StatusConflict, "address_taken")
	wantText(t, refusal.Detail, "fans[1].email")
	expect.Equal(t, "the address after a refused request", addressOf(site, ann.Token), "ann@example.com")

	both := nodetest.As[staffapi.FanTokens](memberTokens(website, "bob", "bob2@example.com", "eve", "bob@example.com").Want(http.StatusOK)).Fans
	if both[0].FanID != bob.FanID || both[1].FanID == bob.FanID {
		t.Errorf("an address that was given up leads to its old account: %+v", both)
	}
	site.Admin.Delete("/admin/fans/" + bob.FanID).Want(http.StatusOK)
	expect.Equal(t, "the next owner of an erased fan's former address", addressOf(site, both[1].Token), "bob@example.com")

	site.Admin.Delete("/admin/fans/" + cy.FanID).Want(http.StatusOK)
	expect.Equal(t, "the address, once it is free", addressOf(site, memberToken(website, "ann", cy.Email).Token), cy.Email)

	for name, body := range map[string]M{
		"give either":         {},
		"emails or fans":      {"emails": []string{"a@example.com"}, "fans": []M{{"external_id": "a", "email": "a@example.com"}}},
		"fans[0].external_id": {"fans": []M{{"external_id": "a\x00", "email": "a@example.com"}}},
		"255 bytes":           {"fans": []M{{"external_id": strings.Repeat("a", 256), "email": "a@example.com"}}},
		"fans[0].email":       {"fans": []M{{"external_id": "a", "email": "a"}}},
	} {
		wantText(t, website.Post("/admin/fans/tokens", body).Refused(http.StatusUnprocessableEntity, "invalid_request").Detail, name)
	}
}

func TestABanFollowsAMemberToANewAddressAndCoversOneWhoMovesIntoIt(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	website, id := keyed(t, site, domain.Site), site.CreateShow(nil)
	memberToken(website, "leaves", "tout@example.com")
	arrives := site.Public.As(memberToken(website, "arrives", "fine@example.com").Token)
	ban(site, M{"emails": []string{"tout@example.com"}, "domains": []string{"bots.example"}})
	expect.Equal(t, "banned before moving", isBanned(arrives, id), false)
	memberToken(website, "arrives", "a@mx.bots.example")
	leaves := site.Public.As(memberToken(website, "leaves", "clean@example.org").Token)
	expect.Equal(t, "banned after moving", []bool{isBanned(leaves, id), isBanned(arrives, id)}, []bool{true, true})
}

func TestNodesThatRaceForANewMemberOrALinkAgreeOnOneFanAndOneWinner(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	nodes := []*nodetest.Site{nodetest.Start(t, c), nodetest.Start(t, c)}
	website := keyed(t, nodes[0], domain.Site)
	race := func(send func(*nodetest.Site) nodetest.Answer) []nodetest.Answer {
		answers := make([]nodetest.Answer, 8)
		var racers sync.WaitGroup
		for i := range answers {
			racers.Go(func() { answers[i] = send(nodes[i%2]) })
		}
		racers.Wait()
		return answers
	}
	var secret string
	for round := range 3 {
		member, fans := M{"external_id": fmt.Sprint("m", round), "email": fmt.Sprintf("m%d@example.com", round), "next": "/tickets?a=b"}, map[string]bool{}
		for _, a := range race(func(n *nodetest.Site) nodetest.Answer { return website.On(n).Post("/admin/fans/sign-in-links", member) }) {
			link := nodetest.As[staffapi.SignInLink](a.Want(http.StatusCreated))
			var page string
			page, secret, _ = strings.Cut(link.URL, "#link=")
			wantText(t, page, "/sign-in?next="+url.QueryEscape("/tickets?a=b"))
			fans[link.FanID] = true
		}
		expect.Equal(t, "fans made", len(fans), 1)
		wantNoText(t, "the dump", dump(t, nodes[0], c), secret)
		winners := 0
		for _, a := range race(func(n *nodetest.Site) nodetest.Answer { return n.Public.Post("/auth/sessions/link", M{"link": secret}) }) {
			if a.Status != http.StatusOK {
				a.Refused(http.StatusForbidden, "wrong_code")
			} else if fans[nodetest.As[web.FanToken](a).FanID] && len(a.Header["Set-Cookie"]) == 2 {
				winners++
			}
		}
		expect.Equal(t, "sign-ins by one link", winners, 1)
	}

	late := nodetest.As[staffapi.SignInLink](website.Post("/admin/fans/sign-in-links", M{"email": "late@example.com"}).Want(http.StatusCreated))
	execute(t, nodes[0], `UPDATE personal.signin_links SET expires_at = expires_at - interval '5 minutes'`)
	_, secret, _ = strings.Cut(late.URL, "#link=")
	nodes[1].Public.Post("/auth/sessions/link", M{"link": secret}).Refused(http.StatusForbidden, "wrong_code")
	for _, next := range []string{"https://other.example", "//other.example", `/\other.example`, "/\t/other.example", "/a/..//other.example", "tickets"} {
		website.Post("/admin/fans/sign-in-links", M{"email": "late@example.com", "next": next}).Refused(http.StatusUnprocessableEntity, "invalid_request")
	}
}
