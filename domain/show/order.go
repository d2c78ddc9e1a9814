package show

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"onsale/domain"
)

// OrderStatus is where an order stands.
type OrderStatus string

// An order starts as held, may go back and forth between held and paying, and ends in one of the
// other states.
const (
	OrderHeld        OrderStatus = "held"
	OrderPaying      OrderStatus = "paying"
	OrderPaid        OrderStatus = "paid"
	OrderExpired     OrderStatus = "expired"
	OrderReleased    OrderStatus = "released"
	OrderSuperseded  OrderStatus = "superseded"
	OrderCancelled   OrderStatus = "cancelled"
	OrderNeedsReview OrderStatus = "needs_review"
	OrderRefunded    OrderStatus = "refunded"
)

// Words completes the sentence "this order is".
func (s OrderStatus) Words() domain.Message { return statusWords[s] }

var statusWords = map[OrderStatus]domain.Message{
	OrderHeld:        domain.Say("held"),
	OrderPaying:      domain.Say("being paid for"),
	OrderPaid:        domain.Say("paid"),
	OrderExpired:     domain.Say("expired"),
	OrderReleased:    domain.Say("released"),
	OrderSuperseded:  domain.Say("replaced by a later one"),
	OrderCancelled:   domain.Say("cancelled"),
	OrderNeedsReview: domain.Say("under review"),
	OrderRefunded:    domain.Say("refunded"),
}

// Order is one fan's claim on some seats, and all the money that moved for it.
type Order struct {
	ID, FanID   string
	Status      OrderStatus
	Items       Items // refunded ones too; a move replaces one in its place
	Amount      int64 // as it stood while the order was held, like Discount
	Currency    string
	HeldAt      time.Time
	HeldUntil   time.Time
	Extended    bool // at the fan's request, which is granted once
	CouponID    string
	Discount    int64
	Origin      Origin
	Presale     string                // empty unless it was held in one
	Review      *PaymentHeldForReview // while the status is OrderNeedsReview
	Attempts    []Attempt
	Tickets     []Ticket   // void ones too
	Transfers   []Transfer // ended ones too
	Refunds     []Refund
	Disputes    []Dispute
	Receipt     Receipt // its number is zero if there is none
	CreditNotes []CreditNote

	couponFace   int64                 // the face values that Discount was taken off
	soldFrom     map[string]Allocation // by seat id, for those that did not come from the general allocation
	lastMoved    []string              // the ids of the tickets that its latest move issued
	typeChanges  int
	choiceDigest string
	granted      time.Duration // the part of its time that the fan did not ask for
	atLimit      bool          // its hold uses the rest of the fan's allowance for the day
	offered      bool          // it is an offer from the waitlist or from staff, or has replaced one
	number       int           // among the show's orders, from 0
	place        int           // its position in the show's heap of deadlines
}

// AttemptState is what the processor last said about an attempt.
type AttemptState string

// An attempt stays open until the processor reports one of the other three states.
const (
	Open      AttemptState = "open"
	Succeeded AttemptState = "succeeded"
	Declined  AttemptState = "declined"
	Abandoned AttemptState = "abandoned" // cancelled at the processor, with no money taken
)

// Attempt is one try at paying. Its id is the idempotency key at the processor.
type Attempt struct {
	ID        string
	State     AttemptState
	Amount    int64
	Currency  string
	Processor string
	Test      bool
	Method    string
	FanID     string // who pays
	Title     string // the show's name when the attempt began, for the processor's page
	Bill      *Bill  // for that page too; nil if the show had no tariff
	Reference string // the processor's own name for it, once known
	StartedAt time.Time
	EndedAt   time.Time
	PayUntil  time.Time // moved later if the processor was slow to open the attempt
}

// Bill is what an attempt is for. It never changes, so every request to the processor can say the same.
type Bill struct {
	Items Items
	pastTariffs
}

func find[T any](parts []T, match func(T) bool) *T {
	if i := slices.IndexFunc(parts, match); i >= 0 {
		return &parts[i]
	}
	return nil
}

// Attempt returns the attempt with this id, or nil.
func (o *Order) Attempt(id string) *Attempt {
	return find(o.Attempts, func(a Attempt) bool { return a.ID == id })
}

// OpenAttempt returns the attempt whose result is not yet known, or nil.
func (o *Order) OpenAttempt() *Attempt {
	return find(o.Attempts, func(a Attempt) bool { return a.State == Open })
}

// Refund returns the refund with this id, or nil.
func (o *Order) Refund(id string) *Refund {
	return find(o.Refunds, func(r Refund) bool { return r.ID == id })
}

// Unpaid reports whether the order has its seats but no tickets yet.
func (o *Order) Unpaid() bool { return o.Status == OrderHeld || o.Status == OrderPaying }

// lapsedAt returns when an expired order stopped keeping its seats from other fans: at its
// deadline, or at the end of a payment that ran past the deadline.
func (o *Order) lapsedAt() time.Time {
	if n := len(o.Attempts); n > 0 && o.Attempts[n-1].EndedAt.After(o.HeldUntil) {
		return o.Attempts[n-1].EndedAt
	}
	return o.HeldUntil
}

func (o *Order) seats() OrderSeats { return OrderSeats{OrderID: o.ID, SeatIDs: o.Items.SeatIDs()} }

// snapshot copies what later events change in place, so that the result can
// leave the goroutine that owns the show.
func (o *Order) snapshot() Order {
	c := *o
	c.Attempts, c.Tickets, c.Refunds = slices.Clone(o.Attempts), slices.Clone(o.Tickets), slices.Clone(o.Refunds)
	c.Disputes, c.CreditNotes, c.soldFrom = slices.Clone(o.Disputes), slices.Clip(o.CreditNotes), maps.Clone(o.soldFrom)
	c.Transfers = slices.Clone(o.Transfers)
	return c
}

// partID names the order's nth attempt ('p'), ticket ('t'), refund ('r') or transfer ('x').
func (o *Order) partID(kind byte, n int) string { return o.ID + "." + string(kind) + strconv.Itoa(n) }

// Of returns the id of the show that an order, attempt, ticket or refund
// belongs to. An order's id is its show's, a dot, and a part without dots.
func Of(id string) string {
	showID, _, _ := strings.Cut(id, ".")
	return showID
}

// OrderOf returns the id of the order that an attempt, ticket, refund or transfer belongs to.
func OrderOf(id string) string { return id[:max(strings.LastIndexByte(id, '.'), 0)] }
