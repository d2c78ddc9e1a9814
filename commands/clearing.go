package commands

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"onsale/domain"
	"onsale/domain/show"
)

// bulkInFlight bounds the commands of one bulk action that wait for the writer. They share its turns with
// fans' commands, and add only a few milliseconds to each.
const bulkInFlight = 64

// inBulk does n pieces of work, and returns the refusal of each. It stops at any other error, after
// which some of the work may be done.
func inBulk(ctx context.Context, n int, do func(ctx context.Context, i int) error) (refusals []error, err error) {
	refusals = make([]error, n)
	workers, working := errgroup.WithContext(ctx)
	workers.SetLimit(bulkInFlight)
	for i := 0; i < n && working.Err() == nil; i++ {
		workers.Go(func() error {
			refusals[i] = do(working, i)
			if code := domain.CodeOf(refusals[i]); code == "" || code == domain.Overloaded || code == domain.Unavailable {
				return refusals[i]
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return refusals, ctx.Err()
}

// PreviewClearing says what moving everyone out of a selection would do.
func (s *Sales) PreviewClearing(ctx context.Context, meta domain.Meta, showID string, terms show.ClearingTerms) (show.ClearingPlan, error) {
	clearing, err := Operate(ctx, s, meta, showID, show.ReadClearing{ClearingTerms: terms})
	if err != nil {
		return show.ClearingPlan{}, err
	}
	return clearing.Plan(), nil
}

// Clear asks to move everyone out of a selection.
type Clear struct {
	show.ClearingTerms
	// Moves are those of a preview. If they are nil, Clear plans its own.
	Moves     []show.Relocate
	KeepHolds bool
	Reason    string
}

// Cleared is the result of a Clear.
type Cleared struct {
	Moved     []show.Relocate // now, or by an earlier try of the same moves
	Cancelled []string        // the ids of held orders
	Left      []show.Unseated // every order that still has selected seats
	Skipped   []show.Unseated // the refused Moves of orders that have none
}

// clearingRounds bounds how often Clear plans, when fans take the seats that it had found.
const clearingRounds = 3

// Clear first takes the selection off sale, so that no freed seat can be bought. Then it cancels the
// holds and moves each order by itself. After a failure, the same request finishes it. The sweeper pays
// the refunds.
func (s *Sales) Clear(ctx context.Context, meta domain.Meta, showID string, c Clear) (result Cleared, err error) {
	read := show.ReadClearing{ClearingTerms: c.ClearingTerms}
	clearing, err := Operate(ctx, s, meta, showID, read)
	if err != nil {
		return result, err
	}
	if err := checkMoves(clearing, c.Moves); err != nil {
		return result, err
	}
	blocking, err := s.Allocate(ctx, meta, showID, c.Seats, c.Destination(), c.Reason, "")
	if err != nil {
		return result, err
	}
	if clearing, err = Operate(ctx, s, meta, showID, read); err != nil || len(blocking.Orders) == 0 && c.Moves == nil {
		return result, err
	}
	if _, unpaid := clearing.Occupants(); !c.KeepHolds {
		if result.Cancelled, err = s.cancelHolds(ctx, meta, showID, unpaid); err != nil {
			return result, err
		}
	}
	why := map[string]error{}
	for round, again := 0, true; again && round < clearingRounds; round++ {
		moves := c.Moves
		if moves == nil {
			moves = movesOf(clearing.Plan(), why)
		}
		moved, err := s.relocate(ctx, meta, showID, moves, c.Into, why)
		if err != nil {
			return result, err
		}
		result.Moved, again = append(result.Moved, moved...), c.Moves == nil && len(moved) < len(moves)
		if clearing, err = Operate(ctx, s, meta, showID, read); err != nil {
			return result, err
		}
	}
	result.Left = leftIn(clearing, why)
	for _, o := range result.Left {
		delete(why, o.OrderID)
	}
	for _, m := range c.Moves {
		if refusal := why[m.OrderID]; refusal != nil {
			result.Skipped = append(result.Skipped, show.Unseated{OrderSeats: show.OrderSeats{OrderID: m.OrderID, SeatIDs: m.From}, Why: refusal})
		}
	}
	return result, nil
}

// checkMoves refuses moves that no preview of this selection gave.
func checkMoves(clearing *show.Clearing, moves []show.Relocate) error {
	if err := domain.CheckRange("the number of moves", len(moves), 0, show.MaxClearedOrders); err != nil {
		return err
	}
	seen := map[string]bool{}
	for n, m := range moves {
		switch {
		case seen[m.OrderID]:
			return domain.Refuse(domain.Invalid, "moves[%d] names an order a second time", n)
		case !slices.ContainsFunc(m.From, clearing.Selected):
			return domain.Refuse(domain.Invalid, "moves[%d] leaves no seat of the selection", n)
		case slices.ContainsFunc(m.To, clearing.Selected):
			return domain.Refuse(domain.Invalid, "moves[%d] goes to a seat of the selection", n)
		}
		seen[m.OrderID] = true
	}
	return nil
}

func (s *Sales) cancelHolds(ctx context.Context, meta domain.Meta, showID string, unpaid []show.UnpaidSeats) (cancelled []string, err error) {
	cancelled = make([]string, len(unpaid))
	_, err = inBulk(ctx, len(unpaid), func(ctx context.Context, i int) error {
		order, err := Operate(ctx, s, meta, showID, show.CancelHold{CancelOrder: show.CancelOrder{OrderID: unpaid[i].OrderID}})
		if order.Status == show.OrderCancelled {
			cancelled[i] = order.ID
		}
		return err
	})
	return slices.DeleteFunc(cancelled, func(id string) bool { return id == "" }), err
}

// movesOf notes in why the orders that the plan cannot seat.
func movesOf(plan show.ClearingPlan, why map[string]error) (moves []show.Relocate) {
	for _, o := range plan.Unseated {
		why[o.OrderID] = o.Why
	}
	for _, m := range plan.Moves {
		moves = append(moves, m.Relocate)
	}
	return moves
}

// relocate returns the moves that were made, and notes in why the refusals of the others.
func (s *Sales) relocate(ctx context.Context, meta domain.Meta, showID string, moves []show.Relocate, into []show.Allocation, why map[string]error) (moved []show.Relocate, err error) {
	refusals, err := inBulk(ctx, len(moves), func(ctx context.Context, i int) error {
		move := moves[i]
		move.Into = into
		_, err := Operate(ctx, s, meta, showID, move)
		return err
	})
	for i, refusal := range refusals {
		why[moves[i].OrderID] = refusal
		if refusal == nil {
			moved = append(moved, moves[i])
		}
	}
	return moved, err
}

func leftIn(clearing *show.Clearing, why map[string]error) (left []show.Unseated) {
	paid, unpaid := clearing.Occupants()
	for _, o := range paid {
		refusal := why[o.OrderID]
		if refusal == nil {
			refusal = domain.Refuse(show.NotAsPreviewed, "no move was planned for these seats; preview again")
		}
		left = append(left, show.Unseated{OrderSeats: o, Why: refusal})
	}
	for _, o := range unpaid {
		refusal := domain.Refuse(show.NotPaid, "this order is held; if it is paid for, clear the seats again")
		if o.Paying {
			refusal = domain.Refuse(show.PaymentInProgress, "this order is being paid for; clear the seats again when that has finished")
		}
		left = append(left, show.Unseated{OrderSeats: o.OrderSeats, Why: refusal})
	}
	return left
}
