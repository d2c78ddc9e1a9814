package audit

import (
	"time"

	"onsale/domain"
)

var showEvents = allOf(seatEvents, moneyEvents, extensionEvents, transferEvents, olderEvents)

var seatEvents = eventTypes[*showChecker]{
	"PlanPartStored.v1":  on((*showChecker).planPartStored),
	"PlanEditsStored.v1": onShow((*showChecker).planEditsStored),
	"PlanChanged.v1":     onShow((*showChecker).planChanged),
	"ShowCreated.v1":     on((*showChecker).showCreated),
	"ShowCorrected.v1":   onShow((*showChecker).showCorrected),
	"PhasesSet.v1":       onShow((*showChecker).phasesSet),
	"TariffSet.v1":       onShow((*showChecker).tariffSet),
	"PresentationSet.v1": onShow((*showChecker).presentationSet),
	"SalesSuspended.v1":  onShow((*showChecker).salesSuspended),
	"SalesResumed.v1":    onShow((*showChecker).salesResumed),
	"RoomClosed.v1":      onShow((*showChecker).roomClosed),
	"SeatsHeld.v2":       onShow((*showChecker).seatsHeld),
	"HoldReleased.v1":    onOrder((*showChecker).holdReleased),
	"HoldExpired.v1":     onOrder((*showChecker).holdExpired),
	"HoldSuperseded.v1":  onOrder((*showChecker).holdSuperseded),

	"OrderCancelled.v1": onOrder((*showChecker).orderCancelled),
	"ShowCancelled.v1":  onShow((*showChecker).showCancelled),

	"SeatsAllocated.v1":          onShow((*showChecker).seatsAllocated),
	"AccessibleSeatsReleased.v1": onShow((*showChecker).accessibleSeatsReleased),
	"CouponCreated.v1":           onShow((*showChecker).couponCreated),
	"CouponLimited.v1":           onShow((*showChecker).couponLimited),
	"TicketTypesChosen.v1":       onOrder((*showChecker).ticketTypesChosen),
	"WaitlistJoined.v2":          onShow((*showChecker).waitlistJoinedV2),
	"WaitlistEnded.v1":           onShow((*showChecker).waitlistEnded),
	"RoomReopened.v1":            onShow((*showChecker).roomReopened),
	"ShowRescheduled.v1":         onShow((*showChecker).showRescheduled),
	"PlanSketched.v1":            onShow((*showChecker).planSketched),
	"StreamLinked.v1":            onShow((*showChecker).streamLinked),
	"WaitlistLeft.v1":            onShow((*showChecker).waitlistLeft),
}

// showChecker tracks the state of one show. An event that breaks a rule is still applied as far
// as possible, so that the valid events after it pass.
type showChecker struct {
	*findings

	now        time.Time // of the record being checked
	previousAt time.Time // of the record before it
	named      ofSeats   // the order and seats that the record being checked names
	allocated  string    // the allocation that the record being checked moves seats to, if any
	meta       []byte    // of the record being checked
	history    *history  // nil unless it is to be compared with a view

	parts        map[string][][]planSeat // by plan id, until the show is created
	createdAt    int64                   // a version, or zero
	edits        map[string][][]seatEdit // by change id, until the plan next changes
	planChanges  int
	capacity     int
	settings     settings
	wasSettings  settings // before the last correction
	phases       phases
	presentation presentation
	suspended    bool

	tariffs     []tariff       // by version; the first is that of a show which has set none
	typesInUse  map[string]int // held seats and live tickets
	receipts    int
	creditNotes int

	roomClosedAt   int64 // a version, or zero
	roomSoldOut    bool  // the room closed because of a sell-out
	cancelledAt    int64 // a version, or zero
	accessReleased bool
	outage         outage
	processor      string // of the first payment that a fan started

	seats    map[string]*seat
	fans     map[string]*fan
	orders   map[string]*order
	attempts map[string]*attempt
	tickets  map[string]*ticket
	refunds  map[string]*refund
	coupons  map[string]*coupon
	unpaid   map[*order]bool
	waitlist waitlist
	transferBook

	admissions
	freeSeats freeSeats
	links     []*streamLinked
	missing   map[string]bool // the streams that a finding calls missing
	checked   int64           // the version of the record before the one being checked

	settled    []*attempt // in the order of their settlements
	succession *succession
	removal    *removal
}

func newShowChecker(found *findings) *showChecker {
	return &showChecker{
		findings: found, parts: map[string][][]planSeat{}, edits: map[string][][]seatEdit{},
		seats: map[string]*seat{}, fans: map[string]*fan{}, orders: map[string]*order{},
		attempts: map[string]*attempt{}, tickets: map[string]*ticket{}, refunds: map[string]*refund{},
		coupons: map[string]*coupon{}, unpaid: map[*order]bool{}, tariffs: []tariff{{}}, typesInUse: map[string]int{},
		transferBook: transferBook{transfers: map[string]*transfer{}, offersBy: map[string][]time.Time{}},
		admissions:   admissions{holds: map[string]*Holds{}, untied: map[string][]guardedHold{}}, missing: map[string]bool{},
		waitlist: waitlist{byFan: map[string]*party{}, queues: map[string][]*party{}},
	}
}

func (c *showChecker) check(r *domain.Record) bool {
	c.checkCalls(c.checked, r.At)
	c.checked = r.Version
	c.previousAt, c.now, c.named, c.allocated = c.now, r.At, ofSeats{}, ""
	c.meta = r.Meta
	readable := showEvents.dispatch(c, r, c.findings)
	c.noteHistory(r)
	c.noteRoom()
	return readable
}

func (c *showChecker) finish(s *Stream) {
	if c.createdAt == 0 {
		return
	}
	c.abandonSuccession()
	c.abandonRemoval()
	c.checkDoors()
	c.checkOvertakenWereVoided()
	c.checkPaymentsAccountedFor()
	s.Show, s.Title, s.Holds = c.totals(), c.settings.Name, c.holdsByPhase()
	c.checkCounts(s.Show)
}

// onShow is like on, for an event that needs the show to exist.
func onShow[E any](check func(*showChecker, *E)) func(*showChecker, []byte) error {
	return on(func(c *showChecker, e *E) {
		if c.createdAt == 0 {
			c.flag(Creation, "this event comes before the show was created")
			return
		}
		if e, ok := any(e).(interface{ seats() ofSeats }); ok {
			c.named = e.seats()
		}
		check(c, e)
	})
}

// onOrder is like on, for an event that needs its order to exist.
func onOrder[E interface{ orderID() string }](check func(*showChecker, *order, *E)) func(*showChecker, []byte) error {
	return onShow(func(c *showChecker, e *E) {
		id := (*e).orderID()
		if o := c.orders[id]; o != nil {
			o.changed = c.now
			check(c, o, e)
		} else {
			c.flag(UnknownID, "order %q was never made", id)
		}
	})
}

// register adds a new order, attempt, ticket, refund or coupon to its map. It flags an id that
// is empty or in use.
func register[T any](c *showChecker, book map[string]*T, noun, id string, entry *T) bool {
	switch {
	case id == "":
		c.flag(Malformed, "the %s has no id", noun)
	case book[id] != nil:
		c.flag(RepeatedID, "there is already one %s with the id %q", noun, id)
	default:
		book[id] = entry
		return true
	}
	return false
}
