package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing/synctest"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
)

// Shows are small, so that a node which has crashed has little to read, and fans
// want the same seats.
const (
	ordersPerShow = 10
	seatsPerShow  = 24
	fansAtOnce    = 3
)

// world is everything in a run. Whichever goroutine is acting owns it.
type world struct {
	ctx      context.Context
	rand     *rand.Rand
	sabotage sabotage
	log      *memlog.Log
	stripe   *stripetest.Stripe
	nodes    [2]*node

	calm    bool // no faults
	stalled bool // a request is stalled, further up the stack
	down    bool // a long crash has begun

	show      string
	toCancel  bool
	refusals  int // of holds: many mean that the show is full
	seats     []string
	active    []*fan
	webhooks  []webhook
	unsettled []string // attempts and refunds, as the sweeper's view would list them
	seen      int      // records of the show that unsettled reflects

	fans        []*fan
	settlements map[string]show.Settlement // by show, once it has settled down
	fired       map[string]int
	problems    []string
}

func (w *world) chance(p float64) bool { return w.rand.Float64() < p }

func pick[T any](w *world, from []T) T { return from[w.rand.IntN(len(from))] }

func (w *world) fail(format string, args ...any) {
	w.problems = append(w.problems, fmt.Sprintf(format, args...))
}

func (w *world) must(err error) {
	if err != nil {
		w.fail("%v", err)
	}
}

func (w *world) sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

var byStaff = domain.Meta{Actor: domain.StaffActor("support")}

func (w *world) sell(orders int) {
	for len(w.fans) < orders && len(w.problems) == 0 {
		w.openShow()
		for first := len(w.fans); len(w.fans) < first+ordersPerShow && w.refusals < 5*ordersPerShow; {
			if len(w.active) < fansAtOnce {
				w.arrive()
			}
			w.step()
		}
		if w.toCancel {
			w.untilAnswered(func(n *node) error { _, err := n.sales.CancelShow(w.ctx, byStaff, w.show, "rain"); return err })
		}
		for len(w.active) > 0 {
			w.step()
		}
		w.settleDown()
	}
}

func (w *world) openShow() {
	w.show, w.toCancel, w.seen, w.unsettled, w.seats = "s"+strconv.Itoa(len(w.fans)), w.chance(0.15), 0, nil, nil
	w.refusals = 0
	seats := make([]seating.Seat, seatsPerShow)
	for i := range seats {
		seats[i] = seating.Seat{Section: "A", Row: "1", Number: strconv.Itoa(i), Category: strconv.Itoa(i % 2)}
		w.seats = append(w.seats, seating.SeatID("A", "1", seats[i].Number))
	}
	plan, err := seating.NewPlan(seats)
	w.must(err)
	var tariff show.Changes
	if w.chance(0.8) {
		tariff = w.tariff()
	}
	draft, err := show.NewDraft(w.show, show.Changes{
		TicketTypes: tariff.TicketTypes, Fee: tariff.Fee, Tax: tariff.Tax,
		Name: new("Tour"), Currency: new(pick(w, []string{"EUR", "JPY", "ISK"})), TimeZone: new("UTC"),
		Prices: map[string]int64{"0": 1999, "1": 5000}, LatePayment: new(pick(w, []show.LatePayment{"refund", "review"})),
		OnsaleAt: new(time.Now().UTC()), StartsAt: new(time.Now().UTC().AddDate(1, 0, 0)),
	}, plan, seating.Selection{})
	w.must(err)
	_, err = w.anyNode().sales.Create(w.ctx, byStaff, draft, "")
	w.must(err)
}

// untilAnswered repeats a request for as long as its outcome is unknown.
func (w *world) untilAnswered(request func(*node) error) {
	for domain.CodeOf(request(w.anyNode())) == domain.Unavailable {
		w.fired["request repeated"]++
	}
}

func (w *world) step() {
	if w.chance(0.02) {
		w.changeTariff()
	}
	w.fanOrStaff()
	if w.down {
		w.down = false
		w.sleep(stripetest.KeyLifetime + time.Hour)
	}
	w.sleep(time.Duration(w.rand.IntN(3000)) * time.Millisecond)
	w.background()
}

func (w *world) background() {
	w.collect(false)
	for len(w.webhooks) > 0 && w.chance(0.6) {
		w.deliver()
	}
	if ids := w.backlog(); len(ids) > 0 && w.chance(0.3) {
		w.sweep(pick(w, ids))
	}
}

