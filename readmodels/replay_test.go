package readmodels_test

import (
	"fmt"
	"testing"

	"onsale/domain"
	"onsale/readmodels"
)

func TestMapAtATimeIsWhatFansSawAndAMomentOutsideTheShowIsRefused(t *testing.T) {
	for at, want := range map[readmodels.Moment]string{
		{Time: minute(2)}: "aab", {Time: minute(4)}: "hhb", {Time: minute(10)}: "apb", {Version: 5}: "hpb",
		{Time: minute(1)}: "invalid_request", {Version: 1}: "invalid_request", {Version: 6}: "invalid_request",
	} {
		snapshot, err := readmodels.MapAt(t.Context(), saleLog(t), "s", at)
		got := letters(snapshot)
		if err != nil {
			got = string(domain.CodeOf(err))
		}
		if got != want {
			t.Errorf("at %+v got %q, %v; want %q", at, got, err, want)
		}
	}
}

func TestHistoryHasOnlyThatSeatsEventsAndOpensWithItsBlock(t *testing.T) {
	for seatID, want := range map[string]string{"2": "4 held; 5 paying; ", "3": "2 blocked; ", "9": "not_found"} {
		_, history, err := readmodels.ReplayHistory(t.Context(), saleLog(t), "s", seatID)
		got := string(domain.CodeOf(err))
		for _, entry := range history {
			got += fmt.Sprintf("%d %s; ", entry.Version, entry.Status)
		}
		if got != want {
			t.Errorf("seat %s: got %q, %v; want %q", seatID, got, err, want)
		}
	}
}
