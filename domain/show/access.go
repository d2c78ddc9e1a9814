package show

import (
	"math"
	"time"

	"onsale/domain"
)

// MaxCompanions is how many companion seats go with one wheelchair place.
const MaxCompanions = 3

// checkAccess keeps accessible seats for those who state the need, until the
// operator releases them. The statement itself is never stored.
func (s *Show) checkAccess(seats []int, stated bool) error {
	places, companions := 0, 0
	for _, i := range seats {
		switch seat := &s.Plan.Seats[i]; {
		case s.OnGeneralSale(i):
		case !stated:
			return domain.Refuse(AccessibleOnly, "seat %s is kept for wheelchair users and their companions; if that is you, send wheelchair: true", seat.ID)
		case seat.Access == Wheelchair:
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

func (s *Show) countAccess(seats []int, access Access) (n int) {
	for _, i := range seats {
		if s.Plan.Seats[i].Access == access {
			n++
		}
	}
	return n
}

// bestAccessible returns the wheelchair place nearest the stage that has enough
// companion seats beside it, with those seats, or nil.
func (s *Show) bestAccessible(q search, isFree func(i int) bool) (best []int) {
	stage, nearest := s.Stage(), math.Inf(1)
	usable := func(i int) bool { return isFree(i) && q.categories.has(int(s.Plan.categoryOf[i])) }
	for _, place := range s.Plan.wheelchairs {
		if place < q.span.First || place >= q.span.End || !usable(place) {
			continue
		}
		distance := squaredDistance(s.Plan.Seats[place].point(), stage)
		if distance >= nearest {
			continue
		}
		seats := []int{place}
		for _, side := range [...]int{1, -1} {
			for i := place + side; len(seats) < q.size && s.Plan.NextTo(min(i, i-side)) && s.Plan.Seats[i].Access == Companion && usable(i); i += side {
				seats = append(seats, i)
			}
		}
		if len(seats) == q.size {
			best, nearest = seats, distance
		}
	}
	return best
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
