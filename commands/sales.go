// Package commands holds the flows that span more than one step of I/O: checkout,
// refunds, admission, sign-in and the sweeper. Package writer stores what they decide.
package commands

import (
	"context"
	"sync/atomic"
	"time"

	"onsale/commands/snapshot"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// Sales carries out everything that changes a show or its orders.
type Sales struct {
	Writers   *writer.Writers[*show.Show]
	Processor Processor
	Notes     Notes
	Coupons   CouponCodes
	Now       func() time.Time // the store's time, approximately

	noBeacon   bool
	callFailed atomic.Bool // a call to the processor has failed since Outages last looked
	failing    atomic.Bool // this node's pings of the processor fail
	cutOff     atomic.Bool // its pings fail, but another node's work
	waitlists  waitlistQueues
}

// SalesConfig is what Sales works with.
type SalesConfig struct {
	Log       writer.Log
	Snapshots *snapshot.Keeper // or nil
	// Committed, if set, hears each show's new events before their commands are answered.
	Committed func(showID string, facts []domain.Fact)
	Processor Processor // nil on the command line, which moves no money
	Notes     Notes
	Coupons   CouponCodes
	Now       func() time.Time
	// NoBeacon refuses room.beacon, as a server without a beacon does.
	NoBeacon bool
}

// idleShowsBudget is the memory for the writers of shows that have nothing to do: about two sold-out stadiums.
const idleShowsBudget = 128 << 20

// NewSales starts nothing: a show's writer starts with its first command.
func NewSales(c SalesConfig) *Sales {
	writers := writer.New(c.Log, domain.ShowStreams, show.Codec, show.New, c.Committed)
	writers.Slice, writers.Snapshots = 20*time.Millisecond, c.Snapshots
	writers.Weigh, writers.Budget = (*show.Show).Footprint, idleShowsBudget
	return &Sales{Writers: writers, Processor: c.Processor, Notes: c.Notes, Coupons: c.Coupons, Now: c.Now, noBeacon: c.NoBeacon}
}

// Close refuses new commands, and returns when those that wait are answered.
func (s *Sales) Close() { s.Writers.Close() }

// ProcessorFails reports that this node cannot take payments, whether or not others can.
func (s *Sales) ProcessorFails() bool { return s.failing.Load() }

// Hold claims seats. If the fan is in the middle of paying for others, that
// payment is ended first.
func (s *Sales) Hold(ctx context.Context, meta domain.Meta, c show.Hold) (show.Order, error) {
	if s.Processor != nil {
		c.Minimum = s.Processor.Minimum
	}
	return withoutPayment(ctx, s, meta, show.Of(c.OrderID), c, show.ReadUnpaidOrder{FanID: c.FanID})
}

// ChooseTypes changes the ticket types of an unpaid order, ending its payment first if it has one.
func (s *Sales) ChooseTypes(ctx context.Context, meta domain.Meta, c show.ChooseTypes) (show.Order, error) {
	c.Minimum = s.Processor.Minimum
	return withoutPayment(ctx, s, meta, show.Of(c.OrderID), c, show.ReadOrder{OrderID: c.OrderID})
}

// withoutPayment carries out a command. If a payment stands in its way, it ends that of the order that
// paying reads, and tries once more.
func withoutPayment(ctx context.Context, s *Sales, meta domain.Meta, showID string, c, paying writer.Command[*show.Show, show.Order]) (show.Order, error) {
	order, err := writer.Do(ctx, s.Writers, showID, meta, c)
	if domain.CodeOf(err) == show.PaymentInProgress && s.endPayment(ctx, showID, meta, paying) {
		return writer.Do(ctx, s.Writers, showID, meta, c)
	}
	return order, err
}

// Release gives an unpaid order's seats back, ending its payment first if it has one.
func (s *Sales) Release(ctx context.Context, meta domain.Meta, orderID string) error {
	_, err := withoutPayment(ctx, s, meta, show.Of(orderID), show.Release{OrderID: orderID}, show.ReadOrder{OrderID: orderID})
	return err
}

// Extend gives a fan more time for their order, once.
func (s *Sales) Extend(ctx context.Context, meta domain.Meta, orderID string) (show.Order, error) {
	return writer.Do(ctx, s.Writers, show.Of(orderID), meta, show.Extend{OrderID: orderID})
}

// Order returns an order as the log has it now.
func (s *Sales) Order(ctx context.Context, orderID string) (show.Order, error) {
	if show.CheckID(show.Of(orderID)) != nil {
		return show.Order{}, show.ErrNoOrder
	}
	return writer.Do(ctx, s.Writers, show.Of(orderID), bySystem, show.ReadOrder{OrderID: orderID})
}

// OrderForStaff is Order through the queue's reserved capacity, so support and ticket checks work
// during a rush.
func (s *Sales) OrderForStaff(ctx context.Context, orderID string) (show.Order, error) {
	if show.CheckID(show.Of(orderID)) != nil {
		return show.Order{}, show.ErrNoOrder
	}
	return writer.DoReserved(ctx, s.Writers, show.Of(orderID), bySystem, show.ReadOrder{OrderID: orderID})
}

// ConfirmedHead returns a durable head of a show's stream. It covers every answer that this node's writer has given.
func (s *Sales) ConfirmedHead(ctx context.Context, showID string) (domain.Head, error) {
	if head := s.Writers.Confirmed(showID); head.Version > 0 {
		return head, nil
	}
	_, head, err := writer.DoReservedWithHead(ctx, s.Writers, showID, bySystem, show.ReadListing{})
	return head, err
}

var bySystem = domain.Meta{Actor: domain.System}
