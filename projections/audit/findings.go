package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"
)

// MaxFindingsPerRule limits the findings that a report keeps of one stream. The limit is for
// each rule, so that many findings under one rule cannot hide those under another.
const MaxFindingsPerRule = 10

// maxDetail bounds a Detail, in characters, whatever a forged event holds.
const maxDetail = 1000

// findings collects what is wrong with one stream.
type findings struct {
	stream  string
	version int64 // of the record being checked, or the last one
	kept    []Finding
	perRule map[Rule]int
	omitted int
}

func newFindings(stream string) *findings {
	return &findings{stream: stream, perRule: map[Rule]int{}}
}

func (f *findings) clone() *findings {
	c := *f
	c.kept, c.perRule = slices.Clone(f.kept), maps.Clone(f.perRule)
	return &c
}

// flag adds a finding at the record being checked. Format text from the log with %q.
func (f *findings) flag(rule Rule, format string, args ...any) {
	f.flagAt(f.version, rule, format, args...)
}

func (f *findings) flagAt(version int64, rule Rule, format string, args ...any) {
	found := Finding{Stream: f.stream, Version: version, Rule: rule}
	if f.perRule[rule] < MaxFindingsPerRule {
		found.Detail = fmt.Sprintf("%.*s", maxDetail, fmt.Sprintf(format, args...))
	}
	f.add(found)
}

func (f *findings) add(found Finding) {
	if f.perRule[found.Rule] == MaxFindingsPerRule {
		f.omitted++
		return
	}
	f.perRule[found.Rule]++
	f.kept = append(f.kept, found)
}

func (f *findings) byVersion() []Finding {
	slices.SortStableFunc(f.kept, func(a, b Finding) int { return cmp.Compare(a.Version, b.Version) })
	return f.kept
}

func instant(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }
