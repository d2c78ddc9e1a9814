package commands

import (
	"context"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// Settlement returns a show's settlement as it stands, and the last event that it counts.
func (s *Sales) Settlement(ctx context.Context, showID string) (show.Settlement, domain.Head, error) {
	if show.CheckID(showID) != nil {
		return show.Settlement{}, domain.Head{}, show.ErrNoShow
	}
	return writer.DoReservedWithHead(ctx, s.Writers, showID, bySystem, show.ReadSettlement{})
}

// Orders lists a show's orders that have one of some statuses, or with none all, oldest first.
// It reads them a page at a time, so that holds go on in between.
func (s *Sales) Orders(ctx context.Context, showID string, statuses []show.OrderStatus) (all []show.OrderEntry, err error) {
	for read := (show.ReadOrders{Statuses: statuses}); ; {
		page, err := Operate(ctx, s, bySystem, showID, read)
		if all, read.From = append(all, page.Orders...), page.Next; err != nil || page.Next == 0 {
			return all, err
		}
	}
}
