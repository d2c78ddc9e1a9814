package show

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"onsale/domain"
)

// OrderStatus is where an order stands.
type OrderStatus string

// An order is made held, may go back and forth to paying, and ends in another state.
const (
	OrderHeld       OrderStatus = "held"
	OrderPaying     OrderStatus = "paying"
	OrderPaid       OrderStatus = "paid"
	OrderExpired    OrderStatus = "expired"
	OrderReleased   OrderStatus = "released"
	OrderSuperseded OrderStatus = "superseded"
	OrderRefunded   OrderStatus = "refunded"
)

// Order is one fan's claim on some seats, and all the money that moved for it.
type Order struct {
	ID, FanID string
	Status    OrderStatus
	SeatIDs   []string
	Prices    []int64 // one for each of SeatIDs
	Amount    int64
	Currency  string
	HeldAt    time.Time
	HeldUntil time.Time
	Attempts  []Attempt
	Tickets   []Ticket // void ones too
	Refunds   []Refund

	slot int // in the show's deadlines
}

// AttemptState is what the processor last said about an attempt.
type AttemptState string

// An attempt stays open until the processor says one of the other three.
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
	Reference string // the processor's own name for it, once known
	StartedAt time.Time
	EndedAt   time.Time
	PayUntil  time.Time
}

// Ticket admits to one seat until it is void.
type Ticket struct {
	ID, SeatID string
	AttemptID  string // the payment that bought it
	Price      int64
	Test       bool
	Void       bool
}

// Refund is money owed back, until it is settled.
type Refund struct {
	ID, AttemptID string
	Amount        int64
	Settled       bool
}

func newOrder(e *SeatsHeld, at time.Time) *Order {
	return &Order{
		ID: e.OrderID, FanID: e.FanID, Status: OrderHeld, SeatIDs: e.SeatIDs, Prices: e.Prices,
		Amount: e.Amount, Currency: e.Currency, HeldAt: at, HeldUntil: e.HeldUntil, slot: untracked,
	}
}

func (o *Order) apply(e domain.Event, at time.Time) error {
	switch e := e.(type) {
	case *HoldReleased:
		o.Status = OrderReleased
	case *HoldExpired:
		o.Status = OrderExpired
	case *HoldSuperseded:
		o.Status = OrderSuperseded
	case *PaymentStarted:
		o.Status = OrderPaying
		o.Attempts = append(o.Attempts, Attempt{
			ID: e.AttemptID, State: Open, Amount: e.Amount, Currency: e.Currency, Processor: e.Processor,
			Test: e.Test, Method: e.Method, StartedAt: at, PayUntil: e.PayUntil,
		})
	case *PaymentOpened:
		return change(o.Attempt(e.AttemptID), e.AttemptID, func(a *Attempt) { a.Reference = e.Reference })
	case *PaymentFailed:
		if o.Status == OrderPaying {
			o.Status = OrderHeld
		}
		return change(o.Attempt(e.AttemptID), e.AttemptID, func(a *Attempt) { a.State, a.EndedAt = e.Reason, at })
	case *PaymentSucceeded:
		return change(o.Attempt(e.AttemptID), e.AttemptID, func(a *Attempt) {
			a.State, a.EndedAt, a.Reference = Succeeded, at, e.Reference
		})
	case *TicketsIssued:
		if len(e.TicketIDs) != len(e.SeatIDs) || len(e.Prices) != len(e.SeatIDs) {
			return fmt.Errorf("order %s needs one ticket and one price for each seat", o.ID)
		}
		o.Status = OrderPaid
		for i, id := range e.TicketIDs {
			o.Tickets = append(o.Tickets, Ticket{ID: id, SeatID: e.SeatIDs[i], AttemptID: e.AttemptID, Price: e.Prices[i], Test: e.Test})
		}
	case *RefundOrdered:
		o.Refunds = append(o.Refunds, Refund{ID: e.RefundID, AttemptID: e.AttemptID, Amount: e.Amount})
		for i := range o.Tickets {
			o.Tickets[i].Void = o.Tickets[i].Void || slices.Contains(e.TicketIDs, o.Tickets[i].ID)
		}
		if len(o.LiveTickets()) == 0 {
			o.Status = OrderRefunded
		}
	case *RefundSettled:
		return change(o.Refund(e.RefundID), e.RefundID, func(r *Refund) { r.Settled = true })
	}
	return nil
}

