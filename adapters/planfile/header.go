package planfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"onsale/domain"
)

// Limits of a table.
const (
	maxHeaderLine = 100
	maxColumns    = 256
)

var errNoHeader = domain.Refuse(domain.Invalid, `no header in the first %d lines: a plan is pretix JSON, or a table with columns such as "section,row,seat" or, for ranges, "section,row,start,end"`, maxHeaderLine)

// column is what a column of a table means.
type column string

const (
	floorColumn    column = "floor"
	sectionColumn  column = "section"
	rowColumn      column = "row"
	seatColumn     column = "seat"
	startColumn    column = "start"
	endColumn      column = "end"
	stepColumn     column = "step"
	categoryColumn column = "category"
	xColumn        column = "x"
	yColumn        column = "y"
	accessColumn   column = "access"
	aisleColumn    column = "aisle_after"
)

// spellings are a column's headings in lower case, with only their letters.
var spellings = map[column][]string{
	floorColumn:    {"floor", "level", "tier", "storey", "etage", "étage", "ebene"},
	sectionColumn:  {"section", "sector", "zone", "block", "area", "sec", "sect", "bereich", "sektor", "secteur", "sección", "zona"},
	rowColumn:      {"row", "reihe", "rangée", "fila", "rij"},
	seatColumn:     {"seat", "number", "no", "nr", "num", "place", "platz", "sitz", "siège", "asiento", "stoel"},
	startColumn:    {"start", "from", "first", "startseat", "fromseat", "firstseat", "seatstart", "seatfrom", "seatsfrom", "von"},
	endColumn:      {"end", "to", "last", "endseat", "toseat", "lastseat", "seatend", "seatto", "seatsto", "bis"},
	stepColumn:     {"step", "increment"},
	categoryColumn: {"category", "cat", "class", "seatcategory", "pricecategory", "pricelevel", "pricezone", "priceband", "pricetier", "priceclass", "kategorie", "preiskategorie", "catégorie", "categoría"},
	xColumn:        {"x", "posx", "xpos", "positionx", "xposition", "xcoord", "xcoordinate"},
	yColumn:        {"y", "posy", "ypos", "positiony", "yposition", "ycoord", "ycoordinate"},
	accessColumn:   {"access", "accessibility"},
	aisleColumn:    {"aisleafter"},
}

var remark = regexp.MustCompile(`\(.*\)|\[.*\]`)

// meaning returns the column that a heading names, or "".
func meaning(heading string) column {
	word := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, remark.ReplaceAllString(fold(heading), ""))
	for _, suffix := range []string{"", "name", "number", "nummer", "num", "no", "nr", "label", "code"} {
		for c, words := range spellings {
			if stem, ok := strings.CutSuffix(word, suffix); ok && slices.Contains(words, stem) {
				return c
			}
		}
	}
	return ""
}

// isHeader tells a header from a title: it names two columns, or only the seat.
func isHeader(cells []string) bool {
	if len(cells) > maxColumns {
		return false
	}
	found := map[column]bool{}
	for _, cell := range cells {
		found[meaning(cell)] = true
	}
	if len(cells) == 1 {
		return found[seatColumn]
	}
	delete(found, "")
	return len(found) > 1 && (found[seatColumn] || found[startColumn] || found[endColumn] || found[rowColumn])
}

// header says where in a line each column is.
type header struct {
	headings []string
	index    map[column]int
}

func newHeader(line int, cells []string, w *warnings) (header, error) {
	h := header{index: map[column]int{}}
	var unused []string
	for i, cell := range cells {
		heading, c := tidy(cell), meaning(cell)
		h.headings = append(h.headings, heading)
		if other, twice := h.index[c]; twice {
			return h, refuse(line, "the columns %.80q and %.80q could each be the %s; rename or remove one", h.headings[other], heading, c)
		}
		if c != "" {
			h.index[c] = i
		} else if heading != "" {
			unused = append(unused, heading)
		}
	}
	if len(unused) > 0 {
		w.add("line %d: these columns were ignored: %.80q", line, unused)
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
	return h, h.check(line)
}

func (h header) check(line int) error {
	ranges := h.has(startColumn) && h.has(endColumn)
	switch {
	case ranges && h.has(seatColumn):
		return refuse(line, "the column %.80q says that a line is one seat, but start and end say that it is a range; keep one or the other", h.headings[h.index[seatColumn]])
	case !ranges && !h.has(seatColumn):
		return refuse(line, "the header needs a column seat, or both start and end; it has %.80q", h.headings)
	case !ranges && (h.has(startColumn) || h.has(endColumn) || h.has(stepColumn)):
		return refuse(line, "the columns start, end and step describe ranges, and do not go with a column seat")
	case h.has(xColumn) != h.has(yColumn):
		return refuse(line, "the header needs both x and y, or neither")
	case ranges && h.has(xColumn):
		return refuse(line, "x and y place one seat, not a range; list a seat a line, or remove them")
	}
	return nil
}

func (h header) has(c column) bool {
	_, ok := h.index[c]
	return ok
}

// cell returns a line's value in a column, or "" if either lacks it.
func (h header) cell(cells []string, c column) string {
	if i, ok := h.index[c]; ok && i < len(cells) {
		return cells[i]
	}
	return ""
}
