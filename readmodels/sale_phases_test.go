package readmodels_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func hour(n int) time.Time { return onsale.Add(time.Duration(n) * time.Hour) }

// threeDays has two presales that overlap, before a general sale at hour 0 that closes at hour 100.
func threeDays() readmodels.Availability {
	free := show.Stock{Free: 1}
	return readmodels.Availability{
		Listing: show.Listing{FirstOnsaleAt: onsale, Settings: show.Settings{OnsaleAt: onsale, StartsAt: hour(100)}, Phases: show.Phases{
			Allocations: map[show.Allocation]show.AllocationTerms{"artist": {ReleaseAt: hour(5)}, "cards": {ReleaseAt: hour(9)}, "late": {ReleaseAt: hour(100)}},
			Presales: []show.Presale{
				{ID: "bank", OpensAt: hour(-24), ClosesAt: hour(-1), Allocations: []show.Allocation{"cards"}},
				{ID: "club", OpensAt: hour(-48), ClosesAt: hour(-12), Allocations: []show.Allocation{"artist"}, Room: &show.Room{OpensAt: hour(-49)}},
			},
		}},
		Total: free, ByAllocation: map[show.Allocation]show.Stock{"general": free, "artist": free, "cards": free, "late": free},
	}
}

// inShort gives the phase, each presale's state, the next phase and the next release, with times in hours.
func inShort(s readmodels.Sale) string {
	parts := []string{string(s.Phase)}
	for _, p := range s.Presales {
		parts = append(parts, p.ID+" "+p.State)
	}
	if next := s.NextPhase; next != nil {
		parts = append(parts, fmt.Sprintf("next %q %g", next.Presale, next.OpensAt.Sub(onsale).Hours()))
	}
	if !s.MoreSeatsAt.IsZero() {
		parts = append(parts, fmt.Sprint("more ", s.MoreSeatsAt.Sub(onsale).Hours()))
	}
	return strings.Join(parts, ", ")
}

func TestEachPhaseSaysHowItStandsAndWhatComesNext(t *testing.T) {
	type facts = readmodels.Availability
	artistSold := func(f *facts) { f.ByAllocation["artist"] = show.Stock{Sold: 1} }
	for name, c := range map[string]struct {
		presale string
		at      int
		change  func(*facts)
		want    string
	}{
		"before everything":       {"", -50, nil, `announced, club coming, bank coming, next "club" -48, more 5`},
		"a presale has opened":    {"", -48, nil, `presale, club open, bank coming, next "bank" -24, more 5`},
		"two overlap":             {"", -13, nil, `presale, club open, bank open, more 5`},
		"one has closed":          {"", -12, nil, `presale, club closed, bank open, more 5`},
		"between the phases":      {"", -1, nil, `announced, club closed, bank closed, more 5`},
		"on general sale":         {"", 5, nil, `selling, club closed, bank closed, more 9`},
		"a release at the close":  {"", 9, nil, `selling, club closed, bank closed`},
		"a presale has sold out":  {"", -47, artistSold, `announced, club sold_out, bank coming, next "bank" -24, more 9`},
		"its last seat is held":   {"", -47, func(f *facts) { f.ByAllocation["artist"] = show.Stock{Held: 1} }, `presale, club open, bank coming, next "bank" -24, more 5`},
		"it is not counted yet":   {"", -47, func(f *facts) { f.ByAllocation = nil }, `presale, club open, bank coming, next "bank" -24, more 5`},
		"the general line opens":  {"", -2, func(f *facts) { f.Settings.Room = &show.Room{} }, `line_open, club closed, bank open, more 5`},
		"sold out, with more due": {"", 1, func(f *facts) { f.Total = show.Stock{Sold: 1} }, `sold_out, club closed, bank closed, more 5`},
		"cancelled":               {"", -47, func(f *facts) { f.Cancelled = true }, `cancelled, club closed, bank closed`},

		"its line has yet to open": {"club", -50, nil, `announced, next "bank" -24, more 5`},
		"its line is open":         {"club", -49, nil, `line_open, next "bank" -24, more 5`},
		"it sells":                 {"club", -48, nil, `selling, next "bank" -24, more 5`},
		"it is suspended":          {"club", -48, func(f *facts) { f.Suspended = true }, `suspended, next "bank" -24, more 5`},
		"it has sold out":          {"club", -20, func(f *facts) { artistSold(f); f.Total = show.Stock{Sold: 1} }, `sold_out, next "" 0, more 9`},
		"it has ended":             {"club", -12, nil, `ended, next "" 0, more 5`},
		"it has no room":           {"bank", -25, nil, `announced, next "" 0, more 5`},
	} {
		f := threeDays()
		if c.change != nil {
			c.change(&f)
		}
		f, err := f.For(f.Listing, c.presale)
		expect.OK(t, err)
		sale := readmodels.SaleOf(readmodels.SaleFacts{Availability: f}, hour(c.at))
		expect.Equal(t, name, inShort(sale), c.want)
		if c.presale != "" {
			expect.Equal(t, name+": the waitlist", sale.Waitlist, readmodels.WaitlistClosed)
		}
	}
}
