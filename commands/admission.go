package commands

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/commands/wait"
	"onsale/commands/writer"
	"onsale/domain/line"
	"onsale/domain/show"
)

const (
	admissionInterval = 100 * time.Millisecond
	pauseAfterFault   = time.Second
	seedTimeout       = 10 * time.Second
	idleAfter         = 2 * time.Minute // with no request about the line
)

// runAdmission calls fans until requests about the line stop, or its presale is over. It runs on every node that has fans.
// The line's writer holds all nodes to one capacity and one rate.
func (r *room) runAdmission(ctx context.Context) {
	for lastSeen := time.Now(); time.Since(lastSeen) < idleAfter; {
		pause := admissionInterval
		switch err := r.advance(ctx); {
		case errors.Is(err, show.ErrNoPresale), errors.Is(err, errPresaleOver):
			return
		case err != nil && ctx.Err() == nil:
			slog.ErrorContext(ctx, "admission has stopped", "show", show.Of(r.phaseID), "presale", show.PresaleOf(r.phaseID), "error", err)
			pause = pauseAfterFault
		}
		if wait.For(ctx, pause) != nil {
			return
		}
		if r.requested.Swap(false) {
			lastSeen = time.Now()
		}
	}
}

// advance opens the line, shuffles it and calls fans, each when this node's memory says it is due.
func (r *room) advance(ctx context.Context) error {
	listing, err := r.Memory.Phase(ctx, r.phaseID)
	now := r.Now()
	if err != nil || listing.Settings.Room == nil {
		return err
	}
	if err := r.followSale(ctx, &listing, now); err != nil || !listing.NeedsPass() || now.Before(listing.Settings.Room.OpensAt) {
		return err
	}
	if listing.Presale != nil && listing.CheckNotClosed(now) != nil {
		return errPresaleOver
	}
	if err := r.endStalePause(ctx, &listing, now); err != nil {
		return err
	}
	stock, err := r.Memory.Stock(ctx, r.phaseID, now)
	if err != nil {
		return err
	}
	might := r.admitCommand(&listing, stock, now)
	var ready, mightCall bool
	var inside []uuid.UUID
	var beacon line.Beacon
	err = r.Memory.ReadLine(ctx, r.phaseID, func(l *line.Line) {
		ready, beacon = l.Ready(listing.Settings.OnsaleAt, now), l.Beacon()
		if mightCall = might.MightCall(l, now); mightCall && stock.Free < listing.Settings.Room.Capacity {
			inside = l.PassHolders() // needed only when free seats are fewer than slots
		}
	})
	if beacon.Awaited() {
		return r.draw(ctx, beacon)
	}
	if err == nil && !ready {
		_, err = r.prepare(ctx)
	}
	if err != nil || ready && !mightCall {
		return err
	}
	return r.admit(ctx, inside)
}

// followSale pauses the deadlines of calls and passes while fans cannot buy, and resumes them
// afterwards. It reads the show through its writer first. Otherwise nodes that learn of a change
// at different times would undo each other's work.
func (r *room) followSale(ctx context.Context, listing *show.Listing, now time.Time) error {
	var changes bool
	err := r.Memory.ReadLine(ctx, r.phaseID, func(l *line.Line) { changes = line.PauseDeadlines{Paused: listing.SalesPaused(now)}.Changes(l) })
	if err != nil || !changes {
		return err
	}
	fresh, err := r.freshListing(ctx)
	if err == nil {
		_, err = writer.DoReserved(ctx, r.Lines, r.phaseID, bySystem, line.PauseDeadlines{Paused: fresh.SalesPaused(r.Now())})
	}
	return err
}

// endStalePause resumes the line of a presale that had been removed, or had no room, when an outage
// of the processor ended. Outages could not find it then.
func (r *room) endStalePause(ctx context.Context, listing *show.Listing, now time.Time) error {
	if listing.Presale == nil || listing.PaymentsDown {
		return nil
	}
	var paused bool
	err := r.Memory.ReadLine(ctx, r.phaseID, func(l *line.Line) { paused = slices.Contains(l.Summary(now).Pauses, line.ByProcessor) })
	if err != nil || !paused {
		return err
	}
	fresh, err := r.freshListing(ctx)
	if err == nil && !fresh.PaymentsDown {
		_, err = writer.DoReserved(ctx, r.Lines, r.phaseID, bySystem, line.Pause{Cause: line.ByProcessor})
	}
	return err
}

// freshListing returns the room's phase as the log has it now.
func (r *room) freshListing(ctx context.Context) (show.Listing, error) {
	listing, err := writer.DoReserved(ctx, r.Shows, show.Of(r.phaseID), bySystem, show.ReadListing{})
	if err != nil {
		return listing, err
	}
	return listing.In(show.PresaleOf(r.phaseID))
}

// prepare reads the on-sale time through the show's writer. A stale copy that missed a
// postponement would reveal the seed too early.
func (r *room) prepare(ctx context.Context) (onsaleAt time.Time, err error) {
	seed, err := r.seed(ctx)
	if err != nil {
		return onsaleAt, err
	}
	listing, err := r.freshListing(ctx)
	if err != nil {
		return onsaleAt, err
	}
	_, err = writer.DoReserved(ctx, r.Lines, r.phaseID, bySystem, line.Prepare{Seed: seed, OnsaleAt: listing.Settings.OnsaleAt, Beacon: listing.UsesBeacon()})
	return listing.Settings.OnsaleAt, err
}

func (r *room) seed(ctx context.Context) (line.Seed, error) {
	ctx, cancel := context.WithTimeout(ctx, seedTimeout) // every join on this node waits for the seed
	defer cancel()
	return r.Seeds.Seed(ctx, r.phaseID)
}

func (r *room) admit(ctx context.Context, inside []uuid.UUID) error {
	readAt := r.Now()
	supply, head, err := writer.DoReservedWithHead(ctx, r.Shows, show.Of(r.phaseID), bySystem, show.ReadStock{Presale: show.PresaleOf(r.phaseID), FanIDs: uuid.UUIDs(inside).Strings()})
	if err != nil || !supply.NeedsPass() {
		return err
	}
	c := r.admitCommand(&supply.Listing, supply.Stock, r.Now())
	c.ShowVersion, c.ReadAt = head.Version, readAt
	for _, i := range supply.Holding {
		c.Holding = append(c.Holding, inside[i])
	}
	_, err = writer.DoReserved(ctx, r.Lines, r.phaseID, bySystem, c)
	return err
}

func (r *room) admitCommand(l *show.Listing, stock show.Stock, now time.Time) line.Admit {
	room := l.Settings.Room
	c := line.Admit{
		OnsaleAt: l.Settings.OnsaleAt, Capacity: room.Capacity, RatePerSecond: room.Rate(r.MostCalls(r.phaseID, now)),
		ClaimFor: time.Duration(room.ClaimSeconds) * time.Second,
	}
	if !l.Suspended && l.CheckNotClosed(now) == nil {
		c.FreeSeats = stock.Free
	}
	return c
}
