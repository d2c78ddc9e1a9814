package planfile_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// workbook makes a sheet of each CSV text, with numbers stored as numbers.
func workbook(sheets ...string) string {
	book := excelize.NewFile()
	for i, text := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(name))
		for r, line := range strings.Split(text, "\n") {
			var cells []any
			for cell := range strings.SplitSeq(line, ",") {
				if number, err := strconv.ParseFloat(cell, 64); err == nil {
					cells = append(cells, number)
				} else {
					cells = append(cells, cell)
				}
			}
			check(book.SetSheetRow(name, fmt.Sprint("A", r+1), &cells))
		}
	}
	return must(book.WriteToBuffer()).String()
}

func TestAWorkbookGivesThePlanOfItsCSV(t *testing.T) {
	book := workbook("Notes for the box office", "Seating plan\n\n"+cleanCSV)
	wantSamePlan(t, book, cleanCSV)
	_, warnings := parse(t, book)
	wantWarning(t, warnings, `sheet "Sheet1"`)
}

func TestABrokenOrAmbiguousWorkbookIsRefused(t *testing.T) {
	wantRefusal(t, workbook(cleanCSV, cleanCSV), `the sheets "Sheet1" and "Sheet2" both hold a plan`)
	wantRefusal(t, workbook("Notes"), "no header")
	wantRefusal(t, workbook("Title\n\nrow,seat\n\n1,"), "line 5: the seat's number is empty")
	wantRefusal(t, workbook(cleanCSV)[:500], "not a readable .xlsx")
	wantRefusal(t, "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .xlsx")
}

func TestASheetThatBreaksOffLosesNoSeatsInSilence(t *testing.T) {
	wantRefusal(t, repacked(func(p parts) { p[sheetPart], _, _ = strings.Cut(p[sheetPart], `<row r="4"`) }), "not a readable .xlsx")
}
