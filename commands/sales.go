package commands

import (
	"context"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// Sales carries out everything that changes a show or its orders.
type Sales struct {
	Writers   *Writers[*show.Show]
	Processor Processor
	Notes     Notes
	Now       func() time.Time // the store's time, near enough
}

// Notes keeps the reasons that staff give, outside the log.
type Notes interface {
	Save(ctx context.Context, meta domain.Meta, subject, reason string) error
}

// NewShowWriters returns the writers of shows' streams.
func NewShowWriters(log Log) *Writers[*show.Show] {
	return NewWriters(log, domain.ShowStreams, show.Codec, show.New)
}

// Hold claims seats. If the fan is in the middle of paying for others, that
// payment is ended first.
func (s *Sales) Hold(ctx context.Context, meta domain.Meta, c show.Hold) (show.Order, error) {
	showID := show.ShowOf(c.OrderID)
	order, err := Do(ctx, s.Writers, showID, meta, c)
	if domain.CodeOf(err) == show.PaymentInProgress && s.endPayment(ctx, showID, meta, show.ReadUnpaidOrder{FanID: c.FanID}) {
		return Do(ctx, s.Writers, showID, meta, c)
	}
	return order, err
}

// Release gives an unpaid order's seats back, ending its payment first if it has one.
func (s *Sales) Release(ctx context.Context, meta domain.Meta, orderID string) error {
	showID, c := show.ShowOf(orderID), show.Release{OrderID: orderID}
	_, err := Do(ctx, s.Writers, showID, meta, c)
	if domain.CodeOf(err) == show.PaymentInProgress && s.endPayment(ctx, showID, meta, show.ReadOrder{OrderID: orderID}) {
		_, err = Do(ctx, s.Writers, showID, meta, c)
	}
	return err
}

// Order returns an order as the log has it now.
func (s *Sales) Order(ctx context.Context, orderID string) (show.Order, error) {
	if show.CheckID(show.ShowOf(orderID)) != nil {
		return show.Order{}, show.ErrNoOrder
	}
	return Do(ctx, s.Writers, show.ShowOf(orderID), bySystem, show.ReadOrder{OrderID: orderID})
}

// UnpaidOrder returns the order that a fan holds or is paying for.
func (s *Sales) UnpaidOrder(ctx context.Context, showID, fanID string) (show.Order, error) {
	return Do(ctx, s.Writers, showID, bySystem, show.ReadUnpaidOrder{FanID: fanID})
}

var bySystem = domain.Meta{Actor: domain.System}
