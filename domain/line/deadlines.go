package line

import (
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// PauseDeadlines stops the time of calls and passes, or with Paused false lets it run again.
type PauseDeadlines struct {
	Paused bool
}

// Decide records only a change, and stops no time while nobody has a slot.
func (c PauseDeadlines) Decide(l *Line, _ time.Time) ([]domain.Event, error) {
	switch {
	case !c.Changes(l):
		return nil, nil
	case c.Paused:
		return []domain.Event{&DeadlinesPaused{}}, nil
	}
	return []domain.Event{&DeadlinesResumed{}}, nil
}

// Changes reports whether Decide has anything to record.
func (c PauseDeadlines) Changes(l *Line) bool {
	return c.Paused != l.slots.paused && (!c.Paused || len(l.slots.byPosition) > 0)
}

// Answer is empty.
func (PauseDeadlines) Answer(*Line) struct{} { return struct{}{} }

// MakeUp gives calls and passes the time that they lost to outages of the store.
func (l *Line) MakeUp(lost domain.Outages, _ time.Time) []domain.Event {
	if lost.Seconds() == 0 || l.slots.paused || len(l.slots.byPosition) == 0 {
		return nil
	}
	return []domain.Event{&DeadlinesExtended{Seconds: lost.Seconds()}}
}

// PassUntil returns when a fan's pass lapses if the time runs from now on, or zero if they have none.
func (l *Line) PassUntil(fan uuid.UUID, now time.Time) (until time.Time) {
	if s := l.slots.byFan[fan]; s != nil {
		return l.slots.deadline(s, now)
	}
	return until
}
