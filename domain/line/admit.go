package line

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// burst is how much unused rate may build up, beyond one call. It covers only the gap between two
// runs of admission, so a pause is not followed by a wave of calls.
const burst = 250 * time.Millisecond

// LookFor is how long a fan with a pass and no order counts against the free seats. Their pass stays valid
// after that, but a fan who has walked away no longer keeps others from the last seats.
const LookFor = 2 * time.Minute

// Admit calls as many fans as the room, the rate and the seats allow.
type Admit struct {
	OnsaleAt      time.Time
	Capacity      int
	RatePerSecond float64
	ClaimFor      time.Duration
	// FreeSeats are on general sale. The fans who are looking for seats never outnumber them.
	FreeSeats int
	// Holding are fans with a pass who have seats already, and so are not looking.
	Holding []uuid.UUID
	// ShowVersion is the version of the show that gave all of the above, and ReadAt a time just before it was read.
	ShowVersion int64
	ReadAt      time.Time
}

// stockLifetime is how long after the show was read a call may still go by it. The audit relies on this limit.
const stockLifetime = 30 * time.Second

// Decide calls latecomers first, then positions in order.
func (c Admit) Decide(l *Line, now time.Time) ([]domain.Event, error) {
	n, from := c.allowed(l, now, c.looking(l, now))
	if n <= 0 || !c.ReadAt.IsZero() && now.Sub(c.ReadAt) > stockLifetime {
		return nil, nil
	}
	late := min(n, len(l.latecomers))
	return []domain.Event{&FansCalled{
		Latecomers: slices.Clone(l.latecomers[:late]), UpTo: len(l.stages) + n - late, Capacity: c.Capacity,
		ClaimUntil: now.Add(c.ClaimFor), PacedUntil: from.Add(time.Duration(n) * c.interval()), ShowVersion: c.ShowVersion,
	}}, nil
}

func (c Admit) looking(l *Line, now time.Time) int {
	n := len(l.slots.byPosition)
	if c.FreeSeats >= c.Capacity { // so the seats are not what limits the calls
		return n
	}
	holding := make(map[uuid.UUID]bool, len(c.Holding))
	for _, fan := range c.Holding {
		holding[fan] = true
	}
	for fan, s := range l.slots.byFan {
		if holding[fan] || l.slots.clock(now).Sub(s.lookingSince) >= LookFor {
			n--
		}
	}
	return n
}

// MightCall reports whether Decide could call anyone, whatever Holding is. A node checks its own
// copy of the line first, which avoids most commands to the writer.
func (c Admit) MightCall(l *Line, now time.Time) bool {
	if next := l.NextDue(now); !next.IsZero() && !now.Before(next) {
		return true
	}
	n, _ := c.allowed(l, now, len(l.slots.byPosition)-len(l.slots.byFan))
	return n > 0
}

// allowed returns how many fans may be called, and the time from which their calls count against the rate.
func (c Admit) allowed(l *Line, now time.Time, looking int) (n int, from time.Time) {
	if l.shuffle == nil || now.Before(c.OnsaleAt) || len(l.pauses) > 0 {
		return 0, from
	}
	if from = now.Add(-burst - c.interval()); from.Before(l.pacedUntil) {
		from = l.pacedUntil
	}
	const mostInOneEvent = 20_000
	return min(
		l.joined.length-len(l.stages)+len(l.latecomers),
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

// Decide gives a called fan their pass, once. A fan who missed their call becomes a latecomer.
func (c Claim) Decide(l *Line, now time.Time) ([]domain.Event, error) {
	if c.Number < 1 || c.Number > l.joined.length || l.joined.fan(c.Number) != c.FanID {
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
	case latecomer:
		return nil, ErrLatecomer
	case inside:
		return nil, nil
	}
	return nil, ErrNotYourTurn
}

// Answer returns when the fan's pass lapses, or zero if the fan has just become a latecomer.
func (c Claim) Answer(l *Line) time.Time { return l.PassUntil(c.FanID, l.slots.lastAt) }

// Leave frees the slot of a fan who has paid.
type Leave struct {
	FanID   uuid.UUID
	OrderID string
	PaidAt  time.Time
}

// Decide ignores a pass that was issued after the payment, so the command is safe to repeat.
func (c Leave) Decide(l *Line, _ time.Time) ([]domain.Event, error) {
	s := l.slots.byFan[c.FanID]
	if s == nil || s.issuedAt.After(c.PaidAt) {
		return nil, nil
	}
	return []domain.Event{&SlotFreed{FanID: c.FanID, Position: s.position, OrderID: c.OrderID}}, nil
}

// Answer is empty.
func (Leave) Answer(*Line) struct{} { return struct{}{} }
