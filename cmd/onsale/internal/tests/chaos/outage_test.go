package chaos

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestWithoutItsDatabaseANodeRefusesWritesServesItsMemoryAndRecovers(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*link){"refused": (*link).cut, "black-holed": (*link).blackHole} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			surviveOutage(t, lose)
		})
	}
}

func surviveOutage(t *testing.T, lose func(*link)) {
	db := newDatabase(t)
	m := newMember(db, "a").start()
	site := m.site()
	id, fans := site.CreateShow(M{"room": M{"rate_per_second": 2}}), site.Fans(100)
	buyer, browser, called := fans[0].Enter(id), fans[1].Enter(id), fans[2]
	ticket := called.MustJoin(id).Ticket
	for _, fan := range fans[4:] {
		fan.MustJoin(id)
	}
	site.AwaitLine(id, "the third fan is called", func(s readmodels.Status) bool { return s.AdmittedUpTo >= 3 })
	order, watcher := buyer.MustHold(id, "C-1-1"), browser.Watch(id, "C")
	watcher.Next("snapshot")

	lose(m.link)
	const guard = 15 * time.Second // against hanging; it is no claim about speed
	admin, buying := site.Admin.Within(guard), buyer.Within(guard)
	needDatabase := map[string]func() nodetest.Answer{
		"a hold":    func() nodetest.Answer { return browser.Within(guard).Hold(id, "C-1-2") },
		"a payment": func() nodetest.Answer { return buying.Pay(order.ID, "sandbox_ok") },
		"an order":  func() nodetest.Answer { return buying.Get("/orders/" + order.ID) },
		"a join":    func() nodetest.Answer { return fans[3].Within(guard).Join(id) },
		"a pass":    func() nodetest.Answer { return called.Within(guard).Claim(id, ticket) },
		"a new fan": func() nodetest.Answer {
			return admin.Post("/admin/fans/tokens", M{"emails": []string{"a@example.com"}})
		},
		"a correction": func() nodetest.Answer { return admin.Patch("/admin/events/"+id, M{"name": "Another"}) },
		"readiness":    func() nodetest.Answer { return admin.Get("/readyz") },
	}
	for _, name := range slices.Sorted(maps.Keys(needDatabase)) {
		began := time.Now()
		a := needDatabase[name]()
		t.Logf("%s was answered in %.2f s", name, time.Since(began).Seconds())
		a.Refused(503, "unavailable")
		expect.Equal(t, "Retry-After for "+name, a.Header.Get("Retry-After"), "1")
	}

	calledUpTo := site.LineStatus(id).AdmittedUpTo
	for began := time.Now(); time.Since(began) < 1500*time.Millisecond; time.Sleep(100 * time.Millisecond) { // three calls' worth
		expect.Equal(t, "positions called", site.LineStatus(id).AdmittedUpTo, calledUpTo)
		browser.Get("/events/" + id + "/seats").Want(200)
		site.Public.Get("/events/" + id).Want(200)
		site.Public.Get("/events").Want(200)
		fans[4].Get("/orders").Want(200)
		site.Public.Get("/healthz").Want(200)
	}
	expect.Equal(t, "a new socket shows the hold", strings.HasPrefix(string(buyer.Watch(id, "C").Next("snapshot").Seats), `"ha`), true)

	// Only the feed can bring what another node sells meanwhile.
	other := newMember(db, "b").start()
	browser.On(other.site()).Buy(id, "C-2-1")
	m.link.heal()
	watcher.Until("C-2-1", "sold")
	for name, send := range needDatabase {
		if a := insist(t, send); a.Status >= 300 {
			t.Errorf("%s afterwards: %d %s", name, a.Status, a.Body)
		}
	}
	site.AwaitLine(id, "the line moves again", func(s readmodels.Status) bool { return s.AdmittedUpTo > calledUpTo })
	nodetest.CheckBooks(t, configOf(db.url).StoreConfig)
}
