package report

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// The plot's edges within a chart's 560 by 240 box.
const (
	left, right = 70.0, 545.0
	top, bottom = 12.0, 205.0
)

type series struct {
	name   string
	figure func(Sample) int
}

// chart is lines over time, laid out for the template to draw.
type chart struct {
	Title  string
	Lines  []line
	Across []tick // seconds from the on-sale
	Up     []tick
}

type line struct{ Name, Points string }

type tick struct {
	At    float64
	Label string
}

func newChart(title string, samples []Sample, origin time.Duration, all ...series) chart {
	c := chart{Title: title}
	if len(samples) == 0 {
		return c
	}
	from := (samples[0].At - origin).Seconds()
	to, highest := max((samples[len(samples)-1].At-origin).Seconds(), from+1), 1
	for _, s := range all {
		highest = max(highest, (&Report{Samples: samples}).Peak(s.figure))
	}
	up := step(float64(highest))
	ceiling := math.Ceil(float64(highest)/up) * up
	x := func(seconds float64) float64 { return math.Round(left + (seconds-from)/(to-from)*(right-left)) }
	y := func(value float64) float64 { return math.Round(bottom - value/ceiling*(bottom-top)) }

	for value := 0.0; value <= ceiling; value += up {
		c.Up = append(c.Up, tick{y(value), Count(int(value))})
	}
	across := step(to - from)
	for at := math.Ceil(from/across) * across; at <= to; at += across {
		c.Across = append(c.Across, tick{x(at), Count(int(at)) + " s"})
	}
	for _, s := range all {
		var points strings.Builder
		for _, sample := range samples {
			fmt.Fprintf(&points, "%g,%g ", x((sample.At - origin).Seconds()), y(float64(s.figure(sample))))
		}
		c.Lines = append(c.Lines, line{s.name, points.String()})
	}
	return c
}

// step is a round whole number that cuts a span into at most six parts.
func step(span float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, round := range [...]float64{1, 2, 5} {
			if span <= 6*round*power {
				return round * power
			}
		}
	}
}
