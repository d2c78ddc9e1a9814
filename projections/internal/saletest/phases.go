package saletest

import (
	"time"

	"onsale/domain/show"
)

// phases opens two presales that overlap, and sets a time at which one allocation is released.
func (d *Dice) phases() Command {
	in := func(minutes int) time.Time { return d.now.Add(time.Duration(minutes) * time.Minute) }
	return show.Correct{Changes: show.Changes{
		Allocations: map[show.Allocation]show.AllocationChange{"artist": {}, "house": {ReleaseAt: new(in(d.r.IntN(60)))}},
		Presales: &[]show.PresaleChange{
			{ID: "fanclub", OpensAt: in(-1), ClosesAt: in(1 + d.r.IntN(6000)), Allocations: []show.Allocation{"artist"}, MaxPerFan: 2},
			{ID: "card", OpensAt: in(0), ClosesAt: in(9000), Allocations: []show.Allocation{"artist", "house", show.GeneralAllocation}},
		},
	}}
}

// presale is mostly none.
func (d *Dice) presale() string {
	if presales := d.state.Phases.Presales; len(presales) > 0 && d.r.IntN(3) == 0 {
		return oneOf(d.r, presales...).ID
	}
	return ""
}
