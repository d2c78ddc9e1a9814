package show

import (
	"time"

	"onsale/domain"
)

// Stock counts the seats on general sale.
type Stock struct {
	Free, Held, Sold int // Held counts paying seats too
}

// Count adds n seats of a status.
func (s *Stock) Count(status Status, n int) {
	switch status {
	case Available:
		s.Free += n
	case Held, Paying:
		s.Held += n
	case Sold:
		s.Sold += n
	}
}

// SoldOut reports that no seat is free, and none is held that could come back.
func (s Stock) SoldOut() bool { return s.Free == 0 && s.Held == 0 }

// NeedsPass reports whether fans must come through the waiting room.
func (l *Listing) NeedsPass() bool { return l.Settings.Room != nil && !l.RoomClosed }

// Rate is how many fans are called each second, if the processor can start no more checkouts
// than this. Zero sets no such bound.
func (r *Room) Rate(checkoutsPerSecond float64) float64 {
	if checkoutsPerSecond > 0 {
		return min(r.RatePerSecond, checkoutsPerSecond)
	}
	return r.RatePerSecond
}

// roomHasSoldOut reports whether the room must close. It does so at the on-sale at the earliest,
// so no presale closes it. A show whose seats are all blocked or comps, with no ticket bought by a
// fan, has not sold out.
func (s *Show) roomHasSoldOut() bool {
	return s.NeedsPass() && !s.Cancelled && s.anyBought && s.stock(generalScope).SoldOut() && s.stock(^scope(0)).Sold > 0
}

// reopenRoom must be added to every decision by which the operator puts seats on sale. The room
// then reopens in the same append, so nobody can hold those seats without a pass.
func (s *Show) reopenRoom() []domain.Event {
	if !s.RoomSoldOut || s.Cancelled {
		return nil
	}
	return events(&RoomReopened{})
}

// ErrNoPass refuses a fan who has not come through the waiting room.
var ErrNoPass = domain.Refuse(PassRequired, "this show has a waiting room; join its line, and send the pass as X-Pass")

// CloseRoom ends the waiting room for good: from then on nobody needs a pass.
type CloseRoom struct{}

// Decide has nothing to do if the operator has closed the room already.
func (CloseRoom) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	switch {
	case s.Empty():
		return nil, ErrNoShow
	case s.Settings.Room == nil:
		return nil, ErrNoRoom
	case s.RoomClosed && !s.RoomSoldOut:
		return nil, nil
	}
	return events(&RoomClosed{}), nil
}

// Answer returns the show.
func (CloseRoom) Answer(s *Show) Listing { return s.Listing }

// ErrNoRoom refuses to act on the waiting room of a show that has none.
var ErrNoRoom = domain.Refuse(NoRoom, "this show has no waiting room; give it one by setting room")

// ReadStock is the command that tells the waiting room what is left.
type ReadStock struct {
	Presale string // empty for the general sale
	FanIDs  []string
}

// Supply is a show as one phase sees it, what it has left, and which of some fans have an unpaid order.
type Supply struct {
	Listing
	Stock
	Holding []int // indexes into the FanIDs that were asked about
}

// Decide refuses a show or a presale that does not exist.
func (c ReadStock) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	_, err := s.In(c.Presale)
	return nil, err
}

// Answer returns the supply.
func (c ReadStock) Answer(s *Show) Supply {
	phase, _ := s.In(c.Presale) // Decide has checked it
	supply := Supply{Listing: phase, Stock: s.stock(s.seats.scopeOf(phase.OnOffer()...))}
	for i, id := range c.FanIDs {
		if s.fan(id).unpaid != nil {
			supply.Holding = append(supply.Holding, i)
		}
	}
	return supply
}
