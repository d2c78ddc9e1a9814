package show_test

import (
	"math"
	"net/url"
	"path"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/show"
)

// That the labels can be read back from an id shows that no two seats share one.
func TestSeatIDIsSafeInAURLAndGivesItsLabelsBack(t *testing.T) {
	equal(t, "a plain id", show.SeatID("C", "1", "12"), "C-1-12")
	label := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("-._ ~/%2Dä"))))
	unescape := strings.NewReplacer("_", " ", ".", "-", "~", "%")
	rapid.Check(t, func(t *rapid.T) {
		labels := rapid.SliceOfN(label, 3, 3).Draw(t, "labels")
		id := show.SeatID(labels[0], labels[1], labels[2])
		equal(t, "in a query", url.QueryEscape(id), id)
		equal(t, "in a path", path.Clean("/"+id), "/"+id)
		var read []string
		for part := range strings.SplitSeq(id, "-") {
			text, _ := url.PathUnescape(unescape.Replace(part))
			read = append(read, text)
		}
		equal(t, "labels", read, labels)
	})
}

func TestBadPlanIsRefusedWithItsCause(t *testing.T) {
	seat := func(section, number string) show.Seat {
		return show.Seat{Section: section, Number: number, Category: "A"}
	}
	for cause, seats := range map[string][]show.Seat{
		"no seats":            nil,
		"twice":               {seat("A", "1"), seat("A", "1")},
		"not listed together": {seat("A", "1"), seat("B", "1"), seat("A", "2")},
		"needs a section":     {seat("", "1")},
		"longer than":         {seat(strings.Repeat("x", show.MaxLabelLength+1), "1")},
		"control character":   {seat("A", "\x00")},
		"UTF-8":               {seat("A", "\xff")},
		"coordinates":         {{Section: "A", Number: "1", Category: "A", X: math.NaN()}},
	} {
		if _, err := show.NewPlan(seats); domain.CodeOf(err) != domain.Invalid || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
