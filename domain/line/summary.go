package line

import (
	"maps"
	"slices"
	"time"
)

// Summary is the line in numbers.
type Summary struct {
	Commitment string
	Shuffle    *Shuffle // nil until the on-sale
	Joined     int
	CalledUpTo int
	Inside     int     // called, or with a pass
	Pace       float64 // positions called a second, lately
	Pauses     []Cause
	Message    string
}

// Summary describes the line as it stands at now.
func (l *Line) Summary(now time.Time) Summary {
	return Summary{
		Commitment: l.commitment, Shuffle: l.shuffle, Joined: l.roll.length, CalledUpTo: len(l.stages),
		Inside: len(l.slots.byPosition), Pace: l.pace(now), Pauses: slices.Sorted(maps.Keys(l.pauses)), Message: l.message,
	}
}

// paceWindow is long enough to smooth the waves in which slots come free.
const paceWindow = 2 * time.Minute

// mark is how many positions had been called just before a moment.
type mark struct {
	at     time.Time
	called int
}

func (l *Line) markPace(at time.Time) {
	for len(l.recent) > 1 && at.Sub(l.recent[1].at) >= paceWindow {
		l.recent = l.recent[1:]
	}
	if n := len(l.recent); n == 0 || at.Sub(l.recent[n-1].at) >= time.Second {
		l.recent = append(l.recent, mark{at, len(l.stages)})
	}
}

// pace is what the line really did, not what its rate allows: a full room moves
// only as fast as fans leave it.
func (l *Line) pace(now time.Time) float64 {
	first := slices.IndexFunc(l.recent, func(m mark) bool { return now.Sub(m.at) < paceWindow })
	if first < 0 {
		return 0
	}
	span := paceWindow
	if first == 0 { // the line has not been moving for a whole window yet
		span = max(now.Sub(l.recent[0].at), time.Second)
	}
	return float64(len(l.stages)-l.recent[first].called) / span.Seconds()
}
