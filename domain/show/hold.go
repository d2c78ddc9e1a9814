package show

import (
	"cmp"
	"slices"
	"time"

	"onsale/domain"
)

// Hold claims seats for a fan, all of them or none.
type Hold struct {
	OrderID string // for the order, if one is made
	FanID   string
	Choice
	// Presale is the one in which the fan buys, or empty. The caller has checked that they have unlocked it.
	Presale  string
	CouponID string
	// KeepCoupon, with no CouponID, carries over the coupon of the fan's last order, unless that was paid.
	KeepCoupon bool
	// Unchecked says that the caller checked no pass, because it believed that the room was closed.
	Unchecked bool
	// PassUntil is when the pass that the caller checked lapses, or zero.
	PassUntil time.Time
	Minimum   Minimum
}

// passGrace is how long after its pass has lapsed a hold that was waiting may still be decided. The
// audit relies on this limit.
const passGrace = 30 * time.Second

// Decide creates the order, which supersedes the fan's unpaid order if there is one. Repeating
// the unpaid order's request decides nothing, so a retry is safe.
func (c Hold) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	phase, err := s.In(c.Presale)
	if err != nil {
		return nil, err
	}
	wanted, err := s.resolve(c.Choice)
	if err != nil {
		return nil, err
	}
	f, digest := s.fan(c.FanID), c.digest()
	old := f.unpaid
	var kept Items
	if old != nil {
		kept = old.Items
	}
	if c.KeepCoupon && c.CouponID == "" {
		c.CouponID = f.couponID
	}
	if old != nil && c.repeats(s, old, digest, wanted.named) {
		return nil, nil
	}
	if old != nil && old.Origin == BoxOffice { // a new order would end the offer, and inherit a deadline of days
		return nil, errOfferOpen
	}
	if err := phase.checkOnSale(now); err != nil {
		return nil, err
	}
	if lapsed := !c.PassUntil.IsZero() && now.Sub(c.PassUntil) > passGrace; (c.Unchecked || lapsed) && phase.NeedsPass() {
		return nil, ErrNoPass
	}
	if err := cmp.Or(s.checkLimits(f, wanted.total), f.checkPresaleLimit(phase.Presale, wanted.total), s.checkNothingDue(now)); err != nil {
		return nil, err
	}
	seats, err := s.pickerFor(&phase, c.Presale, old).choose(wanted)
	if err != nil {
		return nil, err
	}
	if err := s.checkAccess(seats, c.Wheelchair); err != nil {
		return nil, err
	}
	until, err := s.holdDeadline(f, now)
	if err != nil {
		return nil, err
	}
	items, err := s.typedItems(seats, c.TypeChoice, kept)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.checkTypeLimits(items, kept), s.discount(items, c.CouponID, c.FanID, old, now)); err != nil {
		return nil, err
	}
	held := s.claim(c.OrderID, c.FanID, items, until)
	held.Wish, held.CouponID, held.Presale = digest, c.CouponID, c.Presale
	switch err := c.Minimum.check(held.Amount, held.Currency); {
	case err != nil:
		return nil, err
	case old == nil:
		return events(held), nil
	case old.Status == OrderPaying: // checked last: the caller cancels a payment only for a hold that would succeed
		return nil, errPaymentInProgress
	}
	return events(&HoldSuperseded{OrderSeats: old.seats(), By: c.OrderID}, held), nil
}

// repeats reports whether the request asks for what the fan's unpaid order has.
func (c Hold) repeats(s *Show, old *Order, digest string, named []int) bool {
	switch {
	case old.CouponID != c.CouponID || old.Presale != c.Presale:
		return false
	case digest != "":
		return digest == old.choiceDigest
	}
	items, err := s.typedItems(named, c.TypeChoice, old.Items)
	return err == nil && len(items) == len(old.Items) && sameTypes(items, old.Items)
}

// pickerFor looks among the seats that a phase offers. A fan may keep the seats of the order that
// they are replacing, which may be nil: all of them within its own phase, and otherwise those on offer.
func (s *Show) pickerFor(phase *Listing, presaleID string, old *Order) picker {
	p := picker{Show: s, scope: s.seats.scopeOf(phase.OnOffer()...)}
	if old != nil {
		p.own = slices.DeleteFunc(s.seatsOf(old.Items), func(i int) bool { return old.Presale != presaleID && !s.seats.isIn(i, p.scope) })
	}
	return p
}

// Answer returns the fan's unpaid order.
func (c Hold) Answer(s *Show) Order { return s.fans[c.FanID].unpaid.snapshot() }

var errPaymentInProgress = domain.Refuse(PaymentInProgress, "a payment for your order is in progress; try again when it has finished")

// claim builds the SeatsHeld of every new order, whether the fan picked the seats, the search
// did, the waitlist offers them or they are comps.
func (s *Show) claim(orderID, fanID string, items Items, until time.Time) *SeatsHeld {
	sum := items.Sum()
	return &SeatsHeld{
		OrderSeats: OrderSeats{OrderID: orderID, SeatIDs: items.SeatIDs()}, FanID: fanID,
		Items: items, Amount: sum.Total, Discount: sum.Discount, Currency: s.Settings.Currency, HeldUntil: until,
	}
}

// seatsOf returns where the seats of items are in the plan.
func (s *Show) seatsOf(items Items) (seats []int) {
	for _, item := range items {
		seats = append(seats, s.seatOf(item))
	}
	return seats
}

func (s *Show) seatOf(item Item) int {
	i, _ := s.Plan.Index(item.SeatID) // the fold has checked it
	return i
}

// sameSeats compares two lists that have no repeats.
func sameSeats(a, b []string) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(id string) bool { return !slices.Contains(b, id) })
}

func (s *Show) checkLimits(f *fan, seats int) error {
	if most := s.Settings.MaxPerOrder; seats > most {
		return domain.Refuse(OrderLimit, "an order holds at most %s", domain.SeatCount(most))
	}
	if most := s.Settings.MaxPerFan; f.tickets+seats > most {
		return domain.Refuse(FanLimit, "one fan gets at most %s for this show, and you have bought %d", domain.SeatCount(most), f.tickets)
	}
	return nil
}

func (f *fan) checkPresaleLimit(p *Presale, seats int) error {
	if p != nil && p.MaxPerFan > 0 && f.presaleTickets[p.ID]+seats > p.MaxPerFan {
		return domain.Refuse(FanLimit, "one fan gets at most %s in this presale, and you have bought %d", domain.SeatCount(p.MaxPerFan), f.presaleTickets[p.ID])
	}
	return nil
}

// holdDeadline gives a full hold period, or what is left of the fan's allowance.
// An order that supersedes another inherits its deadline.
func (s *Show) holdDeadline(f *fan, now time.Time) (time.Time, error) {
	period := seconds(s.Settings.HoldSeconds)
	left, orders := f.allowance(period, now)
	switch {
	case orders <= 0, f.unpaid == nil && left < time.Second:
		return time.Time{}, errHoldingLimit
	case f.unpaid != nil:
		return f.unpaid.HeldUntil, nil
	}
	return now.Add(min(period, left)), nil
}

var errHoldingLimit = domain.Refuse(HoldingLimit, "you have held seats for this show without paying as much as one day allows; try again tomorrow")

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
func (c Release) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }
