package line

import (
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// PauseDeadlines pauses the deadlines of calls and passes, or with Paused false resumes them.
type PauseDeadlines struct {
	Paused bool
}

// Decide records only a change. It does not pause while no fan has a slot.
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

// ExtendForOutages gives calls and passes the time that they lost to outages of the store.
func (l *Line) ExtendForOutages(lost domain.Outages, _ time.Time) []domain.Event {
	if lost.Seconds() == 0 || l.slots.paused || len(l.slots.byPosition) == 0 {
		return nil
	}
	return []domain.Event{&DeadlinesExtended{Seconds: lost.Seconds()}}
}

// PassUntil returns when a fan's pass lapses, assuming no pause after now. It is zero for a fan with no pass.
func (l *Line) PassUntil(fan uuid.UUID, now time.Time) (until time.Time) {
	if s := l.slots.byFan[fan]; s != nil {
		return l.slots.deadline(s, now)
	}
	return until
}
