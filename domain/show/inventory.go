package show

import (
	"slices"

	"onsale/domain"
)

// inventory is the part of a show's state that is about seats and not who has them.
type inventory struct {
	seats  []Status // in plan order
	stock  Stock
	finder *finder // made by the first search

	lent    map[int]bool // blocked seats that staff gave away, and that are blocked again when they come back
	toBlock []int        // those that have come back
}

func (s *Show) applyToSeats(e domain.Event) error {
	switch e := e.(type) {
	case *Created:
		s.seats, s.lent = s.Plan.InitialStatuses(), map[int]bool{}
		s.recount()
	case *Corrected, *AccessibleSeatsReleased: // the stage, the prices or what is on general sale
		s.recount()
	case Mover:
		move := e.Move()
		return s.Locate(move.SeatIDs, func(i int) { s.setStatus(i, move) })
	}
	return nil
}

func (s *Show) recount() {
	s.stock, s.finder = Stock{}, nil
	for i, status := range s.seats {
		if s.OnGeneralSale(i) {
			s.stock.Count(status, 1)
		}
	}
}

func (s *Show) setStatus(i int, move Move) {
	switch from := s.seats[i]; {
	case from == Blocked && move.OrderID != "":
		s.lent[i] = true
	case move.To == Available && s.lent[i]:
		s.toBlock = append(s.toBlock, i)
	case from == Available && s.lent[i]:
		s.toBlock = slices.DeleteFunc(s.toBlock, func(j int) bool { return j == i })
		if move.To == Blocked {
			delete(s.lent, i)
		}
	}
	if s.OnGeneralSale(i) {
		s.stock.Count(s.seats[i], -1)
		s.stock.Count(move.To, 1)
	}
	s.seats[i] = move.To
	if s.finder != nil {
		s.finder.set(i, s.isOpen(i))
	}
}

// isOpen reports whether the show may choose the seat at i for just anyone.
func (s *Show) isOpen(i int) bool { return s.seats[i] == Available && s.OnGeneralSale(i) }

func (s *Show) blockAgain() *SeatsBlocked { return &SeatsBlocked{SeatIDs: s.Plan.ids(s.toBlock)} }

func (p *Plan) ids(seats []int) []string {
	ids := make([]string, len(seats))
	for n, i := range seats {
		ids[n] = p.Seats[i].ID
	}
	return ids
}
