package readmodels

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Funnel says how far fans have got in each phase of a sale.
type Funnel struct {
	Phases []PhaseFunnel `json:"phases" nullable:"false" doc:"Presales as they open, and then the general sale."`
}

// PhaseFunnel counts fans, each once however often they tried.
type PhaseFunnel struct {
	Presale string `json:"presale,omitempty" doc:"Absent for the general sale."`
	Name    string `json:"name"`
	HasLine bool   `json:"has_line" doc:"Without a line, the funnel begins at 'held'."`
	FunnelSteps
	HeldWithoutPass int      `json:"held_without_pass" doc:"Those of 'held' who were never let in, since the phase had no waiting room then."`
	TookOffer       int      `json:"took_offer" doc:"Those of 'let_in' who held nothing themselves, and got tickets by an offer or as a gift."`
	Dropped         Dropped  `json:"dropped" doc:"Fans who have not paid, by the furthest step that they reached."`
	UnderWay        UnderWay `json:"under_way" doc:"The rest of those who have not paid."`
}

// FunnelSteps is how many fans have reached each step.
type FunnelSteps struct {
	Joined     int `json:"joined"`
	Called     int `json:"called"`
	LetIn      int `json:"let_in"`
	Held       int `json:"held"`
	BeganToPay int `json:"began_to_pay"`
	Paid       int `json:"paid" doc:"They got tickets, whether or not those were refunded later."`
}

// Dropped is where fans have stopped.
type Dropped struct {
	NotCalled         int `json:"not_called" doc:"While the line moves, these still wait."`
	MissedCall        int `json:"missed_call" doc:"They did not come when called, or gave their place up."`
	HeldNothing       int `json:"held_nothing"`
	HoldExpired       int `json:"hold_expired"`
	HoldReleased      int `json:"hold_released" doc:"They gave the seats up, or their order was cancelled."`
	Declined          int `json:"declined" doc:"Their last payment was declined."`
	PaymentUnfinished int `json:"payment_unfinished" doc:"They left their last payment, or its money bought no tickets."`
}

// UnderWay is where fans are who may yet get further.
type UnderWay struct {
	Called   int `json:"called"`
	Choosing int `json:"choosing"`
	Holding  int `json:"holding"`
	Paying   int `json:"paying"`
}

// buyers knows the fans who have asked for seats and got them. It holds nothing of the line.
type buyers struct {
	presales []show.Presale // removed ones too
	byPhase  map[string]map[uuid.UUID]*buyer
	byOrder  map[string]*buyer // of the orders that may still be paid for
	// offeredTo has the fan of each offer and comp that has no tickets, and served those who got tickets by one.
	offeredTo map[string]uuid.UUID
	served    map[uuid.UUID]bool
}

type buyer struct {
	orderID               string // the latest
	status                show.OrderStatus
	began, declined, paid bool
}

func newBuyers() buyers {
	return buyers{byPhase: map[string]map[uuid.UUID]*buyer{}, byOrder: map[string]*buyer{}, offeredTo: map[string]uuid.UUID{}, served: map[uuid.UUID]bool{}}
}

func (bs *buyers) follow(e domain.Event) {
	switch e := e.(type) {
	case *show.PhasesSet:
		bs.presales = slices.DeleteFunc(bs.presales, func(old show.Presale) bool {
			return slices.ContainsFunc(e.Presales, func(p show.Presale) bool { return p.ID == old.ID })
		})
		bs.presales = append(bs.presales, e.Presales...)
		slices.SortStableFunc(bs.presales, func(a, b show.Presale) int { return a.OpensAt.Compare(b.OpensAt) })
	case *show.SeatsHeld:
		bs.open(e)
	}
	orderID := show.OrderIDOf(e)
	if _, issued := e.(*show.TicketsIssued); issued && bs.offeredTo[orderID] != uuid.Nil {
		bs.served[bs.offeredTo[orderID]] = true
		delete(bs.offeredTo, orderID)
	}
	b := bs.byOrder[orderID]
	if b == nil {
		return
	}
	switch e := e.(type) {
	case *show.PaymentStarted:
		b.began, b.declined = true, false
	case *show.PaymentFailed:
		b.declined = e.Reason == show.Declined
	case *show.TicketsIssued:
		b.paid = true
	}
	status := show.StatusAfter(e)
	if orderID == b.orderID {
		b.status = cmp.Or(status, b.status)
	}
	if b.paid || !b.began && status != "" && status != show.OrderHeld {
		delete(bs.byOrder, orderID)
	}
}

