package listfile

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain"
)

// sampleRows is how many rows are looked at to find the header and the column.
const sampleRows = 50

// kind is what a list is of.
type kind struct {
	noun string
	// named matches a heading that can only mean this kind, and hinted one that may, in lower case.
	named, hinted *regexp.Regexp
	// is reports whether a cell can only be an item. It is nil if no cell tells that.
	is func(cell string) bool
	// tidy returns a cell's item.
	tidy func(cell string) (string, error)
	// review looks at the whole list. lines has the line of each item.
	review func(list *List, lines []int, headed bool) error
}

// place is where a list is in its sheet.
type place struct {
	column  int
	header  int // its line, or 0
	heading string
	width   int // of the header
}

var errEnough = errors.New("enough rows")

func read(data []byte, column string, k kind) (list List, err error) {
	err = withSheets(data, func(sheets []sheet) error {
		s, at, err := k.choose(sheets, strings.TrimSpace(column), &list)
		if err != nil {
			return err
		}
		return k.collect(s, at, &list)
	})
	if err != nil {
		return List{}, err
	}
	return list, nil
}

// choose takes the only sheet with rows, or else the only one with a header.
func (k kind) choose(sheets []sheet, column string, list *List) (chosen sheet, at place, err error) {
	var filled, headed int
	for _, s := range sheets {
		var sample []row
		failure := s.each(func(r row) error {
			if sample = append(sample, r); len(sample) == sampleRows {
				return errEnough
			}
			return nil
		})
		if failure != nil && !errors.Is(failure, errEnough) {
			return s, at, failure
		}
		if len(sample) == 0 {
			continue
		}
		found, failure := k.find(sample, column)
		if filled++; failure == nil && found.header > 0 {
			headed++
		} else if filled > 1 {
			continue
		}
		chosen, at, err = s, found, failure
	}
	switch {
	case filled == 0:
		err = domain.Refuse(domain.Invalid, "the file is empty")
	case filled > 1 && headed != 1:
		err = domain.Refuse(domain.Invalid, "%d sheets may hold the %s; put them all on one, and delete or hide the others", filled, k.noun)
	case filled > 1:
		list.warn("only the sheet %.80q was read", chosen.name)
	}
	return chosen, at, err
}

func headingOf(cell string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return strings.ContainsRune(" \u00a0\t\n_-.:*()#", r) }), " ")
}

func (k kind) find(sample []row, column string) (place, error) {
	number, notANumber := strconv.Atoi(column)
	if column != "" && notANumber != nil {
		at, err := k.header(sample, func(heading string) bool { return heading == headingOf(column) })
		if err == nil && at.header == 0 {
			err = domain.Refuse(domain.Invalid, "no column has the heading that was asked for in the first %d lines", sampleRows)
		}
		return at, err
	}
	if column != "" {
		if number < 1 {
			return place{}, domain.Refuse(domain.Invalid, "columns count from 1")
		}
		return k.headerOver(sample, number-1), nil
	}
	if at, err := k.header(sample, k.named.MatchString); err != nil || at.header > 0 {
		return at, err
	}
	var filled, telling []int
	for _, r := range sample {
		for i, cell := range r.cells {
			if cell != "" && !slices.Contains(filled, i) {
				filled = append(filled, i)
			}
			if k.is != nil && k.is(cell) && !slices.Contains(telling, i) {
				telling = append(telling, i)
			}
		}
	}
	switch {
	case len(telling) == 1:
		return k.headerOver(sample, telling[0]), nil
	case len(filled) == 1:
		return k.headerOver(sample, filled[0]), nil
	}
	return place{}, domain.Refuse(domain.Invalid, "the file has %d columns, and no heading says which has the %s; name the column by its heading or its number, with --column or column", len(filled), k.noun)
}

// header finds the first line with a heading that matches. A line of one cell above a wider table is a title.
func (k kind) header(sample []row, matches func(heading string) bool) (at place, err error) {
	for _, r := range sample {
		var found []int
		for i, cell := range r.cells {
			if matches(headingOf(cell)) {
				found = append(found, i)
			}
		}
		switch {
		case len(found) == 0, at.header > 0 && len(r.cells) == 1:
		case len(found) > 1:
			return at, textfile.Refuse(r.line, "columns %d and %d may both hold the %s; name one by its heading or its number", found[0]+1, found[1]+1, k.noun)
		default:
			if at = (place{column: found[0], header: r.line, heading: headingOf(r.cells[found[0]]), width: len(r.cells)}); at.width > 1 {
				return at, nil
			}
		}
	}
	return at, nil
}

// headerOver looks for the heading of a column that is already chosen.
func (k kind) headerOver(sample []row, column int) place {
	at := place{column: column}
	for n, r := range sample {
		heading := headingOf(r.cell(column))
		if k.is != nil && k.is(r.cell(column)) {
			break
		}
		// A first cell that only has "code" in it may be a code, unless the next cell has it too.
		hinted := n == 0 && k.hinted.MatchString(heading) && len(sample) > 1 && !k.hinted.MatchString(headingOf(sample[1].cell(column)))
		if hinted || k.named.MatchString(heading) || k.is != nil && !strings.Contains(heading, "@") && n < len(sample)-1 {
			at.header, at.heading = r.line, heading
		}
	}
	return at
}

func (k kind) collect(s sheet, at place, list *List) error {
	var lines, empty []int
	err := s.each(func(r row) error {
		cell := r.cell(at.column)
		switch {
		case r.line <= at.header, at.header > 0 && len(cell) <= 2*len(at.heading) && headingOf(cell) == at.heading: // a header may repeat on each page
			return nil
		case at.width > 0 && len(r.cells) > at.width:
			return textfile.Refuse(r.line, "there are %d cells under a header of %d; put quotes round a cell that holds the separator", len(r.cells), at.width)
		case cell == "":
			empty = append(empty, r.line)
			return nil
		case len(lines) == MaxItems:
			return domain.Refuse(domain.TooLarge, "the file has more than %d %s, which is the limit; split it", MaxItems, k.noun)
		}
		item, err := k.tidy(cell)
		if err != nil {
			return textfile.Refuse(r.line, "%v", err)
		}
		list.Items, lines = append(list.Items, strings.Clone(item)), append(lines, r.line) // a cell shares its whole line's memory
		return nil
	})
	switch {
	case err != nil:
		return err
	case len(lines) == 0:
		return domain.Refuse(domain.Invalid, "column %d has no %s", at.column+1, k.noun)
	case at.header > 0 && !k.named.MatchString(at.heading):
		list.warn("line %d was taken for a heading, and the %s begin on line %d", at.header, k.noun, lines[0])
	}
	if len(empty) > 0 {
		list.warn("%d lines have nothing in column %d and were skipped; the first is line %d", len(empty), at.column+1, empty[0])
	}
	if k.review == nil {
		return nil
	}
	return k.review(list, lines, at.header > 0)
}
