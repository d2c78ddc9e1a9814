package planfile

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"onsale/domain/seating"
)

// leastWidth, in seat widths, lets the left, middle and right of a small hall stand side by side.
const leastWidth = 60

// Words in a section's name that say where it is.
var (
	upstairsWord = regexp.MustCompile(`\b(balcon|gallery|galerie|mezzanine|empore|(dress|grand|royal|upper) circle|rang\b)|^circle\b`)
	rearWord     = regexp.MustCompile(`\b(rear|back|hinten)\b`)
	leftWord     = regexp.MustCompile(`\b(left|links|gauche|izquierd[ao]|sinistra)\b`)
	rightWord    = regexp.MustCompile(`\b(right|rechts|droite?|derech[ao]|destra)\b`)
)

// span is the stretch of numbers or letters that a section's rows cover. Its zero value says that
// the rows are neither numbered nor lettered.
type span struct {
	first, last int
	series      string
}

func spanOf(seats []seating.Seat) span {
	var names []string
	for i := range seats {
		if i == 0 || seats[i].Row != seats[i-1].Row {
			names = append(names, seats[i].Row)
		}
	}
	if inDigits := fromRoman(names); inDigits != nil {
		names = inDigits
	}
	var numbers, letters []int
	for _, name := range names {
		if _, number, ok := numbered(name); ok {
			numbers = append(numbers, min(number, seating.MaxSeats))
		} else if len(name) == 1 && isLetters(name) { // AA may lie in front of A, or behind Z
			letters = append(letters, int(strings.ToUpper(name)[0]))
		}
	}
	switch {
	case len(numbers) > len(letters):
		return span{slices.Min(numbers), slices.Max(numbers), "numbers"}
	case len(letters) > 0:
		return span{slices.Min(letters), slices.Max(letters), "letters"}
	}
	return span{}
}

// startsAfter is how many rows after the other's first row s has its own.
func (s span) startsAfter(other span) int {
	if s.series != other.series {
		return 0
	}
	return max(0, s.first-other.first)
}

func (s span) middle() float64 { return float64(s.first+s.last) / 2 }

// guessLines arranges sections using hints in the file. Floors and names divide the hall into
// tiers. Within a tier, a section whose row numbers continue another's goes behind it. A line that
// is too wide for the hall wraps into the next.
func guessLines(blocks []*block, floors map[string]string) (lines [][]*block) {
	var area float64
	for _, b := range blocks {
		area += b.footprint() * (b.depth() + sectionGap)
	}
	hallWidth := max(leastWidth, math.Sqrt(1.5*area))
	for _, storey := range storeys(blocks, floors) {
		for _, t := range tiers(storey) {
			for _, level := range t.levels() {
				lines = append(lines, wrap(level, hallWidth)...)
			}
		}
	}
	for _, line := range lines {
		slices.SortStableFunc(line, func(a, b *block) int { return cmp.Compare(a.side(), b.side()) })
	}
	return lines
}

// side is -1 for a section that is called left, 1 for one called right, and otherwise 0.
func (b *block) side() int {
	switch name := fold(b.name); {
	case leftWord.MatchString(name):
		return -1
	case rightWord.MatchString(name):
		return 1
	}
	return 0
}

// storeys groups sections by floor and name: the stalls before any balcony, and on each
// the front before the rear.
func storeys(blocks []*block, floors map[string]string) [][]*block {
	type storey struct{ floor, upstairs string }
	var order []storey
	front, rear := map[storey][]*block{}, map[storey][]*block{}
	for _, b := range blocks {
		name := fold(b.name)
		s := storey{floors[b.name], upstairsWord.FindString(name)}
		if front[s] == nil && rear[s] == nil {
			order = append(order, s)
		}
		if rearWord.MatchString(name) {
			rear[s] = append(rear[s], b)
		} else {
			front[s] = append(front[s], b)
		}
	}
	slices.SortStableFunc(order, func(a, b storey) int { return cmp.Compare(min(len(a.upstairs), 1), min(len(b.upstairs), 1)) })
	var groups [][]*block
	for _, s := range order {
		groups = append(groups, front[s], rear[s])
	}
	return groups
}

// tier is sections whose rows are counted together, in the file's order.
type tier struct {
	blocks []*block
	spans  []span
	// Rows run on from section to section if one section's first row is after another's last.
	lastStart, firstEnd int
}

func tiers(blocks []*block) (all []*tier) {
	for _, b := range blocks {
		if len(all) == 0 || all[len(all)-1].restartsWith(b.rows) {
			all = append(all, &tier{firstEnd: math.MaxInt})
		}
		t := all[len(all)-1]
		t.blocks = append(t.blocks, b)
		if t.sameSeries(b.rows) {
			t.spans, t.lastStart, t.firstEnd = append(t.spans, b.rows), max(t.lastStart, b.rows.first), min(t.firstEnd, b.rows.last)
		}
	}
	return all
}

func (t *tier) sameSeries(s span) bool {
	return s.series != "" && (len(t.spans) == 0 || t.spans[0].series == s.series)
}

func (t *tier) runsOn() bool { return t.lastStart > t.firstEnd }

// restartsWith reports whether s starts a new numbering of rows, as a balcony does. That is so if s repeats
// rows from the front of the tier, and its last row is not near the last row of any section that it overlaps.
func (t *tier) restartsWith(s span) bool {
	switch {
	case !t.runsOn() || s.series == "":
		return false
	case !t.sameSeries(s):
		return true
	}
	repeats := func(other span) bool { return other.first <= s.last && s.first <= other.last }
	endsWith := func(other span) bool { return repeats(other) && max(other.last-s.last, s.last-other.last) <= 1 }
	return s.first < t.lastStart && slices.ContainsFunc(t.spans, repeats) && !slices.ContainsFunc(t.spans, endsWith)
}

// levels groups the sections that stand side by side, from the front. A section whose rows give no
// hint stays beside the section before it.
func (t *tier) levels() [][]*block {
	if !t.runsOn() {
		return [][]*block{t.blocks}
	}
	levelOf, last, end := map[span]int{}, -1, -1
	for _, s := range slices.SortedFunc(slices.Values(t.spans), func(a, b span) int { return cmp.Compare(a.middle(), b.middle()) }) {
		if s.middle() > float64(end) {
			last++
		}
		levelOf[s], end = last, max(end, s.last)
	}
	levels, level := make([][]*block, last+1), 0
	for _, b := range t.blocks {
		if t.sameSeries(b.rows) {
			level = levelOf[b.rows]
		}
		levels[level] = append(levels[level], b)
	}
	return levels
}

// wrap cuts a level into lines. A left, a middle and a right stay in one, however wide.
func wrap(level []*block, hallWidth float64) (lines [][]*block) {
	if len(level) <= 3 && slices.ContainsFunc(level, func(b *block) bool { return b.side() != 0 }) {
		return [][]*block{level}
	}
	width := math.Inf(1)
	for _, b := range level {
		if width += b.footprint(); width > hallWidth {
			lines, width = append(lines, nil), b.footprint()
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], b)
	}
	return lines
}
