package planfile_test

import (
	"reflect"
	"strings"
	"testing"

	"onsale/domain/seating"

	"golang.org/x/text/encoding/unicode"
)

const cleanCSV = `section,row,seat,category,x,y,access,aisle_after
Café,0,1,Gold,1000.5,-2,wheelchair,
Café,0,2,Gold,1001.5,-2,companion,yes
Café,0,3,Silver,1002.5,-2,,
`

func TestEveryColumnReachesTheSeat(t *testing.T) {
	plan, warnings := parse(t, cleanCSV)
	want := seating.Seat{ID: "Caf~C3~A9-0-2", Section: "Café", Row: "0", Number: "2", Category: "Gold", X: 1001.5, Y: -2, Access: seating.Companion, AisleAfter: true}
	if len(plan.Seats) != 3 || !reflect.DeepEqual(plan.Seats[1], want) || len(warnings) > 0 {
		t.Errorf("got %+v, with warnings %q", plan.Seats, warnings)
	}
}

func TestATableAsPeopleSaveItGivesTheCleanPlan(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanCSV) }
	heading, body, _ := strings.Cut(cleanCSV, "\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t", "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"tabs":                 swap(",", "\t"),
		"bars":                 swap(",", "|"),
		"decimal commas":       swap(",", ";", ".", ","),
		"thousands points":     swap(",", ";", ".", ",", "100", "1.00"),
		"byte order mark":      "\ufeff" + cleanCSV,
		"UTF-16":               utf16,
		"carriage returns":     swap("\n", "\r"),
		"padding":              swap(",", " ,\u00a0 ", "\n", "  \n"),
		"padded quotes":        swap("Gold", ` "Gold"`, "yes", `"yes" `),
		"empty rows":           swap("\n", "\n\n,,,,\n \n"),
		"title":                "The \"Old Hall, seat plan\nSeason 2027;;\n\n" + cleanCSV,
		"separator hint":       "sep=;\n" + swap(",", ";"),
		"trailing separator":   swap("\n", ",\n"),
		"header spellings":     "BLOCK,Row No.,Seat #,Price Level,X (cm),pos_y,Access,Aisle after?\n" + body,
		"repeated header":      swap("yes\n", "yes\n"+heading+"\n"),
		"rule and total":       heading + "\n---,---,---\n" + body + "Total:,,3\n",
		"decomposed accent":    strings.Replace(cleanCSV, "é", "e\u0301", 1),
		"numbers with a point": swap(",0,1,", ",0.0,1.0,", ",0,2,", ",0.0,2.0,"),
		"keywords in capitals": swap("yes", "TRUE", "wheelchair", "Wheelchair"),
		"column order":         "aisle_after,y,x,note,seat,row,zone,category,access\n,-2,1000.5,a,1,0,Café,Gold,wheelchair\nx,-2,1001.5,b,2,0,Café,Gold,companion\n,-2,1002.5,c,3,0,Café,Silver\n",
	} {
		t.Run(name, func(t *testing.T) { wantSamePlan(t, text, cleanCSV) })
	}
}

func TestARangeIsEverySeatFromItsStartToItsEnd(t *testing.T) {
	wantSketch(t, "zone,row,start,end,step\nA,1,1,3\nA,2,6,4\nA,3,1,5,2\nA,4,08,10\nA,5,7,7\nA,6,\"1,001\",1 002\n",
		"A/1: 1 2 3; A/2: 6 5 4; A/3: 1 3 5; A/4: 08 09 10; A/5: 7; A/6: 1001 1002")
}

func TestLabelsAreKeptAsWritten(t *testing.T) {
	wantSketch(t, "section,row,seat\n1.0,A/B,007\n1.1,\"x, y\",=1\nTotal,1,1\nTotal,1,2\n", "1.0/A/B: 007; 1.1/x, y: =1; Total/1: 1 2")
}

func TestSectionsOfOneNameOnTwoFloorsStayApart(t *testing.T) {
	warnings := wantSketch(t, "level,area,row,seat\n1,Left,A,1\n2,Left,A,2\n2,Box,A,1\n", "1 / Left/A: 1; 2 / Left/A: 2; Box/A: 1")
	wantWarning(t, warnings, `line 3: section "Left" is on several floors`)
}

