package line

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// burst is how much unused rate is kept, beyond one call's worth. It only has to
// cover the gap between two tries at admitting, so after a pause there is no wave.
const burst = 250 * time.Millisecond

// Admit calls as many fans as the room, the rate and the seats allow.
type Admit struct {
	OnsaleAt      time.Time
	Capacity      int
	RatePerSecond float64
	ClaimFor      time.Duration
	// FreeSeats are on general sale. No more fans are let in to look than that.
	FreeSeats int
	// Holding are fans with a pass who have seats already, and so are not looking.
	Holding []uuid.UUID
}

// Decide calls latecomers first, then positions in order.
func (c Admit) Decide(l *Line, now time.Time) ([]domain.Event, error) {
	looking := len(l.slots.byPosition)
	for _, fan := range c.Holding {
		if l.slots.byFan[fan] != nil {
			looking--
		}
	}
	n, from := c.allowed(l, now, looking)
	if n <= 0 {
		return nil, nil
	}
	late := min(n, len(l.latecomers))
	return []domain.Event{&FansCalled{
		Latecomers: slices.Clone(l.latecomers[:late]), UpTo: len(l.stages) + n - late, Capacity: c.Capacity,
		ClaimUntil: now.Add(c.ClaimFor), PacedUntil: from.Add(time.Duration(n) * c.interval()),
	}}, nil
}

// Worthwhile reports whether Decide might call anyone, whoever is holding seats.
// A node asks its own copy of the line, and spares the store most tries.
func (c Admit) Worthwhile(l *Line, now time.Time) bool {
	if next := l.NextDue(); !next.IsZero() && !now.Before(next) {
		return true
	}
	n, _ := c.allowed(l, now, len(l.slots.byPosition)-len(l.slots.byFan))
	return n > 0
}

// allowed returns how many may be called, and from when the rate pays for them.
func (c Admit) allowed(l *Line, now time.Time, looking int) (n int, from time.Time) {
	if l.shuffle == nil || now.Before(c.OnsaleAt) || len(l.pauses) > 0 {
		return 0, from
	}
	if from = now.Add(-burst - c.interval()); from.Before(l.pacedUntil) {
		from = l.pacedUntil
	}
	const mostInOneEvent = 20_000
	return min(
		l.roll.length-len(l.stages)+len(l.latecomers),
		c.Capacity-len(l.slots.byPosition),
		int(now.Sub(from)/c.interval()),
		c.FreeSeats-looking,
		mostInOneEvent,
	), from
}

// interval is the time between two calls, rounded up to what an event stores.
func (c Admit) interval() time.Duration {
	return time.Duration(math.Ceil(1e6/c.RatePerSecond)) * time.Microsecond
}

// Answer is empty.
func (Admit) Answer(*Line) struct{} { return struct{}{} }

// PassHolders lists the fans who have a pass.
func (l *Line) PassHolders() []uuid.UUID { return slices.Collect(maps.Keys(l.slots.byFan)) }

// Claim asks for the pass that goes with a place.
type Claim struct {
	FanID   uuid.UUID
	Number  int
	PassFor time.Duration
}

// Decide gives a called fan their pass, once, and queues one who missed their call.
func (c Claim) Decide(l *Line, now time.Time) ([]domain.Event, error) {
	if c.Number < 1 || c.Number > l.roll.length || l.roll.fan(c.Number) != c.FanID {
		return nil, ErrNotYourTurn
	}
	p := l.place(c.FanID, c.Number)
	if l.isSpent(p.Position, now) {
		return nil, ErrPassSpent
	}
	switch l.stageOf(p.Position) {
	case called:
		return []domain.Event{&PassIssued{Place: p, Until: now.Add(c.PassFor)}}, nil
	case missed:
		return []domain.Event{&LatecomerQueued{p}}, nil
	case queued:
		return nil, ErrLatecomer
	case inside:
		return nil, nil
	}
	return nil, ErrNotYourTurn
}

// Answer returns when the fan's pass lapses, or zero for a latecomer just queued.
func (c Claim) Answer(l *Line) (until time.Time) {
	if s := l.slots.byFan[c.FanID]; s != nil {
		return s.until
	}
	return until
}

// Leave frees the slot of a fan who has paid.
type Leave struct {
	FanID   uuid.UUID
	OrderID string
	PaidAt  time.Time
}

// Decide leaves alone a pass from after the payment, so it is safe to repeat.
func (c Leave) Decide(l *Line, _ time.Time) ([]domain.Event, error) {
	s := l.slots.byFan[c.FanID]
	if s == nil || s.issuedAt.After(c.PaidAt) {
		return nil, nil
	}
	return []domain.Event{&SlotFreed{FanID: c.FanID, Position: s.position, OrderID: c.OrderID}}, nil
}

// Answer is empty.
func (Leave) Answer(*Line) struct{} { return struct{}{} }
