package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// Extend gives a fan more time, once for an order and those that supersede it.
type Extend struct {
	OrderID string
}

// Decide adds the show's extension, as far as the fan's allowance for the day goes.
// Asking again decides nothing.
func (c Extend) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	switch {
	case order.Status == OrderExpired:
		return nil, ErrHoldExpired
	case order.Extended && order.Unpaid():
		return nil, nil
	}
	if err := order.checkExtendable(&s.Settings); err != nil {
		return nil, err
	}
	left := s.allowanceBeyond(s.fan(order.FanID), order, now)
	more := min(seconds(s.Settings.ExtensionSeconds), left)
	if more < time.Second {
		return nil, errHoldingLimit
	}
	return events(&HoldExtended{OrderSeats: order.seats(), HeldUntil: order.HeldUntil.Add(more)}), nil
}

// Answer returns the order.
func (c Extend) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }

// Extendable reports whether Extend would give the order more time.
func (o *Order) Extendable(settings *Settings) bool {
	return !o.Extended && !o.atLimit && o.checkExtendable(settings) == nil
}

func (o *Order) checkExtendable(settings *Settings) error {
	switch {
	case o.Status != OrderHeld:
		return domain.Refuse(NotExtendable, "this order is %s; only a hold can be extended", o.Status.Words())
	case settings.ExtensionSeconds == 0:
		return domain.Refuse(NotExtendable, "holds for this show cannot be extended")
	}
	return nil
}

// ExtendAll is the operator giving every unpaid order more time.
type ExtendAll struct {
	Seconds int
	Key     domain.IdempotencyKey
}

// Decide returns one event, however many orders there are.
func (c ExtendAll) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	if err := domain.CheckRange("seconds", c.Seconds, 1, MaxSeconds); err != nil {
		return nil, err
	}
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	if err := s.checkNoneLapsed(now); err != nil {
		return nil, err
	}
	return events(&HoldsExtended{Seconds: c.Seconds, IdempotencyKey: c.Key}), nil
}

// Answer counts the unpaid orders.
func (ExtendAll) Answer(s *Show) (orders int) {
	for o := range s.liveOrders() {
		if o.Unpaid() {
			orders++
		}
	}
	return orders
}

func (s *Show) extendAll(e *HoldsExtended, at time.Time) {
	by := seconds(e.Seconds)
	if e.Outage && !s.afterStoreOutage {
		s.extendedUntil = latest(s.extendedUntil, at).Add(by)
	}
	s.afterStoreOutage = false
	for o := range s.liveOrders() { // every deadline moves alike, so the heap keeps its order
		if !o.Unpaid() {
			continue
		}
		o.HeldUntil, o.granted = o.HeldUntil.Add(by), o.granted+by
		if a := o.OpenAttempt(); a != nil {
			a.PayUntil = a.PayUntil.Add(by)
		}
	}
}

// outageStep is how far in advance holds are extended during an outage of the processor.
const outageStep = 60 * time.Second

// ReportPayments tells a show whether the processor answers. While it does not,
// any number of nodes repeat this, and holds lose no time.
type ReportPayments struct {
	Down bool
}

// Decide extends the holds in advance, one step at a time, for as long as the outage lasts. It
// never adds time for a period in which no node reported: the holds of that period have expired,
// and later holds lost nothing.
func (c ReportPayments) Decide(s *Show, now time.Time) (decided []domain.Event, err error) {
	switch {
	case s.Empty():
		return nil, ErrNoShow
	case !c.Down && s.PaymentsDown:
		return events(&PaymentsRestored{}), nil
	case !c.Down:
		return nil, nil
	case !s.PaymentsDown:
		decided = events(&PaymentsInterrupted{})
	}
	if ahead := latest(s.extendedUntil, now).Sub(now); ahead < outageStep/2 {
		if err := s.checkNoneLapsed(now); err != nil {
			return nil, err
		}
		decided = append(decided, &HoldsExtended{Seconds: int((outageStep - ahead).Seconds()), Outage: true})
	}
	return decided, nil
}

// Answer returns the show.
func (ReportPayments) Answer(s *Show) Listing { return s.Listing }

// ExtendForOutages gives unpaid orders back the time lost to outages of the store. A hold that
// had expired before an outage stays expired, since it gains no more time than has passed.
func (s *Show) ExtendForOutages(lost domain.Outages, now time.Time) []domain.Event {
	if s.PaymentsDown {
		lost = lost.Within(s.extendedUntil, now) // the holds have been extended for the earlier time already
	}
	if len(lost) == 0 || s.Cancelled || !slices.ContainsFunc(s.orderList, func(o *Order) bool { return o != nil && o.Unpaid() }) {
		return nil
	}
	return events(
		&StoreInterrupted{From: lost[0].From, Until: lost[len(lost)-1].Until},
		&HoldsExtended{Seconds: lost.Seconds(), Outage: true},
	)
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
