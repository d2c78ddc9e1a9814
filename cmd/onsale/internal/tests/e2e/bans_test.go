package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func ban(s *nodetest.Site, whom M) staffapi.AddedBans {
	whom["reason"] = "Bought 40 seats in a second"
	return nodetest.As[staffapi.AddedBans](s.Admin.Post("/admin/bans", whom).Want(http.StatusCreated))
}

func bansCovering(s *nodetest.Site, q string) []staffapi.Ban {
	if q == "" {
		return nodetest.As[staffapi.Bans](s.Admin.Get("/admin/bans").Want(http.StatusOK)).Bans
	}
	return nodetest.As[staffapi.Bans](s.Admin.Post("/admin/bans/search", M{"query": q}).Want(http.StatusOK)).Bans
}

// fanAt signs in the fan with this address.
func fanAt(t *testing.T, s *nodetest.Site, email string) *nodetest.Client {
	t.Helper()
	issued := nodetest.As[staffapi.FanTokens](s.Admin.Post("/admin/fans/tokens", M{"emails": []string{email}}).Want(http.StatusOK)).Fans[0]
	fan := s.Public.As(issued.Token)
	fan.FanID, fan.Email = issued.FanID, email
	return fan
}

// isBanned asks by unlocking a presale that is not there, which changes nothing.
func isBanned(fan *nodetest.Client, showID string) bool {
	return fan.Post("/events/"+showID+"/presales/none/unlock", M{}).Status == http.StatusForbidden
}

func TestABanCoversEverySpellingAndLaterAccountsOnEveryNodeUntilItIsLifted(t *testing.T) {
	t.Parallel()
	config := nodetest.Config(t)
	a, b := nodetest.Start(t, config), nodetest.Start(t, config)
	id, byID := a.CreateShow(nil), a.Fan()
	before := []*nodetest.Client{byID, fanAt(t, a, "b.o.t@gmail.com"), fanAt(t, a, "one@mx.bots.example"), fanAt(t, a, "x@bücher.example")}
	added := ban(a, M{
		"fan_ids": []string{byID.FanID}, "emails": []string{"Bot+7@googlemail.com", "later@example.com"}, "domains": []string{"@Bots.example", "xn--bcher-kva.example"},
	})
	expect.Equal(t, "bans", len(added.Bans), 5)
	later := []*nodetest.Client{fanAt(t, a, "Later+x@example.com"), fanAt(t, a, "two@bots.example"), fanAt(t, a, "three@a.b.bots.example")}
	for _, fan := range append(before, later...) {
		expect.Equal(t, fan.Email+" is banned here", isBanned(fan, id), true)
		expect.Eventually(t, fan.Email+" is banned on the other node", func() bool { return isBanned(fan.On(b), id) })
		expect.Equal(t, "bans that cover "+fan.Email, len(bansCovering(b, fan.Email)), 1)
	}
	for _, email := range []string{"one@robots.example", "bots.example@example.com", "bot@example.com"} {
		expect.Equal(t, email+" is banned", isBanned(fanAt(t, b, email), id), false)
	}

	offer := M{"email": later[1].Email, "best_available": M{"quantity": 1}, "reason": "a friend of the band"}
	a.Admin.Post("/admin/events/"+id+"/offers", offer).Refused(http.StatusForbidden, "banned")
	expect.Equal(t, "a repeat's ban", ban(b, M{"domains": []string{"bots.example"}}).Bans[0].Fans, 3)
	domain := bansCovering(a, "new.bots.example")[0]
	expect.Equal(t, "the ban's reason", domain.Reason, "Bought 40 seats in a second")
	a.Admin.Delete(fmt.Sprint("/admin/bans/", domain.ID)).Want(http.StatusNoContent)
	a.Admin.Delete(fmt.Sprint("/admin/bans/", domain.ID)).Refused(http.StatusNotFound, "not_found")
	expect.Eventually(t, "the ban is lifted on the other node", func() bool { return !isBanned(later[1].On(b), id) })
	expect.Equal(t, "the other bans stand", isBanned(byID.On(b), id) && len(bansCovering(b, "")) == 4, true)
}

func TestABanEndsHoldsAndWaitlistPlacesAndLeavesTickets(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, config node.Config) {
		s := nodetest.Start(t, config)
		id, fans := s.CreateShow(M{"plan": nodetest.Plan(1, 2)}), s.Fans(4)
		buyer, holder, waiter, honest := fans[0], fans[1], fans[2], fans[3]
		paid, held := buyer.Buy(id, "C-1-1"), holder.MustHold(id, "C-1-2")
		waitlist := "/events/" + id + "/waitlist"
		waiter.Post(waitlist, M{"quantity": 2}).Want(http.StatusCreated)
		s.CatchUp()

		expect.Equal(t, "withdrawn", ban(s, M{"emails": []string{buyer.Email, holder.Email, waiter.Email}}).Withdrawn, 2)
		expect.Equal(t, "the paid order", buyer.Order(paid.ID).Status, paid.Status)
		holder.Pay(held.ID, "sandbox_ok").Refused(http.StatusForbidden, "banned")
		holder.Post("/orders/"+held.ID+"/extend", nil).Refused(http.StatusForbidden, "banned")
		waiter.Get(waitlist).Want(http.StatusNotFound)
		waiter.Post(waitlist, M{"quantity": 2}).Refused(http.StatusForbidden, "banned")
		honest.MustHold(id, "C-1-2")
	})
}

func TestABadBanBansNobody(t *testing.T) {
	t.Parallel()
	s := nodetest.Start(t, nodetest.Config(t))
	for _, body := range []M{
		{"reason": "bots"},
		{"reason": " ", "domains": []string{"bots.example"}},
		{"reason": "bots", "domains": []string{"bots.example", "com"}},
		{"reason": "bots", "domains": []string{"one@bots.example"}},
		{"reason": "bots", "emails": []string{"bots.example"}},
		{"reason": "bots", "fan_ids": []string{"7"}},
	} {
		s.Admin.Post("/admin/bans", body).Refused(http.StatusUnprocessableEntity, "invalid_request")
	}
	expect.Equal(t, "bans", len(bansCovering(s, "")), 0)
}
