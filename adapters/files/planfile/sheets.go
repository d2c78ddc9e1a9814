package planfile

import (
	"bytes"

	"github.com/xuri/excelize/v2"
)

// OpenWorkbook opens an .xlsx file that anybody may have made, within the limits of a plan's.
// The caller closes it.
func OpenWorkbook(data []byte) (*excelize.File, error) {
	data, err := checkWorkbook(data)
	if err != nil {
		return nil, err
	}
	// With equal limits excelize writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes})
	if err != nil {
		return nil, unreadable(err)
	}
	return book, nil
}

// LooksLikeDate reports whether a cell is what a spreadsheet makes of a label such as 1-2.
func LooksLikeDate(cell string) bool { return dateLike.MatchString(fold(cell)) }
