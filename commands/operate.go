package commands

import (
	"context"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Operate sends the show's writer an operator's command that needs no other step, such as
// show.ExtendAll. It uses the queue's reserved capacity, so the operator can act during a rush.
func Operate[R any](ctx context.Context, s *Sales, meta domain.Meta, showID string, c writer.Command[*show.Show, R]) (none R, err error) {
	if show.CheckID(showID) != nil {
		return none, show.ErrNoShow
	}
	return writer.DoReserved(ctx, s.Writers, showID, meta, c)
}

// CancelShow calls a show off. The sweeper then takes its refunds to the processor.
func (s *Sales) CancelShow(ctx context.Context, meta domain.Meta, showID, reason string) (show.RefundProgress, error) {
	if _, err := s.Listing(ctx, showID); err != nil {
		return show.RefundProgress{}, err
	}
	return withReason(ctx, s, meta, showID, reason, show.Cancel{})
}

// Blocking is the result of blocking or unblocking a selection.
type Blocking struct {
	Seats  int               // how many of the selected seats now stand as asked
	Taken  []string          // selected seats that fans have; what was asked applies when they come free
	Orders []show.OrderSeats // that have those seats
}

// Allocate moves seats to an allocation, which is also how they are blocked and put back on sale. A large selection takes
// several appends; after a failure, the same request finishes it.
func (s *Sales) Allocate(ctx context.Context, meta domain.Meta, showID string, seats seating.Selection, to show.Allocation, reason, idempotencyKey string) (Blocking, error) {
	result := Blocking{Taken: []string{}, Orders: []show.OrderSeats{}}
	listing, err := s.Listing(ctx, showID)
	if err != nil {
		return result, err
	}
	steps, err := listing.AllocateCommands(seats, to, idempotencyKey)
	if err != nil {
		return result, err
	}
	if err := s.note(ctx, meta, showID, reason); err != nil {
		return result, err
	}
	listed := map[string]int{} // an order's seats may fall into two steps
	for _, step := range steps {
		left, err := Operate(ctx, s, meta, showID, step)
		if err != nil {
			return result, err
		}
		result.Seats += len(step.SeatIDs)
		for _, o := range left {
			if _, known := listed[o.OrderID]; !known {
				listed[o.OrderID], result.Orders = len(result.Orders), append(result.Orders, show.OrderSeats{OrderID: o.OrderID})
			}
			order := &result.Orders[listed[o.OrderID]]
			order.SeatIDs = append(order.SeatIDs, o.SeatIDs...)
			result.Seats, result.Taken = result.Seats-len(o.SeatIDs), append(result.Taken, o.SeatIDs...)
		}
	}
	return result, nil
}
