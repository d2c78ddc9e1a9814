package show

import (
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// MaxCompanions is how many companion seats go with one wheelchair place.
const MaxCompanions = 3

// checkAccess reserves accessible seats for fans who state that they need them, until the
// operator releases the seats. The fan's statement is never stored.
func (s *Show) checkAccess(seats []int, stated bool) error {
	places, companions := 0, 0
	for _, i := range seats {
		switch seat := &s.Plan.Seats[i]; {
		case s.OnGeneralSale(i):
		case !stated:
			return domain.Refuse(AccessibleOnly, "seat %s is kept for wheelchair users and their companions; if that is you, send wheelchair: true", seat.ID)
		case seat.Access == seating.Wheelchair:
			places++
		default:
			companions++
		}
	}
	if companions > MaxCompanions*places {
		return domain.Refuse(AccessibleOnly, "companion seats are sold with a wheelchair place, at most %d with each", MaxCompanions)
	}
	return nil
}

// ReleaseAccessible puts the accessible seats on general sale, for good.
type ReleaseAccessible struct{}

// Decide has nothing to do a second time.
func (ReleaseAccessible) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() || s.AccessReleased {
		return ReadListing{}.Decide(s, now)
	}
	return append(events(&AccessibleSeatsReleased{}), s.reopenRoom()...), nil
}

// Answer returns the show.
func (ReleaseAccessible) Answer(s *Show) Listing { return s.Listing }
