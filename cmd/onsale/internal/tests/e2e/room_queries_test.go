package e2e

import (
	"maps"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestWaitingFansAndRequestsWithoutAPassCauseNoQuery(t *testing.T) {
	t.Parallel()
	const repeats = 40
	c := nodetest.Config(t)
	queries := nodetest.CountQueries(t, &c)
	site := nodetest.Start(t, c)
	id, presale := roomShow(site, M{"capacity": 1}, nil), roomShow(site, nil, M{"onsale_at": time.Now().Add(time.Hour)})
	inside, fan, newcomers := site.Fan().Enter(id), site.Fan().With("Accept-Language", "de"), site.Fans(repeats)
	ticket, earlyTicket, borrowed := fan.MustJoin(id).Ticket, fan.MustJoin(presale).Ticket, passOf(inside, id).Pass
	buyer := site.Fan()
	buyer.Buy(site.CreateShow(nil), "C-1-1")
	buyer.MustJoin(id)
	show := "/events/" + id
	shutOut := func(pass, code string) func() {
		return func() {
			wantShutOut(t, fan.With("X-Pass", pass), id, code)
			expect.Eventually(t, "the socket stops counting against its fan", func() bool { return site.Node.Hub.Sockets() == 0 })
		}
	}
	requests := map[string]func(){
		"polls":                     func() { site.LineStatus(id); site.LineStatus(presale) },
		"the show's page":           func() { fan.Get("/shows/" + id).Want(200); fan.Get("/static/shuffle.js").Want(200) },
		"the show's details":        func() { fan.Get(show).Want(200); fan.Get(show + "/plan").Want(200) },
		"the catalogue":             func() { fan.Get("/events").Want(200); fan.Get("/events?q=" + uuid.NewString()).Want(200) },
		"the list of orders":        func() { fan.Get("/orders").Want(200); fan.Get("/orders?show=" + id).Want(200) },
		"an earlier buyer's orders": func() { buyer.Get("/orders?show=" + id).Want(200) },
		"repeated joins":            func() { fan.MustJoin(id); fan.MustJoin(presale) },
		"checking a place": func() {
			fan.Get(show + "/queue").Want(200)
			fan.Get(show + "/checkpoint").Want(200)
			fan.Get("/log-key").Want(200)
		},
		"challenges":                func() { fan.Get(show + "/queue/challenge").Want(200) },
		"early tries for a pass":    func() { fan.Claim(id, ticket).Refused(403, "not_your_turn") },
		"tries before the on-sale":  func() { fan.Claim(presale, earlyTicket).Refused(403, "not_your_turn") },
		"asking again for the pass": func() { passOf(inside, id) },
		"no pass":                   shutOut("", "pass_required"),
		"a forged pass":             shutOut("pass.9999999999999999.AAAAAAAAAAAAAAAA", "bad_pass"),
		"another fan's pass":        shutOut(borrowed, "bad_pass"),
	}

	// What an idle node runs within this time is its background. Any other timer is
	// slower, which bounds how often it can fire during a flood.
	const idle = 1200 * time.Millisecond
	site.CatchUp()
	background := queries.During(func() { time.Sleep(idle) })
	caused := func(request func()) map[string]int {
		began := time.Now()
		counts := queries.During(func() {
			for range repeats {
				request()
			}
		})
		delete(counts, "-- ping") // the pool's own, before a statement on an idle connection
		timers := 1 + int(time.Since(began)/idle)
		maps.DeleteFunc(counts, func(statement string, n int) bool { return background[statement] > 0 || n <= timers })
		return counts
	}
	for name, request := range requests {
		expect.Equal(t, "statements caused by "+name, caused(request), map[string]int{})
	}
	// Counting cannot see a request that runs one of the background's statements.
	queries.Without(func() {
		for _, request := range requests {
			request()
		}
	})

	firstJoin := func() { newcomers[0].MustJoin(id); newcomers = newcomers[1:] }
	if len(caused(firstJoin)) == 0 {
		t.Error("first joins seem to cause no query, so the count is blind")
	}
}

func TestFanInsideBuysThroughAFloodWithoutPasses(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, outsiders := roomShow(site, M{"capacity": 1}, nil), site.Fans(20)
	inside := site.Fan().Enter(id)
	passes := []string{"", "pass.1.forged", passOf(inside, id).Pass}
	answers := atOnce(300, func(i int) nodetest.Answer {
		if i == 150 {
			return inside.Pay(inside.Hold(id, "C-1-1").Order().ID, "sandbox_ok")
		}
		return outsiders[i%20].With("X-Pass", passes[i%3]).Hold(id, "C-1-1")
	})
	expect.Equal(t, "statuses", countStatuses(answers), map[int]int{200: 1, 403: 299})
	answers[150].Want(200)
}
