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
	live := s.live(s.log)
	for want, q := range map[string]readmodels.CatalogueQuery{
		"cabd_": {Limit: 9},
		"ca":    {Limit: 2},
		"bd_":   {Limit: 2, After: "a"},
		"ab":    {Limit: 9, From: opening.AddDate(0, 2, 0), To: opening.AddDate(0, 3, 0)},
		"d_":    {Limit: 9, Name: "_"},
		"c":     {Limit: 9, Words: " C  hall"},
		"":      {Limit: 9, After: "unknown"},
		"b":     {Limit: 9, Venue: "HALL B"},
	} {
		got := ""
		for _, listed := range live.Catalogue(t.Context(), q, opening) {
			got += listed.ID
		}
		expect.Equal(t, "shows", got, want)
	}
}
