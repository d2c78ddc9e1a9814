package projections_test

import (
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestADroppedDescriptionIsReadAgainAndALaggingViewGivesOnlyTheSummary(t *testing.T) {
	s := newSite(t).newSale("gala", 1)
	describe := func(text string) {
		s.try(show.Correct{Changes: show.Changes{Description: &text}})
		s.store()
	}
	describe("Old.\n\nMore.")
	expect.OK(t, s.runner().CatchUp(t.Context()))
	describe("New.\n\nMore.")

	live := s.live(s.log)
	listed, _ := live.KnownEntry(s.id, time.Now())
	expect.Equal(t, "the text that the directory keeps", listed.Description, "")
	expect.Equal(t, "from the log", live.Description(t.Context(), listed.Listed), "New.\n\nMore.")
	live.DropDescriptions()
	expect.Equal(t, "while the view lags", live.Description(t.Context(), listed.Listed), "New.")
	expect.OK(t, s.runner().CatchUp(t.Context()))
	expect.Equal(t, "from the view", live.Description(t.Context(), listed.Listed), "New.\n\nMore.")
}
