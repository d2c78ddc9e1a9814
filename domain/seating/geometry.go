package seating

// Point is a place in a plan's coordinates.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func squaredDistance(a, b Point) float64 {
	dx, dy := a.X-b.X, a.Y-b.Y
	return float64(dx*dx) + float64(dy*dy) // the conversions forbid fused arithmetic, so every machine agrees
}

// Stage returns where the stage is. Plans list their front rows first, so by default it faces
// the middle of the top edge, or of the bottom edge if the first seat is close to that edge.
// Standing places count only in a plan without seats, since their positions are generated.
func (p *Plan) Stage() Point { return p.stage }

// WithStage returns the plan with the stage at the point that the plan file gives. Both plans
// share their seats. A show created from the result stores that point in its settings.
func (p *Plan) WithStage(at Point) *Plan {
	given := *p
	given.stage, given.stageGiven = at, true
	return &given
}

func findStage(seats []Seat) Point {
	first := &seats[0]
	b := box{first.point(), first.point()}
	for i := range seats {
		if seat := &seats[i]; seat.Standing == first.Standing {
			b = b.join(box{seat.point(), seat.point()})
		}
	}
	stage := b.stageAbove()
	if b.max.Y-first.Y < (first.Y-b.min.Y)/4 {
		stage.Y = b.max.Y + b.stageGap()
	}
	return stage
}

func (b box) stageAbove() Point { return Point{X: (b.min.X + b.max.X) / 2, Y: b.min.Y - b.stageGap()} }

func (b box) stageGap() float64 { return max(b.max.X-b.min.X, b.max.Y-b.min.Y, 1) / 12 }

// centre is the mean position of count seats from first on.
func (p *Plan) centre(first, count int) (c Point) {
	for i := first; i < first+count; i++ {
		c.X += p.Seats[i].X
		c.Y += p.Seats[i].Y
	}
	return Point{c.X / float64(count), c.Y / float64(count)}
}

type box struct{ min, max Point }

func (b box) join(o box) box {
	return box{Point{min(b.min.X, o.min.X), min(b.min.Y, o.min.Y)}, Point{max(b.max.X, o.max.X), max(b.max.Y, o.max.Y)}}
}

// squaredDistance is to the nearest point of the box.
func (b box) squaredDistance(p Point) float64 {
	return squaredDistance(p, Point{max(b.min.X, min(p.X, b.max.X)), max(b.min.Y, min(p.Y, b.max.Y))})
}

// AsSketch returns the plan marked as a sketch. The two share their seats.
func (p *Plan) AsSketch() *Plan {
	sketch := *p
	sketch.Sketch = true
	sketch.stage = box{p.Min, p.Max}.stageAbove()
	return &sketch
}

// GivenStage returns the stage that WithStage has set, or nil.
func (p *Plan) GivenStage() *Point {
	if !p.stageGiven {
		return nil
	}
	return new(p.stage)
}
