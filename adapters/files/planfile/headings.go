package planfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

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

// Words that may come before or after a column's name in a heading.
var (
	qualifiers = []string{"seat", "seats", "seating", "ticket", "venue", "hall", "plan", "section", "row", "sitz", "platz"}
	fillers    = []string{"name", "number", "nummer", "num", "no", "nr", "label", "code", "letter", "id"}

	wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// tableHeadings head a column of rows that are tables.
var tableHeadings = []string{"table", "tisch", "mesa", "tavolo", "tafel"}

// headingWords splits "seat_row" and "SeatRow" alike, and turns "name of the row" into "row name".
func headingWords(heading string) []string {
	words := strings.FieldsFunc(fold(wordBreak.ReplaceAllString(remark.ReplaceAllString(heading, ""), "$1 $2")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	words = slices.DeleteFunc(words, func(word string) bool { return word == "the" })
	switch i := slices.IndexFunc(words, func(word string) bool { return word == "of" || word == "in" || word == "within" }); {
	case i < 0:
	case words[i] == "of":
		words = slices.Concat(words[i+1:], words[:i])
	case i == 1 && meaning(words[0]) == seatColumn: // "number in row"
		words = []string{"seat"}
	default:
		words = words[:i]
	}
	for len(words) > 1 && slices.Contains(fillers, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return words
}

// meaningByWords returns the column that a heading such as "seat_row" names, or "".
func meaningByWords(heading string) column {
	for words := headingWords(heading); len(words) > 0; words = words[1:] {
		if len(words) == 1 && slices.Contains(tableHeadings, words[0]) {
			return rowColumn
		}
		if c := meaning(strings.Join(words, "")); c != "" || !slices.Contains(qualifiers, words[0]) {
			return c
		}
	}
	return ""
}

// isID reports whether a heading such as "seat_id" may name a database's key and not a label.
func isID(heading string) bool { return strings.HasSuffix(fold(heading), "id") }
