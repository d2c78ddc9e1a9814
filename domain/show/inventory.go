package show

import (
	"onsale/domain"
	"onsale/domain/seating"
)

// inventory is the part of a show's state that is about seats and not who has them.
type inventory struct {
	seats           Seats
	stock           Stock
	freeWheelchairs int
}

func (s *Show) status(i int) Status { return s.seats.statuses[i] }

func (s *Show) applyToSeats(e domain.Event) error {
	switch e := e.(type) {
	case *Created:
		s.seats = NewSeats(s.Plan)
		s.recount()
	case *AccessibleSeatsReleased:
		s.recount()
	case *Corrected:
		if s.cache.finder != nil && s.cache.finder.Stage() != s.Stage() {
			s.cache.finder = nil
		}
	case Mover:
		move := e.Move()
		return s.Locate(move.SeatIDs, func(i int) { s.moveSeat(i, move) })
	}
	return nil
}

func (s *Show) recount() {
	s.stock, s.freeWheelchairs, s.cache.finder = Stock{}, 0, nil
	for i := range s.Plan.Seats {
		s.count(i, 1)
	}
}

func (s *Show) count(i, n int) {
	if s.OnGeneralSale(i) {
		s.stock.Count(s.status(i), n)
	}
	if s.status(i) == Available && s.Plan.Seats[i].Access == seating.Wheelchair {
		s.freeWheelchairs += n
	}
}

func (s *Show) moveSeat(i int, move Move) {
	s.count(i, -1)
	s.seats.Move(i, move)
	s.count(i, 1)
	if s.cache.finder != nil {
		s.cache.finder.Set(i, s.isOpen(i))
	}
}

// isOpen reports whether the search may pick the seat at i for a fan with no access needs.
func (s *Show) isOpen(i int) bool { return s.status(i) == Available && s.OnGeneralSale(i) }
