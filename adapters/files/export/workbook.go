package export

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"onsale/domain"
	"onsale/domain/money"
)

// sheetRows is a variable only so that a test need not write a million rows.
var sheetRows = excelize.TotalRows

// sheet is the one sheet of a workbook, while it is written.
type sheet struct {
	book    *excelize.File
	out     *excelize.StreamWriter
	columns []heading
	styles  map[string]int // by number format
	values  []any
	rows    int
}

// writeWorkbook writes nothing to w until it has every row. Beyond 16 MiB the library keeps them in a temporary file.
func writeWorkbook(w io.Writer, title string, columns []heading, rows rowSource) (err error) {
	s := &sheet{book: excelize.NewFile(), columns: columns, styles: map[string]int{}, values: make([]any, len(columns))}
	defer func() { err = errors.Join(err, s.book.Close()) }()
	s.book.SetZipWriter(func(w io.Writer) excelize.ZipWriter { // the default level takes longer than all the rest
		archive := zip.NewWriter(w)
		archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
		return archive
	})
	if err := s.begin(title); err != nil {
		return err
	}
	if err := rows(s.add); err != nil {
		return err
	}
	if err := s.out.Flush(); err != nil {
		return err
	}
	return s.book.Write(w)
}

// begin writes the headings, which stay in view.
func (s *sheet) begin(title string) (err error) {
	if err := s.book.SetSheetName("Sheet1", title); err != nil {
		return err
	}
	// The sheet's size comes before its rows, and is not known yet. Some readers would trust the default, which is one cell.
	if err := s.book.SetSheetDimension(title, ""); err != nil {
		return err
	}
	if s.out, err = s.book.NewStreamWriter(title); err != nil {
		return err
	}
	bold, err := s.book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return err
	}
	for n, c := range s.columns {
		width := max(len(c.name)+2, 14)
		if c.cellType == instantCell { // a date that does not fit is shown as ####
			width = 20
		}
		if err := s.out.SetColWidth(n+1, n+1, float64(width)); err != nil {
			return err
		}
		s.values[n] = excelize.Cell{StyleID: bold, Value: c.name}
	}
	if err := s.out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	s.rows = 1
	return s.out.SetRow("A1", s.values)
}

func (s *sheet) add(cells []cell) (err error) {
	if s.rows++; s.rows > sheetRows {
		return domain.Refuse(domain.Invalid, "a sheet holds %d rows under its headings, and this export has more; export one show, or use csv or parquet", sheetRows-1)
	}
	for n, c := range cells {
		if s.values[n], err = s.value(s.columns[n], c); err != nil {
			return err
		}
	}
	return s.out.SetRow("A"+strconv.Itoa(s.rows), s.values)
}

func (s *sheet) value(column heading, c cell) (any, error) {
	switch {
	case !c.filled:
		return nil, nil
	case column.cellType == integerCell:
		return c.number, nil
	case column.cellType == booleanCell:
		return c.number == 1, nil
	case column.cellType == instantCell:
		return s.styled("yyyy-mm-dd hh:mm:ss", time.UnixMicro(c.number).UTC())
	case column.cellType == decimalCell:
		digits, _ := money.Digits(c.text)
		return s.styled(strings.TrimSuffix("0."+strings.Repeat("0", digits), "."), float64(c.number)/math.Pow10(digits))
	case len(c.text) > excelize.TotalCellChars && len(utf16.Encode([]rune(c.text))) > excelize.TotalCellChars: // the library would cut it short
		return nil, domain.Refuse(domain.Invalid, "%s in row %d is longer than the %d characters that a cell holds; use csv, parquet or jsonl",
			column.name, s.rows, excelize.TotalCellChars)
	}
	return s.styled("@", c.text) // with this format it stays text even when somebody edits it
}

func (s *sheet) styled(numberFormat string, value any) (_ excelize.Cell, err error) {
	id, known := s.styles[numberFormat]
	if !known {
		id, err = s.book.NewStyle(&excelize.Style{CustomNumFmt: new(strings.Clone(numberFormat))})
		s.styles[numberFormat] = id
	}
	return excelize.Cell{StyleID: id, Value: value}, err
}
