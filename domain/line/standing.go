package line

import (
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// Standing is how far a fan has got in the line.
type Standing struct {
	Place
	Stage     string    // waiting, called, missed, latecomer, inside or spent
	CallsLeft int       // calls that the fan can still get, including an open one
	Until     time.Time // of the call or the pass
}

// Reached reports whether the fan's position has been called.
func (s Standing) Reached() bool { return s.Stage != "" && s.Stage != waiting.String() }

func (s stage) String() string {
	return [...]string{"waiting", "called", "missed", "latecomer", "inside", "spent"}[s]
}

// StandingOf returns how the fan's latest place stands, unless they never had one.
func (l *Line) StandingOf(fan uuid.UUID, now time.Time) (Standing, bool) {
	number := l.joined.number(fan)
	if number == 0 {
		return Standing{}, false
	}
	p := l.place(fan, number)
	if l.isSpent(p.Position, now) {
		return Standing{Place: p, Stage: spent.String()}, true
	}
	stage := l.stageOf(p.Position)
	s := Standing{Place: p, Stage: stage.String(), CallsLeft: MaxCalls - l.returns[p.Position]}
	if stage == missed {
		s.CallsLeft--
	}
	if slot := l.slots.byPosition[p.Position]; slot != nil {
		s.Until = l.slots.deadline(slot, now)
	}
	return s, true
}

// GiveUp frees the slot of a fan who has been called or has a pass, so that the next need not wait.
type GiveUp struct {
	FanID uuid.UUID
}

// Decide has nothing to do for a fan without a slot.
func (c GiveUp) Decide(l *Line, _ time.Time) ([]domain.Event, error) {
	if number := l.joined.number(c.FanID); number > 0 {
		if p := l.place(c.FanID, number); l.slots.byPosition[p.Position] != nil {
			return []domain.Event{&PlaceGivenUp{p}}, nil
		}
	}
	return nil, nil
}

// Answer is empty.
func (GiveUp) Answer(*Line) struct{} { return struct{}{} }
