package export

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"onsale/domain"
	"onsale/domain/testkit/expect"
)

type sample struct {
	label, code string
	minor       int64
	at          time.Time
}

func (s sample) currency() string { return s.code }

var (
	evening = time.Date(2027, 6, 1, 20, 30, 5, 123456000, time.FixedZone("", 3*3600))
	samples = []sample{{"101-1-12", "EUR", 9505, evening}, {"Søren 王", "JPY", 5000, time.Time{}}, {`=A1,=B1;@C1`, "KWD", -1, evening}, {"", "EUR", 0, evening}}

	sampleColumns = slices.Concat(
		[]column[sample]{label("seat", func(s sample) string { return s.label })},
		amount("price", func(s sample) int64 { return s.minor }),
		[]column[sample]{instant("at", func(s sample) time.Time { return s.at }), boolean("free", func(s sample) bool { return s.minor == 0 })},
	)
)

func written(format Format, rows ...sample) (*bytes.Buffer, error) {
	var file bytes.Buffer
	return &file, writeTable(&file, format, "sample", sampleColumns, func(put func(sample) error) (err error) {
		for n := 0; err == nil && n < len(rows); n++ {
			err = put(rows[n])
		}
		return err
	})
}

func TestAWorkbookHasTextNumbersAndDatesAndNoFormula(t *testing.T) {
	file, err := written(Workbook, samples...)
	expect.OK(t, err)
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	expect.OK(t, err)
	part, err := archive.Open("xl/worksheets/sheet1.xml")
	expect.OK(t, err)
	xml, err := io.ReadAll(part)
	expect.OK(t, err)
	for stored, want := range map[string]bool{
		`t="inlineStr"><is><t>101-1-12</t>`: true, `<t>Søren 王</t>`: true, `t="inlineStr"><is><t>=A1,=B1;@C1</t>`: true,
		`<v>95.05</v>`: true, `<v>-0.001</v>`: true, `<v>46539.7292`: true, `<f>`: false, `<dimension`: false,
	} {
		expect.Equal(t, "the sheet has "+stored, bytes.Contains(xml, []byte(stored)), want)
	}
	book, err := excelize.OpenReader(file)
	expect.OK(t, err)
	shown, err := book.GetRows("sample")
	expect.OK(t, err)
	expect.Equal(t, "what is shown", shown[:3], [][]string{
		{"seat", "price", "price_decimal", "at", "free"}, {"101-1-12", "9505", "95.05", "2027-06-01 17:30:05", "FALSE"}, {"Søren 王", "5000", "5000", "", "FALSE"},
	})
}

func TestAWorkbookRefusesWhatASheetCannotHoldAndWritesNothing(t *testing.T) {
	sheetRows = 1 + len(samples)
	defer func() { sheetRows = excelize.TotalRows }()
	_, err := written(Workbook, samples...)
	expect.OK(t, err)
	_, err = written(Workbook, sample{label: strings.Repeat("é", excelize.TotalCellChars)})
	expect.OK(t, err)
	for cause, rows := range map[string][]sample{
		"a sheet holds 4 rows": slices.Concat(samples, samples[:1]), "seat in row 2 is longer": {{label: strings.Repeat("x", excelize.TotalCellChars+1)}},
	} {
		if file, err := written(Workbook, rows...); domain.CodeOf(err) != domain.Invalid || !strings.Contains(err.Error(), cause) || file.Len() > 0 {
			t.Errorf("got %d bytes and the error %v, want none and %q", file.Len(), err, cause)
		}
	}
}

