package planfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain"
	"onsale/domain/seating"
)

// Limits of a table.
const (
	maxHeaderLine = 100
	maxColumns    = 256
	// maxHeadingBytes is the longest cell that is looked up as a heading.
	maxHeadingBytes = 4 * seating.MaxLabelLength
)

// knownColumns returns the columns that cells would name if they were the header.
func (l *listing) knownColumns(cells []string) (found map[column]bool, unknown []string) {
	found = map[column]bool{}
	for _, cell := range cells {
		var c column
		if len(cell) <= maxHeadingBytes {
			if c = meaning(cell); c == "" && !l.literal {
				c = meaningByWords(cell)
			}
		}
		if c != "" {
			found[c] = true
		} else if heading := tidy(cell); heading != "" {
			unknown = append(unknown, heading)
		}
	}
	return found, unknown
}

// isHeader reports whether a line is a header: it names two known columns, or is the single
// heading of the seat column. It remembers the closest other line for errNoHeader.
func (l *listing) isHeader(line int, cells []string) bool {
	if len(cells) > maxColumns {
		return false
	}
	found, unknown := l.knownColumns(cells)
	if len(cells) == 1 {
		return found[seatColumn]
	}
	if len(found) > 1 && (found[seatColumn] || found[startColumn] || found[endColumn] || found[rowColumn]) {
		return true
	}
	if miss := (nearMiss{line, len(found), unknown}); len(unknown) > 0 && miss.closerThan(l.miss) {
		l.miss = miss
	}
	return false
}

// nearMiss is a line that may have been meant as the header, or the header itself.
type nearMiss struct {
	line, known int
	unknown     []string
}

func (m nearMiss) closerThan(other nearMiss) bool {
	return cmp.Or(cmp.Compare(m.known, other.known), cmp.Compare(len(m.unknown), len(other.unknown))) > 0
}

// hint is a clause to end a refusal with, or "".
func (m nearMiss) hint() string {
	if len(m.unknown) == 0 {
		return ""
	}
	return fmt.Sprintf("; on line %d, the columns %.40q were not understood", m.line, m.unknown[:min(len(m.unknown), 12)])
}

func (l *listing) errNoHeader() error {
	return domain.Refuse(domain.Invalid, `no header in the first %d lines: a plan is pretix JSON, or a table with columns such as `+
		`"section,row,seat" or, for ranges, "section,row,start,end"%s`, maxHeaderLine, l.miss.hint())
}

// header says where in a line each column is.
type header struct {
	headings []string
	index    map[column]int
}

// assign maps each column that has no heading yet to the heading that meaningOf matches with it.
func (h header) assign(line int, meaningOf func(heading string) column) error {
	taken := map[column]int{}
	for i, heading := range h.headings {
		c := meaningOf(heading)
		ranges, single := h.has(startColumn) && h.has(endColumn), h.has(seatColumn)
		if c == "" || h.has(c) || h.uses(i) || c == seatColumn && ranges || single && slices.Contains([]column{startColumn, endColumn, stepColumn}, c) {
			continue
		}
		if other, twice := taken[c]; twice {
			return textfile.Refuse(line, "the columns %.80q and %.80q could each be the %s; rename or remove one", h.headings[other], heading, c)
		}
		taken[c] = i
	}
	maps.Copy(h.index, taken)
	return nil
}

func (h header) uses(i int) bool { return slices.Contains(slices.Collect(maps.Values(h.index)), i) }

// newHeader takes a column's usual headings first, then those that name it in other
// words, and last an id.
func newHeader(line int, cells []string, l *listing) (header, error) {
	h, w := header{index: map[column]int{}}, &l.warnings
	for _, cell := range cells {
		h.headings = append(h.headings, tidy(cell))
	}
	byWords := func(id bool) func(string) column {
		return func(heading string) column {
			if l.literal || isID(heading) != id || len(heading) > maxHeadingBytes {
				return ""
			}
			return meaningByWords(heading)
		}
	}
	if err := cmp.Or(h.assign(line, meaning), h.assign(line, byWords(false)), h.assign(line, byWords(true))); err != nil {
		return h, err
	}
	l.miss = nearMiss{line: line}
	for i, heading := range h.headings {
		if heading != "" && !h.uses(i) {
			l.miss.unknown = append(l.miss.unknown, heading)
		} else if isID(heading) {
			w.add("line %d: the column %.80q was read as labels for fans to see", line, heading)
		}
	}
	if len(l.miss.unknown) > 0 {
		w.add("line %d: these columns were ignored: %.80q", line, l.miss.unknown)
	}
	if h.has(floorColumn) && !h.has(sectionColumn) {
		h.index[sectionColumn] = h.index[floorColumn]
		delete(h.index, floorColumn)
	}
	if !h.has(sectionColumn) {
		w.add("line %d: no column names a section, so all seats are in %q", line, defaultSection)
	}
	if !h.has(rowColumn) {
		w.add("line %d: no column names a row, so each section is one row", line)
	}
	return h, h.check(line, l.miss)
}

func (h header) check(line int, miss nearMiss) error {
	ranges := h.has(startColumn) && h.has(endColumn)
	switch {
	case ranges && h.has(seatColumn):
		return textfile.Refuse(line, "the column %.80q says that a line is one seat, but start and end say that it is a range; keep one or the other", h.headings[h.index[seatColumn]])
	case !ranges && !h.has(seatColumn):
		return textfile.Refuse(line, "the header needs a column seat, or both start and end%s", miss.hint())
	case !ranges && (h.has(startColumn) || h.has(endColumn) || h.has(stepColumn)):
		return textfile.Refuse(line, "the columns start, end and step describe ranges, and do not go with a column seat")
	case h.has(xColumn) != h.has(yColumn):
		return textfile.Refuse(line, "the header needs both x and y, or neither")
	case ranges && h.has(xColumn):
		return textfile.Refuse(line, "x and y place one seat, not a range; list a seat a line, or remove them")
	}
	return nil
}

// wording is how the rows are shown if their column is headed "table", and otherwise nil.
func (h header) wording() *wording {
	if !h.has(rowColumn) {
		return nil
	}
	for _, word := range headingWords(h.headings[h.index[rowColumn]]) {
		if slices.Contains(tableHeadings, word) {
			return &wording{row: strings.ToUpper(word[:1]) + word[1:] + " %s", seat: "%s"}
		}
	}
	return nil
}

func (h header) has(c column) bool {
	_, ok := h.index[c]
	return ok
}

// cell returns a line's value in a column, or "" if the header or the line lacks that column.
func (h header) cell(cells []string, c column) string {
	if i, ok := h.index[c]; ok && i < len(cells) {
		return cells[i]
	}
	return ""
}
