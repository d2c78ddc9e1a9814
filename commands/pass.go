package commands

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Claim gives the fan with this number a pass and returns its deadline, or refuses. The deadline
// is zero if the phase needs no pass. Only two requests reach the store: the one that gets the
// pass, and a latecomer's first.
func (rs *Rooms) Claim(ctx context.Context, meta domain.Meta, phaseID string, fan uuid.UUID, number int) (until time.Time, err error) {
	listing, err := rs.Memory.Phase(ctx, phaseID)
	if err != nil || !listing.NeedsPass() {
		return until, err
	}
	if err := listing.CheckNotClosed(rs.Now()); err != nil {
		return until, err
	}
	if number == 0 {
		return until, line.ErrNoPlace
	}
	r := rs.keepActive(phaseID)
	c := line.Claim{FanID: fan, Number: number, PassFor: time.Duration(listing.Settings.Room.PassSeconds) * time.Second}
	var events []domain.Event
	var refusal error
	err = rs.Memory.ReadLine(ctx, phaseID, func(l *line.Line) {
		events, refusal = c.Decide(l, rs.Now())
		until = l.PassUntil(fan, rs.Now())
	})
	if err != nil || len(events) == 0 {
		return until, cmp.Or(err, refusal)
	}
	if until, err = writer.Do(ctx, rs.Lines, phaseID, meta, c); err != nil || !until.IsZero() {
		return until, err
	}
	// The fan has just become a latecomer, and a slot may be free already.
	if err := r.advance(ctx); err != nil {
		return until, err
	}
	if until, err = writer.Do(ctx, rs.Lines, phaseID, meta, c); err == nil && until.IsZero() {
		err = line.ErrLatecomer
	}
	return until, err
}

// Standing returns how a fan stands in line, from memory. Its stage is empty if they never joined.
func (rs *Rooms) Standing(ctx context.Context, phaseID string, fan uuid.UUID) (s line.Standing, err error) {
	listing, err := rs.Memory.Phase(ctx, phaseID)
	if err != nil || listing.Settings.Room == nil {
		return s, err
	}
	err = rs.Memory.ReadLine(ctx, phaseID, func(l *line.Line) { s, _ = l.StandingOf(fan, rs.Now()) })
	return s, err
}

// GiveUp ends a fan's call or pass. For a fan with neither, it makes no query.
func (rs *Rooms) GiveUp(ctx context.Context, meta domain.Meta, phaseID string, fan uuid.UUID) error {
	s, err := rs.Standing(ctx, phaseID, fan)
	if err != nil || s.Until.IsZero() {
		return err
	}
	rs.keepActive(phaseID)
	_, err = writer.Do(ctx, rs.Lines, phaseID, meta, line.GiveUp{FanID: fan})
	return err
}

// FreeSlot is the reaction to a TicketsIssued record: its fan has finished, so
// the next may come in, in the line of the order's own phase.
func (rs *Rooms) FreeSlot(ctx context.Context, record domain.Record) error {
	fact, err := show.Codec.Decode(record)
	issued, ok := fact.Event.(*show.TicketsIssued)
	if !ok {
		return err
	}
	phaseID := show.PhaseID(show.Of(issued.OrderID), issued.Presale)
	listing, err := rs.Memory.Phase(ctx, phaseID)
	if errors.Is(err, show.ErrNoPresale) { // it has been removed, and its line with it
		return nil
	}
	fan, notAFan := uuid.Parse(issued.FanID)
	if err != nil || !listing.NeedsPass() && !listing.RoomSoldOut || notAFan != nil { // a room that has sold out may reopen
		return err
	}
	_, err = writer.DoReserved(ctx, rs.Lines, phaseID, bySystem, line.Leave{FanID: fan, OrderID: issued.OrderID, PaidAt: record.At})
	return err
}
