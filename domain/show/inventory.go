package show

import (
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
)

// inventory is the part of a show's state that is about seats and not who has them.
type inventory struct {
	seats           []Status // in plan order
	stock           Stock
	freeWheelchairs int

	withheld map[int]bool // seats that fans have, and that are blocked when they come free
	toBlock  []int        // those that have come free
}

func (s *Show) applyToSeats(e domain.Event) error {
	switch e := e.(type) {
	case *Created:
		s.seats, s.withheld = InitialStatuses(s.Plan), map[int]bool{}
		s.recount()
	case *AccessibleSeatsReleased:
		s.recount()
	case *Corrected:
		if s.cache.finder != nil && s.cache.finder.Stage() != s.Stage() {
			s.cache.finder = nil
		}
	case *BlockDeferred:
		return s.Locate(e.SeatIDs, func(i int) { s.withheld[i] = true })
	case *BlockWithdrawn:
		return s.Locate(e.SeatIDs, func(i int) { delete(s.withheld, i) })
	case Mover:
		move := e.Move()
		return s.Locate(move.SeatIDs, func(i int) { s.setStatus(i, move) })
	}
	return nil
}

func (s *Show) recount() {
	s.stock, s.freeWheelchairs, s.cache.finder = Stock{}, 0, nil
	for i := range s.seats {
		s.count(i, 1)
	}
}

func (s *Show) count(i, n int) {
	if s.OnGeneralSale(i) {
		s.stock.Count(s.seats[i], n)
	}
	if s.seats[i] == Available && s.Plan.Seats[i].Access == seating.Wheelchair {
		s.freeWheelchairs += n
	}
}

func (s *Show) setStatus(i int, move Move) {
	switch from := s.seats[i]; {
	case from == Blocked && move.OrderID != "":
		s.withheld[i] = true
	case move.To == Available && s.withheld[i]:
		s.toBlock = append(s.toBlock, i)
	case from == Available && s.withheld[i]:
		s.toBlock = slices.DeleteFunc(s.toBlock, func(j int) bool { return j == i })
		if move.To == Blocked {
			delete(s.withheld, i)
		}
	}
	s.count(i, -1)
	s.seats[i] = move.To
	s.count(i, 1)
	if s.cache.finder != nil {
		s.cache.finder.Set(i, s.isOpen(i))
	}
}

// isOpen reports whether the show may choose the seat at i for just anyone.
func (s *Show) isOpen(i int) bool { return s.seats[i] == Available && s.OnGeneralSale(i) }

func (s *Show) blockFreed() *SeatsBlocked { return &SeatsBlocked{SeatIDs: s.Plan.IDs(s.toBlock)} }
