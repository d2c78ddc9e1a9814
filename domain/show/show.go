package show

import (
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// Show is the fold of a show's stream. One goroutine owns it.
type Show struct {
	Listing
	inventory

	orders    map[string]*Order // those that are not among the ended ones
	orderList []*Order          // by Order.number, with nil for an ended one
	ended     endedOrders
	fans      map[string]*fan // the ended orders may have one who is not here
	deadlines domain.Heap[*deadline]
	coupons   map[string]*couponUses
	waitlist  waitlist
	usedKeys  domain.UsedKeys

	tariffs               []Tariff       // by version
	typesInUse            map[string]int // held seats and live tickets, by ticket type
	receipts, creditNotes int

	linked []string // the streams that a StreamLinked has named

	planChanges []*PlanChanged // oldest first
	pricedAs    pricedAs

	processor        string    // the processor of this show's payments, once there has been one
	anyBought        bool      // some ticket was not a comp
	extendedUntil    time.Time // during an outage: how far the extensions so far reach
	woundUp          int       // after a cancellation: how many of orderList, from the start, need no more events
	afterStoreOutage bool      // the next HoldsExtended is for an outage of the store
	lastAt           time.Time

	cache searchCache `packed:"-"`
}

// searchCache keeps what earlier searches have worked out from the state. It is no part of
// the state: Due and decisions may fill it, and they answer the same when it is empty.
type searchCache struct {
	finders []scopedFinder
	round   *round
}

// New returns the state of an empty stream.
func New() *Show {
	return &Show{
		orders: map[string]*Order{}, fans: map[string]*fan{}, coupons: map[string]*couponUses{}, usedKeys: domain.UsedKeys{},
		tariffs: make([]Tariff, 1), typesInUse: map[string]int{},
	}
}

// Apply folds one event that happened at the given time. It decides nothing: an
// error means that the stream is corrupt.
func (s *Show) Apply(e domain.Event, at time.Time) error {
	if err := s.fold(e, at); err != nil {
		return err
	}
	return s.packIfFinal(s.orders[OrderIDOf(e)])
}

// fold is Apply without the packing of ended orders.
func (s *Show) fold(e domain.Event, at time.Time) error {
	if err := s.applyToSubject(e, at); err != nil {
		return err
	}
	if err := s.applyToSeats(e); err != nil {
		return err
	}
	s.lastAt = at
	s.usedKeys.Remember(e)
	s.updateRound(e)
	for s.Cancelled && s.woundUp < len(s.orderList) && (s.orderList[s.woundUp] == nil || s.orderList[s.woundUp].windUp() == nil) {
		s.woundUp++
	}
	return nil
}

// applyToSubject folds an event into the part of the show that it is about.
func (s *Show) applyToSubject(e domain.Event, at time.Time) error {
	switch e := e.(type) {
	case *PlanChanged:
		return s.changePlan(e)
	case *TariffSet:
		s.tariffs = append(s.tariffs, e.Tariff)
		return s.Listing.Apply(e)
	case *StreamLinked:
		s.linked = append(s.linked, e.Stream)
	case ListingEvent:
		return s.Listing.Apply(e)
	case WaitlistEvent:
		return s.applyToWaitlist(e, at)
	case *SeatsHeld:
		return s.openOrder(e, at)
	case OrderEvent:
		return s.applyToOrder(e, at)
	case *CouponCreated:
		s.coupons[e.ID] = &couponUses{Coupon: e.Coupon, byFan: map[string]int{}}
	case *CouponLimited:
		return change(s.coupons[e.CouponID], e.CouponID, func(c *couponUses) { c.CouponLimits = e.CouponLimits })
	case *StoreInterrupted:
		s.afterStoreOutage = true
	case *HoldsExtended:
		s.extendAll(e, at)
	case *SeatsAllocated: // it concerns only the seats
	default:
		return domain.Unhandled(e)
	}
	return nil
}

// complete is the last step of every decision that may sell or void an order's tickets. It numbers
// the receipts and credit notes, and first ends the open offers of the tickets that are voided.
func (s *Show) complete(o *Order, decided []domain.Event) []domain.Event {
	s.number(o, decided)
	if ended := o.overtaken(decided); ended != nil {
		return append(ended, decided...)
	}
	return decided
}

func (s *Show) openOrder(e *SeatsHeld, at time.Time) error {
	if err := s.checkItems(e.OrderSeats, e.Items); err != nil {
		return err
	}
	order := newOrder(e, at)
	s.completePrices(order)
	order.couponFace = order.Items.couponFace()
	s.noteAllocations(order, e.SeatIDs)
	s.countTypes(order, 1)
	order.number = len(s.orderList)
	s.orders[order.ID], s.orderList = order, append(s.orderList, order)
	s.trackDeadline(order)
	s.coupons[order.CouponID].use(order.FanID, 1)
	if order.Origin == Complimentary {
		return nil
	}
	f := s.ensureFan(order.FanID)
	if old := f.superseded; old != nil { // the new order inherits the old one's extensions
		order.Extended, order.granted = old.Extended, min(old.granted, order.HeldUntil.Sub(at))
		order.offered = old.offered
		s.pricedAs.inherit(order, old)
	}
	if order.Origin == Offered {
		s.waitlist.remove(order.FanID)
	}
	if order.Origin != "" {
		order.granted, order.offered = order.HeldUntil.Sub(at), true
	}
	if order.Origin != BoxOffice { // a coupon that staff applied is not the fan's to carry over
		f.couponID = order.CouponID
	}
	left := s.allowanceBeyond(f, order, at)
	order.atLimit = left < time.Second
	f.unpaid, f.superseded = order, nil
	return nil
}

func (s *Show) checkItems(of OrderSeats, items Items) error {
	if !slices.EqualFunc(items, of.SeatIDs, func(item Item, id string) bool { return item.SeatID == id }) {
		return fmt.Errorf("order %s needs one item for each seat", of.OrderID)
	}
	if slices.ContainsFunc(items, func(item Item) bool { return item.Tariff < 0 || item.Tariff > s.TariffVersion }) {
		return fmt.Errorf("order %s names a tariff that was never set", of.OrderID)
	}
	return nil
}

// notePricing looks at an event that gives an order items, before the order has them.
func (s *Show) notePricing(o *Order, e OrderEvent) error {
	switch e := e.(type) {
	case *TicketTypesChosen:
		s.pricedAs.forgetRetyped(o, e.Items)
		return s.checkItems(o.seats(), e.Items)
	case Issuer:
		issued := e.Issued()
		if _, moved := e.(*TicketsMoved); moved || issued.Attached {
			s.pricedAs.forget(issued.OrderSeats)
			s.noteAllocations(o, issued.SeatIDs)
		}
		return s.checkItems(issued.OrderSeats, issued.items())
	}
	return nil
}

func (s *Show) applyToOrder(e OrderEvent, at time.Time) error {
	order := s.orders[e.order()]
	if order == nil {
		return fmt.Errorf("order %s was never made, or has ended for good", e.order())
	}
	wasUnpaid, hadTickets := order.Unpaid(), order.liveTickets()
	if err := s.notePricing(order, e); err != nil {
		return err
	}
	s.countTypes(order, -1)
	if err := order.apply(e, at); err != nil {
		return err
	}
	s.countTypes(order, 1)
	s.trackDeadline(order)
	if err := s.applyToReceipts(order, e, at); err != nil {
		return err
	}
	if offered, ok := e.(*TransferOffered); ok {
		s.ensureFan(offered.FromID).countTransferOffer(at)
	}
	if order.Origin == Complimentary {
		return nil
	}
	if started, ok := e.(*PaymentStarted); ok {
		attempt := order.Attempt(started.AttemptID)
		s.processor, attempt.Title = started.Processor, s.Settings.Name
		if s.TariffVersion > 0 {
			attempt.Bill = &Bill{order.Items, s.tariffs}
		}
	}
	if issued, ok := e.(*TicketsIssued); ok && issued.Attached { // the order gave its use of the coupon back when it lost its seats
		s.coupons[order.CouponID].use(order.FanID, 1)
	}
	f := s.ensureFan(order.FanID)
	f.countTickets(order, order.liveTickets()-hadTickets)
	s.anyBought = s.anyBought || f.tickets > 0
	if !wasUnpaid || order.Unpaid() {
		return nil
	}
	f.unpaid = nil
	if order.Status == OrderPaid {
		f.couponID = ""
		return nil
	}
	f.countUnpaid(order, at)
	s.coupons[order.CouponID].use(order.FanID, -1)
	return nil
}
