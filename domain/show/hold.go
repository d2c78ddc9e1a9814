package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// Hold claims seats for a fan, all of them or none.
type Hold struct {
	OrderID string // for the order, if one is made
	FanID   string
	SeatIDs []string
}

// Decide makes the order, in place of the fan's unpaid one if there is one.
// Asking again for the seats of that order decides nothing, so a retry is safe.
func (c Hold) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	seats, err := s.Plan.Indexes(c.SeatIDs)
	if err != nil {
		return nil, err
	}
	f := s.fans[c.FanID]
	if f == nil {
		f = &fan{}
	}
	old := f.unpaid
	if old != nil && sameSeats(old.SeatIDs, c.SeatIDs) {
		return nil, nil
	}
	if err := s.checkOnSale(now); err != nil {
		return nil, err
	}
	if err := s.checkLimits(f, len(seats)); err != nil {
		return nil, err
	}
	if err := s.checkFree(seats, old); err != nil {
		return nil, err
	}
	until, err := s.holdDeadline(f, now)
	if err != nil {
		return nil, err
	}
	held := s.held(c, seats, until)
	switch {
	case old == nil:
		return events(held), nil
	case old.Status == OrderPaying: // checked last: the caller cancels a payment only for a hold that would succeed
		return nil, errPaymentInProgress
	}
	return events(&HoldSuperseded{OrderSeats: old.seats(), By: c.OrderID}, held), nil
}

// Answer returns the fan's unpaid order.
func (c Hold) Answer(s *Show) Order { return s.fans[c.FanID].unpaid.snapshot() }

var errPaymentInProgress = domain.Refuse(PaymentInProgress, "a payment for your order is in progress; try again when it has finished")

// Indexes finds seats in the plan. It refuses none, an unknown one or a repeated one.
func (p *Plan) Indexes(seatIDs []string) ([]int, error) {
	if len(seatIDs) == 0 {
		return nil, domain.Refuse(domain.Invalid, "seat_ids must name at least one seat")
	}
	if len(seatIDs) > MaxSeatsPerOrder {
		return nil, domain.Refuse(domain.Invalid, "seat_ids names %d seats; no order holds more than %d", len(seatIDs), MaxSeatsPerOrder)
	}
	seats := make([]int, 0, len(seatIDs))
	for _, id := range seatIDs {
		i, ok := p.Index(id)
		if !ok {
			return nil, domain.Refuse(UnknownSeat, "this show has no seat %.80q", id)
		}
		if slices.Contains(seats, i) {
			return nil, domain.Refuse(RepeatedSeat, "seat %q is named twice", id)
		}
		seats = append(seats, i)
	}
	return seats, nil
}

// sameSeats compares two lists that have no repeats.
func sameSeats(a, b []string) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(id string) bool { return !slices.Contains(b, id) })
}

func (l *Listing) checkOnSale(now time.Time) error {
	if err := l.CheckNotClosed(now); err != nil {
		return err
	}
	switch {
	case now.Before(l.Settings.OnsaleAt):
		return domain.Refuse(NotOnSaleYet, "sales open at %s", l.Settings.OnsaleAt.Format(time.RFC3339))
	case l.Suspended:
		return domain.Refuse(Suspended, "sales are suspended for now; try again later")
	}
	return nil
}

// CheckNotClosed refuses once sales have closed.
func (l *Listing) CheckNotClosed(now time.Time) error {
	if closes := l.Settings.ClosesAt(); !now.Before(closes) {
		return domain.Refuse(SalesClosed, "sales closed at %s", closes.Format(time.RFC3339))
	}
	return nil
}

func (s *Show) checkLimits(f *fan, seats int) error {
	if most := s.Settings.MaxPerOrder; seats > most {
		return domain.Refuse(OrderLimit, "an order holds at most %d seats", most)
	}
	if most := s.Settings.MaxPerFan; f.tickets+seats > most {
		return domain.Refuse(FanLimit, "one fan gets at most %d seats for this show, and you have bought %d", most, f.tickets)
	}
	return nil
}

// checkFree counts the seats of the order being superseded as free.
func (s *Show) checkFree(seats []int, old *Order) error {
	var taken []string
	for _, i := range seats {
		id := s.Plan.Seats[i].ID
		if s.seats[i] != Available && (old == nil || !slices.Contains(old.SeatIDs, id)) {
			taken = append(taken, id)
		}
	}
	if taken == nil {
		return nil
	}
	return &domain.Refusal{
		Code: SeatsTaken, Detail: "some of these seats are taken, so none was held",
		Taken: taken, Alternatives: s.alternatives(seats),
	}
}

// holdDeadline gives a full hold period, or what is left of the fan's allowance.
// An order that supersedes another inherits its deadline.
func (s *Show) holdDeadline(f *fan, now time.Time) (time.Time, error) {
	period := time.Duration(s.Settings.HoldSeconds) * time.Second
	held, orders := f.unpaidToday(now)
	left := HoldPeriodsPerDay*period - held
	switch {
	case orders >= UnpaidOrdersPerDay, f.unpaid == nil && left < time.Second:
		return time.Time{}, domain.Refuse(HoldingLimit, "you have held seats for this show without paying as much as one day allows; try again tomorrow")
	case f.unpaid != nil:
		return f.unpaid.HeldUntil, nil
	}
	return now.Add(min(period, left)), nil
}

func (s *Show) held(c Hold, seats []int, until time.Time) *SeatsHeld {
	e := &SeatsHeld{
		OrderSeats: OrderSeats{OrderID: c.OrderID, SeatIDs: make([]string, len(seats))},
		FanID:      c.FanID, Prices: make([]int64, len(seats)), Currency: s.Settings.Currency, HeldUntil: until,
	}
	for n, i := range seats {
		seat := &s.Plan.Seats[i]
		e.SeatIDs[n], e.Prices[n] = seat.ID, s.Settings.Prices[seat.Category]
		e.Amount += e.Prices[n]
	}
	return e
}

// Release gives an unpaid order's seats back.
type Release struct {
	OrderID string
}

// Decide has nothing to do for an order that has already lost its seats.
func (c Release) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	switch order.Status {
	case OrderHeld:
		return events(&HoldReleased{order.seats()}), nil
	case OrderPaying:
		return nil, errPaymentInProgress
	case OrderPaid:
		return nil, domain.Refuse(AlreadyPaid, "this order is paid; ask the box office for a refund")
	}
	return nil, nil
}

// Answer returns the order.
func (c Release) Answer(s *Show) Order { return s.orders[c.OrderID].snapshot() }
