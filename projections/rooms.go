package projections

import (
	"context"
	"time"

	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Phase returns a show as the phase with this show.PhaseID sees it.
func (l *Live) Phase(ctx context.Context, phaseID string) (show.Listing, error) {
	listing, err := l.Listing(ctx, show.Of(phaseID))
	if err != nil {
		return listing, err
	}
	return listing.In(show.PresaleOf(phaseID))
}

// Stock counts what a phase has on sale at now.
func (l *Live) Stock(ctx context.Context, phaseID string, now time.Time) (show.Stock, error) {
	m, err := l.SeatMap(ctx, show.Of(phaseID))
	if err != nil {
		return show.Stock{}, err
	}
	snapshot, err := m.Snapshot(now, nil).In(show.PresaleOf(phaseID))
	if err != nil {
		return show.Stock{}, err
	}
	stock, _ := snapshot.Stock()
	return stock, nil
}

// ReadLine calls read with the line of a phase that exists. read must change nothing.
func (l *Live) ReadLine(ctx context.Context, phaseID string, read func(*line.Line)) error {
	view, err := l.lines.get(ctx, phaseID)
	if err == nil {
		view.Read(read)
	}
	return err
}

// OtherBusyRooms returns the rates of a show's other rooms that are open, and have fans inside or
// could call some. It loads nothing: a line that another node serves is known by its summary.
func (l *Live) OtherBusyRooms(phaseID string, now time.Time) (rates []float64) {
	listed := l.shows.get(show.Of(phaseID))
	if listed == nil || len(listed.Phases.Presales) == 0 {
		return nil
	}
	for _, phase := range listed.PhasesWithRooms() {
		id := show.PhaseID(listed.ID, phase.PresaleID())
		if id == phaseID || !phase.NeedsPass() || now.Before(phase.Settings.OnsaleAt) || phase.CheckNotClosed(now) != nil {
			continue
		}
		queue, known := l.knownLine(id, now)
		waiting := queue.Joined > queue.CalledUpTo || queue.Latecomers > 0
		if !known || len(queue.Pauses) == 0 && (queue.Inside > 0 || waiting) && !l.knownSoldOut(id) {
			rates = append(rates, phase.Settings.Room.RatePerSecond)
		}
	}
	return rates
}

func (l *Live) knownLine(phaseID string, now time.Time) (line.Summary, bool) {
	if h := l.lines.ready(phaseID); h != nil {
		return lineAt(h.view, now), true
	}
	if stored := l.lineSummaries.known(phaseID).latest; stored != nil {
		return stored.value, true
	}
	return line.Summary{}, false
}

func (l *Live) knownSoldOut(phaseID string) bool {
	stored := l.showSummaries.known(show.Of(phaseID)).latest
	if stored == nil {
		return false
	}
	stock, counted := stored.value.in(show.PresaleOf(phaseID))
	return counted && stock.Total.SoldOut()
}

// LoadedRooms returns, by show.PhaseID, the status of each open waiting room that this node
// serves. It loads nothing, and does not count as a use that keeps a view there.
func (l *Live) LoadedRooms(now time.Time) map[string]readmodels.Status {
	rooms := map[string]readmodels.Status{}
	var snapshot readmodels.Snapshot
	for phaseID, queue := range l.lines.loaded() {
		seats := l.maps.ready(show.Of(phaseID))
		if seats == nil || !queue.everAsked() {
			continue
		}
		if snapshot = seats.view.Snapshot(now, snapshot.Seats); snapshot.Empty() {
			continue
		}
		if stock, err := snapshot.AvailabilityIn(show.PresaleOf(phaseID)); err == nil && stock.NeedsPass() {
			rooms[phaseID] = readmodels.StatusOf(stock, lineAt(queue.view, now), now)
		}
	}
	return rooms
}
