package planfile

import (
	"strings"

	"github.com/xuri/excelize/v2"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain"
)

// readWorkbook reads the one visible sheet that has a plan's header. Cells count
// as they are shown, so a workbook and its export to CSV give the same plan.
func readWorkbook(data []byte, list *listing) error {
	book, err := OpenWorkbook(data)
	if err != nil {
		return err
	}
	defer func() { _ = book.Close() }()

	var found string
	var plan listing
	for _, name := range book.GetSheetList() {
		sheet, hasHeader := listing{literal: list.literal, miss: list.miss}, false
		if visible, _ := book.GetSheetVisible(name); visible {
			hasHeader, err = readSheet(book, name, &sheet, found != "")
		}
		switch {
		case hasHeader && found != "":
			return domain.Refuse(domain.Invalid, "the sheets %.80q and %.80q both hold a plan; put all seats on one, and delete or hide the other", found, name)
		case err != nil:
			return err
		case hasHeader:
			found, plan = name, sheet
		default:
			list.miss = sheet.miss
			list.warnings.add("sheet %.80q is hidden or has no plan's header, and was skipped", name)
		}
	}
	if found == "" {
		return list.errNoHeader()
	}
	plan.warnings = append(list.warnings, plan.warnings...)
	*list = plan
	return nil
}

func readSheet(book *excelize.File, name string, list *listing, onlyHeader bool) (hasHeader bool, err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return false, unreadable(err)
	}
	defer func() { _ = rows.Close() }()

	var t *table
	tableBytes := 0
	for line := 1; rows.Next() && (t != nil || line <= maxHeaderLine); line++ {
		cells, err := rows.Columns()
		lineBytes := len(cells)
		for _, cell := range cells {
			lineBytes += len(cell)
		}
		tableBytes += lineBytes
		switch {
		case err != nil:
			err = unreadable(err)
		case t == nil && lineBytes > textfile.MaxLineBytes: // this line is not a header; keep looking
		case lineBytes > textfile.MaxLineBytes:
			err = textfile.ErrLongLine(line)
		case tableBytes > maxTableBytes:
			err = errLargeTable
		case t != nil && len(cells) > maxColumns:
			err = textfile.Refuse(line, "there are more than %d columns, which is the limit", maxColumns)
		case t != nil:
			err = t.addLine(line, cells)
		case !list.isHeader(line, cells):
			warnOfTitle(&list.warnings, line, strings.Join(cells, " "))
		case onlyHeader:
			return true, nil
		default:
			t, err = newTable(line, cells, list)
		}
		if err != nil {
			return t != nil, err
		}
	}
	if err := rows.Error(); err != nil {
		return t != nil, unreadable(err)
	}
	if t == nil {
		return false, nil
	}
	return true, t.decimals.check()
}

func unreadable(err error) error {
	return domain.Refuse(domain.Invalid, "the plan is not a readable .xlsx workbook: %.200v", err)
}
