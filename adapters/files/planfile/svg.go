package planfile

import (
	"bufio"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"onsale/domain"
	"onsale/domain/seating"
)

// Measures of a drawing, whose unit is the distance between neighbours.
const (
	seatRadius = 0.4
	nameSize   = 1.2
	margin     = 4.0
)

// palette starts with Okabe and Ito's colours, which colour-blind people can tell apart.
var palette = []string{"#d55e00", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#6a51a3", "#7f7f7f"}

func colour(category int) string {
	if category < len(palette) {
		return palette[category]
	}
	const goldenAngle = 137
	return fmt.Sprintf("hsl(%d,60%%,45%%)", category*goldenAngle%360)
}

// WriteSVG draws a plan with its sections' names, the stage that it suggests and a legend
// of its categories. Wheelchair places are squares, and companion seats rings.
func WriteSVG(w io.Writer, plan *seating.Plan) error {
	d := drawing{out: bufio.NewWriter(w), plan: plan, unit: unitOf(plan)}
	boxes := make([]box, len(plan.Sections))
	for i, s := range plan.Sections {
		boxes[i] = d.bounds(plan.Seats[s.First:s.End])
	}
	frame := d.bounds(plan.Seats)
	for i, s := range plan.Sections {
		frame = frame.union(boxes[i].caption(s.Name))
	}
	legend := d.legend()
	size := max(nameSize, frame.width()/60)
	stage := d.stage(frame, size)
	frame = frame.union(stage)
	top := frame.bottom + 2*size
	for _, key := range legend {
		frame.right = max(frame.right, frame.left+1.5*size+textWidth(key.text, size))
	}
	frame.bottom = top + 1.6*size*float64(len(legend)-1)

	view := box{frame.left - margin, frame.top - margin, frame.right + margin, frame.bottom + margin}
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%.2f %.2f %.2f %.2f" font-family="sans-serif" style="background:#fff">`,
		view.left, view.top, view.width(), view.bottom-view.top)
	d.printf(`<title>Seating plan: %s</title>`, domain.SeatCount(len(plan.Seats)))
	d.printf(`<g id="stage"><rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" fill="#222"/>`, stage.left, stage.top, stage.width(), stage.bottom-stage.top)
	d.printf(`<text x="%.2f" y="%.2f" font-size="%.2f" fill="#fff" text-anchor="middle" dominant-baseline="central">Stage</text></g>`, stage.centre().X, stage.centre().Y, size)
	d.seats()
	d.names(boxes)
	for i, key := range legend {
		y := top + 1.6*size*float64(i)
		d.mark(frame.left+size/2, y, size/2, key.access, key.colour)
		d.printf(`<text x="%.2f" y="%.2f" font-size="%.2f" dominant-baseline="central">%s</text>`, frame.left+1.5*size, y, size, escapeXML(key.text))
	}
	d.printf(`</svg>`)
	return d.out.Flush()
}

type drawing struct {
	out  *bufio.Writer
	plan *seating.Plan
	unit float64
}

// printf leaves a failed write for Flush to report.
func (d drawing) printf(format string, args ...any) { _, _ = fmt.Fprintf(d.out, format+"\n", args...) }

func unitOf(plan *seating.Plan) float64 {
	var steps []float64
	for i := 1; i < len(plan.Seats); i++ {
		a, b := &plan.Seats[i-1], &plan.Seats[i]
		if step := math.Hypot(a.X-b.X, a.Y-b.Y); step > 1e-6 {
			steps = append(steps, step)
		}
	}
	return cmp.Or(lowerQuartile(steps), 1)
}

// stage has its front edge at the plan's stage, or just beyond where names are in the way.
func (d drawing) stage(hall box, textSize float64) box {
	x, y := d.plan.Stage().X/d.unit, d.plan.Stage().Y/d.unit
	half, depth := max(hall.width()/8, 3*textSize), 2*textSize
	if at, seats := d.plan.Stage(), (box{d.plan.Min.X, d.plan.Min.Y, d.plan.Max.X, d.plan.Max.Y}); seats.top <= at.Y && at.Y <= seats.bottom {
		return box{x - 2*textSize, y - textSize, x + 2*textSize, y + textSize} // beside the seats, or among them
	}
	top := max(y, hall.bottom+seatRadius)
	if d.plan.Stage().Y < d.plan.Min.Y {
		top = min(y, hall.top-seatRadius) - depth
	}
	return box{x - half, top, x + half, top + depth}
}

