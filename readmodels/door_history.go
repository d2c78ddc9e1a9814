package readmodels

import (
	"cmp"
	"context"
	"slices"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
)

// StepsForSeat returns, oldest first, the scans of a seat's tickets and those of a fan who was moved there since.
func StepsForSeat(d *door.Door, tickets *door.Tickets, seatID string) (steps []door.Step) {
	seen := map[string]bool{}
	for _, t := range tickets.ForSeat(seatID) {
		if seen[t.Chain] {
			continue
		}
		seen[t.Chain] = true
		for _, step := range d.StepsOf(t.Chain) {
			if step.SeatID == seatID || t.ChainSeatID == seatID {
				steps = append(steps, *step)
			}
		}
	}
	slices.SortFunc(steps, func(a, b door.Step) int { return cmp.Compare(a.Version, b.Version) })
	return steps
}

// DoorHistoryEntry describes a step. Its status is left to WithDoorSteps.
func DoorHistoryEntry(step *door.Step) HistoryEntry {
	meta, _ := (&domain.Record{Meta: step.Meta}).DecodeMeta() // a damaged one only leaves the actor out
	return HistoryEntry{
		Version: step.ShowVersion, At: step.At, Type: step.Type, OrderID: show.OrderOf(step.TicketID), Actor: meta.Actor, RequestID: meta.Request,
		Door: new(DoorScanOf(step)),
	}
}

// WithDoorSteps merges what happened at the door into a seat's history, by time.
func WithDoorSteps(history []HistoryEntry, steps []door.Step) []HistoryEntry {
	if len(steps) == 0 {
		return history
	}
	merged, last := make([]HistoryEntry, 0, len(history)+len(steps)), HistoryEntry{Status: show.Sold.String()}
	for i := range steps {
		entry := DoorHistoryEntry(&steps[i])
		for len(history) > 0 && (history[0].Version <= entry.Version || history[0].At.Before(entry.At)) {
			last, history = history[0], history[1:]
			merged = append(merged, last)
		}
		entry.Status, entry.Version = last.Status, max(entry.Version, last.Version)
		merged = append(merged, entry)
	}
	return append(merged, history...)
}

// replayDoor folds a door's stream from the log.
func replayDoor(ctx context.Context, log domain.Reader, showID string) (*door.Door, error) {
	d := door.New()
	read := func(yield func(domain.Record) error) error {
		return log.Read(ctx, domain.DoorStreams.Stream(showID), 0, yield)
	}
	return d, door.Codec.Replay(read, func(f domain.Fact, invalid error) error {
		if invalid != nil {
			return invalid
		}
		return d.ApplyFact(f)
	})
}
