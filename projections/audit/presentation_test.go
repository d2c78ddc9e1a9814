package audit_test

import (
	"strings"
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/projections/audit"
)

func TestForgedPresentationsAreCaught(t *testing.T) {
	t.Parallel()
	doorsAtStart := func(s *sale) show.Correct {
		return show.Correct{Changes: show.Changes{DoorsAt: new(s.state.Settings.StartsAt)}}
	}
	forged := func(change func(*show.PresentationSet)) forgery {
		return forgery{breaks(audit.Settings), func(s *sale) { tamper(s, doorsAtStart(s), change) }}
	}
	checkForgeries(t, map[string]forgery{
		"doors after the start":  forged(func(e *show.PresentationSet) { e.DoorsAt = e.DoorsAt.Add(time.Minute) }),
		"a link for a picture":   forged(func(e *show.PresentationSet) { e.Picture = "https://venue.example/a.png" }),
		"an endless description": forged(func(e *show.PresentationSet) { e.Description = strings.Repeat("x", 4001) }),
		"doors left on the old date": {breaks(audit.Settings), func(s *sale) {
			s.do(doorsAtStart(s))
			tamper(s, show.Correct{Changes: show.Changes{MaxPerFan: new(3)}}, func(e *show.Corrected) { e.Settings.StartsAt = e.Settings.StartsAt.AddDate(0, 0, 1) })
		}},
	})
}
