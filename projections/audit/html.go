package audit

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"slices"
	"time"
)

// Provenance says how an audit was made, for a reader who was not there.
type Provenance struct {
	Program string // with its version
	At      time.Time
	ShowID  string // empty for every show
	Inputs  []Input
}

// Input is something that the audit was given. It must hold no secret.
type Input struct {
	Role, Name string
	SHA256     string // empty unless it is a file that can be read again
}

//go:embed report.html
var reportPage string

var reportTemplate = template.Must(template.New("report").Funcs(template.FuncMap{
	"plural": plural, "escaped": escaped, "views": viewsInWords, "ledger": ledgerInWords,
	"utc": func(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") },
}).Parse(reportPage))

// page is what report.html is given.
type page struct {
	Report
	Provenance
	Omitted                        int
	Shows, Lines, Doors, Witnessed []Stream
	// Anchored says that something from outside the log vouches for its past.
	Anchored bool
}

// Subject names what was audited.
func (p page) Subject() string {
	shows := len(p.Shows)
	if p.Unchanged != nil {
		shows += p.Unchanged.Shows
	}
	if shows == 1 && len(p.Shows) == 1 {
		return p.Shows[0].Title
	}
	return cmp.Or(p.ShowID, plural(shows, "show"))
}

// Money writes an amount.
func (p page) Money(minor int64, currency string) string { return p.money(minor, currency) }

// WriteHTML writes the report as one page that loads nothing and runs no script.
func (r Report) WriteHTML(w io.Writer, made Provenance) error {
	having := func(has func(Stream) bool) []Stream {
		return slices.DeleteFunc(slices.Clone(r.Streams), func(s Stream) bool { return !has(s) })
	}
	return reportTemplate.Execute(w, page{
		Report: r, Provenance: made, Omitted: r.omitted(), Anchored: r.anchored,
		Shows:     having(func(s Stream) bool { return s.Show != nil }),
		Lines:     having(func(s Stream) bool { return s.Line != nil }),
		Doors:     having(func(s Stream) bool { return s.Door != nil }),
		Witnessed: having(func(s Stream) bool { return s.Proofs != nil }),
	})
}
