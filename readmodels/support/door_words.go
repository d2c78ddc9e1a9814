package support

import (
	"fmt"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/readmodels"
)

// doorWords has every event of a door, by its name without the version, with %s for the gate.
var doorWords = map[string]string{
	domain.NameOf[*door.FanEntered]():       "Came in at gate “%s”",
	domain.NameOf[*door.FanExited]():        "Left at gate “%s”",
	domain.NameOf[*door.EntryUndone]():      "Staff undid the entry at gate “%s”",
	domain.NameOf[*door.DoubleEntryFound](): "Double entry: let in at gate “%s” although someone was inside for the seat",
	domain.NameOf[*door.VoidEntryFound]():   "Let in at gate “%s” on a ticket that is void",
	domain.NameOf[*door.ScanRefused]():      "A scan at gate “%s” was refused",
	domain.NameOf[*door.TicketsBarred]():    "", // the refund that follows tells of it
}

var scanRefusalWords = map[door.Result]string{
	door.AlreadyUsed: ": someone was inside for the seat",
	door.NotInside:   ": it was an exit, and the fan was not inside",
	door.Void:        ": the ticket was being refunded",
}

func doorEventInWords(e readmodels.HistoryEntry) string {
	text := fmt.Sprintf(doorWords[door.Codec.Name(e.Type)], e.Door.Gate)
	if e.Door.Kind == door.Refusal {
		text += scanRefusalWords[e.Door.Result]
	}
	if e.Door.Offline && e.Door.Kind != door.Undoing {
		text += ". The scanner was offline"
		if earlier := e.Door.At.Sub(e.Door.ScannedAt).Round(time.Second); !e.Door.ScannedAt.IsZero() && earlier > 0 {
			text += ", and by its clock that was " + earlier.String() + " earlier"
		}
	}
	return text
}

// doorStory tells what happened to an order's tickets at the door.
func (n narrator) doorStory(o *show.Order, scans []readmodels.HistoryEntry) (lines []StoryLine) {
	for _, e := range scans {
		lines = append(lines, StoryLine{
			At: e.At, Text: fmt.Sprintf("At the door, for %s: %s.", n.seats([]string{e.Door.SeatID}), doorEventInWords(e)),
			ShowID: n.showID, OrderID: o.ID, SeatIDs: []string{e.Door.SeatID}, Actor: e.Actor, Reason: e.Reason, Door: e.Door,
		})
	}
	return lines
}
