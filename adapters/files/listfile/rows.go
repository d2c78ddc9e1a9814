package listfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"onsale/adapters/files/internal/textfile"
	"onsale/adapters/files/planfile"
	"onsale/domain"
)

const separators = "\t;,|"

// row is a line that is not empty. Its cells have no padding, and the last one is not empty.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// sheet is a table that can be read more than once.
type sheet struct {
	name string
	// each calls see with each row, until that returns an error.
	each func(see func(row) error) error
}

func emit(see func(row) error, line int, cells []string) error {
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return nil
	}
	return see(row{line, cells})
}

// withSheets tells a file's format from its content.
func withSheets(data []byte, use func([]sheet) error) error {
	switch {
	case len(data) > MaxBytes:
		return domain.Refuse(domain.TooLarge, "the file is larger than %d MiB, which is the limit; remove the other columns, or split it", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return domain.Refuse(domain.Invalid, "the file is an old .xls workbook or has a password; save it as .xlsx without one")
	case !bytes.HasPrefix(data, []byte("PK\x03\x04")):
		text, err := textSheet(data)
		if err != nil {
			return err
		}
		return use([]sheet{text})
	}
	book, err := planfile.OpenWorkbook(data)
	if err != nil {
		return errWorkbook
	}
	defer func() { _ = book.Close() }()
	var sheets []sheet
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); visible {
			sheets = append(sheets, sheet{name, func(see func(row) error) error { return eachInSheet(book, name, see) }})
		}
	}
	return use(sheets)
}

var errWorkbook = domain.Refuse(domain.Invalid, "the file is not a readable .xlsx workbook, or is too large as one; save it as CSV UTF-8")

// eachInSheet gives cells as they are shown, so a workbook and its export to CSV give the same list.
func eachInSheet(book *excelize.File, name string, see func(row) error) error {
	rows, err := book.Rows(name)
	if err != nil {
		return errWorkbook
	}
	defer func() { _ = rows.Close() }()
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil {
			return errWorkbook
		}
		if err := emit(see, line, cells); err != nil {
			return err
		}
	}
	if rows.Error() != nil {
		return errWorkbook
	}
	return nil
}

var separatorTip = regexp.MustCompile(`^"?sep=(.)"?\n`) // a first line that Excel understands

func textSheet(data []byte) (sheet, error) {
	text, err := textfile.Decode(data)
	if err == nil {
		text, err = textfile.TrimLineEnds(bytes.TrimRight(text, "\x1a"))
	}
	if err != nil {
		return sheet{}, err
	}
	var separator rune
	if tip := separatorTip.FindSubmatch(text); tip != nil {
		separator, _ = utf8.DecodeRune(tip[1])
		text = text[len(tip[0])-1:] // the line stays, empty, so that the others keep their numbers
	} else {
		separator = separatorOf(text)
	}
	return sheet{each: func(see func(row) error) error { return eachInText(text, separator, see) }}, nil
}

// separatorOf returns the separator that splits most of the first lines into equal numbers of cells.
func separatorOf(text []byte) rune {
	best, mostAlike := ',', 0
	for _, separator := range separators {
		r, widths := textfile.NewCSVReader(text, separator), make([]int, 0, sampleRows)
		for range sampleRows {
			if cells, err := r.Read(); err == nil && len(cells) > 1 {
				widths = append(widths, len(cells))
			}
		}
		for _, width := range widths {
			if alike := len(slices.DeleteFunc(slices.Clone(widths), func(w int) bool { return w != width })); alike > mostAlike {
				best, mostAlike = separator, alike
			}
		}
	}
	return best
}

func eachInText(text []byte, separator rune, see func(row) error) error {
	for r := textfile.NewCSVReader(text, separator); ; {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return textfile.Refuse(broken.StartLine, `a quote is unclosed or out of place; a cell that holds one is written like "12"" single"`)
		}
		if err != nil {
			return textfile.Refuse(1, "the separator that this line names cannot be one")
		}
		line, _ := r.FieldPos(0)
		if err := emit(see, line, slices.Clone(cells)); err != nil {
			return err
		}
	}
}
