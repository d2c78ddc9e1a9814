package planfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"strings"

	"github.com/xuri/excelize/v2"

	"onsale/domain"
)

// readWorkbook reads the one visible sheet that has a plan's header. Cells count
// as they are shown, so a workbook and its export to CSV give the same plan.
func readWorkbook(data []byte, list *listing) error {
	if err := checkArchive(data); err != nil {
		return err
	}
	// With equal limits excelize writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes})
	if err != nil {
		return unreadable(err)
	}
	defer func() { _ = book.Close() }()

	var found string
	for _, name := range book.GetSheetList() {
		var sheet listing
		err := errNoHeader
		if visible, _ := book.GetSheetVisible(name); visible {
			err = readSheet(book, name, &sheet)
		}
		switch {
		case errors.Is(err, errNoHeader):
			list.warnings.add("sheet %.80q is hidden or has no plan's header, and was skipped", name)
		case found != "":
			return domain.Refuse(domain.Invalid, "the sheets %.80q and %.80q both hold a plan; put all seats on one, and delete or hide the other", found, name)
		case err != nil:
			return err
		default:
			found, list.entries = name, sheet.entries
			list.warnings = append(list.warnings, sheet.warnings...)
		}
	}
	if found == "" {
		return errNoHeader
	}
	return nil
}

// checkArchive may trust the declared sizes: archive/zip reads no more than those.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return unreadable(err)
	}
	room := uint64(MaxBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return domain.Refuse(domain.TooLarge, "the workbook unzips to more than %d MiB, which is the limit", MaxBytes>>20)
		}
		room -= file.UncompressedSize64
		if file.Name == "mimetype" {
			return domain.Refuse(domain.Invalid, "the plan is an OpenDocument file; save it as .xlsx or CSV")
		}
	}
	for _, file := range archive.File {
		if strings.HasPrefix(file.Name, "xl/worksheets/") && strings.HasSuffix(file.Name, ".xml") {
			if err := checkXML(file); err != nil {
				return unreadable(err)
			}
		}
	}
	return nil
}

// checkXML is needed because excelize takes a fault in a sheet for its end, and
// the seats after it would go missing.
func checkXML(file *zip.File) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	return xml.NewDecoder(content).Decode(new(struct{}))
}

func readSheet(book *excelize.File, name string, list *listing) error {
	rows, err := book.Rows(name)
	if err != nil {
		return unreadable(err)
	}
	defer func() { _ = rows.Close() }()

	var t *table
	for line := 1; rows.Next() && (t != nil || line <= maxHeaderLine); line++ {
		cells, err := rows.Columns()
		switch {
		case err != nil:
			err = unreadable(err)
		case t != nil && len(cells) > maxColumns:
			err = refuse(line, "there are more than %d columns, which is the limit", maxColumns)
		case t != nil:
			err = t.addLine(line, cells)
		case isHeader(cells):
			t, err = newTable(line, cells, list)
		default:
			warnOfTitle(&list.warnings, line, strings.Join(cells, " "))
		}
		if err != nil {
			return err
		}
	}
	if err := rows.Error(); err != nil {
		return unreadable(err)
	}
	if t == nil {
		return errNoHeader
	}
	return t.decimals.check()
}

func unreadable(err error) error {
	return domain.Refuse(domain.Invalid, "the plan is not a readable .xlsx workbook: %.200v", err)
}
