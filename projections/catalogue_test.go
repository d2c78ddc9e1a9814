package projections_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestCatalogueIsFilteredByPlainTextAndPagedInOrderOfStart(t *testing.T) {
	s := newSite(t)
	for id, month := range map[string]int{"c": 1, "a": 2, "b": 2, "d_": 3} {
		sale := s.newSale(id, 0)
		sale.try(show.Correct{Changes: show.Changes{StartsAt: new(opening.AddDate(0, month, 0)), Venue: new("Hall " + id)}})
		sale.store()
	}
	expect.OK(t, s.runner().CatchUp(t.Context()))
	inMemory, inView := s.live(s.log), s.live(s.log)
	for want, q := range map[string]readmodels.CatalogueQuery{
		"c a b d_": {Limit: 9},
		"c a":      {Limit: 2},
		"b d_":     {Limit: 2, After: "a"},
		"a b":      {Limit: 9, From: opening.AddDate(0, 2, 0), To: opening.AddDate(0, 3, 0)},
		"d_":       {Limit: 9, Name: "_"},
		"c":        {Limit: 9, Words: " C  hall"},
		"":         {Limit: 9, After: "unknown"},
		"b":        {Limit: 9, Venue: "HALL B"},
	} {
		expect.Equal(t, "shows from memory", idsIn(t, inMemory, q), want)
		inView.Shrink(t.Context(), 0, longAfter)
		expect.Equal(t, "shows from the view", idsIn(t, inView, q), want)
	}
}
