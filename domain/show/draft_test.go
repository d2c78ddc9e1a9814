package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestDraftNeedsAnIDAndEveryCategoryPricedOrBlocked(t *testing.T) {
	changes := described()
	changes.Prices = map[string]int64{"A": 1, "B": 1}
	for _, c := range []struct {
		id      string
		blocked seating.Selection
		want    domain.Code
	}{
		{"s", seating.Selection{Categories: []string{"C"}}, ""},
		{"s", seating.Selection{Sections: []string{"C"}}, ""},
		{"s", seating.Selection{SeatIDs: ids("C1")}, ""},
		{"s", seating.Selection{}, domain.Invalid},
		{"s", seating.Selection{Categories: []string{"C", "typo"}}, domain.Invalid},
		{"s", seating.Selection{Sections: []string{"C", "typo"}}, domain.Invalid},
		{"s", seating.Selection{SeatIDs: ids("C1 C2")}, domain.Invalid},
		{"s.1", seating.Selection{SeatIDs: ids("C1")}, domain.Invalid},
	} {
		if _, err := show.NewDraft(c.id, changes, hall(t).Plan, c.blocked); domain.CodeOf(err) != c.want {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
