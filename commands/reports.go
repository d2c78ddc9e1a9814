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

// Orders is show.ReadOrders for all of a show's orders. It reads them a page at a time, so that holds go on in between.
func (s *Sales) Orders(ctx context.Context, showID string, read show.ReadOrders) (listed []show.OrderEntry, matches int, err error) {
	for {
		page, err := Operate(ctx, s, bySystem, showID, read)
		listed, matches, read.From = append(listed, page.Orders...), matches+page.Matches, page.Next
		if read.Latest > 0 {
			listed = listed[max(len(listed)-read.Latest, 0):]
		}
		if err != nil || page.Next == 0 {
			return listed, matches, err
		}
	}
}
