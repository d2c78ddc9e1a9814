package commands

import (
	"context"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Blocking is the result of moving a selection to an allocation.
type Blocking struct {
	Seats  int               // how many of the selected seats now stand as asked
	Taken  []string          // selected seats that fans have; what was asked applies when they come free
	Orders []show.OrderSeats // that have those seats
}

// Allocate moves seats to an allocation, which is also how they are blocked. A large selection takes
// several appends; after a failure, the same request finishes it.
func (s *Sales) Allocate(ctx context.Context, meta domain.Meta, showID string, seats seating.Selection, to show.Allocation, reason, idempotencyKey string) (Blocking, error) {
	return s.allocate(ctx, meta, showID, reason, func(l *show.Listing) ([]show.Allocate, error) {
		return l.AllocateCommands(seats, to, idempotencyKey)
	})
}

// Unblock puts a selection's blocked seats on general sale. Those in named allocations stay there.
func (s *Sales) Unblock(ctx context.Context, meta domain.Meta, showID string, seats seating.Selection, reason, idempotencyKey string) (Blocking, error) {
	return s.allocate(ctx, meta, showID, reason, func(l *show.Listing) ([]show.Allocate, error) {
		steps, err := l.AllocateCommands(seats, show.GeneralAllocation, idempotencyKey)
		for n := range steps {
			steps[n].KeepNamed = true
		}
		return steps, err
	})
}

func (s *Sales) allocate(ctx context.Context, meta domain.Meta, showID, reason string, plan func(*show.Listing) ([]show.Allocate, error)) (Blocking, error) {
	result := Blocking{Taken: []string{}, Orders: []show.OrderSeats{}}
	listing, err := s.Listing(ctx, showID)
	if err != nil {
		return result, err
	}
	steps, err := plan(&listing)
	if err != nil {
		return result, err
	}
	if err := s.note(ctx, meta, showID, reason); err != nil {
		return result, err
	}
	listed := map[string]int{} // an order's seats may fall into two steps
	for _, step := range steps {
		done, err := Operate(ctx, s, meta, showID, step)
		if err != nil {
			return result, err
		}
		result.Seats += done.Free
		for _, o := range done.Orders {
			if _, known := listed[o.OrderID]; !known {
				listed[o.OrderID], result.Orders = len(result.Orders), append(result.Orders, show.OrderSeats{OrderID: o.OrderID})
			}
			order := &result.Orders[listed[o.OrderID]]
			order.SeatIDs, result.Taken = append(order.SeatIDs, o.SeatIDs...), append(result.Taken, o.SeatIDs...)
		}
	}
	return result, nil
}

// ReleaseAllocation gives all of a named allocation's seats to the general one, and returns the counts
// that result. It may take several appends; after a failure, the same request finishes it.
func (s *Sales) ReleaseAllocation(ctx context.Context, meta domain.Meta, showID string, name show.Allocation, reason string) ([]show.AllocationCount, error) {
	if _, err := s.Listing(ctx, showID); err != nil {
		return nil, err
	}
	step := show.ReleaseAllocation{Name: name}
	left, err := withReason(ctx, s, meta, showID, reason, step)
	for err == nil && left > 0 {
		left, err = Operate(ctx, s, meta, showID, step)
	}
	if err != nil {
		return nil, err
	}
	return Operate(ctx, s, meta, showID, show.ReadAllocations{})
}
