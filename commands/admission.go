package commands

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

const (
	admissionInterval = 100 * time.Millisecond
	desertedAfter     = 2 * time.Minute // with no request about the line
)

// runAdmission moves the line until nobody attends it. Every node that has fans
// does; the line's writer keeps them within one capacity and one rate.
func (r *room) runAdmission(ctx context.Context) {
	for lastSeen := time.Now(); time.Since(lastSeen) < desertedAfter; {
		wait := admissionInterval
		if err := r.advance(ctx); err != nil && ctx.Err() == nil {
			slog.ErrorContext(ctx, "admission has stopped", "show", r.showID, "error", err)
			wait = faultPause
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		if r.attended.Swap(false) {
			lastSeen = time.Now()
		}
	}
}

// advance opens, shuffles and admits, if this node's memory says that it is time.
func (r *room) advance(ctx context.Context) error {
	listing, err := r.Memory.Listing(ctx, r.showID)
	now := r.Now()
	if err != nil || !listing.NeedsPass() || now.Before(listing.Settings.Room.OpensAt) {
		return err
	}
	stock, err := r.Memory.Stock(ctx, r.showID, now)
	if err != nil {
		return err
	}
	var ready, worthwhile bool
	var inside []uuid.UUID
	err = r.Memory.ReadLine(ctx, r.showID, func(l *line.Line) {
		ready = l.Ready(listing.Settings.OnsaleAt, now)
		if worthwhile = admission(&listing, stock, now).Worthwhile(l, now); worthwhile && stock.Free < listing.Settings.Room.Capacity {
			inside = l.PassHolders() // with more seats than slots it does not matter who is looking
		}
	})
	if err == nil && !ready {
		_, err = r.prepare(ctx)
	}
	if err != nil || ready && !worthwhile {
		return err
	}
	return r.admit(ctx, inside)
}

// prepare asks the show itself when its on-sale is: a copy that missed a
// postponement would reveal the seed too early.
func (r *room) prepare(ctx context.Context) (onsaleAt time.Time, err error) {
	brief, cancel := context.WithTimeout(ctx, turnTimeout) // every join on this node waits behind it
	defer cancel()
	seed, err := r.Seeds.Seed(brief, r.showID)
	if err != nil {
		return onsaleAt, err
	}
	listing, err := doReserved(ctx, r.Shows, r.showID, bySystem, show.ReadListing{})
	if err != nil {
		return onsaleAt, err
	}
	_, err = doReserved(ctx, r.Lines, r.showID, bySystem, line.Prepare{Seed: seed, OnsaleAt: listing.Settings.OnsaleAt})
	return listing.Settings.OnsaleAt, err
}

func (r *room) admit(ctx context.Context, inside []uuid.UUID) error {
	supply, err := doReserved(ctx, r.Shows, r.showID, bySystem, show.ReadStock{FanIDs: uuid.UUIDs(inside).Strings()})
	if err != nil || !supply.NeedsPass() {
		return err
	}
	c := admission(&supply.Listing, supply.Stock, r.Now())
	for _, i := range supply.Holding {
		c.Holding = append(c.Holding, inside[i])
	}
	_, err = doReserved(ctx, r.Lines, r.showID, bySystem, c)
	return err
}

func admission(l *show.Listing, stock show.Stock, now time.Time) line.Admit {
	room := l.Settings.Room
	c := line.Admit{
		OnsaleAt: l.Settings.OnsaleAt, Capacity: room.Capacity, RatePerSecond: room.RatePerSecond,
		ClaimFor: time.Duration(room.ClaimSeconds) * time.Second,
	}
	if !l.Suspended && l.CheckNotClosed(now) == nil {
		c.FreeSeats = stock.Free
	}
	return c
}

// Claim returns when the pass of the fan with this number lapses, or refuses it.
// Where no pass is needed it returns zero.
// Only the request that gets a pass, and a latecomer's first, reach the store.
func (rs *Rooms) Claim(ctx context.Context, meta domain.Meta, showID string, fan uuid.UUID, number int) (until time.Time, err error) {
	listing, err := rs.Memory.Listing(ctx, showID)
	if err != nil || !listing.NeedsPass() {
		return until, err
	}
	if number == 0 {
		return until, line.ErrNoPlace
	}
	r := rs.attend(showID)
	c := line.Claim{FanID: fan, Number: number, PassFor: time.Duration(listing.Settings.Room.PassSeconds) * time.Second}
	var events []domain.Event
	var refusal error
	err = rs.Memory.ReadLine(ctx, showID, func(l *line.Line) {
		events, refusal = c.Decide(l, rs.Now())
		until = c.Answer(l)
	})
	if err != nil || len(events) == 0 {
		return until, cmp.Or(err, refusal)
	}
	if until, err = Do(ctx, rs.Lines, showID, meta, c); err != nil || !until.IsZero() {
		return until, err
	}
	// A latecomer has just been queued, and a slot may be free already.
	if err := r.advance(ctx); err != nil {
		return until, err
	}
	if until, err = Do(ctx, rs.Lines, showID, meta, c); err == nil && until.IsZero() {
		err = line.ErrLatecomer
	}
	return until, err
}

// FreeSlot is the reaction to a TicketsIssued record: its fan has finished, so
// the next may come in.
func (rs *Rooms) FreeSlot(ctx context.Context, record domain.Record) error {
	fact, err := show.Codec.Decode(record)
	issued, ok := fact.Event.(*show.TicketsIssued)
	if !ok {
		return err
	}
	showID := show.Of(issued.OrderID)
	listing, err := rs.Memory.Listing(ctx, showID)
	fan, notAFan := uuid.Parse(issued.FanID)
	if err != nil || !listing.NeedsPass() || notAFan != nil {
		return err
	}
	_, err = doReserved(ctx, rs.Lines, showID, bySystem, line.Leave{FanID: fan, OrderID: issued.OrderID, PaidAt: record.At})
	return err
}
