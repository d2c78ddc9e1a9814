package web

import (
	"time"

	"onsale/domain/show"
	"onsale/readmodels"
)

// Presale is a window before the general on-sale, for fans who have a code or an invitation.
type Presale struct {
	ID          string            `json:"id"`
	Name        string            `json:"name"`
	OpensAt     time.Time         `json:"opens_at"`
	ClosesAt    time.Time         `json:"closes_at"`
	Allocations []show.Allocation `json:"allocations" doc:"Those whose seats it sells."`
	MaxPerFan   int               `json:"max_per_fan,omitempty" doc:"Seats for one fan in this presale."`
	Room        *Room             `json:"room,omitempty" doc:"Its own waiting room."`
}

func presalesOf(l *show.Listing) (presales []Presale) {
	zone := readmodels.Zone(l.Settings.TimeZone)
	for _, p := range l.Phases.Presales {
		presales = append(presales, Presale{
			ID: p.ID, Name: p.Name, OpensAt: p.OpensAt.In(zone), ClosesAt: p.ClosesAt.In(zone),
			Allocations: p.Allocations, MaxPerFan: p.MaxPerFan, Room: roomOf(p.Room, p.Beacon),
		})
	}
	return presales
}