// webhook is an event on its way. A vital one is the only way to learn of
// something, such as a refund that fails after it was paid. Stripe resends it if it
// is lost; any other is lost for good, to leave the work to the sweeper.
type webhook struct {
	stripetest.Event
	vital bool
}

func (w *world) collect(vital bool) {
	for _, e := range w.stripe.TakeEvents() {
		w.webhooks = append(w.webhooks, webhook{e, vital})
	}
}

// vitally runs something at Stripe whose webhooks are vital.
func (w *world) vitally(happen func()) {
	w.collect(false)
	happen()
	w.collect(true)
}

func (w *world) deliver() {
	i := w.rand.IntN(len(w.webhooks))
	hook, again := w.webhooks[i], false
	if w.webhooks = slices.Delete(w.webhooks, i, i+1); i > 0 {
		w.fired["webhook reordered"]++
	}
	r := httptest.NewRequestWithContext(w.ctx, http.MethodPost, stripe.WebhookPath, strings.NewReader(hook.Body))
	r.Header.Set("Stripe-Signature", hook.Signature())
	switch {
	case !w.calm && w.chance(0.4):
		w.fired["webhook lost"]++
		again = hook.vital
	case w.request(r) != http.StatusOK:
		w.fired["webhook failed"]++
		again = true
	case !w.calm && w.chance(0.2):
		w.fired["webhook repeated"]++
		again = true
	}
	if again {
		w.webhooks = append(w.webhooks, hook)
	}
}

func (w *world) request(r *http.Request) (status int) {
	response := httptest.NewRecorder()
	w.anyNode().mux.ServeHTTP(response, r)
	return response.Code
}

func (w *world) backlog() []string {
	records := w.log.Records(domain.ShowStreams.Stream(w.show))
	for _, r := range records[w.seen:] {
		var e struct {
			AttemptID string `json:"attempt_id"`
			RefundID  string `json:"refund_id"`
		}
		switch r.Type {
		case "PaymentStarted.v1":
			w.must(json.Unmarshal(r.Data, &e))
			w.unsettled = append(w.unsettled, e.AttemptID)
		case "RefundOrdered.v2", "RefundRetried.v1", "RefundReleased.v1":
			w.must(json.Unmarshal(r.Data, &e))
			w.unsettled = append(w.unsettled, e.RefundID)
		case "PaymentSucceeded.v1", "PaymentFailed.v1", "RefundSettled.v1", "RefundFailed.v1", "RefundWithheld.v1":
			w.must(json.Unmarshal(r.Data, &e))
			w.unsettled = slices.DeleteFunc(w.unsettled, func(id string) bool { return id == e.AttemptID || id == e.RefundID })
		}
	}
	w.seen = len(records)
	return slices.Clone(w.unsettled)
}

// one is a backlog of one attempt or refund, which leaves the sweeper's workers nothing to race for.
type one string

func (one) ShowsWithWorkDue(context.Context, time.Time) ([]string, error) { return nil, nil }
func (id one) OpenAttempts(context.Context, time.Time) ([]string, error)  { return id.ifIs(".p"), nil }
func (id one) OpenRefunds(context.Context, time.Time) ([]string, error)   { return id.ifIs(".r"), nil }

func (id one) ifIs(kind string) []string {
	if strings.Contains(string(id), kind) {
		return []string{string(id)}
	}
	return nil
}

func (w *world) sweep(id string) {
	w.must((&commands.Sweeper{Sales: w.anyNode().sales, Backlog: one(id)}).Sweep(w.ctx))
}

// settleDown lets the sweeper, the webhooks and staff finish a show: first under
// faults, then without.
func (w *world) settleDown() {
	fans := w.fans[slices.IndexFunc(w.fans, func(f *fan) bool { return show.Of(f.order) == w.show }):]
	for round := range 8 {
		w.calm = round > 0
		for _, id := range w.backlog() {
			w.sweep(id)
		}
		w.stripe.StartRefundsAs("succeeded")
		for _, f := range fans {
			f.finishRefunds()
		}
		w.collect(false)
		for range len(w.webhooks) {
			if len(w.webhooks) > 0 { // a stall may have delivered some
				w.deliver()
			}
		}
		waiting := 0
		for _, f := range fans {
			waiting += f.support()
		}
		if w.collect(false); w.calm && waiting+len(w.webhooks)+len(w.backlog()) == 0 {
			break
		}
		w.sleep(stripetest.KeyLifetime + time.Hour)
	}
	for _, f := range fans {
		f.final = f.read()
	}
	w.noteSettlement()
	w.calm, w.down, w.webhooks = false, false, nil
}