func (d drawing) seats() {
	colours := map[string]string{}
	for i, category := range d.plan.Categories {
		colours[category] = colour(i)
	}
	for i := range d.plan.Seats {
		seat := &d.plan.Seats[i]
		d.mark(seat.X/d.unit, seat.Y/d.unit, seatRadius, seat.Access, colours[seat.Category])
	}
}

func (d drawing) mark(x, y, radius float64, access seating.Access, colour string) {
	switch access {
	case seating.Wheelchair:
		d.printf(`<rect x="%.2f" y="%.2f" width="%.2f" height="%.2[3]f" fill="%s"/>`, x-radius, y-radius, 2*radius, colour)
	case seating.Companion:
		d.printf(`<circle cx="%.2f" cy="%.2f" r="%.2f" fill="none" stroke="%s" stroke-width="%.2f"/>`, x, y, 0.8*radius, colour, 0.4*radius)
	default:
		d.printf(`<circle cx="%.2f" cy="%.2f" r="%.2f" fill="%s"/>`, x, y, radius, colour)
	}
}

// names writes each section's name above it if all have room there, and otherwise across it.
func (d drawing) names(boxes []box) {
	above := true
	for i, s := range d.plan.Sections {
		above = above && !slices.ContainsFunc(boxes, boxes[i].caption(s.Name).overlaps)
	}
	d.printf(`<g text-anchor="middle" font-weight="bold" fill="#222" stroke="#fff" stroke-linejoin="round" paint-order="stroke">`)
	for i, s := range d.plan.Sections {
		at, size := boxes[i].caption(s.Name).centre(), nameSize
		if !above {
			at = d.centroid(d.plan.Seats[s.First:s.End])
			size = max(nameSize, min(4, 0.7*boxes[i].width()/textWidth(s.Name, 1)))
		}
		d.printf(`<text x="%.2f" y="%.2f" font-size="%.2f" stroke-width="%.2f" dominant-baseline="central">%s</text>`, at.X, at.Y, size, size/3, escapeXML(s.Name))
	}
	d.printf(`</g>`)
}

type legendKey struct {
	text, colour string
	access       seating.Access
}

func (d drawing) legend() []legendKey {
	categories, places := map[string]int{}, map[seating.Access]int{}
	for i := range d.plan.Seats {
		categories[d.plan.Seats[i].Category]++
		places[d.plan.Seats[i].Access]++
	}
	var keys []legendKey
	for i, category := range d.plan.Categories {
		keys = append(keys, legendKey{text: fmt.Sprintf("%s (%d)", category, categories[category]), colour: colour(i)})
	}
	for _, access := range []seating.Access{seating.Wheelchair, seating.Companion} {
		if places[access] > 0 {
			keys = append(keys, legendKey{fmt.Sprintf("%s (%d)", access, places[access]), "#222", access})
		}
	}
	return keys
}

func (d drawing) bounds(seats []seating.Seat) box { return bounds(seats, d.unit, seatRadius) }

// bounds is the box, in the given unit, that holds seats of the given radius.
func bounds(seats []seating.Seat, unit, radius float64) box {
	b := box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for i := range seats {
		x, y := seats[i].X/unit, seats[i].Y/unit
		b = b.union(box{x - radius, y - radius, x + radius, y + radius})
	}
	return b
}

func (d drawing) centroid(seats []seating.Seat) seating.Point {
	var sum seating.Point
	for i := range seats {
		sum.X, sum.Y = sum.X+seats[i].X, sum.Y+seats[i].Y
	}
	scale := d.unit * float64(len(seats))
	return seating.Point{X: sum.X / scale, Y: sum.Y / scale}
}

type box struct{ left, top, right, bottom float64 }

func (b box) width() float64 { return b.right - b.left }

func (b box) centre() seating.Point {
	return seating.Point{X: (b.left + b.right) / 2, Y: (b.top + b.bottom) / 2}
}

func (b box) union(o box) box {
	return box{min(b.left, o.left), min(b.top, o.top), max(b.right, o.right), max(b.bottom, o.bottom)}
}

func (b box) overlaps(o box) bool {
	return b.left < o.right && o.left < b.right && b.top < o.bottom && o.top < b.bottom
}

// caption is the room that a name takes above b.
func (b box) caption(name string) box {
	middle, half := b.centre().X, textWidth(name, nameSize)/2
	return box{middle - half, b.top - 1.5*nameSize, middle + half, b.top - 0.3*nameSize}
}

// textWidth is an estimate, since the viewer chooses the font.
func textWidth(text string, size float64) float64 {
	return 0.62 * size * float64(utf8.RuneCountInString(text))
}

func escapeXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}
