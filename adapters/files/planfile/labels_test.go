package planfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"onsale/domain/seating"

	"github.com/xuri/excelize/v2"
)

func TestRomanNumeralsCountWhereAWholeSeriesIsMadeOfThem(t *testing.T) {
	for listed, want := range map[string]string{
		"I II III IV V VI VII VIII IX X": "I II III IV V VI VII VIII IX X",
		"I II III IV IX V VI VII VIII X": "I II III IV V VI VII VIII IX X",
		"xii xi x ix viii":               "xii xi x ix viii",
		"I II III V VI":                  "I II III | V VI",
		"I III V VII IX":                 "I III V VII IX",
		"XLIX L LI":                      "XLIX L LI",
		"I II III 1 2 3":                 "I II III | 1 2 3",
		"C D I":                          "C D I",
		"C I L V X":                      "C I L V X",
	} {
		wantSketch(t, oneRow("seat", listed), "A/1: "+want)
	}
	wantSketch(t, oneRow("seat", "I II III IV")+"\nA,2,I\nA,2,V", "A/1: I II III IV; A/2: I | V")
	wantSketch(t, "row,seat\nIV,1\nIX,1\nV,1\nXL,1\nXXX,1\n", "Main/IV: 1; Main/V: 1; Main/IX: 1; Main/XXX: 1; Main/XL: 1")
	wantSketch(t, "row,seat\nC,1\nD,1\nI,1\n", "Main/C: 1; Main/D: 1; Main/I: 1")
}

func TestFullWidthDigitsCountAsNumbers(t *testing.T) {
	wantSketch(t, oneRow("seat", "１ １０ ２ ３ ９"), "A/1: １ ２ ３ | ９ １０")
	wantSketch(t, "row,seat\n１,1\n１０,1\n２,1\n", "Main/１: 1; Main/２: 1; Main/１０: 1")
}

func TestMarkupLeftInALabelIsPointedOut(t *testing.T) {
	for _, cell := range []string{"<b>Stalls</b>&nbsp;", "**Stalls**"} {
		_, warnings := parse(t, "section,row,seat\nStalls,1,1\n"+cell+",2,1\n")
		wantWarning(t, warnings, "look alike")
	}
}

func TestALabelThatBecameADateIsRefused(t *testing.T) {
	for _, label := range []string{"2-Jan", "Jan-02", "02. Mrz", "1-févr.", "2-Jan-27", "1/2/2027", "02.01.2027", "2027-01-02", "2027-01-02 00:00:00"} {
		wantRefusal(t, "section,row,seat\nA,1,1-40\nA,1,"+label, fmt.Sprintf("line 3: the seat %q is a date", label))
		wantRefusal(t, "section,row,start,end\nA,"+label+",1,4", "format the column as text")
	}
	_, warnings := parse(t, "row,seat\n1,01/02/27\n")
	wantWarning(t, warnings, `line 2: the seat "01/02/27" looks like a date`)
	wantRefusal(t, "row,seat\n1,1.00E+02\n", "a label such as 1E2")
	if _, warnings := parse(t, "section,row,seat\nMay,1-2,1-2-10\nMay,1-2,1-2-11\n"); len(warnings) > 0 {
		t.Error(warnings)
	}

	for format, shown := range map[int]string{14: "01-02-26", 15: "2-Jan-26", 16: "2-Jan", 17: "Jan-26"} {
		book := must(excelize.OpenReader(strings.NewReader(workbook("row,seat\n1,46024"))))
		check(book.SetCellStyle("Sheet1", "B2", "B2", must(book.NewStyle(&excelize.Style{NumFmt: format}))))
		if saved := must(book.WriteToBuffer()).String(); format == 14 {
			_, warnings := parse(t, saved)
			wantWarning(t, warnings, shown+`" looks like a date`)
		} else {
			wantRefusal(t, saved, shown+`" is a date`)
		}
	}
}

func TestAPlaceholderIsNoLabel(t *testing.T) {
	for _, missing := range []string{"n/a", "N/A", "NaN", "NULL", "None", `\N`} {
		for _, line := range []string{"A,1,%s", "A,%s,2", "%s,1,2"} {
			wantRefusal(t, "section,row,seat\nA,1,1\n"+fmt.Sprintf(line, missing), "stands for a missing value")
		}
	}
	wantRefusal(t, strings.Replace(smallPretix, `"1-2"`, `"NaN"`, 1), `line 5: the seat is "NaN"`)
	wantSketch(t, "section,row,seat\nA,NA,1\nLawn,-,1\n", "A/NA: 1; Lawn/-: 1")
}

