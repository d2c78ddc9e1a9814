package stadium

import (
	"math"

	"onsale/domain/seating"
)

const (
	degree = math.Pi / 180
	// farEnd is the Y of the middle of the stands that face the stage.
	farEnd = 72.0
)

// outline is the right half of the pitch's edge as a chain of arcs, from the
// middle of the far end round to beside the stage. Every row of the stands runs
// parallel to it, at some depth behind it. A place on it is given by its
// heading, the angle turned so far, which is the same at every depth; so an
// aisle is a line of one heading.
var outline = []struct{ radius, turn float64 }{
	{150, 10 * degree}, // the far end
	{22, 70 * degree},  // a corner
	{300, 20 * degree}, // the long side
	{22, 50 * degree},  // most of a corner
}

// distanceTo is how far one walks along the row at depth to reach heading.
func distanceTo(heading, depth float64) float64 {
	var distance float64
	for _, arc := range outline {
		turn := min(heading, arc.turn)
		distance += turn * (arc.radius + depth)
		heading -= turn
	}
	return distance
}

// headingAt is the inverse of distanceTo.
func headingAt(distance, depth float64) float64 {
	var heading float64
	for _, arc := range outline {
		turn := min(distance/(arc.radius+depth), arc.turn)
		heading += turn
		distance -= turn * (arc.radius + depth)
	}
	return heading
}

func pointAt(heading, depth float64) seating.Point {
	p := seating.Point{X: depth * math.Sin(heading), Y: farEnd + depth*math.Cos(heading)}
	var from float64
	for _, arc := range outline {
		to := min(heading, from+arc.turn)
		p.X += arc.radius * (math.Sin(to) - math.Sin(from))
		p.Y += arc.radius * (math.Cos(to) - math.Cos(from))
		from = to
	}
	return p
}
