package show

import (
	"cmp"
	"time"

	"onsale/domain"
)

// Blocks is a show, and the allocation of each of its seats, in plan order.
type Blocks struct {
	Listing
	Allocations []Allocation
}

// TryCorrect is a dry run of Correct. It changes nothing.
type TryCorrect struct{ Correct Correct }

// Decide refuses what Correct would.
func (c TryCorrect) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	_, err := c.Correct.Decide(s, now)
	return nil, err
}

// Answer returns the show as it stands, without the correction.
func (TryCorrect) Answer(s *Show) Blocks {
	blocks := Blocks{s.Listing, make([]Allocation, len(s.Plan.Seats))}
	for i := range blocks.Allocations {
		blocks.Allocations[i] = s.seats.At(i).Allocation
	}
	return blocks
}

// WithPhases returns the show with the allocations and the presales that changes give it, and its
// seats where PlanMoves would put them.
func (b Blocks) WithPhases(changes Changes) (Blocks, error) {
	phases, err := b.PreviewPhases(changes)
	if err := cmp.Or(err, b.checkNoReleaseUndone(changes.Allocations)); err != nil {
		return Blocks{}, err
	}
	b.Allocations = b.reallocated(changes.Allocations)
	b.Phases = phases
	return b, nil
}

// Blocks returns the draft as it will stand once it is stored.
func (d Draft) Blocks() Blocks {
	blocks := Blocks{Listing{Plan: d.Plan, PlanVersion: 1, Settings: d.Settings, Tariff: d.Tariff, AfterSale: d.AfterSale, Phases: Phases{Beacon: d.Beacon}, Suspended: d.Suspended}, make([]Allocation, len(d.Plan.Seats))}
	blocks.Present(d.Presentation)
	for i := range d.Plan.Seats {
		blocks.Allocations[i] = InitialState(&d.Plan.Seats[i]).Allocation
	}
	blocks, _ = blocks.WithPhases(d.Phases) // NewDraft has checked them
	return blocks
}

// CheckStart refuses a draft whose start is in the past, as Create would.
func (d Draft) CheckStart(now time.Time) error { return d.Settings.checkStart(now) }

// MayAwaitSetup reports whether the show stands as one does whose creation stopped before Draft.Setup.
func (l *Listing) MayAwaitSetup() bool {
	for _, terms := range l.Phases.Allocations {
		if terms != (AllocationTerms{}) {
			return false
		}
	}
	return l.Suspended && len(l.Phases.Presales) == 0
}
