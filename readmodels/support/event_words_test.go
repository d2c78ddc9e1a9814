package support

import (
	"testing"

	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/foldtest"
	"onsale/readmodels"
)

func TestEveryEventHasWordsOrIsListedWithNone(t *testing.T) {
	foldtest.NamesAll(t, show.Codec, eventWords)
	foldtest.NamesAll(t, door.Codec, doorWords)
}

func TestEveryVersionOfAnEventThatMovesSeatsHasWordsForTheSeat(t *testing.T) {
	movers := map[string]bool{}
	for _, e := range show.Codec.Events() {
		_, movers[e.EventType()] = e.(show.Mover)
	}
	for _, stored := range show.Codec.Types() {
		if movers[stored.DecodedAs] && wordsFor(stored.Type).seat == "" {
			t.Errorf("%s moves seats, and has no words for a seat's history", stored.Type)
		}
	}
}

func TestAnUnknownEventIsNamedByItsType(t *testing.T) {
	expect.Equal(t, "its words", SeatEventInWords(readmodels.HistoryEntry{Type: "SeatsPainted.v1"}), "SeatsPainted.v1")
}

func TestAMoveToAnAllocationIsToldByWhereTheSeatWent(t *testing.T) {
	for want, e := range map[string]readmodels.HistoryEntry{
		"Blocked":     {Type: "SeatsBlocked.v1", Allocation: show.BlockedAllocation},
		"Put on sale": {Type: "SeatsAllocated.v1", Allocation: show.GeneralAllocation},

		"Moved to the general allocation. Its order keeps it": {Type: "SeatsAllocated.v1", Allocation: show.GeneralAllocation, OrderID: "tour.first"},
	} {
		expect.Equal(t, e.Type, SeatEventInWords(e), want)
	}
}
