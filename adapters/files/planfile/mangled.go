package planfile

import (
	"regexp"
	"slices"
	"strings"

	"onsale/adapters/files/internal/textfile"
)

const months = `(?:jan|ene|gen|feb|fév|févr|mar|mär|mrz|mrt|mars|apr|avr|abr|may|mai|mei|mag|jun|juin|jul|juil|aug|ago|août|sep|sept|oct|okt|nov|dec|dez|déc|dic)\.?`

var (
	// dateLike is what spreadsheets make of 1-2, 1/2 and 1.2, in several languages.
	dateLike = regexp.MustCompile(`^(?:\d\d?(?:[-/]|\. ?)` + months + `(?:[-/ ]\d{2,4})?|` + months + `[-/]\d{1,4}|\d\d? ` + months + ` \d{2,4}|` +
		`(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)(?:[t ]0?0:00.*)?)$`)
	// shortDateLike may as well be a block, a row and a seat.
	shortDateLike = regexp.MustCompile(`^(?:\d\d?/\d\d?/\d\d|[0-3]\d[-.][0-3]\d[-.]\d\d|\d\d? ` + months + `|` + months + ` \d\d?)$`)
	exponentLike  = regexp.MustCompile(`^\d(?:[.,]\d+)?e\+\d\d$`)

	placeholders = []string{"n/a", "n.a.", "#na", "<na>", "nan", "null", "(null)", "none", "nil", "undefined", `\n`, "-", "--", "–", "—", "?"}
)

// checkMangledLabels refuses labels that a spreadsheet or an export put in place of the real ones.
func (l *listing) checkMangledLabels() error {
	var last entry
	for _, e := range l.entries {
		for _, label := range [...]struct{ name, text, above string }{
			{"section", e.Section, last.Section}, {"row", e.Row, last.Row}, {"seat", e.Number, last.Number},
		} {
			if label.text == label.above || isNumber(label.text) {
				continue
			}
			if err := l.checkMangledLabel(e.line, label.name, label.text); err != nil {
				return err
			}
		}
		last = *e
	}
	return nil
}

func (l *listing) checkMangledLabel(line int, name, text string) error {
	const advice = "format the column as text, and type its labels again"
	switch folded := fold(text); {
	case dateLike.MatchString(folded):
		return textfile.Refuse(line, "the %s %q is a date, which is what a spreadsheet makes of a label such as 1-2; %s", name, text, advice)
	case shortDateLike.MatchString(folded):
		l.warnings.add("line %d: the %s %q looks like a date; if a spreadsheet made it of a label such as 1-2, %s", line, name, text, advice)
	case exponentLike.MatchString(folded):
		return textfile.Refuse(line, "the %s %q is what a spreadsheet makes of a label such as 1E2; %s", name, text, advice)
	case name == "row" && strings.Trim(text, "-–—") == "": // a usual way to say that a section has no rows
	case slices.Contains(placeholders, folded), name == "seat" && text == "NA":
		return textfile.Refuse(line, "the %s is %q, which stands for a missing value; write the real one or remove the line (a section without rows leaves the row empty)", name, text)
	}
	return nil
}

// wrapped is a label whose cell has a line break or a tab, which is read as a space.
type wrapped struct {
	line   int
	column column
	lines  []string
}

// mostLines bounds the lines kept of a cell. A cell with more is not treated as a wrapped name.
const mostLines = 4

func (l *listing) noteLineBreak(line int, c column, cell string) {
	const breaks = "\r\n\t"
	if !strings.ContainsAny(cell, breaks) {
		return
	}
	lines := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(breaks, r) })
	for i := range lines {
		lines[i] = tidy(lines[i])
	}
	if lines = slices.DeleteFunc(lines, func(text string) bool { return text == "" }); len(lines) > 1 && len(lines) <= mostLines {
		l.wrapped = append(l.wrapped, wrapped{line, c, lines})
	}
}

// checkLineBreaks refuses a label whose line break probably makes it differ from the same label in
// other cells, such as a section's name with a remark under it.
func (l *listing) checkLineBreaks() error {
	if len(l.wrapped) == 0 {
		return nil
	}
	type label struct {
		column column
		text   string
	}
	broken, plain := map[label]map[int]bool{}, map[label]bool{}
	for _, w := range l.wrapped {
		key := label{w.column, strings.Join(w.lines, " ")}
		if broken[key] == nil {
			broken[key] = map[int]bool{}
		}
		broken[key][w.line] = true
	}
	for _, e := range l.entries {
		for _, f := range e.labels() {
			if key := (label{f.column, *f.text}); !broken[key][e.line] {
				plain[key] = true
			}
		}
	}
	for _, w := range l.wrapped {
		spaced := strings.Join(w.lines, " ")
		if plain[label{w.column, spaced}] {
			continue
		}
		for _, other := range append(w.lines, strings.Join(w.lines, "")) {
			if plain[label{w.column, other}] {
				return textfile.Refuse(w.line, "the %s %q has a line break or tab, which would part it from %q; write it on one line", w.column, strings.Join(w.lines, "\n"), other)
			}
		}
		l.warnings.add("line %d: the %s has a line break or tab, and was read as %q", w.line, w.column, spaced)
	}
	return nil
}
