package e2e

import (
	"strings"
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestStaffRunAPresalesRoomAndLeaveTheOthersAlone(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(phasedShow(-time.Hour, openPresale("club", nil, "artist")))
		staff, room, fans := site.Admin.In("club"), "/admin/events/"+id+"/room", site.PresaleFans(id, "club", 2)
		staff.Post(room+"/pause", nil).Want(200)
		status := nodetest.As[readmodels.Status](staff.Patch(room, M{"capacity": 1, "message": "Soon"}).Want(200))
		expect.Equal(t, "the presale", []any{status.Presale, status.State, status.Message}, []any{"club", "paused", "Soon"})
		staff.Patch(room, M{"capacity": 0}).Want(422)
		staff.In("nobody").Post(room+"/pause", nil).Refused(404, "not_found")
		details := nodetest.As[web.Show](site.Public.Get("/events/" + id).Want(200))
		expect.Equal(t, "the presale's room", []any{details.Presales[0].Room.Capacity, details.Presales[0].Room.RatePerSecond}, []any{1, 10_000.0})
		expect.Equal(t, "the general room is smaller too", details.Room.Capacity == 1, false)
		fans[0].Claim(id, fans[0].MustJoin(id).Ticket).Refused(403, "not_your_turn")
		site.Fan().Enter(id)

		staff.Post(room+"/resume", nil).Want(200)
		fans[0].Enter(id).MustHold(id, "A-1-1")
		overview := nodetest.As[staffapi.Overview](staff.Get("/admin/events/" + id + "/overview").Want(200))
		expect.Equal(t, "the overview", []any{overview.Line.Message, overview.Seats}, []any{"Soon", "hbbbbbaaa"})

		staff.Post(room+"/close", nil).Want(200)
		fans[1].MustHold(id, "A-1-2")
		general := statusIn(site, id, "")
		expect.Equal(t, "the general sale", []any{general.PassRequired, general.Message}, []any{true, ""})

		wantText(t, string(site.Admin.Get("/admin/actions?subject="+id).Want(200).Body), `"presale":"club"`)
		wantText(t, string(site.Admin.Get("/admin/exports/events?show="+id).Want(200).Body), `"stream":"line-`+id+".club")
		expect.Eventually(t, "the show's feed has the presale's line", func() bool {
			return strings.Contains(string(site.Admin.Get("/admin/feed?limit=1000&show="+id).Want(200).Body), `"subject":"line-`+id+".club")
		})
	})
}

func TestAPresalesPassLosesNoTimeWhileSalesAreSuspended(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(phasedShow(time.Hour, openPresale("club", nil, "artist")))
	fan := site.PresaleFans(id, "club", 1)[0].Enter(id)
	until := func() time.Time {
		return nodetest.As[fanapi.PlaceNow](fan.Get("/events/" + id + "/queue").Want(200)).Until
	}
	before := until()
	site.Admin.Patch("/admin/events/"+id, M{"suspended": true}).Want(200)
	fan.Hold(id, "A-1-1").Refused(409, "sales_suspended")
	expect.Eventually(t, "the deadline moves", func() bool { return until().After(before) })
	site.Admin.Patch("/admin/events/"+id, M{"suspended": false}).Want(200)
	fan.Buy(id, "A-1-1")
}

func TestStripeOutagePausesEveryPhasesLine(t *testing.T) {
	t.Parallel()
	s := newStripeShop(t, nodetest.Config(t))
	id := s.newShow(phasedShow(-time.Hour, openPresale("club", nil, "artist"), openPresale("bank", nil, "cards")))
	payer := s.PresaleFans(id, "club", 1)[0].Enter(id)
	order := payer.MustHold(id, "A-1-1")
	s.fake.Always(stripetest.Unavailable)
	payer.Pay(order.ID, "").Want(202)
	await := func(state string, phases ...string) {
		for _, phase := range phases {
			s.AwaitPhase(id, phase, "the line is "+state, func(status readmodels.Status) bool { return status.State == state })
		}
	}
	await("paused", "", "club", "bank")
	s.Admin.In("bank").Post("/admin/events/"+id+"/room/close", nil).Want(200)
	s.fake.Intercept(nil)
	await("admitting", "", "club")
	s.awaitPaymentsDown(id, false)
	s.Admin.In("bank").Patch("/admin/events/"+id+"/room", M{"capacity": 5}).Want(200)
	s.PresaleFans(id, "bank", 1)[0].Enter(id) // its room was away when the outage ended
	basket{shop: s, fan: payer, id: order.ID}.toStripe().Pay()
	s.webhooks()
}

func TestStripesRateIsSharedByTheRoomsThatAreBusy(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.Payments.Stripe = &stripe.Config{Limits: stripe.Limits{Share: 0.5}}
	s := newStripeShop(t, c)
	id := s.newShow(phasedShow(-time.Hour, openPresale("club", nil, "artist"), openPresale("bank", M{"room": M{"rate_per_second": 4}}, "cards")))
	awaitRate := func(presale string, want float64) {
		t.Helper()
		expect.Eventually(t, "the rate of "+id+presale, func() bool { return s.Node.Rooms.MostCalls(id+presale, time.Now()) == want })
	}
	s.Fan().Enter(id)
	awaitRate("", 20)
	s.PresaleFans(id, "club", 1)[0].Enter(id)
	awaitRate("", 10)
	awaitRate(".club", 10)
	s.PresaleFans(id, "bank", 1)[0].Enter(id)
	awaitRate("", 8)
	s.Admin.In("club").Post("/admin/events/"+id+"/room/pause", nil).Want(200)
	awaitRate("", 16)
}

func TestMetricsTellAPresalesLineFromTheGeneralOne(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, withMetrics(nodetest.Config(t)))
	id := site.CreateShow(phasedShow(-time.Hour, openPresale("club", nil, "artist")))
	for _, fan := range append(site.PresaleFans(id, "club", 2), site.Fan()) {
		fan.Enter(id)
	}
	wantMetrics(t, site, map[string]string{`onsale_line_inside{show="` + id + `"}`: "1", `onsale_line_inside{presale="club",show="` + id + `"}`: "2"})
}
