package planfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

func readCSV(text []byte, list *listing) error {
	if len(text) > maxTableBytes {
		return errLargeTable
	}
	text, err := trimLineEnds(text)
	if err != nil {
		return err
	}
	line, offset := 0, 0
	for content := range bytes.Lines(text) {
		if line++; line > maxHeaderLine {
			break
		}
		offset += len(content)
		for _, separator := range ",;\t|" {
			if headings, err := newCSVReader(content, separator).Read(); err == nil && list.isHeader(line, headings) {
				t, err := newTable(line, headings, list)
				if err != nil {
					return err
				}
				return readRecords(newCSVReader(text[offset:], separator), line, t)
			}
		}
		warnOfTitle(&list.warnings, line, string(content))
	}
	return list.errNoHeader()
}

// trimLineEnds ends every line in a bare line feed, since encoding/csv knows no
// lone carriage return and allows no padding after a quote.
func trimLineEnds(text []byte) ([]byte, error) {
	trimmed := make([]byte, 0, len(text)+1)
	for line := 1; len(text) > 0; line++ {
		end := bytes.IndexAny(text, "\r\n")
		if end < 0 {
			end = len(text)
		}
		if end > maxLineBytes {
			return nil, errLongLine(line)
		}
		trimmed = append(append(trimmed, bytes.TrimRight(text[:end], " ")...), '\n')
		text = bytes.TrimPrefix(bytes.TrimPrefix(text[end:], []byte("\r")), []byte("\n"))
	}
	return trimmed, nil
}

func newCSVReader(text []byte, separator rune) *csv.Reader {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = separator, -1, true
	r.TrimLeadingSpace = separator != '\t' // or it would swallow empty cells
	return r
}

func readRecords(r *csv.Reader, headerLine int, t *table) error {
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return t.decimals.check()
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return refuse(headerLine+broken.StartLine, `a quote is unclosed or out of place; a cell that holds one is written like "12"" step"`)
		}
		if err != nil {
			return err
		}
		line, _ := r.FieldPos(0)
		line += headerLine
		if err := checkRecord(line, cells, len(t.headings), r.Comma); err != nil {
			return err
		}
		if err := t.addLine(line, cells); err != nil {
			return err
		}
	}
}

// checkRecord refuses quoting mistakes that would shift or swallow cells.
func checkRecord(line int, cells []string, columns int, separator rune) error {
	if len(cells) > columns && slices.ContainsFunc(cells[columns:], func(cell string) bool { return tidy(cell) != "" }) {
		return refuse(line, "there are %d cells under a header of %d; put quotes round a cell that holds %q", len(cells), columns, separator)
	}
	for _, cell := range cells {
		if strings.Contains(cell, "\n") && strings.Count(cell, string(separator)) >= columns-1 {
			return refuse(line, "a quote opens here and closes on a later line, which would swallow the seats between")
		}
	}
	return nil
}
