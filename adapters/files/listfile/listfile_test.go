package listfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"onsale/adapters/files/listfile"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// workbook has a sheet for each table.
func workbook(t *testing.T, tables ...[][]any) string {
	t.Helper()
	book := excelize.NewFile()
	for n, table := range tables {
		name := fmt.Sprint("Sheet", n+1)
		_, err := book.NewSheet(name)
		expect.OK(t, err)
		for i, row := range table {
			expect.OK(t, book.SetSheetRow(name, fmt.Sprint("A", i+1), &row))
		}
	}
	data, err := book.WriteToBuffer()
	expect.OK(t, err)
	return data.String()
}

func TestCodesAreReadAsPeopleKeepThem(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, column string }{
		"a plain list":            {"AB12\n007\nX-9", ""},
		"from Windows":            {"\ufeffCode\r\nAB12 \r\n\r\n007\r\nX-9\r\n", ""},
		"from an old Mac":         {"AB12\r007\rX-9\r", ""},
		"in UTF-16":               {"\xff\xfeA\x00B\x001\x002\x00\n\x000\x000\x007\x00\n\x00X\x00-\x009\x00", ""},
		"beside other columns":    {"Name,Postal code,Presale Code\n\"Lee, A\",00100,AB12\nBo,00200,007\nCy,00300,X-9\n", ""},
		"under a title":           {"Presale codes\n\nname;access_code\nA;AB12\nB;007\nC;X-9\n", ""},
		"with Excel's hint":       {"sep=;\ncode;name\nAB12;a,b\n007;c,d\nX-9;e,f\n", ""},
		"with a repeated header":  {"code\tname\nAB12\ta\ncode\tname\n007\tb\nX-9\tc\n", ""},
		"in the second column":    {",AB12,\n,007,\n,X-9,\n", ""},
		"kept as text":            {"AB12\n\"=\"\"007\"\"\"\nX-9\n", ""},
		"under another heading":   {"Membership number\nAB12\n007\nX-9\n", ""},
		"by its heading":          {"who,Tunnus\na,AB12\nb,007\nc,X-9\n", " tunnus"},
		"by its number":           {"a,AB12\nb,007\nc,X-9\n", "2"},
		"in a workbook":           {workbook(t, [][]any{{"Name", "Code"}, {"a", "AB12"}, {"b", "007"}, {"c", "X-9"}}), ""},
		"beside a sheet of notes": {workbook(t, [][]any{{"Read me"}}, [][]any{{"Code"}, {"AB12"}, {"007"}, {"X-9"}}), ""},
	} {
		list, err := listfile.Codes([]byte(c.file), c.column)
		expect.OK(t, err)
		expect.Equal(t, name, list.Items, []string{"AB12", "007", "X-9"})
	}
}

func TestACodeThatSaysCodeIsNotTakenForAHeading(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"CODE-1\nCODE-2", "code-red\ncode-blue", "FANCLUB"} {
		list, err := listfile.Codes([]byte(file), "")
		expect.OK(t, err)
		expect.Equal(t, "codes", list.Items, strings.Split(file, "\n"))
	}
}

func TestAHarmedOrUnclearFileIsRefusedByItsCauseAndWithoutItsCodes(t *testing.T) {
	t.Parallel()
	for file, cause := range map[string]string{
		"code\nSECRET1\n4.51235E+15\n":                           "line 3: a spreadsheet has turned a long code into a number",
		"4512345678901230\n9512345678901240\n7512345678901250\n": "line 1: every long code has only zeros after its 15th digit",
		"451234\n951234\n51234\n751234\n":                        "line 3: this code has 5 digits, most have 6",
		"SECRET1\n451234.0\n":                                    "line 2: a spreadsheet has written a code as a number",
		"SECRET1\nMar-25\n":                                      "into a date",
		"SECRET1\n```\n":                                         "line 2: the cell stands for a missing value",
		"SECRET1\n#N/A\n":                                        "line 2: the cell stands for a missing value",
		"a,SECRET1\nb,SECRET2\n":                                 "no heading says which has the codes",
		"Tunnus\nSECRET1\nSECRET2":                               "line 1: this may be a heading",
		"Voucher no\nSECRET":                                     "line 1: this may be a heading",
		"SECRET1,SECRET2,SECRET3\n":                              "the file has 3 columns",
		"code,promo code\nSECRET1,SECRET2\n":                     "columns 1 and 2 may both hold the codes",
		"name,code\nLee, A,SECRET1\n":                            "line 2: there are 3 cells under a header of 2",
		"code\n\"SECRET1\nSECRET2\n":                             "line 2: a quote is unclosed",
		"code\n\"SECRET1\nSECRET2\"\n":                           "line 2: a code holds a line break",
		"SECRET1\nSECRET\xe9\n":                                  "line 2: this is not UTF-8",
		"SECRET" + strings.Repeat("1", 64):                       "longer than 64",
		"code\n":                                                 "has no codes",
		" \n":                                                    "empty",
		"PK\x03\x04SECRET":                                       "not a readable .xlsx",
		workbook(t, [][]any{{"SECRET1"}}, [][]any{{"SECRET2"}}):  "2 sheets may hold the codes",
	} {
		_, err := listfile.Codes([]byte(file), "")
		if domain.CodeOf(err) == "" || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "SECRET") || strings.Contains(err.Error(), "51234") {
			t.Errorf("%.60q: got %v, want a refusal that says %q and has no code", file, err, cause)
		}
	}
}

func TestMembersNumbersThatCountUpAreTakenWithAWarning(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	for n := range 5000 {
		fmt.Fprintln(&file, n+1)
	}
	list, err := listfile.Codes([]byte(file.String()), "")
	expect.OK(t, err)
	expect.Equal(t, "codes and warnings", []int{len(list.Items), len(list.Warnings)}, []int{5000, 1})
}

func TestALineThatMayBeNoCodeIsTakenWithAWarning(t *testing.T) {
	t.Parallel()
	for file, warning := range map[string]string{"A1\nB2\nTotal 2": "line 3 was read as a code"} {
		list, err := listfile.Codes([]byte(file), "")
		expect.OK(t, err)
		expect.Equal(t, file, []any{len(list.Items), strings.HasPrefix(strings.Join(list.Warnings, ""), warning)}, []any{3, true})
	}
}

func TestAddressesAreFoundByTheirHeadingOrTheirForm(t *testing.T) {
	t.Parallel()
	for _, file := range []string{
		"a@example.com\nb@example.com",
		"Name;E-mail address;Backup\nA;a@example.com;c@example.com\nNone;;\nB;b@example.com;\n",
		"Jäsen\tOsoite\nA\ta@example.com\nB\tb@example.com\n",
		"A,a@example.com\nB,b@example.com\n",
		"Ada L <a@example.com>\nmailto:b@example.com\n",
	} {
		list, err := listfile.Addresses([]byte(file), "")
		expect.OK(t, err)
		expect.Equal(t, file, list.Items, []string{"a@example.com", "b@example.com"})
	}
	for _, file := range []string{"a@example\nb@example.com", "b@example.com\nsee above"} {
		if _, err := listfile.Addresses([]byte(file), ""); err == nil || !strings.Contains(err.Error(), "is not an e-mail address") {
			t.Errorf("%q: got %v, want the bad line refused", file, err)
		}
	}
}
