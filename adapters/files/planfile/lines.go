package planfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain"
	"onsale/domain/seating"
)

// Limits of the text in a table, which a workbook's shared strings could multiply.
const (
	maxTableBytes = 64 << 20
)

var errLargeTable = domain.Refuse(domain.TooLarge, "the table is larger than %d MiB, which is the limit; remove the columns that are not needed", maxTableBytes>>20)

// table turns the lines under a header, from CSV or a sheet, into seats.
type table struct {
	header
	list     *listing
	decimals decimals
	wording  *wording
}

func newTable(line int, headings []string, list *listing) (*table, error) {
	h, err := newHeader(line, headings, list)
	return &table{header: h, list: list, wording: h.wording()}, err
}

func warnOfTitle(w *warnings, line int, text string) {
	if text = tidy(text); strings.Trim(text, `,;|" `) != "" {
		w.add("line %d is above the header and was skipped: %.60q", line, text)
	}
}

func (t *table) addLine(line int, cells []string) error {
	for _, c := range [...]column{sectionColumn, rowColumn, seatColumn, categoryColumn} {
		if cell := t.cell(cells, c); len(cell) <= maxHeadingBytes {
			t.list.noteLineBreak(line, c, cell)
		}
	}
	for i := range cells {
		cells[i] = tidy(cells[i])
	}
	if t.skips(line, cells) {
		return nil
	}
	e, err := t.entry(line, cells)
	switch {
	case err != nil:
		return err
	case t.has(startColumn):
		return t.addRange(e, cells)
	case e.Number == "":
		return textfile.Refuse(line, "the seat's number is empty; fill it in or remove the line, which reads %.80q", strings.Join(cells, " "))
	}
	return t.list.add(e)
}

// skips reports whether a line is empty, a rule of dashes, the header again or a total.
func (t *table) skips(line int, cells []string) bool {
	first := slices.IndexFunc(cells, func(cell string) bool { return strings.Trim(cell, "-=") != "" })
	if first < 0 || slices.Equal(cells, t.headings) {
		return true
	}
	lacks := func(c column) bool { return t.has(c) && (t.cell(cells, c) == "" || t.cell(cells, c) == cells[first]) }
	if (lacks(rowColumn) || lacks(categoryColumn)) && isTotal(cells[first]) {
		t.list.warnings.add("line %d is a total and was skipped", line)
		return true
	}
	for i, cell := range cells {
		if cell != "" && (i >= len(t.headings) || t.headings[i] == "") {
			t.list.warnings.add("line %d: %.60q has no heading and was ignored", line, cell)
		}
	}
	return false
}

var spreadsheetErrors = []string{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!"}

func (t *table) entry(line int, cells []string) (entry, error) {
	e := entry{line: line, wording: t.wording}
	for _, label := range e.labels() {
		text := t.cell(cells, label.column)
		if err := domain.CheckText(string(label.column), text, seating.MaxLabelLength); err != nil {
			return e, textfile.Refuse(line, "the %v", err)
		}
		if slices.Contains(spreadsheetErrors, text) {
			return e, textfile.Refuse(line, "the %s is the spreadsheet error %s", label.column, text)
		}
		*label.text = strings.Clone(text) // so the rest of the line can be freed
	}
	switch access := t.cell(cells, accessColumn); fold(access) {
	case "wheelchair":
		e.Access = seating.Wheelchair
	case "companion":
		e.Access = seating.Companion
	case "", "no", "none", "false", "-":
	default:
		return e, textfile.Refuse(line, "access is %.80q; write wheelchair, companion or nothing", access)
	}
	switch aisle := t.cell(cells, aisleColumn); withoutDecimalZeros(fold(aisle)) {
	case "yes", "y", "true", "1", "x":
		e.AisleAfter = true
	case "no", "n", "false", "0":
		e.joined = true
	case "", "-":
	default:
		return e, textfile.Refuse(line, "aisle_after is %.80q; write yes, no or nothing", aisle)
	}
	x, y := t.cell(cells, xColumn), t.cell(cells, yColumn)
	e.placed = x != "" || y != ""
	if !e.placed {
		return e, nil
	}
	var err error
	e.X, err = t.decimals.parse(line, xColumn, x)
	if err == nil {
		e.Y, err = t.decimals.parse(line, yColumn, y)
	}
	return e, err
}

// maxRange leaves room for a field of numbered places.
const maxRange = 100_000

// addRange adds a seat like e for each number from the line's start to its end.
func (t *table) addRange(e entry, cells []string) error {
	bounds := [...]int{0, 0, 1}
	for i, c := range [...]column{startColumn, endColumn, stepColumn} {
		text := t.cell(cells, c)
		if c == stepColumn && text == "" {
			continue
		}
		number, err := strconv.ParseUint(ungrouped(withoutDecimalZeros(fold(text))), 10, 31)
		if errors.Is(err, strconv.ErrRange) && c == endColumn {
			return seating.ErrTooManySeats
		}
		if err != nil {
			return textfile.Refuse(e.line, "%s is %.80q; a range needs whole numbers in digits alone, so list other seats one a line", c, text)
		}
		bounds[i] = int(number)
	}
	start, end, step := bounds[0], bounds[1], bounds[2]
	span := max(end-start, start-end)
	if step == 0 || span%step != 0 {
		return textfile.Refuse(e.line, "steps of %d do not lead from %d to %d", step, start, end)
	}
	count := span/step + 1
	if count > seating.MaxSeats-len(t.list.entries) {
		return seating.ErrTooManySeats
	}
	if count > maxRange {
		return textfile.Refuse(e.line, "the range from %d to %d has more than %d seats, which is the limit for one", start, end, maxRange)
	}
	if end < start {
		step = -step
	}
	width := max(paddedWidth(t.cell(cells, startColumn)), paddedWidth(t.cell(cells, endColumn)))
	e.run, e.AisleAfter, e.joined = e.line, false, true
	for i := range count {
		e.Number = fmt.Sprintf("%0*d", width, start+i*step)
		if err := t.list.add(e); err != nil {
			return err
		}
	}
	return nil
}

// paddedWidth is 3 for "007", and 0 for a number without leading zeros.
func paddedWidth(number string) int {
	if isNumber(number) && number[0] == '0' {
		return min(len(number), seating.MaxLabelLength)
	}
	return 0
}
