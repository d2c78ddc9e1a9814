package show

import (
	"time"

	"onsale/domain"
)

// Due returns the next thing that has happened by itself at now, such as an expiry. Each
// call does bounded work and changes no state. The caller records events until there are none.
func (s *Show) Due(now time.Time) []domain.Event {
	switch {
	case len(s.deadlines) > 0 && !now.Before(s.deadlines[0].HeldUntil):
		return events(&HoldExpired{(*Order)(s.deadlines[0]).seats()})
	case s.Cancelled && s.woundUp < len(s.orderList):
		return s.orderList[s.woundUp].windUp()
	case s.Cancelled && len(s.waitlist.parties) > 0:
		return events(s.waitlist.end())
	case s.roomClosesItself():
		return events(&RoomClosed{SoldOut: true})
	}
	return s.offer(now)
}

// NextDue returns when Due will next return events if nothing else happens after now, or zero for never.
func (s *Show) NextDue(now time.Time) (next time.Time) {
	if s.Cancelled && (s.woundUp < len(s.orderList) || len(s.waitlist.parties) > 0) || s.roomClosesItself() {
		return s.lastAt
	}
	if len(s.deadlines) > 0 {
		next = s.deadlines[0].HeldUntil
	}
	onsale := latest(now, s.Settings.OnsaleAt)
	if first, _ := s.partyToOffer(onsale); first != nil && (next.IsZero() || onsale.Before(next)) {
		next = onsale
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