func TestWhatIsSkippedOrAssumedIsAWarning(t *testing.T) {
	for want, text := range map[string]string{
		`line 1 is above the header and was skipped: "A,1,9"`: "A,1,9\nsection,row,seat\nA,1,1\n",
		`columns were ignored: ["price"]`:                     "section,row,seat,price\nA,1,1,95\n",
		`line 2: "x" has no heading`:                          "section,row,seat,\nA,1,1,x\n",
		`line 3 is a total`:                                   "section,row,seat\nA,1,1\nTotal,,1\n",
		`line 4 is a total`:                                   "zone,row,start,end,category\nA,1,1,2,Gold\nA,2,1,2,Gold\nTotal,3,2,4,\n",
		`all seats are in "Main"`:                             "row,seat\nA,1\n",
		`each section is one row`:                             "section,seat\nA,1\n",
		`the floor or level was ignored`:                      "level,section,row,seat\nGold,A,1,1\n",
		`"Gold" and "gold" look alike`:                        "section,row,seat,category\nA,1,1,Gold\nA,1,2,gold\n",
		`"1-12" was read as the number of one seat`:           "section,row,seat\nA,1,1-12\n",
		`as the seat on line 2 (and 1 more like this)`:        "row,seat,x,y\n1,1,0,0\n1,2,0,0\n1,3,0,0\n1,4,1,0\n",
		`laid out afresh`:                                     "row,seat,x,y\n1,1,0,0\n1,2,0,0\n",
	} {
		_, warnings := parse(t, text)
		wantWarning(t, warnings, want)
	}
}

func TestABrokenOrAmbiguousTableIsRefusedWithLineAndCause(t *testing.T) {
	const seats, ranges, placed = "section,row,seat\n", "section,row,start,end,step\n", "row;seat;x;y\n"
	for want, text := range map[string]string{
		`the plan is empty`:                                 " \n",
		`the plan has no seats`:                             seats,
		`no header`:                                         "A,1,1\nA,1,2\n",
		`line 2: this is not UTF-8`:                         seats + "Caf\xe9,1,1\n",
		`line 1: the columns "zone" and "block"`:            "zone,block,row,seat\n",
		`line 1: the header needs a column seat`:            "section,row,seats\nA,1,20\n",
		`line 1: the column "seat" says`:                    "row,seat,start,end\n",
		`line 1: the header needs both x and y`:             "row,seat,x\n",
		`line 1: x and y place one seat`:                    "row,start,end,x,y\n",
		`line 5: section "A", row "1", seat "1" is already`: "Title\n" + seats + "A,1,1\n\nA,1,1\n",
		`seat "5" is already on line 2`:                     ranges + "A,1,1,5\nA,1,5,9\n",
		`line 3: the section is empty`:                      seats + "A,1,1\n,1,2\n",
		`line 3: the row is empty`:                          seats + "A,1,1\nA,,2\n",
		`line 3: the category is empty`:                     "row,seat,category\n1,1,Gold\n1,2,\n",
		`line 2: the seat's number is empty`:                seats + "A,1\n",
		`line 2: there are 4 cells`:                         seats + "Stalls, left,1,1\n",
		`line 3: a quote is unclosed`:                       seats + "A,1,1\n\"A,1,2\nA,1,3\n",
		`line 2: a quote opens here`:                        seats + "\"A,1,1\nA\",1,2\n",
		`line 2: the row is the spreadsheet error #REF!`:    seats + "A,#REF!,1\n",
		`line 2: the section is longer`:                     seats + strings.Repeat("a", 81) + ",1,1\n",
		`line 2: the line is longer`:                        seats + strings.Repeat(",", 1<<17),
		`line 3: "Total" could be a sum`:                    ranges + "A,1,1,5\nTotal,1,1,5\n",
		`line 2: end is "F"`:                                ranges + "A,1,1,F\n",
		`line 2: end is "12.000"`:                           ranges + "A,1,1,12.000\n",
		`line 2: steps of 2 do not lead from 1 to 4`:        ranges + "A,1,1,4,2\n",
		`line 2: steps of 0`:                                ranges + "A,1,1,4,0\n",
		`line 2: access is "yes"`:                           "row,seat,access\n1,1,yes\n",
		`line 2: aisle_after is "left"`:                     "row,seat,aisle_after\n1,1,left\n",
		`line 2: x is "NaN"`:                                placed + "1;1;NaN;0\n",
		`coordinates reach`:                                 placed + "1;1;1e9;0\n",
		`line 3: section "Main", row "1", seat "2" has no`:  placed + "1;1;0;0\n1;2;;\n",
		`line 2: the separator in "1,234"`:                  placed + "1;1;1,234;0\n",
		`line 3: the separator in "1.020"`:                  placed + "1;1;990;0\n1;2;1.020;0\n",
		`line 2: "1,5" has a decimal comma`:                 placed + "1;1;1,5;2.5\n",
	} {
		wantRefusal(t, text, want)
	}
}
