package planfile_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"runtime"
	"strings"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain"
)

const (
	sheetPart   = "xl/worksheets/sheet1.xml"
	stringsPart = "xl/sharedStrings.xml"
	stylesPart  = "xl/styles.xml"
)

type parts map[string]string

// repacked is the workbook of cleanCSV after a change to its parts.
func repacked(change func(parts)) string {
	book := workbook(cleanCSV)
	whole, all := must(zip.NewReader(strings.NewReader(book), int64(len(book)))), parts{}
	for _, file := range whole.File {
		all[file.Name] = string(must(fs.ReadFile(whole, file.Name)))
	}
	change(all)
	var changed bytes.Buffer
	archive := zip.NewWriter(&changed)
	for name, content := range all {
		must(must(archive.Create(name)).Write([]byte(content)))
	}
	check(archive.Close())
	return changed.String()
}

// stuffed is a workbook in which one part has filler before a mark.
func stuffed(part, mark, filler string) string {
	return repacked(func(p parts) { p[part] = strings.Replace(p[part], mark, filler+mark, 1) })
}

func TestASmallFileThatWouldTakeMuchMemoryIsRefusedWithLittle(t *testing.T) {
	many := strings.Repeat
	wide := many("😀", 80)
	for want, file := range map[string]string{
		"MiB once unzipped":         stuffed(stylesPart, "</cellXfs>", many("<xf/>", 4<<20)),
		"styles and strings":        stuffed(stylesPart, "</cellXfs>", many("<xf/>", 500_000)),
		"styles and strings, for":   stuffed(stringsPart, "</sst>", many("<si/>", 500_000)),
		"styles and strings, for a": stuffed(sheetPart, "</c>", "<is>"+many("<r/>", 500_000)+"</is>"),
		"nested more than":          stuffed(sheetPart, "</c>", many("<t>", 500_000)),
		"a tag or text":             stuffed(sheetPart, `r="A2"`, many(`a="" `, 500_000)),
		"a row of more than":        stuffed(sheetPart, "</row>", many("<c/>", 500_000)),
		"sheets":                    stuffed("xl/workbook.xml", "</sheets>", many(`<sheet name="a" r:id="rId1"/>`, 1000)),
		"a number format":           stuffed(stylesPart, "<fonts", `<numFmts><numFmt formatCode="`+many("0", 5000)+`"/></numFmts>`),
		"more than 256 columns":     stuffed(sheetPart, "</sheetData>", `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`),
		"the line is longer": repacked(func(p parts) {
			p[stringsPart] = strings.Replace(p[stringsPart], ">section<", ">section"+many(" ", 30_000)+"<", 1)
			p[sheetPart] = strings.Replace(p[sheetPart], "</sheetData>", "<row>"+many(`<c t="s"><v>0</v></c>`, 200)+"</row></sheetData>", 1)
		}),
		"the limit for one":     "section,row,start,end\nA,1,1,400000\n",
		"labels of all seats":   "section,row,category,start,end\n" + many(wide+",", 3) + "1,35000\n",
		"exceeded max depth":    `{"own": ` + many("[", 1<<20),
		"seat_number must be":   `{"zones": [{"rows": [{"seats": [{"seat_number": [` + many("{},", 500_000) + `{}]}]}]}]}`,
		"name is longer than 8": `{"zones": [{"name": "` + many("a ", 1<<20) + `"}]}`,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := planfile.Parse([]byte(file))
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; domain.CodeOf(err) == "" || !strings.Contains(err.Error(), want) || spent > 24<<20 {
			t.Errorf("got %v after %d MiB, want a refusal that says %q", err, spent>>20, want)
		}
	}
}

func TestAWorkbooksPartsAreToldByTheirContent(t *testing.T) {
	renamed := func(p parts) {
		p["xl/data.bin"], p["xl/Texts.xml"] = p[sheetPart], p[stringsPart]
		p["xl/_rels/workbook.xml.rels"] = strings.Replace(p["xl/_rels/workbook.xml.rels"], "worksheets/sheet1.xml", "data.bin", 1)
		maps.DeleteFunc(p, func(name, _ string) bool { return name == sheetPart || name == stringsPart })
	}
	wantSamePlan(t, repacked(renamed), cleanCSV)
	wantRefusal(t, repacked(func(p parts) {
		renamed(p)
		p["xl/data.bin"], _, _ = strings.Cut(p["xl/data.bin"], `<row r="4"`)
	}), "not a readable .xlsx")
	wantSamePlan(t, repacked(func(p parts) {
		p["xl/media/hall.bmp"] = strings.Repeat("\x00", 8<<20)
		p["xl/calcChain.xml"] = "<calcChain>" + strings.Repeat("<c/>", 2<<20) + "</calcChain>"
	}), cleanCSV)
}
