package show

import (
	"cmp"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// JoinWaitlist puts a fan's party on the waitlist. Joining again keeps its place.
type JoinWaitlist struct {
	FanID   string
	OrderID string // for the offer, if one is ever made
	Party
}

// Waiting is how a fan stands with the waitlist.
type Waiting struct {
	Party
	Position int    // from 1; zero once an offer has been made
	Offer    *Order // while it is unpaid
}

// Decide adds the party. While the waiting room is open, it refuses a party that the free seats fit.
func (c JoinWaitlist) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	c.Categories = slices.Compact(slices.Sorted(slices.Values(c.Categories)))
	for _, category := range c.Categories {
		if err := s.Plan.CheckCategory(category); err != nil {
			return nil, err
		}
	}
	if err := domain.CheckRange("quantity", c.Quantity, 1, MaxSeatsPerOrder); err != nil {
		return nil, err
	}
	if c.Wheelchair && c.Quantity > 1+MaxCompanions {
		return nil, domain.Refuse(domain.Invalid, "the waitlist offers one wheelchair place and at most %d companion seats", MaxCompanions)
	}
	c.AllowSplit = c.AllowSplit && !c.Wheelchair
	w, wanted := &s.waitlist, s.criteriaOf(c.Party)
	kind, known := w.kinds[wanted], w.byFan[c.FanID]
	if known != nil && known.kind == kind || known == nil && s.offerTo(c.FanID) != nil {
		return nil, nil
	}
	if err := cmp.Or(s.CheckWaitlistOpen(now), s.mayWait(c.FanID, c.Quantity, now), s.checkNothingDue(now)); err != nil {
		return nil, err
	}
	switch {
	case s.NeedsPass() && s.maySeat(wanted) && s.seatsFor(wanted) != nil:
		return nil, ErrCanBeSeated
	case known == nil && len(w.parties) >= MaxParties:
		return nil, domain.Refuse(WaitlistFull, "the waitlist has %d parties, which is the limit", MaxParties)
	case kind == nil && len(w.kinds) >= maxKinds && len(c.Categories) > 1:
		return nil, domain.Refuse(WaitlistFull, "the waitlist cannot take another mix of categories; name one, or none")
	}
	return events(&WaitlistJoined{FanID: c.FanID, OrderID: c.OrderID, Party: c.Party}), nil
}

// ErrCanBeSeated stops fans from using the waitlist to skip the line.
var ErrCanBeSeated = domain.Refuse(WaitlistNotOpen, "while there is a waiting room, the waitlist takes only a party that the seats which are left cannot take")

func (s *Show) mayWait(fanID string, quantity int, now time.Time) error {
	f := s.fan(fanID)
	if f.unpaidOffers(now) >= UnpaidOffersPerDay {
		return domain.Refuse(OfferLimit, "you have let %d offers for this show go in a day; you can still buy free seats, or join again tomorrow", UnpaidOffersPerDay)
	}
	if _, orders := f.allowance(0, now); orders <= 0 {
		return errHoldingLimit
	}
	return s.checkLimits(f, quantity)
}

// Answer returns the party's place.
func (c JoinWaitlist) Answer(s *Show) Waiting { return ReadWaiting{c.FanID}.Answer(s) }

// CheckWaitlistOpen refuses before the on-sale, and after sales close.
func (l *Listing) CheckWaitlistOpen(now time.Time) error {
	if err := l.CheckNotClosed(now); err != nil {
		return err
	}
	if now.Before(l.Settings.OnsaleAt) {
		return domain.Refuse(WaitlistNotOpen, "the waitlist opens once sales have begun")
	}
	return nil
}

// ReadWaiting is the command that returns a fan's place or offer.
type ReadWaiting struct {
	FanID string
}

// ErrNotWaiting refuses a fan who has neither a place on the waitlist nor an offer.
var ErrNotWaiting = domain.Refuse(domain.NotFound, "you are not on this show's waitlist")

// Decide refuses a fan who has neither a place nor an offer.
func (c ReadWaiting) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.waitlist.byFan[c.FanID] == nil && s.offerTo(c.FanID) == nil {
		return nil, ErrNotWaiting
	}
	return nil, nil
}

// Answer returns the place or the offer.
func (c ReadWaiting) Answer(s *Show) Waiting {
	if p := s.waitlist.byFan[c.FanID]; p != nil {
		return Waiting{Party: p.kind.Party, Position: p.indexIn(s.waitlist.parties) + 1}
	}
	offer := s.offerTo(c.FanID).snapshot()
	return Waiting{Party: Party{Quantity: len(offer.Items), Wheelchair: s.Plan.CountAccess(s.seatsOf(offer.Items), seating.Wheelchair) > 0}, Offer: &offer}
}

func (s *Show) offerTo(fanID string) *Order {
	if o := s.fan(fanID).unpaid; o != nil && o.Origin == Offered {
		return o
	}
	return nil
}

// LeaveWaitlist takes a fan's party off the waitlist.
type LeaveWaitlist struct {
	FanID string
}

// Decide has nothing to do for a fan who is not on it.
func (c LeaveWaitlist) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.waitlist.byFan[c.FanID] == nil {
		return nil, nil
	}
	return events(&WaitlistLeft{FanID: c.FanID}), nil
}

// Answer is empty.
func (LeaveWaitlist) Answer(*Show) struct{} { return struct{}{} }
