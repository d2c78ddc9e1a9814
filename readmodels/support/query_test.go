package support_test

import (
	"testing"

	"onsale/domain/testkit/expect"
	"onsale/readmodels/support"
)

func TestSeatsAreFoundByIDByLabelsAndAsAStoryNamesThem(t *testing.T) {
	plan := hall(t).Plan
	for query, want := range map[string][]int{
		"C-1-2":                       {1},
		"c 1 2":                       {1},
		"Section C, row 1, seat 2":    {1},
		"Held seats 1, 3 (C, row 1).": {0, 2},
		"Pit, Standing":               {4, 5},
		"Section C, row 1, seat 12":   nil,
	} {
		expect.Equal(t, query, support.SeatsNamed(plan, query), want)
	}
}

func TestAnOrderIsFoundByTheIDOfAnyOfItsParts(t *testing.T) {
	for query, want := range map[string]string{"tour.abc": "tour.abc", "Order tour.abc": "tour.abc", "tour.abc.t1": "tour.abc", "tour": ""} {
		if got, ok := support.OrderNamed(support.BareID(query)); ok != (want != "") || ok && got != want {
			t.Errorf("%s: got %q and %t, want %q", query, got, ok, want)
		}
	}
}
