package commands

import (
	"context"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// Purchases returns the orders of a show that have tickets, oldest first.
func (s *Sales) Purchases(ctx context.Context, showID string) (all []show.Purchase, err error) {
	for read := (show.ReadPurchases{}); ; {
		page, err := Operate(ctx, s, bySystem, showID, read)
		if all, read.From = append(all, page.Purchases...), page.Next; err != nil || page.Next == 0 {
			return all, err
		}
	}
}

// BulkRefund asks to refund some purchases in full.
type BulkRefund struct {
	Purchases []show.Purchase
	Reason    string
	Key       domain.IdempotencyKey
	// Bans, if set, bans the purchases' fans and those of AlsoBan before any seat is freed.
	Bans    *BanList
	AlsoBan []string
}

// RefundInBulk voids the tickets, and returns the purchases that it has refunded. It makes no call to the
// processor: the sweeper pays the refunds, at the priority of background work. A repeat under the same
// key finishes the work, and leaves out what has been bought since that began.
func (s *Sales) RefundInBulk(ctx context.Context, meta domain.Meta, showID string, c BulkRefund) (refunded []show.Purchase, err error) {
	began, err := Operate(ctx, s, meta, showID, show.ReadBulkStart{Key: c.Key})
	if err != nil {
		return nil, err
	}
	if err := s.note(ctx, meta, showID, c.Reason); err != nil {
		return nil, err
	}
	left := PaidBy(c.Purchases, began)
	if c.Bans != nil {
		if err := s.banAndWithdraw(ctx, meta, showID, c, left); err != nil {
			return nil, err
		}
	}
	for len(left) > 0 {
		batch, key := left, domain.IdempotencyKey{}
		if began.IsZero() && refunded == nil { // the first refund goes alone, and carries the key
			batch, key = left[:1], c.Key
		}
		refusals, err := inBulk(ctx, len(batch), func(ctx context.Context, i int) error {
			_, err := Operate(ctx, s, meta, showID, show.RefundInBulk{OrderID: batch[i].OrderID, Key: key})
			return err
		})
		if err != nil {
			return nil, err
		}
		for i, refusal := range refusals {
			if refusal == nil { // otherwise someone else has just refunded it
				refunded = append(refunded, batch[i])
			}
		}
		left = left[len(batch):]
	}
	return refunded, nil
}

// banAndWithdraw makes sure that none of the fans holds seats or waits for them in this show. A ban sees to
// that too, but it goes by the views, which may have stopped for this show.
func (s *Sales) banAndWithdraw(ctx context.Context, meta domain.Meta, showID string, c BulkRefund, purchases []show.Purchase) error {
	fanIDs := slices.Clone(c.AlsoBan)
	for _, p := range purchases {
		fanIDs = append(fanIDs, p.FanID)
	}
	slices.Sort(fanIDs)
	if fanIDs = slices.Compact(fanIDs); len(fanIDs) == 0 {
		return nil
	}
	if _, _, err := c.Bans.Add(ctx, meta, showID, BanOrder{FanIDs: fanIDs, Reason: c.Reason}); err != nil {
		return err
	}
	// Every place goes before any hold, since a hold's seats are offered to the waitlist at once.
	_, err := inBulk(ctx, len(fanIDs), func(ctx context.Context, i int) error {
		_, err := Operate(ctx, s, meta, showID, show.LeaveWaitlist{FanID: fanIDs[i]})
		return err
	})
	if err != nil {
		return err
	}
	_, err = inBulk(ctx, len(fanIDs), func(ctx context.Context, i int) error {
		_, err := Operate(ctx, s, meta, showID, show.Withdraw{LeaveWaitlist: show.LeaveWaitlist{FanID: fanIDs[i]}})
		return err
	})
	return err
}

// PaidBy returns the purchases that were paid for by t, or all of them if t is zero.
func PaidBy(purchases []show.Purchase, t time.Time) []show.Purchase {
	return slices.DeleteFunc(slices.Clone(purchases), func(p show.Purchase) bool { return !t.IsZero() && p.PaidAt.After(t) })
}
