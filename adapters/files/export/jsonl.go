package export

import (
	"io"
	"strings"
)

// withoutSeparators escapes, in a JSON string, the characters at which a spreadsheet would start a
// new cell. So no user's text can begin one as a formula, and a JSON reader gets the text unchanged.
var withoutSeparators = strings.NewReplacer(",", `\u002c`, ";", `\u003b`)

func writeJSONLines(w io.Writer, _ string, columns []heading, rows rowSource) error {
	var line []byte
	return rows(func(cells []cell) error {
		line = append(line[:0], '{')
		for n, c := range columns {
			value := c.format(cells[n])
			switch {
			case !cells[n].filled:
				value = "null"
			case c.cellType == textCell, c.cellType == labelCell, c.cellType == instantCell:
				value = withoutSeparators.Replace(string(quoted(value)))
			}
			line = append(line, `"`+c.name+`":`+value+","...)
		}
		line = append(line[:len(line)-1], "}\n"...)
		_, err := w.Write(line)
		return err
	})
}
