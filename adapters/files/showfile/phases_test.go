package showfile_test

import (
	"strings"
	"testing"

	"onsale/adapters/files/showfile"
	"onsale/domain/testkit/expect"
)

const presales = shared + `starts_at: 2027-06-01 20:00
allocations:
  artist: {sections: [A, C], release_at: 2027-01-15 09:00}
presales:
  - {id: club, name: Fan club, opens_at: 2027-01-13 10:00, closes_at: 2027-01-14 10:00, allocations: [artist], max_per_fan: 2}
`

func TestAShowtimeAddsToAnAllocationAndReplacesThePresales(t *testing.T) {
	shows := mustRead(t, presales+"showtimes:\n- {id: a, allocations: {artist: {seat_ids: [B-1-1], keep: true}}, presales: []}\n- id: b\n")
	for n, wanted := range [][]string{
		{"artist: 5 seats, kept until staff release it", "In all              12     2        5          5"},
		{
			"artist: 4 seats, released Fri 15 Jan 2027, 09:00 (UTC+02:00)", "club: Fan club", "club: 4 seats, of artist", "club: 2 a fan",
			"club: from Wed 13 Jan 2027, 10:00 (UTC+02:00) to Thu 14 Jan 2027, 10:00 (UTC+02:00)",
		},
	} {
		var got strings.Builder
		expect.OK(t, showfile.Describe(&got, shows[n].ID, draft(t, shows[n]).Blocks()))
		expect.Equal(t, "whether it has a presale", strings.Contains(got.String(), "Presale"), n == 1)
		for _, want := range wanted {
			if !strings.Contains(got.String(), want) {
				t.Errorf("%q is missing from\n%s", want, &got)
			}
		}
	}
}

func TestAnUpdateCountsTheSeatsThatAnAllocationWillHave(t *testing.T) {
	before := draft(t, mustRead(t, presales+"id: tour")[0]).Blocks()
	after, err := mustRead(t, "id: tour\nallocations: {artist: {sections: [B]}}")[0].Update(before, showfile.Matching{})
	expect.OK(t, err)
	got, err := showfile.Changes("tour", before, after.After)
	if expect.OK(t, err); !strings.Contains(got, "artist: 6 seats") || !strings.Contains(got, "club: 6 seats, of artist") {
		t.Errorf("got\n%s", got)
	}
}
