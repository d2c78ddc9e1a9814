// Package textfile has what the readers of plans and of lists share: a file's text, its lines and its cells.
package textfile

import (
	"bytes"
	"encoding/csv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"onsale/domain"
)

// MaxLineBytes limits one line of a table.
const MaxLineBytes = 64 << 10

// Refuse names the line that is at fault.
func Refuse(line int, format string, args ...any) error {
	return domain.Refuse(domain.Invalid, "line %d: "+format, append([]any{line}, args...)...)
}

// ErrLongLine refuses a line over MaxLineBytes.
func ErrLongLine(line int) error {
	return Refuse(line, "the line is longer than %d KiB, which is the limit", MaxLineBytes>>10)
}

// Decode takes UTF-8, and UTF-16 with a byte order mark.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, domain.Refuse(domain.Invalid, "the file is not text: %v", err)
	}
	line := 0
	for content := range bytes.Lines(text) {
		if line++; !utf8.Valid(content) || bytes.IndexByte(content, 0) >= 0 {
			return nil, Refuse(line, `this is not UTF-8 text; save the file as UTF-8 (in a spreadsheet, "CSV UTF-8" or .xlsx)`)
		}
	}
	return text, nil
}

// TrimLineEnds ends every line in a bare line feed, since encoding/csv knows no
// lone carriage return and allows no padding after a quote.
func TrimLineEnds(text []byte) ([]byte, error) {
	trimmed := make([]byte, 0, len(text)+1)
	for line := 1; len(text) > 0; line++ {
		end := bytes.IndexAny(text, "\r\n")
		if end < 0 {
			end = len(text)
		}
		if end > MaxLineBytes {
			return nil, ErrLongLine(line)
		}
		trimmed = append(append(trimmed, bytes.TrimRight(text[:end], " ")...), '\n')
		text = bytes.TrimPrefix(bytes.TrimPrefix(text[end:], []byte("\r")), []byte("\n"))
	}
	return trimmed, nil
}

// NewCSVReader takes lines of any number of cells. Each Read reuses the slice of the one before.
func NewCSVReader(text []byte, separator rune) *csv.Reader {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = separator, -1, true
	r.TrimLeadingSpace = separator != '\t' // or it would swallow empty cells
	return r
}
