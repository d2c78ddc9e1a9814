package seating_test

import (
	"errors"
	"flag"
	"math"
	"net/url"
	"os"
	"path"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/testkit/expect"
)

// Properties run from a fixed seed, unless -rapid.seed names another.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// That the labels can be read back from an id shows that no two seats share one.
func TestSeatIDIsSafeInAURLAndGivesItsLabelsBack(t *testing.T) {
	expect.Equal(t, "a plain id", seating.SeatID("C", "1", "12"), "C-1-12")
	label := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("-._ ~/%2Dä"))))
	unescape := strings.NewReplacer("_", " ", ".", "-", "~", "%")
	rapid.Check(t, func(t *rapid.T) {
		labels := rapid.SliceOfN(label, 3, 3).Draw(t, "labels")
		id := seating.SeatID(labels[0], labels[1], labels[2])
		expect.Equal(t, "in a query", url.QueryEscape(id), id)
		expect.Equal(t, "in a path", path.Clean("/"+id), "/"+id)
		var read []string
		for part := range strings.SplitSeq(id, "-") {
			text, _ := url.PathUnescape(unescape.Replace(part))
			read = append(read, text)
		}
		expect.Equal(t, "labels", read, labels)
	})
}

func TestBadPlanIsRefusedWithItsCause(t *testing.T) {
	seat := func(section, number string) seating.Seat {
		return seating.Seat{Section: section, Number: number, Category: "A"}
	}
	for cause, seats := range map[string][]seating.Seat{
		"no seats":            nil,
		"twice":               {seat("A", "1"), seat("A", "1")},
		"not listed together": {seat("A", "1"), seat("B", "1"), seat("A", "2")},
		"needs a section":     {seat("", "1")},
		"longer than":         {seat(strings.Repeat("x", seating.MaxLabelLength+1), "1")},
		"control character":   {seat("A", "\x00")},
		"UTF-8":               {seat("A", "\xff")},
		"coordinates":         {{Section: "A", Number: "1", Category: "A", X: math.NaN()}},
	} {
		if _, err := seating.NewPlan(seats); domain.CodeOf(err) != domain.Invalid || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
