package chaos

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// visit is one fan, who wants one pair of seats.
type visit struct {
	*sale
	step
	dice     *rand.Rand
	fronts   []front
	patience time.Duration
	token    string
	told     web.Order // the last that they heard
}

func (s *sale) newVisit(dice *rand.Rand) *visit {
	v := &visit{sale: s, fronts: s.fronts, patience: 2 * time.Second, dice: rand.New(rand.NewPCG(dice.Uint64(), 0))}
	v.fan, v.seat = uuid.NewString(), dice.IntN(rowLength-1)
	v.row = (int(s.visits.Add(1))/visitsPerRow + dice.IntN(2)) % s.rows
	v.token = s.signer.Guest(v.fan)
	return v
}

func (v *visit) run() {
	if !v.hold() {
		return
	}
	switch n := v.dice.IntN(10); {
	case n < 5:
		v.pay()
	case n < 9:
		v.release()
	}
	v.read()
	v.mu.Lock()
	defer v.mu.Unlock()
	v.orders = append(v.orders, v)
}

// send repeats a request on any node until one answers. The first few tries that get
// no answer go into the history: later ones could do nothing that those cannot.
func (v *visit) send(verb string, doubts int, request func(*nodetest.Client) nodetest.Answer) (a nodetest.Answer, call int64) {
	for v.verb, v.outcome = verb, ""; ; time.Sleep(visitGap) {
		fan := v.fronts[v.dice.IntN(len(v.fronts))].site().Public.As(v.token).Within(v.patience)
		call = v.now()
		if a = request(fan); !unanswered(a) {
			return a, call
		}
		v.retries.Add(1)
		v.patience += visitGap // or on a slow machine no try would ever be answered
		if doubts--; doubts >= 0 {
			v.note(v.step, call, never)
		}
		if v.abandoned.Load() {
			return a, call
		}
	}
}

// expect notes an answer, as an outcome if it is as expected.
func (v *visit) expect(expected bool, outcome string, a nodetest.Answer, call int64) bool {
	if v.outcome = outcome; expected {
		v.note(v.step, call, v.now())
	} else if !unanswered(a) {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.surprises = append(v.surprises, fmt.Sprintf("%s: %d %.300s", v.verb, a.Status, a.Body))
	}
	return expected
}

func (v *visit) hold() bool {
	seat := func(n int) string { return fmt.Sprintf("C-%d-%d", v.row+1, v.seat+n) }
	// One lost try may take the seats before the fan releases them, and one after.
	a, call := v.send("hold", 2, func(fan *nodetest.Client) nodetest.Answer { return fan.Hold(v.id, seat(1), seat(2)) })
	if a.Status != 201 {
		v.expect(a.Status == 409 && nodetest.As[web.Problem](a).Code == "seats_taken", "taken", a, call)
		return false
	}
	v.told = a.Order()
	v.order = v.told.ID
	return v.expect(true, "held", a, call)
}

// pay is one step from its first try to its last, since the sweeper may finish it in between.
func (v *visit) pay() {
	call, a := v.now(), nodetest.Answer{Status: 202}
	for (a.Status == 202 || a.Status == 402) && !v.abandoned.Load() { // 402: the sweeper gave an attempt up
		a, _ = v.send("pay", 0, func(fan *nodetest.Client) nodetest.Answer { return fan.Pay(v.order, "sandbox_ok") })
	}
	if v.expect(a.Status == 200, "paid", a, call) {
		v.told = a.Order()
		v.tickets.Add(1)
	}
}

func (v *visit) release() {
	a, call := v.send("release", 1, func(fan *nodetest.Client) nodetest.Answer { return fan.Delete("/orders/" + v.order) })
	v.expect(a.Status == 204, "done", a, call)
}

func (v *visit) read() {
	a, call := v.send("read", 0, func(fan *nodetest.Client) nodetest.Answer { return fan.Get("/orders/" + v.order) })
	var o web.Order
	if a.Status == 200 {
		o = a.Order()
	}
	// An outage of the store extends holds, and the audit checks by how much.
	v.expect(a.Status == 200 && !o.HeldUntil.Before(v.told.HeldUntil) && reflect.DeepEqual(o.Tickets, v.told.Tickets), string(o.Status), a, call)
}
