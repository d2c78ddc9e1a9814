package show

import (
	"time"

	"onsale/domain"
)

// Blocks is a show, and which of its seats are withheld now, in plan order.
type Blocks struct {
	Listing
	Blocked []bool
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
	blocks := Blocks{s.Listing, make([]bool, len(s.Plan.Seats))}
	for i, status := range s.seats.statuses {
		blocks.Blocked[i] = status == Blocked
	}
	return blocks
}

// Blocks returns the draft as it will stand once it is stored.
func (d Draft) Blocks() Blocks {
	blocks := Blocks{Listing{Plan: d.Plan, Settings: d.Settings, Suspended: d.Suspended}, make([]bool, len(d.Plan.Seats))}
	for i := range d.Plan.Seats {
		blocks.Blocked[i] = d.Plan.Seats[i].Blocked
	}
	return blocks
}

// CheckStart refuses a draft whose start is in the past, as Create would.
func (d Draft) CheckStart(now time.Time) error { return d.Settings.checkStart(now) }
