package show

import (
	"cmp"
	"slices"
	"time"

	"onsale/domain"
)

// MoveSeats gives a paid order other seats. If they cost less, it refunds the difference.
type MoveSeats struct {
	OrderID  string
	From, To []string              // each in any order
	Upgrade  bool                  `json:",omitempty"` // dearer seats may be given at no charge
	NewTypes map[string]string     `json:",omitempty"` // by old seat: the type that its new ticket gets
	Key      domain.IdempotencyKey `json:"Retry"`      // this struct's JSON is digested for the key, so the stored name must stay
}

// Decide moves all of the seats or none, at the prices that reprice gives. A seat that is named on both
// sides keeps its ticket, unless it gets another type.
func (c MoveSeats) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, old, err := s.ticketsToReplace(c.OrderID, c.From, c.Key)
	if old == nil {
		return nil, err
	}
	_, err = s.namedSeats(c.To, len(old))
	if err := cmp.Or(err, checkNewTypes(itemsOf(old), c.NewTypes)); err != nil {
		return nil, err
	}
	to := slices.DeleteFunc(slices.Clone(c.To), func(id string) bool { return slices.ContainsFunc(old, func(t Ticket) bool { return t.SeatID == id }) })
	old = slices.DeleteFunc(old, func(t Ticket) bool { return slices.Contains(c.To, t.SeatID) && !changesType(t.Item, c.NewTypes) })
	if len(old) == 0 {
		return nil, nil
	}
	s.sortByPlan(old)
	left := itemsOf(old)
	seats := s.seatsOf(slices.DeleteFunc(slices.Clone(left), func(item Item) bool { return !slices.Contains(c.To, item.SeatID) }))
	if len(to) > 0 {
		free, err := s.freeSeats(to, len(to), now)
		if err != nil {
			return nil, err
		}
		seats = append(seats, free...)
	}
	swaps, err := s.pair(order, left, seats, c.NewTypes)
	if err != nil {
		return nil, err
	}
	dearer := s.checkNoDearer(order, swaps)
	if dearer != nil && !c.Upgrade {
		return nil, dearer
	}
	items := s.reprice(order, swaps)
	saved := left.Sum().Total - items.Sum().Total
	voided := &TicketsVoided{OrderSeats: OrderSeats{OrderID: order.ID}}
	for _, t := range old {
		voided.SeatIDs, voided.TicketIDs = append(voided.SeatIDs, t.SeatID), append(voided.TicketIDs, t.ID)
	}
	paid := order.Attempt(old[0].AttemptID)
	moved := &TicketsMoved{TicketsIssued: order.replaceTickets(old, items), Upgrade: dearer != nil, IdempotencyKey: c.Key}
	return s.complete(order, append(events(voided, moved), order.refundDifference(paid, order.earned().Total-saved, saved)...)), nil
}

// Answer returns the order.
func (c MoveSeats) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }

// Reissue replaces tickets whose codes may have leaked.
type Reissue struct {
	OrderID string
	SeatIDs []string              // nil for every seat that has a ticket
	Key     domain.IdempotencyKey `json:"Retry"` // this struct's JSON is digested for the key, so the stored name must stay
}

// Decide moves no seat and no money.
func (c Reissue) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, old, err := s.ticketsToReplace(c.OrderID, c.SeatIDs, c.Key)
	if old == nil {
		return nil, err
	}
	return s.complete(order, events(&TicketsReissued{TicketsIssued: order.replaceTickets(old, itemsOf(old)), IdempotencyKey: c.Key})), nil
}

// Answer returns the order.
func (c Reissue) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }

// maxTickets limits the tickets of one order, void ones included, over all its moves and reissues.
// Transfers have a limit of their own, so that fans cannot use this one up.
const maxTickets = 20 * MaxSeatsPerOrder

// ticketsToReplace returns no tickets if it refuses, or if the request was carried out before.
func (s *Show) ticketsToReplace(orderID string, seatIDs []string, key domain.IdempotencyKey) (*Order, []Ticket, error) {
	order, err := s.order(orderID)
	if err != nil {
		return nil, nil, err
	}
	if _, done, err := s.usedKeys.Recall(key); done || err != nil {
		return nil, nil, err
	}
	if len(order.Tickets)-order.countTransfers(func(t *Transfer) bool { return t.State == Accepted }) >= maxTickets {
		return nil, nil, domain.Refuse(domain.Invalid, "this order has had %d tickets, which is the limit", maxTickets)
	}
	tickets, err := s.ticketsFor(order, seatIDs)
	return order, tickets, err
}

func (s *Show) freeSeats(seatIDs []string, count int, now time.Time) ([]int, error) {
	if err := s.checkNothingDue(now); err != nil {
		return nil, err
	}
	seats, err := s.namedSeats(seatIDs, count)
	if err != nil {
		return nil, err
	}
	picker, _ := s.staffPicker(GeneralAllocation, seats, Allocation.Named) // every show has that one
	return seats, picker.checkFree(seats)
}

func (s *Show) namedSeats(seatIDs []string, count int) ([]int, error) {
	seats, err := s.Plan.Indexes(seatIDs)
	if err == nil && len(seats) != count {
		err = domain.Refuse(domain.Invalid, "choose as many new seats as the fan paid for: %d, not %d", count, len(seats))
	}
	return seats, err
}
