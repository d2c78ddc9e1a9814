package line

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// Line is the fold of a line's stream.
type Line struct {
	commitment string
	beacon     Beacon
	seed       string // once it is revealed
	shuffle    *Shuffle
	joined     fanIndex

	stages     []stage      // of each position that has been called
	spent      map[int]bool // the numbers whose stage is spent
	slots      slots
	latecomers []int       // positions, earliest return first
	returns    map[int]int // how often each latecomer has come back
	pacedUntil time.Time
	turnout    turnout

	pauses   map[Cause]bool
	message  string
	usedKeys domain.UsedKeys
}

// stage is how far a position has got.
type stage uint8

const (
	waiting stage = iota
	called
	missed    // its call lapsed
	latecomer // back after a missed call, and waiting for another
	inside
	spent
)

// New returns the state of an empty stream.
func New() *Line {
	return &Line{
		slots: slots{byPosition: map[int]*slot{}, byFan: map[uuid.UUID]*slot{}},
		spent: map[int]bool{}, returns: map[int]int{}, pauses: map[Cause]bool{}, usedKeys: domain.UsedKeys{},
	}
}

// Apply folds one event that happened at the given time. An error means that the
// stream is corrupt.
func (l *Line) Apply(e domain.Event, at time.Time) error {
	l.slots.advanceTo(at)
	l.usedKeys.Remember(e)
	switch e := e.(type) {
	case *Opened:
		l.commitment = e.Commitment
	case *FansJoined:
		if e.FirstNumber != l.joined.length+1 {
			return fmt.Errorf("number %d follows number %d", e.FirstNumber, l.joined.length)
		}
		for _, fan := range e.FanIDs {
			earlier := l.joined.add(fan)
			l.turnout.join(l.joined.length, earlier)
		}
	case *SizeFixed:
		l.beacon = Beacon{Round: e.Round, Size: e.Size, FixedAt: at}
	case *BeaconDrawn:
		l.beacon.Signature = e.Signature
	case *BeaconMissed:
		l.beacon.Missed = true
	case *Shuffled:
		return l.applyShuffle(e)
	case *FansCalled:
		return l.call(e)
	case *CallsLapsed:
		return l.miss(e.Positions)
	case *LatecomerQueued:
		l.latecomers = append(l.latecomers, e.Position)
		l.returns[e.Position]++
		return l.advance(latecomer, e.Position)
	case *PassIssued:
		if l.slots.byPosition[e.Position] == nil {
			return fmt.Errorf("position %d has no open call", e.Position)
		}
		l.stages[e.Position-1] = inside
		l.slots.issuePass(e, at)
		l.turnout.issuePass(e.Number)
	case *PassesLapsed:
		return l.advance(spent, e.Positions...)
	case *SlotFreed:
		return l.advance(spent, e.Position)
	case *PlaceGivenUp:
		return l.advance(spent, e.Position)
	case *DeadlinesPaused:
		l.slots.paused = true
	case *DeadlinesResumed:
		l.slots.paused = false
	case *DeadlinesExtended:
		l.slots.extend(time.Duration(e.Seconds) * time.Second)
	case *AdmissionPaused:
		l.pauses[e.Cause] = true
	case *AdmissionResumed:
		delete(l.pauses, e.Cause)
	case *MessageSet:
		l.message = e.Message
	default:
		return domain.Unhandled(e)
	}
	return nil
}

func (l *Line) call(e *FansCalled) error {
	if e.UpTo > l.joined.length || len(e.Latecomers) > len(l.latecomers) {
		return errors.New("more fans are called than wait")
	}
	if err := l.advance(called, e.Latecomers...); err != nil {
		return err
	}
	l.latecomers = l.latecomers[len(e.Latecomers):]
	positions := slices.Clone(e.Latecomers)
	for len(l.stages) < e.UpTo {
		l.stages = append(l.stages, called)
		positions = append(positions, len(l.stages))
	}
	for _, position := range positions {
		l.slots.call(position, e.ClaimUntil)
	}
	l.pacedUntil = e.PacedUntil
	return nil
}

// MaxCalls is how many calls a place may miss before it is spent. Otherwise one
// account could keep a slot empty for ever.
const MaxCalls = 3

func (l *Line) miss(positions []int) error {
	for _, position := range positions {
		to := missed
		if l.returns[position]+1 >= MaxCalls {
			to = spent
		}
		if err := l.advance(to, position); err != nil {
			return err
		}
	}
	return nil
}

// advance moves positions to a stage, out of any slot that they had.
func (l *Line) advance(to stage, positions ...int) error {
	for _, position := range positions {
		if l.stageOf(position) == waiting {
			return fmt.Errorf("position %d has not been called", position)
		}
		if to == spent {
			l.spent[l.numberAt(position)] = true
		}
		l.stages[position-1] = to
		l.slots.free(position)
	}
	return nil
}

// numberAt returns who stands at a position. A pass remembers that, which saves the shuffle's 90 hashes.
func (l *Line) numberAt(position int) int {
	if taken := l.slots.byPosition[position]; taken != nil && taken.number > 0 {
		return taken.number
	}
	if l.shuffle == nil {
		return position
	}
	return l.shuffle.Number(position)
}

func (l *Line) stageOf(position int) stage {
	if position < 1 || position > len(l.stages) {
		return waiting
	}
	return l.stages[position-1]
}

// Due frees the slots whose time is up.
func (l *Line) Due(now time.Time) (events []domain.Event) {
	const mostInOneEvent = 10_000
	calls, passes := l.slots.lapsed(now, mostInOneEvent)
	if calls != nil {
		events = append(events, &CallsLapsed{Positions: calls})
	}
	if passes != nil {
		events = append(events, &PassesLapsed{Positions: passes})
	}
	return events
}

// NextDue is when the next slot's time is up, or zero if nobody's time is running.
func (l *Line) NextDue(time.Time) time.Time {
	if len(l.slots.deadlines) == 0 || l.slots.paused {
		return time.Time{}
	}
	return l.slots.deadlines[0].until.Add(l.slots.lag)
}
