package planfile

import (
	"math"
	"slices"

	"onsale/domain/seating"
)

// ground finds free spots, in a plan with coordinates, for new seats that came without any.
type ground struct {
	plan     *seating.Plan
	pitch    float64
	taken    map[[2]int][]seating.Point // by squares of one pitch
	top, end float64                    // the least and the greatest y so far
	behind   []row                      // what goes behind all else, once that is placed
	warnings *warnings
}

// closest is how near two seats may be, in pitches.
const closest = 0.6

func newGround(plan *seating.Plan, w *warnings) *ground {
	g := &ground{plan: plan, pitch: plan.Pitch(), taken: map[[2]int][]seating.Point{}, top: plan.Min.Y, end: plan.Max.Y, warnings: w}
	for i := range plan.Seats {
		g.take(spotOf(&plan.Seats[i]))
	}
	return g
}

func (g *ground) square(p seating.Point) [2]int {
	return [2]int{int(math.Floor(p.X / g.pitch)), int(math.Floor(p.Y / g.pitch))}
}

func (g *ground) take(p seating.Point) {
	g.taken[g.square(p)] = append(g.taken[g.square(p)], p)
	g.top, g.end = min(g.top, p.Y), max(g.end, p.Y)
}

func (g *ground) isTaken(p seating.Point) bool {
	at := g.square(p)
	for n := range 9 {
		for _, other := range g.taken[[2]int{at[0] + n%3 - 1, at[1] + n/3 - 1}] {
			if math.Hypot(p.X-other.X, p.Y-other.Y) < closest*g.pitch {
				return true
			}
		}
	}
	return false
}

func moved(p, way seating.Point, by float64) seating.Point {
	return seating.Point{X: math.Round((p.X+way.X*by)*100) / 100, Y: math.Round((p.Y+way.Y*by)*100) / 100}
}

// direction has length 1. Between seats on one spot it points to the right.
func direction(from, to *entry) seating.Point {
	length := distance(from, to)
	if length == 0 {
		return seating.Point{X: 1}
	}
	return seating.Point{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
}

func (r row) directionAt(n int) seating.Point {
	return direction(r[max(n-1, 0)], r[min(n+1, len(r)-1)])
}

func (r row) middle() seating.Point {
	first, last := r[0], r[len(r)-1]
	return seating.Point{X: (first.X + last.X) / 2, Y: (first.Y + last.Y) / 2}
}

// put gives seats their spots if all of those are free. Otherwise the seats go behind the plan.
func (g *ground) put(run row, spots []seating.Point) bool {
	if spots == nil || slices.ContainsFunc(spots, g.isTaken) {
		g.warnings.add("there is no room for %s in its section, so it is drawn behind the other seats; give coordinates to place it", run[0])
		g.putBehind(run)
		return false
	}
	for n, e := range run {
		e.X, e.Y = spots[n].X, spots[n].Y
		g.take(spots[n])
	}
	return true
}

// putInRow places a run before the seat r[n], or at the row's end.
func (g *ground) putInRow(r row, n int, run row) bool {
	from, way, step := r[max(n-1, 0)], r.directionAt(min(n, len(r)-1)), g.pitch
	first := 1
	switch {
	case n == 0:
		first = -len(run)
	case n < len(r):
		way, step = direction(r[n-1], r[n]), distance(r[n-1], r[n])/float64(len(run)+1)
	}
	var spots []seating.Point
	for i := 0; i < len(run) && step >= closest*g.pitch; i++ {
		spots = append(spots, moved(spotOf(&from.Seat), way, step*float64(first+i)))
	}
	return g.put(run, spots)
}

// putAfterRows places a new row behind a section's last one, and parallel to it.
func (g *ground) putAfterRows(rows []row, r row) {
	last := rows[len(rows)-1]
	if slices.ContainsFunc(g.behind, func(run row) bool { return run[0] == last[0] || run[len(run)-1] == last[len(last)-1] }) {
		g.put(r, nil)
		return
	}
	way, middle, front := direction(last[0], last[len(last)-1]), last.middle(), g.plan.Stage()
	if len(rows) > 1 {
		front = rows[0].middle()
	}
	back := seating.Point{X: -way.Y, Y: way.X}
	if (middle.X-front.X)*back.X+(middle.Y-front.Y)*back.Y < 0 {
		back = seating.Point{X: way.Y, Y: -way.X}
	}
	var bulge float64 // of a curved row
	for _, e := range last {
		bulge = max(bulge, (e.X-middle.X)*back.X+(e.Y-middle.Y)*back.Y)
	}
	middle = moved(middle, back, bulge+rowDepth*g.pitch)
	centre, spots := r.middle().X, make([]seating.Point, len(r))
	for n, e := range r {
		spots[n] = moved(moved(middle, way, (e.X-centre)*g.pitch), back, (e.Y-r[0].Y)*g.pitch)
	}
	g.put(r, spots)
}

// putBehind is for seats that still have the positions of their own sketch.
func (g *ground) putBehind(seats row) { g.behind = append(g.behind, seats) }

// finish places what goes behind the plan, side by side, on the side away from the stage.
func (g *ground) finish() {
	y, away := g.end, g.pitch
	if g.plan.Stage().Y > g.plan.Max.Y {
		y, away = g.top, -g.pitch
	}
	x, depth := g.plan.Min.X, 0.0
	for _, seats := range g.behind {
		left, right, top, bottom := seats[0].X, seats[0].X, seats[0].Y, seats[0].Y
		for _, e := range seats {
			left, right, top, bottom = min(left, e.X), max(right, e.X), min(top, e.Y), max(bottom, e.Y)
		}
		if x > g.plan.Min.X && x+(right-left)*g.pitch > g.plan.Max.X {
			x, y, depth = g.plan.Min.X, y+(depth+sectionGap)*away, 0
		}
		for _, e := range seats {
			spot := moved(seating.Point{X: x + (e.X-left)*g.pitch, Y: y}, seating.Point{Y: away}, sectionGap+e.Y-top)
			e.X, e.Y = spot.X, spot.Y
		}
		x, depth = x+(right-left+sectionGap)*g.pitch, max(depth, bottom-top)
	}
}
