package planfile

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// maxOrderedByChance is the most seats that can plausibly be in order by chance in a shuffled file.
const maxOrderedByChance = 6

// orderRows keeps the file's order of rows unless it is an accident of sorting.
func (s *section) orderRows(shuffled bool, w *warnings) {
	names := s.rowNames()
	if slices.IsSortedFunc(names, compareLabels) || s.isPlausibleOrder(names, shuffled) {
		return
	}
	slices.SortFunc(s.rows, func(a, b row) int { return compareLabels(a.sortLabel(), b.sortLabel()) })
	w.add("the rows of section %q were out of order, and now run from %q to %q", s.rows[0][0].Section, s.rows[0].name(), s.rows[len(s.rows)-1].name())
}

// isPlausibleOrder reports whether a venue may have its rows in this order.
func (s *section) isPlausibleOrder(names []string, shuffled bool) bool {
	switch {
	case all(names, func(name string) bool { return strings.Trim(name, "IVX") == "" }):
		return true // letters or Roman numerals
	case shuffled && s.interleaved:
		return false
	case all(names, isNumber):
		return monotonic(names) && !slices.IsSorted(names)
	case all(names, isLetters):
		// AA, BB, A, B is a theatre with extra rows in front; A, AA, B is a sorted list.
		seen := map[int]bool{}
		for _, part := range stretches(names, func(name string) int { return len(name) }) {
			if seen[len(part[0])] || !monotonic(part) {
				return false
			}
			seen[len(part[0])] = true
		}
		return true
	}
	return !s.interleaved && !slices.IsSorted(names)
}

// orderSeats puts each row's seats in the order in which one walks past them,
// and reports whether the file had any out of order.
func (s *section) orderSeats(placed bool, w *warnings) bool {
	inOrder := row.hasUsualNumbering
	if placed {
		inOrder = row.walkable
	}
	var runs []row
	for _, r := range s.rows {
		runs = append(runs, r.runs()...)
	}
	runs = slices.DeleteFunc(runs, func(run row) bool { return run[0].ordered })
	shuffled := !all(runs, inOrder)
	for _, run := range runs {
		if inOrder(run) && (!shuffled || len(run) > maxOrderedByChance) {
			continue
		}
		listed := slices.Clone(run)
		slices.SortFunc(run, compareSeats)
		if placed && !run.walkable() {
			run.sortByPosition()
		}
		if !slices.Equal(run, listed) {
			w.add("the seats of section %q, row %q were out of order, and now run from %q to %q", run[0].Section, run.name(), run[0].Number, run[len(run)-1].Number)
		}
	}
	for _, r := range s.rows {
		r.orderRuns()
	}
	return shuffled
}

func (r row) runs() []row { return stretches(r, func(e *entry) int { return e.run }) }

// orderRuns sorts the parts of a row if they all count the same way.
func (r row) orderRuns() {
	runs := r.runs()
	up := all(runs, func(run row) bool { return compareSeats(run[0], run[len(run)-1]) <= 0 })
	down := all(runs, func(run row) bool { return compareSeats(run[0], run[len(run)-1]) >= 0 })
	if len(runs) == 1 || !up && !down {
		return
	}
	slices.SortFunc(runs, func(a, b row) int { return compareSeats(a[0], b[0]) })
	if !up {
		slices.Reverse(runs)
	}
	copy(r, slices.Concat(runs...))
}

func compareSeats(a, b *entry) int { return compareLabels(a.sortLabel(), b.sortLabel()) }

// hasUsualNumbering reports whether the seats are numbered in a way that venues use. Each
// series is judged alone, since W1, 1, 2, 3, W2 is a fine row.
func (r row) hasUsualNumbering() bool {
	type kind struct {
		prefix  string
		letters bool
	}
	series := map[kind][]string{}
	for _, e := range r {
		if prefix, _, ok := numbered(e.sortLabel()); ok || isLetters(e.Number) {
			k := kind{prefix, !ok}
			series[k] = append(series[k], e.sortLabel())
		}
	}
	for _, labels := range series {
		if !monotonic(labels) && !oddThenEven(labels) {
			return false
		}
	}
	return true
}

// oddThenEven recognises rows such as 5, 3, 1, 2, 4, 6.
func oddThenEven(labels []string) bool {
	sides := stretches(labels, func(label string) int {
		_, number, _ := numbered(label)
		return number % 2
	})
	return len(sides) == 2 && all(sides, func(side []string) bool { return len(side) > 1 && monotonic(side) })
}

// walkable reports whether a walk along the seats never doubles back.
func (r row) walkable() bool {
	const sharpestTurn = -0.55 // its cosine; a table for three turns by 120°
	var lastX, lastY float64
	for i := 1; i < len(r); i++ {
		step := distance(r[i-1], r[i])
		if step == 0 {
			continue
		}
		x, y := (r[i].X-r[i-1].X)/step, (r[i].Y-r[i-1].Y)/step
		if x*lastX+y*lastY < sharpestTurn {
			return false
		}
		lastX, lastY = x, y
	}
	return true
}

// sortByPosition orders seats along the line between the two ends of the row.
func (r row) sortByPosition() {
	farthestFrom := func(e *entry) *entry {
		return slices.MaxFunc(r, func(a, b *entry) int { return cmp.Compare(distance(e, a), distance(e, b)) })
	}
	end := farthestFrom(r[0])
	start := farthestFrom(end)
	along := func(e *entry) float64 { return e.X*(end.X-start.X) + e.Y*(end.Y-start.Y) }
	slices.SortStableFunc(r, func(a, b *entry) int { return cmp.Compare(along(a), along(b)) })
}

func distance(a, b *entry) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func monotonic(labels []string) bool {
	return slices.IsSortedFunc(labels, compareLabels) ||
		slices.IsSortedFunc(labels, func(a, b string) int { return compareLabels(b, a) })
}

// stretches cuts items wherever the key changes. The parts share items' memory.
func stretches[S ~[]E, E any](items S, key func(E) int) []S {
	var parts []S
	start := 0
	for i := range items {
		if i+1 == len(items) || key(items[i]) != key(items[i+1]) {
			parts, start = append(parts, items[start:i+1]), i+1
		}
	}
	return parts
}

func all[E any](items []E, holds func(E) bool) bool {
	return !slices.ContainsFunc(items, func(item E) bool { return !holds(item) })
}
