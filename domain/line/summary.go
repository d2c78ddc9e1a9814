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
	Inside     int // called, or with a pass
	Latecomers int // who go before the next position
	Stays      Stays
	Pauses     []Cause
	Message    string
}

// Summary describes the line as it stands at now.
func (l *Line) Summary(now time.Time) Summary {
	return Summary{
		Commitment: l.commitment, Shuffle: l.shuffle, Joined: l.joined.length, CalledUpTo: len(l.stages),
		Inside: len(l.slots.byPosition), Latecomers: len(l.latecomers), Stays: l.slots.stays.at(l.slots.clock(now)),
		Pauses: slices.Sorted(maps.Keys(l.pauses)), Message: l.message,
	}
}
