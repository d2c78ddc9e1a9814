package line

import (
	"maps"
	"slices"
	"time"
)

// Statement is what a checkpoint of the line says, so that a fan can check their place without the log.
type Statement struct {
	At         time.Time // of the last event
	Commitment string
	Joined     int
	Size       int // of the shuffle, once that is fixed
	Beacon     Beacon
	Seed       string // once it is revealed
}

// SizeIsFixed reports whether those who join now go behind the shuffle.
func (s *Statement) SizeIsFixed() bool { return s.Seed != "" || s.Beacon.Round != 0 }

// Statement describes the line at its last event.
func (l *Line) Statement() Statement {
	s := Statement{At: l.slots.lastAt, Commitment: l.commitment, Joined: l.joined.length, Size: l.beacon.Size, Beacon: l.beacon, Seed: l.seed}
	if l.shuffle != nil {
		s.Size = l.shuffle.Size
	}
	return s
}

// Summary is the line in numbers.
type Summary struct {
	Statement
	Shuffle    *Shuffle // nil until the on-sale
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
		Statement: l.Statement(), Shuffle: l.shuffle, CalledUpTo: len(l.stages),
		Inside: len(l.slots.byPosition), Latecomers: len(l.latecomers), Stays: l.slots.stays.at(l.slots.clock(now)),
		Pauses: slices.Sorted(maps.Keys(l.pauses)), Message: l.message,
	}
}
