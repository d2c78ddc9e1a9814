package broadcast

import (
	"bytes"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/domain/line"
	"onsale/domain/show"
)

// lineStep is how many fans are read from a line at a time, because each read holds the line's lock.
const lineStep = 1000

// audience has each group's fans, once each and in order of their ids.
type audience map[Group][]uuid.UUID

// compareIDs orders ids as PostgreSQL does.
func compareIDs(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }

// gather returns the fans who are in some groups now.
func (m *Messages) gather(ctx context.Context, showID string, wanted []Group) (audience, show.Listing, error) {
	recipients, err := m.Sales.Recipients(ctx, showID)
	if err != nil {
		return nil, show.Listing{}, err
	}
	a := audience{}
	for _, g := range wanted {
		var fans []uuid.UUID
		switch g {
		case Holders:
			fans = parseIDs(slices.Values(recipients.Holders))
		case Waitlist:
			fans = parseIDs(recipients.Waitlist)
		case Line:
			if fans, err = m.inLines(ctx, showID, recipients.Listing.Phases.Presales); err != nil {
				return nil, show.Listing{}, err
			}
		}
		slices.SortFunc(fans, compareIDs)
		a[g] = slices.Compact(fans)
	}
	return a, recipients.Listing, nil
}

func parseIDs(fanIDs iter.Seq[string]) (fans []uuid.UUID) {
	for id := range fanIDs {
		if fan, err := uuid.Parse(id); err == nil { // only a UUID can have an account
			fans = append(fans, fan)
		}
	}
	return fans
}

// inLines returns the fans whose place is not spent, in the general sale's line and in each presale's.
func (m *Messages) inLines(ctx context.Context, showID string, presales []show.Presale) (fans []uuid.UUID, err error) {
	phaseIDs := []string{showID}
	for _, p := range presales {
		phaseIDs = append(phaseIDs, show.PhaseID(showID, p.ID))
	}
	// The lines are measured first, so that the list is allocated once, and a rush of joins cannot keep the reading going.
	joined, room := make([]int, len(phaseIDs)), 0
	for i, phaseID := range phaseIDs {
		if err := m.Memory.ReadLine(ctx, phaseID, func(l *line.Line) { joined[i] = l.Summary(time.Time{}).Joined }); err != nil {
			return nil, err
		}
		room += joined[i] + lineStep
	}
	fans = make([]uuid.UUID, 0, room)
	for i, phaseID := range phaseIDs {
		for after, more := 0, true; more && after < joined[i]; {
			had := len(fans)
			if err := m.Memory.ReadLine(ctx, phaseID, func(l *line.Line) { fans, after = l.AppendWaiting(fans, after, lineStep) }); err != nil {
				return nil, err
			}
			more = len(fans) == had+lineStep
		}
	}
	return fans, nil
}

// narrowTo leaves each fan in only the first of some groups that has them, and returns how many fans those groups have.
func (a audience) narrowTo(chosen []Group) (total int) {
	for i, g := range chosen {
		for _, earlier := range chosen[:i] {
			a[g] = slices.DeleteFunc(a[g], func(fan uuid.UUID) bool {
				_, found := slices.BinarySearchFunc(a[earlier], fan, compareIDs)
				return found
			})
		}
		total += len(a[g])
	}
	return total
}