func TestDuckDBReadsParquetWithItsTypesAndTheColumnsInOrder(t *testing.T) {
	if _, err := exec.LookPath("duckdb"); err != nil {
		t.Skip("duckdb is not installed")
	}
	dir := t.TempDir()
	for name, rows := range map[string][]sample{"few": samples, "none": nil, "many": slices.Repeat(samples, rowGroupRows/2)} {
		file, err := written(Parquet, rows...)
		expect.OK(t, err)
		expect.OK(t, os.WriteFile(filepath.Join(dir, name+".parquet"), file.Bytes(), 0o600))
	}
	cmd := exec.Command("duckdb", "-no-init", "-bail", "-csv", "-noheader", "-c", `SET autoinstall_known_extensions = false;
		SELECT column_name, column_type FROM (DESCRIBE FROM 'none.parquet');
		SELECT * REPLACE (epoch_us("at") AS "at") FROM 'few.parquet';
		SELECT count(*), count(seat), sum(price) FROM 'many.parquet';
		SELECT count(DISTINCT row_group_id) FROM parquet_metadata('many.parquet')`)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	expect.Equal(t, "DuckDB's answer", string(out), `seat,VARCHAR
price,BIGINT
price_decimal,"DECIMAL(18,4)"
at,TIMESTAMP WITH TIME ZONE
free,BOOLEAN
101-1-12,9505,95.0500,1811871005123456,false
"Søren 王",5000,5000.0000,NULL,false
"=A1,=B1;@C1",-1,-0.0010,1811871005123456,false
NULL,0,0.0000,1811871005123456,true
40000,30000,145040000
2
`)
	expect.OK(t, err)
}

func TestParquetRefusesAnAmountThatItsDecimalCannotHold(t *testing.T) {
	if _, err := written(Parquet, sample{code: "JPY", minor: 1e14}); err == nil || !strings.Contains(err.Error(), "price_decimal") {
		t.Errorf("got %v, want an error that names the column", err)
	}
}

func TestJSONLinesKeepTextWholeAndLetNoneOfItBeginACell(t *testing.T) {
	file, err := written(JSONLines, samples[1:3]...)
	expect.OK(t, err)
	expect.Equal(t, "the lines", file.String(), `{"seat":"Søren 王","price":5000,"price_decimal":5000,"at":null,"free":false}
{"seat":"=A1\u002c=B1\u003b@C1","price":-1,"price_decimal":-0.001,"at":"2027-06-01T17:30:05.123456Z","free":false}
`)
	var row struct{ Seat string }
	expect.OK(t, json.Unmarshal(bytes.Split(file.Bytes(), []byte("\n"))[1], &row))
	expect.Equal(t, "the label", row.Seat, samples[2].label)
}

func TestAFilesEndingChoosesItsFormat(t *testing.T) {
	for _, c := range []struct {
		path        string
		named, want Format // want is empty if it is refused
	}{
		{"a.csv", "", CSV}, {"a.b/Sale.XLSX", "", Workbook}, {"a.parquet", Parquet, Parquet}, {"a.jsonl", "", JSONLines},
		{"latest", Workbook, Workbook}, {os.DevNull, "", CSV},
		{"a.json", "", ""}, {"a.csv.gz", "", ""}, {"a.txt", CSV, ""}, {"a.csv", Workbook, ""}, {"latest", "", ""}, {"a.", "", ""}, {t.TempDir(), "", ""},
	} {
		got, err := FormatFor(c.path, c.named, CSV)
		expect.Equal(t, c.path+" as "+string(c.named), []any{got, err != nil}, []any{c.want, c.want == ""})
	}
}

type spoolRow struct {
	ID string
	At time.Time
}

func (s *spoolRow) sortKey() (time.Time, string) { return s.At, s.ID }

func TestASpoolGivesRowsByTimeAndThenByID(t *testing.T) {
	s, err := newSpool[*spoolRow]()
	expect.OK(t, err)
	for _, row := range []spoolRow{{"a", evening.Add(time.Microsecond)}, {"d", evening}, {"z", evening.Add(-time.Hour)}, {"b", evening}, {"c", evening}} {
		expect.OK(t, s.add(&row))
	}
	var got string
	expect.OK(t, s.each(t.Context(), func(r *spoolRow) error { got += r.ID; return nil }))
	expect.OK(t, s.close())
	expect.Equal(t, "the order", got, "zbcda")
}