func change[T any](part *T, id string, edit func(*T)) error {
	if part == nil {
		return fmt.Errorf("%s was never made", id)
	}
	edit(part)
	return nil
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

// Ticket returns the ticket with this id, or nil.
func (o *Order) Ticket(id string) *Ticket {
	return find(o.Tickets, func(t Ticket) bool { return t.ID == id })
}

// LiveTickets returns the tickets that are not void.
func (o *Order) LiveTickets() []Ticket {
	return slices.DeleteFunc(slices.Clone(o.Tickets), func(t Ticket) bool { return t.Void })
}

// Refunded sums the order's refunds, settled or still owed.
func (o *Order) Refunded() (amount int64) {
	for _, r := range o.Refunds {
		amount += r.Amount
	}
	return amount
}

// Unpaid reports whether the order has its seats but no tickets yet.
func (o *Order) Unpaid() bool { return o.Status == OrderHeld || o.Status == OrderPaying }

// lapsedAt is when an expired order stopped keeping others from its seats: at
// its deadline, unless a payment kept it beyond that.
func (o *Order) lapsedAt() time.Time {
	if n := len(o.Attempts); n > 0 && o.Attempts[n-1].EndedAt.After(o.HeldUntil) {
		return o.Attempts[n-1].EndedAt
	}
	return o.HeldUntil
}

func (o *Order) seats() OrderSeats { return OrderSeats{OrderID: o.ID, SeatIDs: o.SeatIDs} }

// snapshot copies what later events change in place, so that the result can
// leave the goroutine that owns the show.
func (o *Order) snapshot() Order {
	c := *o
	c.Attempts, c.Tickets, c.Refunds = slices.Clone(o.Attempts), slices.Clone(o.Tickets), slices.Clone(o.Refunds)
	return c
}

// partID names the order's nth attempt ('p'), ticket ('t') or refund ('r').
func (o *Order) partID(kind byte, n int) string { return o.ID + "." + string(kind) + strconv.Itoa(n) }

// ShowOf returns the id of the show that an order, attempt, ticket or refund
// belongs to. An order's id is its show's, a dot, and a part without dots.
func ShowOf(id string) string {
	showID, _, _ := strings.Cut(id, ".")
	return showID
}

// OrderOf returns the id of the order that an attempt, ticket or refund belongs to.
func OrderOf(id string) string { return id[:max(strings.LastIndexByte(id, '.'), 0)] }

// ReadOrder is the command that returns an order and changes nothing. Passing
// through the writer makes the answer fresh on any node.
type ReadOrder struct {
	OrderID string
}

// Decide refuses an unknown order.
func (c ReadOrder) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	_, err := s.order(c.OrderID)
	return nil, err
}

// Answer returns the order.
func (c ReadOrder) Answer(s *Show) Order { return s.orders[c.OrderID].snapshot() }

// ReadUnpaidOrder is the command that returns a fan's held or paying order.
type ReadUnpaidOrder struct {
	FanID string
}

// Decide refuses a fan who has no such order.
func (c ReadUnpaidOrder) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if f := s.fans[c.FanID]; f == nil || f.unpaid == nil {
		return nil, ErrNoOrder
	}
	return nil, nil
}

// Answer returns the order.
func (c ReadUnpaidOrder) Answer(s *Show) Order { return s.fans[c.FanID].unpaid.snapshot() }

func (s *Show) order(id string) (*Order, error) {
	if order := s.orders[id]; order != nil {
		return order, nil
	}
	return nil, ErrNoOrder
}
