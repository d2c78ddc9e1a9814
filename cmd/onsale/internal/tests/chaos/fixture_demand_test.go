package chaos

import (
	"time"

	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// recordDemand counts a lost race for a seat of the box office's show.
func (b boxOffice) recordDemand(log writer.Log, seatID string) {
	seats, err := readmodels.MapAt(b.t.Context(), log, b.showID, readmodels.Moment{Time: time.Now().Add(time.Hour)})
	expect.OK(b.t, err)
	counts := commands.NewDemand(log, time.Now)
	defer counts.Close()
	counts.Count(&seats.Listing, show.Hold{OrderID: b.showID + ".lost", Choice: show.Choice{SeatIDs: []string{seatID}}}, show.SeatsTaken)
}
