package show

import (
	"strconv"

	"onsale/domain"
	"onsale/domain/seating"
)

var planEvents = []domain.Registration{
	domain.Register[*PlanEditsStored]("A stretch of a change to the plan. It counts only once PlanChanged names that change."),
	domain.Register[*PlanChanged]("The plan has its next version: seats are added or corrected. Seats keep their ids, and orders their prices."),
}

// SeatEdit is one seat of a change to the plan, as it will be.
type SeatEdit struct {
	seating.Edit
	// Allocation is where a new seat starts out. It is empty for a seat that the plan has already.
	Allocation Allocation `json:"allocation,omitempty"`
}

// PlanEditsStored holds a stretch of a change. Parts mean nothing until a PlanChanged names their
// change, so a change that dies halfway leaves the plan as it was.
type PlanEditsStored struct {
	ChangeID string     `json:"change_id"`
	Part     int        `json:"part"` // from 1
	Seats    []SeatEdit `json:"seats"`
}

// PlanChanged applies a change whose parts are all stored. The parts of any other change lapse with it.
type PlanChanged struct {
	ChangeID    string `json:"change_id"`
	PlanVersion int    `json:"plan_version"`
	Capacity    int    `json:"capacity"` // after the change
	Added       int    `json:"added"`
	Edits       int    `json:"edits"` // in all of its parts, the added seats too
	// Sketch says that the positions are made up.
	Sketch                bool `json:"sketch,omitempty"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// ResultID is the plan's version.
func (e *PlanChanged) ResultID() string { return strconv.Itoa(e.PlanVersion) }

// The stored name of each event.

func (*PlanEditsStored) EventType() string { return "PlanEditsStored.v1" }
func (*PlanChanged) EventType() string     { return "PlanChanged.v1" }

func (*PlanEditsStored) aboutListing() {}
func (*PlanChanged) aboutListing()     {}
