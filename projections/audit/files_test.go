package audit_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
	"onsale/projections/audit"
)

// asPeopleSave returns a text file in forms that must all read alike.
func asPeopleSave(t *testing.T, text string) map[string]string {
	t.Helper()
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{
		"clean": text, "BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": wide,
		"blank lines": "\n" + strings.ReplaceAll(text, "\n", "\n \n"), "no last line end": strings.TrimSpace(text),
	}
}

func TestSavedHeadsFindAHistoryThatWasRewrittenShortenedOrRemoved(t *testing.T) {
	t.Parallel()
	s := newSale(t, smallHall)
	s.buy("a", 0)
	var saved strings.Builder
	if err := (audit.Heads{}).After(run(t, s.log())).Write(&saved); err != nil {
		t.Fatal(err)
	}
	at := s.head.Version
	s.buy("b", 1)
	rewritten := slices.Clone(s.records)
	rewritten[2].Meta = []byte(`{"actor":"staff:nobody"}`)
	for form, file := range asPeopleSave(t, saved.String()) {
		heads, err := audit.ReadHeads(strings.NewReader(file))
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		for rule, log := range map[audit.Rule]*memlog.Log{
			"":              s.log(),
			audit.Rewritten: memlog.Holding(stream, rehash(stream, rewritten)...),
			audit.Shortened: memlog.Holding(stream, s.records[:2]...),
			audit.Vanished:  memlog.New(),
		} {
			report, err := audit.Run(t.Context(), log, audit.Options{Heads: heads})
			switch {
			case err != nil, !run(t, log).OK(), rule == "" && !report.OK():
				t.Errorf("%s, %s: want a log that is sound in itself; got %+v (error: %v)", form, rule, report.Findings, err)
			case rule != "":
				wantFindings(t, report, at, rule)
			}
		}
	}
}

func TestAuditOfOneShowKeepsTheSavedHeadsOfTheOthers(t *testing.T) {
	t.Parallel()
	s := newSale(t, smallHall)
	heads := audit.Heads{"show-other": {{Version: 7}}, stream: {s.records[0].Head()}}
	report, err := audit.Run(t.Context(), s.log(), audit.Options{ShowID: "gig", Heads: heads})
	if got, want := heads.After(report), (audit.Heads{"show-other": {{Version: 7}}, stream: {s.head}}); err != nil || !report.OK() || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v with %+v (error: %v), want %v", got, report.Findings, err, want)
	}
}

func TestHeadsThatCannotBeReadAreRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	hash := domain.Hash{}.String()
	for file, want := range map[string]string{
		"":                          "holds no heads",
		"\nshow-a,1," + hash:        "line 2: \"show-a,1,",
		"# heads\rshow-a 1 " + hash: "CR alone",
		"show-a 1.0 " + hash:        `the version "1.0"`,
		"show-a 0 " + hash:          `the version "0"`,
		"show-a 1 " + hash[:62]:     "not 64 hexadecimal digits",
		"show-a 1 " + hash + "00":   "not 64 hexadecimal digits",
	} {
		if _, err := audit.ReadHeads(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func exported(records ...domain.Record) string {
	var b strings.Builder
	for _, r := range records {
		fmt.Fprintf(&b, `{"stream":%q,"version":%d,"id":"%s","type":%q,"at":"%s","data":%s,"meta":%s,"hash":"%s"}`+"\n",
			r.Stream, r.Version, r.ID, r.Type, r.At.Format("2006-01-02T15:04:05.000000Z07:00"), r.Data, r.Meta, r.Hash)
	}
	return b.String()
}

func auditFile(t *testing.T, text string) (audit.Report, error) {
	t.Helper()
	export, err := audit.OpenExport(t.Context(), strings.NewReader(text))
	if err != nil {
		return audit.Report{}, err
	}
	report := run(t, export)
	return report, export.Close()
}

func TestExportGetsTheReportOfItsLogHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	s := newSale(t, smallHall)
	s.do(show.Correct{Changes: show.Changes{Name: new("Café <&>")}})
	s.buy("a", 0)
	log, second := s.log(), rehash("show-two", s.records)
	log.Put("show-two", second...)
	var interleaved []domain.Record
	for i := range s.records {
		interleaved = append(interleaved, second[i], s.records[i])
	}
	files := asPeopleSave(t, exported(interleaved...))
	files["one stream after another"] = exported(slices.Concat(s.records, second)...)
	for form, file := range files {
		if got, err := auditFile(t, file); err != nil || !got.OK() || !reflect.DeepEqual(got, run(t, log)) {
			t.Errorf("%s: got %+v (error: %v)", form, got, err)
		}
	}
	report, err := auditFile(t, strings.Replace(exported(s.records...), "Café", "Cafe", 1))
	if err != nil {
		t.Fatal(err)
	}
	wantFindings(t, report, 3, audit.HashChain)
}

func TestExportThatCannotBeAuditedIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	line := exported(newSale(t, smallHall).records[0])
	swap := func(from, to string) string { return strings.Replace(line, from, to, 1) }
	var indented bytes.Buffer
	var parsed any
	if err := errors.Join(json.Indent(&indented, []byte(line), "", "  "), json.Unmarshal([]byte(line), &parsed)); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.Marshal(parsed)
	for form, c := range map[string][2]string{
		"empty":         {"\n", "holds no events"},
		"indented":      {indented.String(), "re-formatted from one event a line"},
		"in an array":   {"[" + line + "]", "re-formatted from one event a line"},
		"spaced":        {strings.ReplaceAll(line, `":`, `": `), "has been re-formatted"},
		"data twice":    {strings.Replace(line, `"data":`, `"data":{"amount":1},"data":`, 1), "a key twice"},
		"twice within":  {strings.Replace(line, `"meta":{`, `"meta":{"actor":"other",`, 1), "a key twice"},
		"keys sorted":   {string(sorted), "has been re-formatted"},
		"cut short":     {line + line[:100], "line 2: it is not one whole JSON object"},
		"a key renamed": {swap(`"data"`, `"Data"`), `it has no "data"`},
		"a key added":   {swap(`"data"`, `"paid":true,"data"`), `"paid"`},
		"a bad time":    {swap("T10:", " 10:"), `its "at" is`},
		"too long":      {strings.Repeat("x", audit.MaxLineBytes+1), "line 1 is longer than 16 MiB"},
	} {
		if _, err := auditFile(t, c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s: got %v, want %q", form, err, c[1])
		}
	}
}
