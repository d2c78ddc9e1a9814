package listfile

// Rows calls see with each row that is not empty, in a text file or in every visible sheet of a
// workbook. Cells have no padding, and empty ones at a row's end are left out.
func Rows(data []byte, see func(line int, cells []string) error) error {
	return withSheets(data, func(sheets []sheet) error {
		for _, s := range sheets {
			if err := s.each(func(r row) error { return see(r.line, r.cells) }); err != nil {
				return err
			}
		}
		return nil
	})
}