func TestALineBreakInACellMakesNoNewSection(t *testing.T) {
	const start = "section,row,seat\nFront stalls,1,1\n"
	for _, cell := range []string{"Front\nstalls", "Front stalls\n", "Front\r\n\r\nstalls"} {
		if warnings := wantSketch(t, start+`"`+cell+`",1,2`, "Front stalls/1: 1 2"); len(warnings) > 0 {
			t.Error(warnings)
		}
	}
	for _, cell := range []string{"Front stalls\n(door 2)", "Front sta\nlls", "Front stalls\tleft"} {
		wantRefusal(t, start+`"`+cell+`",1,2`, `has a line break or tab, which would part it from "Front stalls"`)
	}
	warnings := wantSketch(t, "section,row,seat\n\"Upper\ncircle\",1,1\n\"Upper\ncircle\",1,2\n", "Upper circle/1: 1 2")
	wantWarning(t, warnings, `line 2: the section has a line break or tab, and was read as "Upper circle"`)
}

func TestHeadingsAreMatchedByTheirWords(t *testing.T) {
	const body = "\nk1,S,A,1\nk2,S,A,2\nk3,S,B,1\nk4,S,B,2\n"
	for _, header := range []string{
		"seat_id,seat_section,seat_row,seat_number", "ID,SeatSection,SeatRow,SeatNo", "ticket number,Name of the section,Row letter,Number in row",
		"row_id,section_id,Section row,Row seat number", "Sitz-ID,Bereich,Sitz-Reihe,Platz-Nr.",
	} {
		wantSketch(t, header+body, "S/A: 1 2; S/B: 1 2")
	}
	wantSketch(t, "seat_id,seat_row,seat_number\nA1,A,1\nA2,A,2\nB1,B,1\n", "Main/A: 1 2; Main/B: 1")
	wantSketch(t, "seat_id,row,row_start,row_end,number of seats\nk,A,1,2,2\n", "Main/A: 1 2")
	wantSketch(t, "section,Table no.,seat\nTent,3,1\nTent,3,3\nTent,Table 4,1\n", "Tent/Table 3: 1 3; Tent/Table 4: 1")

	wantRefusal(t, "Hall plan\nkey,stand,bank,chair"+body, `on line 2, the columns ["key" "stand" "bank" "chair"] were not understood`)
	wantRefusal(t, workbook("key,stand,bank,seat"+body), `the columns ["key" "stand" "bank"] were not understood`)
	wantRefusal(t, "key,section,bank,seat"+body, `the columns ["key" "bank"] were not understood`)
	wantRefusal(t, "key,section,row,chair"+body, `the columns ["key" "chair"] were not understood`)
}

func TestPretixLabelsAreShownAndIDsKeepTheNumbers(t *testing.T) {
	var rows []string
	for n, labels := range []string{
		`"row_label": "Table %s", "seat_label": "Stool %s"`, `"row_label": "Row %s", "seat_label": "Seat %s"`, `"row_label": null, "seat_label": ""`,
		`"row_label": "Royal box"`, `"row_label": "Sofa", "seat_label": "Place"`, `"row_label": "Sofa"`, `"row_label": "%s. Reihe"`,
	} {
		rows = append(rows, fmt.Sprintf(`{"row_number": "%d", "seats": [{"seat_number": "1"}, {"seat_number": "2"}], %s}`, n+1, labels))
	}
	plan, _ := parse(t, `{"zones": [{"name": "Tent", "rows": [`+strings.Join(rows, ",")+`]}]}`)
	var got []string
	for seats := range slices.Chunk(plan.Seats, 2) {
		got = append(got, seats[1].ID+": "+seats[1].Name())
	}
	if want := []string{
		"Tent-1-2: Tent, Table 1, Stool 2", "Tent-2-2: Tent, row 2, seat 2", "Tent-3-2: Tent, row 3, seat 2", "Tent-4-2: Tent, Royal box, seat 2",
		"Tent-5-2: Tent, Sofa 5, Place 2", "Tent-6-2: Tent, Sofa 6, seat 2", "Tent-7-2: Tent, 7. Reihe, seat 2",
	}; !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	for _, name := range []string{"1", "Table 1"} {
		if selected := must(plan.Select(seating.Selection{Rows: []seating.Row{{Section: "Tent", Row: name}}})); slices.Index(selected, false) != 2 {
			t.Errorf("the row %q selects %v", name, selected)
		}
	}
}
