package staffapi

import (
	"time"

	"onsale/domain/show"
)

// AllocationChange gives a named allocation its seats, a time for their release, or both.
// A selection replaces its seats, unless it is the one that was last given.
type AllocationChange struct {
	Selection
	ReleaseAt *time.Time `json:"release_at,omitempty" doc:"When its seats go on general sale, to the waitlist first. Default: as it is."`
	Keep      bool       `json:"keep,omitempty" doc:"Takes its release_at away."`
}

// PresaleChange describes a presale in full.
type PresaleChange struct {
	ID          string            `json:"id" doc:"Up to 32 letters, digits, hyphens or underscores."`
	Name        string            `json:"name,omitempty" doc:"What fans see it called. Default: the id."`
	OpensAt     time.Time         `json:"opens_at"`
	ClosesAt    time.Time         `json:"closes_at"`
	Allocations []show.Allocation `json:"allocations" doc:"Those whose seats it sells. It may list general."`
	MaxPerFan   int               `json:"max_per_fan,omitempty" doc:"Seats for one fan in this presale. The show's own limit applies too."`
	Room        *RoomChanges      `json:"room,omitempty" doc:"A waiting room of its own. Default: none."`
}

func allocationChanges(changes map[show.Allocation]AllocationChange) map[show.Allocation]show.AllocationChange {
	converted := make(map[show.Allocation]show.AllocationChange, len(changes))
	for name, c := range changes {
		if c.Keep {
			c.ReleaseAt = &time.Time{}
		}
		converted[name] = show.AllocationChange{Seats: c.domain(), ReleaseAt: c.ReleaseAt}
	}
	return converted
}

func presaleChanges(changes *[]PresaleChange) *[]show.PresaleChange {
	if changes == nil {
		return nil
	}
	converted := make([]show.PresaleChange, len(*changes))
	for n, c := range *changes {
		converted[n] = show.PresaleChange{
			ID: c.ID, Name: c.Name, OpensAt: c.OpensAt, ClosesAt: c.ClosesAt, Allocations: c.Allocations, MaxPerFan: c.MaxPerFan, Room: (*show.RoomChanges)(c.Room),
		}
	}
	return &converted
}
