package planfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"onsale/adapters/files/internal/textfile"
)

func readCSV(text []byte, list *listing) error {
	if len(text) > maxTableBytes {
		return errLargeTable
	}
	text, err := textfile.TrimLineEnds(text)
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
			if headings, err := textfile.NewCSVReader(content, separator).Read(); err == nil && list.isHeader(line, headings) {
				t, err := newTable(line, headings, list)
				if err != nil {
					return err
				}
				return readRecords(textfile.NewCSVReader(text[offset:], separator), line, t)
			}
		}
		warnOfTitle(&list.warnings, line, string(content))
	}
	return list.errNoHeader()
}

func readRecords(r *csv.Reader, headerLine int, t *table) error {
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return t.decimals.check()
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return textfile.Refuse(headerLine+broken.StartLine, `a quote is unclosed or out of place; a cell that holds one is written like "12"" step"`)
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
		return textfile.Refuse(line, "there are %d cells under a header of %d; put quotes round a cell that holds %q", len(cells), columns, separator)
	}
	for _, cell := range cells {
		if strings.Contains(cell, "\n") && strings.Count(cell, string(separator)) >= columns-1 {
			return textfile.Refuse(line, "a quote opens here and closes on a later line, which would swallow the seats between")
		}
	}
	return nil
}
