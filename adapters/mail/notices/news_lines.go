package notices

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"onsale/adapters/messaging"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Mail to a line of millions is queued one page at a time, each after the previous page is sent. A
// page is read in steps, because each read holds the line's lock.
const linePage, lineStep = 20_000, 1000

// queueLine queues a page of one phase's line and then, unless that was the last page of the last
// line, the job that queues the next. A fan who is in several lines is told with the first.
func (n *Notices) queueLine(ctx context.Context, cancelled domain.Record, page news) error {
	_, told, err := n.fansToldBeforeLine(ctx, cancelled)
	if err != nil {
		return err
	}
	showID := showOf(cancelled)
	earlier, later, err := n.otherPhases(ctx, showID, page.Presale)
	if err != nil {
		return err
	}
	var parts []messaging.Part
	ended := false
	for step := 0; step < linePage/lineStep && !ended; step++ {
		var fans []uuid.UUID
		err := n.Memory.ReadLine(ctx, show.PhaseID(showID, page.Presale), func(l *line.Line) { fans, page.AfterNumber = l.AppendWaiting(nil, page.AfterNumber, lineStep) })
		ended = len(fans) < lineStep
		for i := 0; i < len(earlier) && len(fans) > 0 && err == nil; i++ {
			err = n.Memory.ReadLine(ctx, show.PhaseID(showID, earlier[i]), func(l *line.Line) { fans = slices.DeleteFunc(fans, l.IsWaiting) })
		}
		if err != nil {
			return err
		}
		for _, fan := range fans {
			if !told[fan.String()] {
				parts = append(parts, news{FanID: fan.String()}.part(cancelled))
			}
		}
	}
	switch {
	case !ended:
		parts = append(parts, page.part(cancelled))
	case len(later) > 0:
		parts = append(parts, news{Presale: later[0]}.part(cancelled))
	}
	return n.Queue.Add(ctx, lineMail, cancelled, parts)
}

// otherPhases returns the presales' ids that sort before and after one. The general sale is "", and so the first.
func (n *Notices) otherPhases(ctx context.Context, showID, presaleID string) (earlier, later []string, err error) {
	m, err := n.Memory.SeatMap(ctx, showID)
	if err != nil {
		return nil, nil, err
	}
	ids := []string{""}
	for _, p := range m.Listing().Phases.Presales {
		ids = append(ids, p.ID)
	}
	slices.Sort(ids)
	at, found := slices.BinarySearch(ids, presaleID)
	if found {
		return ids[:at], ids[at+1:], nil
	}
	return ids[:at], ids[at:], nil
}
