package show_test

import (
	"strings"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

func TestDoorsMoveWithTheStartAndAreNeverLeftBehind(t *testing.T) {
	s := onOffer(t)
	start, day := s.state.Settings.StartsAt, 24*time.Hour
	doors := start.Add(-time.Hour)
	s.decides(show.Correct{Changes: show.Changes{DoorsAt: &doors}}, &show.PresentationSet{Presentation: show.Presentation{DoorsAt: doors}})
	s.decides(show.Correct{Changes: show.Changes{DoorsAt: &doors}})
	s.refuses(show.Correct{Changes: show.Changes{DoorsAt: new(start.Add(time.Second))}}, domain.Invalid)
	s.refuses(show.Correct{Changes: show.Changes{DoorsAt: &doors, StartsAt: new(start.Add(day))}}, domain.Invalid)
	s.refuses(show.Correct{Changes: show.Changes{DoorsAt: &doors, StartsAt: new(start.Add(-2 * time.Hour))}}, domain.Invalid)

	s.after(show.Correct{Changes: show.Changes{StartsAt: new(start.Add(day))}})
	equal(t, "the doors of a postponed show", s.state.Poster.DoorsAt, doors.Add(day))
	s.decides(show.Correct{Changes: show.Changes{DoorsAt: &time.Time{}}}, &show.PresentationSet{})
}

func TestADescriptionIsTidiedAndBounded(t *testing.T) {
	s := onOffer(t)
	s.decides(show.Correct{Changes: show.Changes{Description: new(" One \r\nline\r\n \r\n\r\nTwo\n")}},
		&show.PresentationSet{Presentation: show.Presentation{Description: "One\nline\n\nTwo"}})
	equal(t, "the summary", s.state.Poster.Summary, "One line")
	s.refuses(show.Correct{Changes: show.Changes{Description: new(strings.Repeat("ä", show.MaxDescriptionLength+1))}}, domain.Invalid)
	s.refuses(show.Correct{Changes: show.Changes{Description: new("a\x00b")}}, domain.Invalid)
	s.refuses(show.Correct{Changes: show.Changes{Picture: new("../poster.jpg")}}, domain.Invalid)

	for text, summary := range map[string]string{
		strings.Repeat("long, ", 100): strings.Repeat("long, ", 25) + "long…",
		strings.Repeat("語", 4000):     strings.Repeat("語", 159) + "…",
	} {
		s.after(show.Correct{Changes: show.Changes{Description: &text}})
		equal(t, "the summary of a long text", s.state.Poster.Summary, summary)
	}
}
