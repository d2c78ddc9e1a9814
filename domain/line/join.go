package line

import (
	"errors"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// Limits of joining.
const (
	MaxPlaces    = 50_000_000
	MaxJoinBatch = 1024 // fans in one event
)

// Place is a fan's spot in the line.
type Place struct {
	FanID    uuid.UUID `json:"fan_id"`
	Number   int       `json:"number"`
	Position int       `json:"position"` // zero until the shuffle
}

func (l *Line) place(fan uuid.UUID, number int) Place {
	p := Place{FanID: fan, Number: number}
	if l.shuffle != nil {
		p.Position = l.shuffle.Position(number)
	}
	return p
}

// PlaceOf returns the fan's place, unless they have none or its pass is spent.
func (l *Line) PlaceOf(fan uuid.UUID, now time.Time) (Place, bool) {
	number := l.joined.number(fan)
	if number == 0 {
		return Place{}, false
	}
	p := l.place(fan, number)
	return p, !l.isSpent(p.Position, now)
}

// isSpent is also true for a pass whose time is up but whose lapse is not recorded yet.
func (l *Line) isSpent(position int, now time.Time) bool {
	stage := l.stageOf(position)
	return stage == spent || stage == inside && !now.Before(l.slots.deadline(l.slots.byPosition[position], now))
}

// AppendWaiting appends up to limit fans with a number above after, in order, whose place is
// not spent. It also returns the last number that it looked at, from which to go on.
func (l *Line) AppendWaiting(fans []uuid.UUID, after, limit int) (_ []uuid.UUID, last int) {
	limit += len(fans)
	for last = after; last < l.joined.length && len(fans) < limit; {
		last++
		if fan := l.joined.fan(last); !l.spent[last] && l.joined.number(fan) == last {
			fans = append(fans, fan)
		}
	}
	return fans, last
}

// IsWaiting reports whether AppendWaiting would append this fan.
func (l *Line) IsWaiting(fan uuid.UUID) bool {
	number := l.joined.number(fan)
	return number > 0 && !l.spent[number]
}

// Prepare opens the line, and shuffles it once the on-sale has come. With Beacon it only fixes the
// size then, and Draw shuffles.
type Prepare struct {
	Seed     Seed
	OnsaleAt time.Time
	Beacon   bool
}

var errOtherSeed = errors.New("the stored seed is not the one that this line committed to: restore the secrets schema")

// Ready reports whether Prepare would have nothing to do.
func (l *Line) Ready(onsaleAt, now time.Time) bool {
	return l.commitment != "" && (l.shuffle != nil || l.beacon.Round != 0 || now.Before(onsaleAt))
}

// Decide never reveals the seed before the shuffle's size is fixed.
func (c Prepare) Decide(l *Line, now time.Time) (events []domain.Event, err error) {
	if l.Ready(c.OnsaleAt, now) {
		return nil, nil
	}
	if l.commitment == "" {
		events = append(events, &Opened{Commitment: c.Seed.Commitment()})
	} else if l.commitment != c.Seed.Commitment() {
		return nil, errOtherSeed
	}
	switch {
	case now.Before(c.OnsaleAt):
	case c.Beacon:
		events = append(events, &SizeFixed{Size: l.joined.length, Round: RoundFor(now)})
	default:
		events = append(events, &Shuffled{Size: l.joined.length, Seed: c.Seed.String()})
	}
	return events, nil
}

// Answer is empty.
func (Prepare) Answer(*Line) struct{} { return struct{}{} }

// Join gives a place to each of up to MaxJoinBatch fans.
type Join struct {
	FanIDs   []uuid.UUID
	OnsaleAt time.Time
}

// Decide passes over fans who have a place. It refuses everyone while the shuffle
// is due, so that nobody who came after the on-sale is in it.
func (c Join) Decide(l *Line, now time.Time) ([]domain.Event, error) {
	if !l.Ready(c.OnsaleAt, now) {
		return nil, ErrNotReady
	}
	joined := &FansJoined{FirstNumber: l.joined.length + 1}
	seen := make(map[uuid.UUID]bool, len(c.FanIDs))
	for _, fan := range c.FanIDs {
		if _, has := l.PlaceOf(fan, now); !has && !seen[fan] {
			joined.FanIDs, seen[fan] = append(joined.FanIDs, fan), true
		}
	}
	switch {
	case len(joined.FanIDs) == 0:
		return nil, nil
	case l.joined.length+len(joined.FanIDs) > MaxPlaces:
		return nil, domain.Refuse(Full, "the line has %d places, which is the limit", MaxPlaces)
	}
	return []domain.Event{joined}, nil
}

// Answer returns each fan's place, in the order asked.
func (c Join) Answer(l *Line) []Place {
	places := make([]Place, len(c.FanIDs))
	for i, fan := range c.FanIDs {
		places[i] = l.place(fan, l.joined.number(fan))
	}
	return places
}
