package web

import (
	"slices"
	"strings"

	"onsale/domain/seating"
)

// Geometry is a plan laid out to be small on the wire. Going through sections,
// rows and seats gives plan order.
type Geometry struct {
	Version    int               `json:"version,omitempty" doc:"The plan's, from 1. A plan that is no show's has none."`
	Categories []string          `json:"categories"`
	Sections   []GeometrySection `json:"sections"`
	Sketch     bool              `json:"sketch,omitempty" doc:"The plan came without positions, so these are made up."`
}

// GeometrySection is a section's rows.
type GeometrySection struct {
	Name     string        `json:"name"`
	Standing bool          `json:"standing,omitempty" doc:"Its one row is places that are all alike, and only fill its area."`
	Rows     []GeometryRow `json:"rows"`
}

// GeometryRow has a list for each fact about its seats.
type GeometryRow struct {
	Name       string    `json:"name"`
	IDPrefix   string    `json:"id_prefix" doc:"A seat's id is this and its entry in 'ids'."`
	IDs        []string  `json:"ids"`
	Numbers    []string  `json:"numbers"`
	Categories []int     `json:"categories" doc:"Indexes into the plan's categories."`
	X          []float64 `json:"x"`
	Y          []float64 `json:"y" doc:"Grows downwards."`
	Wheelchair []int     `json:"wheelchair,omitempty" doc:"Indexes of seats in this row."`
	Companion  []int     `json:"companion,omitempty" doc:"Indexes of seats in this row."`
	AisleAfter []int     `json:"aisle_after,omitempty" doc:"Indexes of seats in this row."`
}

// GeometryOf lays a plan out.
func GeometryOf(plan *seating.Plan, version int) Geometry {
	g := Geometry{Version: version, Categories: plan.Categories, Sketch: plan.Sketch}
	for _, span := range plan.Sections {
		section := GeometrySection{Name: span.Name, Standing: plan.Seats[span.First].Standing}
		for seats := plan.Seats[span.First:span.End]; len(seats) > 0; {
			prefix := seats[0].ID[:strings.LastIndexByte(seats[0].ID, '-')+1]
			n := slices.IndexFunc(seats, func(s seating.Seat) bool { return s.Row != seats[0].Row || !strings.HasPrefix(s.ID, prefix) })
			if n < 0 {
				n = len(seats)
			}
			section.Rows, seats = append(section.Rows, rowOf(seats[:n], prefix, plan.Categories)), seats[n:]
		}
		g.Sections = append(g.Sections, section)
	}
	return g
}

func rowOf(seats []seating.Seat, idPrefix string, categories []string) GeometryRow {
	row := GeometryRow{Name: seats[0].Row, IDPrefix: idPrefix}
	for i, seat := range seats {
		row.IDs = append(row.IDs, strings.TrimPrefix(seat.ID, row.IDPrefix))
		row.Numbers = append(row.Numbers, seat.Number)
		row.Categories = append(row.Categories, slices.Index(categories, seat.Category))
		row.X, row.Y = append(row.X, seat.X), append(row.Y, seat.Y)
		switch seat.Access {
		case seating.Wheelchair:
			row.Wheelchair = append(row.Wheelchair, i)
		case seating.Companion:
			row.Companion = append(row.Companion, i)
		}
		if seat.AisleAfter {
			row.AisleAfter = append(row.AisleAfter, i)
		}
	}
	return row
}
