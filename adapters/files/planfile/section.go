package planfile

import (
	"regexp"
	"strings"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain/seating"
)

// row is the seats of a section that share a row's name.
type row []*entry

type section struct {
	rows []row
	// interleaved says that the file leaves a row and comes back to it.
	interleaved bool
}

// group gathers sections and their rows in order of first appearance.
func (l *listing) group() ([]*section, error) {
	type building struct {
		section
		index map[string]int
		last  int
	}
	var sections []*section
	named := map[string]*building{}
	for _, e := range l.entries {
		if err := e.Check(); err != nil {
			return nil, textfile.Refuse(e.line, "%v", err)
		}
		s := named[e.Section]
		if s == nil {
			if len(sections) == seating.MaxSections {
				return nil, textfile.Refuse(e.line, "the plan has more than %d sections, which is the limit", seating.MaxSections)
			}
			s = &building{index: map[string]int{}}
			named[e.Section] = s
			sections = append(sections, &s.section)
		}
		i, seen := s.index[e.Row]
		if !seen {
			i = len(s.rows)
			s.index[e.Row] = i
			s.rows = append(s.rows, nil)
		}
		s.interleaved = s.interleaved || seen && i != s.last
		s.rows[i], s.last = append(s.rows[i], e), i
	}
	return sections, nil
}

func (s *section) check(w *warnings, miss nearMiss) error {
	if r := s.rows[0]; isTotal(r[0].Section) && len(s.rows) == 1 && r[0].line == r[len(r)-1].line {
		return textfile.Refuse(r[0].line, "%q could be a sum or a section; remove the line, or rename the section", r[0].Section)
	}
	for _, r := range s.rows {
		if r.name() == "" && len(s.rows) > 1 {
			return refuseBlank(r[0].line, "row")
		}
		lines := make(map[string]int, len(r))
		for _, e := range r {
			if first, twice := lines[e.Number]; twice {
				return textfile.Refuse(e.line, "%s is already on line %d; remove one, or tell them apart by section, row or number%s", e, first, miss.hint())
			}
			lines[e.Number] = e.line
		}
		if len(r) == 1 && rangeLike.MatchString(r[0].Number) {
			w.add("line %d: %q was read as the number of one seat; for a range, use the columns start and end", r[0].line, r[0].Number)
		}
	}
	warnOfLookalikes(w, s.rows, row.name)
	return nil
}

func (r row) name() string { return r[0].Row }

func (s *section) rowNames() []string {
	names := make([]string, len(s.rows))
	for i, r := range s.rows {
		names[i] = r.sortLabel()
	}
	return names
}

var markup = regexp.MustCompile(`</?\w+>|&nbsp;`)

func warnOfLookalikes[T any](w *warnings, items []T, nameOf func(T) string) {
	seen := make(map[string]string, len(items))
	for _, item := range items {
		name := nameOf(item)
		key := strings.Trim(markup.ReplaceAllString(fold(name), ""), " .*_")
		if other, alike := seen[key]; alike {
			w.add("%q and %q look alike, but were kept apart; spell them the same if they are one", other, name)
		}
		seen[key] = name
	}
}
