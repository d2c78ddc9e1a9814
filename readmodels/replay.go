package readmodels

import (
	"context"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
)

// Moment is a point in a show's past: a version of its stream, or else a time. In a replay, the zero
// Moment is the stream's last version.
type Moment struct {
	Version int64
	Time    time.Time
}

func (m Moment) includes(r domain.Record) bool {
	if m.Version > 0 {
		return r.Version <= m.Version
	}
	return m.Time.IsZero() || !r.At.After(m.Time)
}

var errBeforeCreation = domain.Refuse(domain.Invalid, "the show had not been created by then")

func errAfterEnd(version int64) error {
	return domain.Refuse(domain.Invalid, "the show's stream ends at version %d", version)
}

// MapAt replays a show's stream and returns the map as it stood. At a version it
// is exactly what the events up to there say. At a time it is what fans saw then,
// with lapsed holds free. It folds as the live map does, and so defines what a
// Timeline must answer.
func MapAt(ctx context.Context, log domain.Reader, showID string, at Moment) (Snapshot, error) {
	m := NewSeatMap()
	if err := replay(ctx, log, showID, 0, at.includes, func(f domain.Fact) error { return m.Apply(f) }); err != nil {
		return Snapshot{}, err
	}
	s := m.Snapshot(at.Time, nil)
	switch {
	case s.Empty():
		return s, errBeforeCreation
	case s.Version < at.Version:
		return s, errAfterEnd(s.Version)
	}
	return s, nil
}

// ReplayHistory reads a seat's history from the log itself, so it never lags. It
// also returns the show as it now stands.
func ReplayHistory(ctx context.Context, log domain.Reader, showID, seatID string) (show.Listing, []HistoryEntry, error) {
	m := NewSeatMap()
	entries, err := replayDoor(ctx, log, showID) // first, so that the show has every ticket that it names
	if err != nil {
		return show.Listing{}, nil, err
	}
	var moves []HistoryEntry
	var tickets door.Tickets
	err = replay(ctx, log, showID, 0, nil, func(fact domain.Fact) error {
		if entries.Version() > 0 {
			if err := tickets.Apply(fact); err != nil {
				return err
			}
		}
		if mover, ok := fact.Event.(show.Mover); ok && slices.Contains(mover.Move().SeatIDs, seatID) {
			entry, err := NewHistoryEntry(fact.Record, mover.Move())
			if err != nil {
				return err
			}
			entry.SeatDetails = DetailsOf(fact.Event, seatID)
			moves = append(moves, entry)
		}
		return m.Apply(fact)
	})
	if err != nil {
		return show.Listing{}, nil, err
	}
	origin, err := m.planEntries(seatID)
	return m.Listing(), WithDoorSteps(resolveStatuses(append(origin, moves...)), StepsForSeat(entries, &tickets, seatID)), err
}
