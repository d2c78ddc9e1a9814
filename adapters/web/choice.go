package web

import (
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Choice is the ways to ask for seats: by id or best available, and standing places
// besides or instead.
type Choice struct {
	SeatIDs    []string   `json:"seat_ids,omitempty"`
	Best       *Best      `json:"best_available,omitempty"`
	Standing   []Standing `json:"standing,omitempty"`
	Wheelchair bool       `json:"wheelchair,omitempty" doc:"States the need for a wheelchair place. With best_available: one place, and companion seats for the rest."`
	TypeChoice
}

// TypeChoice says which seats are not standard. Send one of the two, or neither.
type TypeChoice struct {
	TicketTypes map[string]int    `json:"ticket_types,omitempty" doc:"How many of the seats get each ticket type, the dearest seats first."`
	SeatTypes   map[string]string `json:"seat_types,omitempty" doc:"The ticket type of each of these seats."`
}

// Best asks the show to choose seats.
type Best struct {
	Quantity   int    `json:"quantity"`
	Category   string `json:"category,omitempty"`
	Section    string `json:"section,omitempty"`
	MaxPrice   *int64 `json:"max_price,omitempty" doc:"For each seat, with its fee and tax."`
	AllowSplit bool   `json:"allow_split,omitempty" doc:"If no neighbours are left, take the fewest and closest groups."`
}

// Standing asks for places in a standing section.
type Standing struct {
	Section  string `json:"section"`
	Quantity int    `json:"quantity"`
}

// Domain returns the choice as a command takes it.
func (c Choice) Domain() show.Choice {
	choice := show.Choice{SeatIDs: c.SeatIDs, Best: (*show.Best)(c.Best), Wheelchair: c.Wheelchair, TypeChoice: show.TypeChoice(c.TypeChoice)}
	for _, places := range c.Standing {
		choice.Standing = append(choice.Standing, seating.Standing(places))
	}
	return choice
}
