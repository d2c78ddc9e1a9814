package crowd

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"time"

	"onsale/adapters/web"
	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/line"
)

// fan is one visit, from being called to leaving.
type fan struct {
	*Crowd
	index       int
	rand        *rand.Rand
	token, pass string
	closeMap    func()

	party                                         int
	showsUp, watches, picks, abandons, isDeclined bool
}

// parties is how many seats fans want: mostly two.
var parties = [...]int{1, 2, 2, 2, 2, 2, 3, 4, 4, 5}

func (c *Crowd) newFan(index int) *fan {
	r := rand.New(rand.NewPCG(c.Seed, uint64(index)))
	return &fan{
		Crowd: c, index: index, rand: r, closeMap: func() {}, party: min(parties[r.IntN(len(parties))], c.mostSeats),
		showsUp: r.Float64() >= c.NoShow, watches: r.Float64() < c.Watch, picks: r.Float64() < c.HandPick,
		abandons: r.Float64() < c.Abandon, isDeclined: r.Float64() < c.Decline,
	}
}

// answer holds the fields that a fan reads, from any route.
type answer struct {
	Ticket       string      `json:"ticket"`
	Pass         string      `json:"pass"`
	NotNeeded    bool        `json:"not_needed"`
	OrderID      string      `json:"order_id"`
	SeatIDs      []string    `json:"seat_ids"`
	Code         domain.Code `json:"code"`
	Alternatives []string    `json:"alternatives"`
}

func (f *fan) post(ctx context.Context, kind Kind, due time.Time, path string, body any, expected ...int) (status int, a answer, err error) {
	r := Request{Method: http.MethodPost, Path: path, Token: f.token, Pass: f.pass}
	r.Body, err = json.Marshal(body)
	if err != nil {
		return 0, a, err
	}
	if err := wait.For(ctx, time.Until(due)); err != nil {
		return 0, a, err
	}
	status, err = f.request(ctx, kind, due, r, &a, expected...)
	return status, a, err
}

// after is a moment about this long from now.
func (f *fan) after(mean time.Duration) time.Time {
	return time.Now().Add(time.Duration((0.5 + f.rand.Float64()) * float64(mean)))
}

func (f *fan) visit(ctx context.Context) (Outcome, error) {
	defer func() { f.closeMap() }()
	order, outcome, err := f.chooseWhileOpen(ctx)
	if outcome != "" {
		return outcome, err
	}
	return f.pay(ctx, order)
}

func (f *fan) chooseWhileOpen(ctx context.Context) (answer, Outcome, error) {
	defer f.choosing.Done()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(f.open, cancel)()
	order, outcome, err := f.choose(ctx)
	if err != nil && ctx.Err() != nil {
		return order, TooLate, nil
	}
	return order, outcome, err
}

// choose returns an order to pay for, or else how the visit has ended.
func (f *fan) choose(ctx context.Context) (order answer, _ Outcome, err error) {
	if !f.showsUp {
		return order, NoShow, nil
	}
	f.token = f.Crowd.token(f.index)
	if err := f.getPass(ctx); err != nil || f.pass == "" {
		return order, TooLate, err
	}
	var view mapView
	if f.watches {
		leave, err := f.watch(ctx, &view)
		if err != nil {
			return order, Failed, err
		}
		f.closeMap = leave
	}
	order, err = f.hold(ctx, view)
	switch {
	case err != nil || order.OrderID == "":
		return order, FoundNothing, err
	case f.abandons:
		return order, Abandoned, nil
	}
	return order, "", nil
}

// getPass first joins again, as a page does when it is opened, to get the ticket back.
func (f *fan) getPass(ctx context.Context) error {
	_, place, err := f.post(ctx, Rejoining, f.after(f.Poll/2), f.path("/queue"), struct{}{}, http.StatusOK)
	for due := time.Now(); err == nil; due = f.after(f.Poll) {
		var a answer
		_, a, err = f.post(ctx, Claiming, due, f.path("/queue/pass"), map[string]string{"ticket": place.Ticket}, http.StatusOK, http.StatusForbidden)
		if f.pass = a.Pass; a.Pass != "" && !a.NotNeeded {
			f.progress.letIn.Add(1)
		}
		if a.Code != line.NotYourTurn {
			break
		}
	}
	return err
}

// hold tries the fan's choices of seats in order, from the most specific to the least.
func (f *fan) hold(ctx context.Context, view mapView) (order answer, err error) {
	choices := []web.Choice{{Best: &web.Best{Quantity: f.party}}, {Best: &web.Best{Quantity: f.party, AllowSplit: true}}, {Best: &web.Best{Quantity: 1}}}
	if f.picks && view.section != nil {
		if ids := view.section.pick(f.rand, view.letters, f.party); len(ids) > 0 {
			choices = append([]web.Choice{{SeatIDs: ids}}, choices...)
		}
	}
	choices = append(choices, f.standingChoices()...)
	const mostRaces = 3
	for due, races := f.after(f.Think/2), 0; len(choices) > 0; due = f.after(f.Think / 50) {
		status, a, err := f.post(ctx, Holding, due, f.path("/holds"), choices[0], http.StatusCreated, http.StatusConflict, http.StatusForbidden)
		if status == http.StatusCreated {
			f.progress.held.Add(1)
		}
		if err != nil || status != http.StatusConflict {
			return a, err // a 403 is the pass having lapsed
		}
		f.countRefusal(choices[0], a.Code)
		if races++; len(a.Alternatives) > 0 && races < mostRaces {
			choices[0] = web.Choice{SeatIDs: a.Alternatives}
		} else {
			choices = choices[1:]
		}
	}
	return order, nil
}

// standingChoices is what is left to try when there are no seats: a few standing sections.
func (f *fan) standingChoices() (choices []web.Choice) {
	for _, n := range f.rand.Perm(len(f.standing))[:min(len(f.standing), 3)] {
		for _, quantity := range []int{f.party, 1} {
			choices = append(choices, web.Choice{Standing: []web.Standing{{Section: f.standing[n], Quantity: quantity}}})
		}
	}
	return choices
}

func (f *fan) pay(ctx context.Context, order answer) (Outcome, error) {
	cards := []string{"sandbox_declined", "sandbox_ok"}
	if !f.isDeclined {
		cards = cards[1:]
	}
	for due, began := f.after(f.Think/2), false; ; due = f.after(f.Think / 20) {
		status, _, err := f.post(ctx, Paying, due, "/orders/"+order.OrderID+"/pay", map[string]string{"payment_method": cards[0]},
			http.StatusOK, http.StatusAccepted, http.StatusPaymentRequired, http.StatusGone)
		if !began && err == nil && status != http.StatusGone {
			began = true
			f.progress.beganToPay.Add(1)
		}
		switch {
		case err != nil, status == http.StatusGone:
			return TooLate, err
		case status == http.StatusOK:
			f.Tally.sell(len(order.SeatIDs))
			f.buyers.Add(1)
			f.sold.Add(int64(len(order.SeatIDs)))
			return Bought, nil
		case status == http.StatusPaymentRequired:
			cards = cards[len(cards)-1:]
		}
	}
}
