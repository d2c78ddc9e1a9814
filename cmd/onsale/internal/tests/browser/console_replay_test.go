package browser_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/readmodels"
)

func TestAnAuditorReplaysASeatAndTheMapAsItStood(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"name": hostile, "plan": nodetest.Plan(4, 10)})
	first := site.Fan().Buy(id, "C-1-1", "C-1-2")
	site.Admin.Post("/admin/orders/"+first.ID+"/refunds", nodetest.M{"reason": hostile}).Want(201)
	site.Fan().MustHold(id, "C-1-1")

	d := openDesk(t, site, browser.Desktop, domain.Auditor, "replay/"+id)
	d.See("39 available", "1 held", "now")
	d.PressAt(d.Seat("C-1-1"))
	d.See("Section C, Row 1, Seat 1", "Ticket issued.", "Refunded, and the ticket voided.", hostile, "By admin (staff)")

	d.set("Time", "0")
	d.See("40 available", "the seat was free. An order took it")
	d.SeeSeat("C-1-2", "available")
	d.Press("Next change")
	d.SeeSeat("C-1-2", "held")
	d.Type(kb.Enter + kb.Enter)
	d.SeeSeat("C-1-2", "sold")
	d.See("2 sold", "after change 3 of 5", "the seat was sold to an order", "refunded, and the ticket voided")
	d.Wait(`document.querySelectorAll(".story .later").length === 2`)
	d.checkInert(t, "replay")

	// The slider reaches the end while a request for later changes is on its way, and follows them from then on.
	d.Press("Play")
	d.See("Pause", "after change 3 of 5")
	d.TabTo("Time")
	d.Wait(`(window.send ??= fetch, window.fetch = (path, init) => {
		if (!path.includes("/timeline")) return send(path, init);
		window.fetch = send;
		return new Promise((goOn) => { window.goOn = goOn; }).then(() => send(path, init));
	})`)
	d.Wait(`window.goOn`)
	d.Type(kb.End)
	d.See("Play", "39 available")
	d.Wait(`(goOn(), true)`)
	site.Fan().Buy(id, "C-2-5")
	d.SeeSeat("C-2-5", "sold")

	d.set("Seat", "c 2 5")
	d.Type(kb.Enter)
	d.See("Section C, Row 2, Seat 5")
	d.Reload()
	d.See("Section C, Row 2, Seat 5", "Ticket issued.")
	d.set("Time at the venue", "2020-01-01T10:00")
	d.Press("Go to time")
	d.See("had not been created by then")
}

func TestTheBrowserPlaysARandomHistoryExactlyAsTheLogHasIt(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"plan": nodetest.Plan(1, 12), "blocked": nodetest.M{"seat_ids": []string{"C-1-12"}}})
	d := openDesk(t, site, browser.Desktop, domain.Analyst, "replay/"+id)
	d.Wait(`probe.map()`)
	catchUp := func() {
		browser.Eval[bool](d.Tab, `import(new URL("timeline.js", document.querySelector("script[src*=console]").src)).then(({Timeline}) => (window.past ??= new Timeline(%s)).catchUp()).then(() => true)`, id)
	}

	r, fans, path := rand.New(rand.NewPCG(1, 2)), site.Fans(6), "/admin/events/"+id
	var instants []time.Time
	var orders []web.Order
	for n := range 40 {
		fan, seats := fans[r.IntN(len(fans))], []string{fmt.Sprint("C-1-", 1+r.IntN(12))}
		switch r.IntN(6) {
		case 0:
			site.Admin.Post(path+"/holds/extend", nodetest.M{"seconds": 1 + r.IntN(90)}).Want(200)
		case 1:
			site.Admin.Post(path+"/seats/"+[]string{"block", "unblock"}[r.IntN(2)], nodetest.M{"seat_ids": seats, "reason": "why not"}).Want(200)
		default:
			if held := fan.Hold(id, seats...); held.Status == 201 {
				orders = append(orders, held.Order())
				if method := r.IntN(6); method < 3 {
					fan.Pay(held.Order().ID, []string{"sandbox_ok", "sandbox_declined", "sandbox_redirect"}[method])
				}
			}
		}
		if n%9 == 0 {
			catchUp()
		}
	}
	catchUp()
	for _, order := range orders {
		now := nodetest.As[staffapi.OrderRecord](site.Admin.Get("/admin/orders/" + order.ID).Want(200))
		for _, at := range []time.Time{now.HeldAt, order.HeldUntil, now.HeldUntil} {
			instants = append(instants, at.Add(-time.Microsecond), at)
		}
	}
	played := browser.Eval[[]string](d.Tab, `import("/static/console/times.js").then(({micros}) =>
		%s.map(micros).map((time) => new TextDecoder().decode(past.mapAt({...past.atTime(time), time}))))`, instants)
	seen := map[string]bool{}
	for i, at := range instants {
		want, err := readmodels.MapAt(t.Context(), site.Node.Log, id, readmodels.Moment{Time: at})
		if err != nil {
			t.Fatal(err)
		}
		served := ""
		for _, seat := range nodetest.As[web.SeatMap](site.Admin.Get(path + "/seats?at=" + url.QueryEscape(at.Format(time.RFC3339Nano))).Want(200)).Seats {
			served += seat.Status[:1]
		}
		if seen[played[i]] = true; played[i] != readmodels.Letters(want.Seats) || served != played[i] {
			t.Errorf("at %s the browser has %s, the API %s and the log %s", at, played[i], served, readmodels.Letters(want.Seats))
		}
	}
	if len(seen) < 10 {
		t.Errorf("the history has only %d different maps", len(seen))
	}
}
