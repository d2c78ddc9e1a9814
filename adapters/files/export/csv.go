package export

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
)

func writeCSV(w io.Writer, _ string, columns []heading, rows rowSource) error {
	out, line := csv.NewWriter(w), make([]string, len(columns))
	for n, c := range columns {
		line[n] = c.name
	}
	if err := out.Write(line); err != nil {
		return err
	}
	err := rows(func(cells []cell) error {
		for n, c := range columns {
			if line[n] = c.format(cells[n]); c.cellType == labelCell {
				line[n] = escapeFormula(line[n])
			}
		}
		return out.Write(line)
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// formulaStart finds where a spreadsheet could see a formula begin: at the start of
// the text, or after what ends a cell in a locale that does not split at commas.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([ "]*[-=+@＝＋－＠'])`)

// escapeFormula puts an apostrophe before whatever would start a formula. An existing apostrophe
// is doubled, so that two labels never come out the same.
func escapeFormula(text string) string {
	if !strings.ContainsAny(text, ";\t\r\n") && (text == "" || text[0] >= 'A' && text[0] <= 'z' || text[0] >= '0' && text[0] <= '9') {
		return text // as nearly all do, and the expression is slow
	}
	return formulaStart.ReplaceAllString(text, "$1'$2")
}