// open keeps offers and comps apart, since they come by no line.
func (bs *buyers) open(e *show.SeatsHeld) {
	fan, err := uuid.Parse(e.FanID)
	if err != nil {
		return
	}
	if e.Origin != "" {
		bs.offeredTo[e.OrderID] = fan
		return
	}
	fans := bs.byPhase[e.Presale]
	if fans == nil {
		fans = map[uuid.UUID]*buyer{}
		bs.byPhase[e.Presale] = fans
	}
	if fans[fan] == nil {
		fans[fan] = &buyer{}
	}
	fans[fan].orderID, bs.byOrder[e.OrderID] = e.OrderID, fans[fan]
}

// Lines lends out a node's own copy of a phase's line.
type Lines interface {
	ReadLine(ctx context.Context, phaseID string, read func(*line.Line)) error
}

// Funnel counts the fans of each phase of a show.
func (ds *Demands) Funnel(ctx context.Context, showID string, lines Lines) (f Funnel, err error) {
	err = ds.read(ctx, showID, func(v *demandView) error {
		for _, p := range append(slices.Clone(v.presales), show.Presale{Name: "General sale", Room: v.listing.Settings.Room}) {
			phase := PhaseFunnel{Presale: p.ID, Name: cmp.Or(p.Name, p.ID), HasLine: p.Room != nil}
			for _, b := range v.byPhase[p.ID] {
				phase.countBuyer(b)
			}
			if err := phase.countLine(ctx, lines, show.PhaseID(showID, p.ID), v.byPhase[p.ID], v.served); err != nil {
				return err
			}
			f.Phases = append(f.Phases, phase)
		}
		return nil
	})
	return f, err
}

func (f *PhaseFunnel) countBuyer(b *buyer) {
	if f.Held++; b.began {
		f.BeganToPay++
	}
	switch unpaid := b.status == show.OrderHeld || b.status == show.OrderPaying; {
	case b.paid:
		f.Paid++
	case unpaid && b.began:
		f.UnderWay.Paying++
	case unpaid:
		f.UnderWay.Holding++
	case b.declined:
		f.Dropped.Declined++
	case b.began:
		f.Dropped.PaymentUnfinished++
	case b.status == show.OrderExpired:
		f.Dropped.HoldExpired++
	default:
		f.Dropped.HoldReleased++
	}
}

// fansPerLook bounds how long a look at a line keeps its new events waiting.
const fansPerLook = 4096

func countLetIn(ctx context.Context, lines Lines, phaseID string, fans []uuid.UUID) (n int, err error) {
	for some := range slices.Chunk(fans, fansPerLook) {
		if err := lines.ReadLine(ctx, phaseID, func(l *line.Line) { n += len(some) - len(slices.DeleteFunc(some, l.WasLetIn)) }); err != nil {
			return 0, err
		}
	}
	return n, nil
}

func (f *PhaseFunnel) countLine(ctx context.Context, lines Lines, phaseID string, held map[uuid.UUID]*buyer, served map[uuid.UUID]bool) error {
	heldWithPass, err := countLetIn(ctx, lines, phaseID, slices.Collect(maps.Keys(held)))
	if err != nil {
		return err
	}
	hasHeld := func(fan uuid.UUID) bool { return held[fan] != nil }
	if f.TookOffer, err = countLetIn(ctx, lines, phaseID, slices.DeleteFunc(slices.Collect(maps.Keys(served)), hasHeld)); err != nil {
		return err
	}
	var t line.Turnout
	var inside []uuid.UUID
	if err := lines.ReadLine(ctx, phaseID, func(l *line.Line) { t, inside = l.Turnout(), l.PassHolders() }); err != nil {
		return err
	}
	f.HasLine, f.Joined, f.Called, f.LetIn = f.HasLine || t.Joined > 0, t.Joined, t.Called, t.LetIn
	f.HeldWithoutPass, f.UnderWay.Called = f.Held-heldWithPass, t.Expected
	f.UnderWay.Choosing = len(slices.DeleteFunc(inside, func(fan uuid.UUID) bool { return hasHeld(fan) || served[fan] }))
	f.Dropped.NotCalled, f.Dropped.MissedCall = t.Joined-t.Called, t.Called-t.LetIn-t.Expected
	f.Dropped.HeldNothing = t.LetIn - heldWithPass - f.TookOffer - f.UnderWay.Choosing
	return nil
}
