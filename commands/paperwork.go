package commands

import (
	"context"

	"onsale/commands/writer"
	"onsale/domain/show"
)

// Paperwork returns an order that has a receipt or a credit note, as the log has it now.
func (s *Sales) Paperwork(ctx context.Context, orderID string) (show.ListedOrder, error) {
	if show.CheckID(show.Of(orderID)) != nil {
		return show.ListedOrder{}, show.ErrNoOrder
	}
	return writer.Do(ctx, s.Writers, show.Of(orderID), bySystem, show.ReadPaperwork{OrderID: orderID})
}

// PaperworkForStaff is Paperwork through the queue's reserved capacity.
func (s *Sales) PaperworkForStaff(ctx context.Context, orderID string) (show.ListedOrder, error) {
	if show.CheckID(show.Of(orderID)) != nil {
		return show.ListedOrder{}, show.ErrNoOrder
	}
	return writer.DoReserved(ctx, s.Writers, show.Of(orderID), bySystem, show.ReadPaperwork{OrderID: orderID})
}
