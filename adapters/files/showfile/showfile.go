// Package showfile reads the YAML file in which an operator describes a show,
// or several showtimes, and prints a show for them to check.
package showfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Limits of a show file.
const (
	MaxBytes     = 256 << 10
	MaxShowtimes = 1000
)

// Show is what a file says about one show. Only ID is sure to be set.
type Show struct {
	ID          string
	Changes     show.Changes
	Blocked     *seating.Selection        // nil if the file does not say
	Standing    []seating.StandingSection // likewise
	Arrangement planfile.Arrangement
	Suspended   *bool
	// The paths are ready to be opened from the working directory.
	PlanPath, PicturePath string

	tariffParts []tariffPart
}

// Read returns the show in a file, or each of its showtimes. It opens neither the plan nor the picture.
func Read(path string) ([]Show, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	shows, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i := range shows {
		for _, named := range []*string{&shows[i].PlanPath, &shows[i].PicturePath} {
			if *named != "" && !filepath.IsAbs(*named) {
				*named = filepath.Join(filepath.Dir(path), *named)
			}
		}
	}
	return shows, nil
}

// Draft reads the plan and checks the whole show. The warnings are the plan's.
// Each draft has a plan of its own, since showtimes block different seats.
func (s Show) Draft() (show.Draft, []string, error) {
	plan, warnings, err := s.plan()
	var draft show.Draft
	if err == nil {
		err = s.checkTariff(plan)
	}
	if err == nil {
		draft, err = show.NewDraft(s.ID, s.Changes, plan, *cmp.Or(s.Blocked, &seating.Selection{}))
	}
	if err != nil {
		return show.Draft{}, warnings, fmt.Errorf("show %s: %w", s.ID, err)
	}
	draft.Suspended = s.Suspended != nil && *s.Suspended
	return draft, warnings, nil
}

func (s Show) plan() (plan *seating.Plan, warnings []string, err error) {
	if s.PlanPath != "" {
		plan, warnings, err = planfile.ReadFile(s.PlanPath)
	}
	if err == nil {
		plan, err = planfile.Complete(plan, s.Standing, s.Arrangement)
	}
	return plan, warnings, err
}

// ParseArrangement reads what a show file would have under arrangement. Empty text gives none.
func ParseArrangement(text string) (planfile.Arrangement, error) {
	if text == "" {
		return nil, nil
	}
	v, err := document([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("arrangement: %w", err)
	}
	var b builder
	v.path = "arrangement"
	err = b.setArrangement(v)
	return b.Arrangement, err
}

func parse(data []byte) ([]Show, error) {
	root, err := document(data)
	if err != nil {
		return nil, err
	}
	entries, err := root.entries()
	if err != nil {
		return nil, err
	}
	showtimes, several := find(entries, "showtimes")
	if !several {
		s, err := newShow(root, entries)
		return []Show{s}, err
	}
	if id, ok := find(entries, "id"); ok {
		return nil, id.refuse("belongs in each of the showtimes, not above them")
	}
	items, err := showtimes.items()
	if err != nil {
		return nil, err
	}
	if len(items) == 0 || len(items) > MaxShowtimes {
		return nil, showtimes.refuse("lists %d; it must list from 1 to %d", len(items), MaxShowtimes)
	}
	return newShowtimes(entries, items)
}

func document(data []byte) (value, error) {
	if len(data) > MaxBytes {
		return value{}, domain.Refuse(domain.TooLarge, "the show file is larger than %d KiB, which is the limit", MaxBytes>>10)
	}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	err := decoder.Decode(&first)
	if errors.Is(err, io.EOF) {
		return value{}, domain.Refuse(domain.Invalid, "the show file is empty")
	}
	if err == nil {
		err = decoder.Decode(&second)
	}
	switch {
	case err == nil:
		return value{}, domain.Refuse(domain.Invalid, "line %d: a second document starts here; list several shows under showtimes", second.Line)
	case !errors.Is(err, io.EOF) && bytes.Contains(data, []byte(":\u00a0")):
		return value{}, domain.Refuse(domain.Invalid, "%s (a colon is followed by a no-break space, as in text copied from a web page; type an ordinary one)", strings.TrimPrefix(err.Error(), "yaml: "))
	case !errors.Is(err, io.EOF):
		return value{}, domain.Refuse(domain.Invalid, "%s (a show file is YAML in UTF-8, indented with spaces; put quotes round text that holds a colon)", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	return value{Node: first.Content[0], line: first.Content[0].Line}, nil
}

func newShowtimes(shared, items []value) ([]Show, error) {
	var shows []Show
	lines := map[string]int{}
	for _, item := range items {
		own, err := item.entries()
		if err != nil {
			return nil, err
		}
		if nested, ok := find(own, "showtimes"); ok {
			return nil, nested.refuse("is inside a showtime; list them all at the top")
		}
		s, err := newShow(item, slices.Concat(shared, own))
		if err != nil {
			return nil, err
		}
		if line, twice := lines[s.ID]; twice {
			return nil, item.refuse("has the id %q here and on line %d; each needs its own", s.ID, line)
		}
		lines[s.ID] = item.line
		shows = append(shows, s)
	}
	return shows, nil
}
