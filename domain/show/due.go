package show

import (
	"time"

	"onsale/domain"
)

// Due returns the next thing that has happened by itself at now, such as an expiry. Each
// call does bounded work and changes no state. The caller records events until there are none.
func (s *Show) Due(now time.Time) []domain.Event {
	switch allocation, releaseAt := s.Phases.NextRelease(); {
	case len(s.deadlines) > 0 && !now.Before(s.deadlines[0].HeldUntil):
		return events(&HoldExpired{(*Order)(s.deadlines[0]).seats()})
	case s.Cancelled && s.woundUp < len(s.orderList):
		order := s.orderList[s.woundUp]
		return s.complete(order, order.windUp())
	case s.Cancelled && len(s.waitlist.parties) > 0:
		return events(s.waitlist.end())
	case !releaseAt.IsZero() && !now.Before(releaseAt):
		return s.release(allocation)
	case s.roomHasSoldOut() && !now.Before(s.Settings.OnsaleAt):
		return events(&RoomClosed{SoldOut: true})
	}
	return s.offer(now)
}

// NextDue is when Due next has something to say, seen from now, or zero if it may never.
func (s *Show) NextDue(now time.Time) time.Time {
	if s.Cancelled && (s.woundUp < len(s.orderList) || len(s.waitlist.parties) > 0) {
		return s.lastAt
	}
	_, next := s.Phases.NextRelease()
	if len(s.deadlines) > 0 {
		next = sooner(next, s.deadlines[0].HeldUntil)
	}
	onsale := latest(now, s.Settings.OnsaleAt)
	if first, _ := s.partyToOffer(onsale); first != nil || s.roomHasSoldOut() {
		next = sooner(next, onsale)
	}
	return next
}

// sooner returns t, unless next is set and comes before it.
func sooner(next, t time.Time) time.Time {
	if next.IsZero() || t.Before(next) {
		return t
	}
	return next
}

// checkNothingDue must be called by every command that looks at which seats are free. It makes
// sure that an expiry is recorded before the seat's next owner, and that a freed seat is offered
// to the waitlist before anyone else can hold it.
func (s *Show) checkNothingDue(now time.Time) error {
	if s.Due(now) != nil {
		return domain.ErrAfterDue
	}
	return nil
}
