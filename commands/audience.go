package commands

import (
	"context"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// Audience returns whom news about a show concerns, as the log has it now.
func (s *Sales) Audience(ctx context.Context, showID string) (show.Audience, error) {
	return writer.Do(ctx, s.Writers, showID, bySystem, show.ReadAudience{})
}

// ListedOrder returns an order and its show as the log has them now. Calls made at
// one time share a turn of the writer.
func (s *Sales) ListedOrder(ctx context.Context, orderID string) (show.ListedOrder, error) {
	if show.CheckID(show.Of(orderID)) != nil {
		return show.ListedOrder{}, show.ErrNoOrder
	}
	return writer.Do(ctx, s.Writers, show.Of(orderID), bySystem, show.ReadListedOrder{ReadOrder: show.ReadOrder{OrderID: orderID}})
}

// Recipients returns to whom the operator can write, as the log has it now.
func (s *Sales) Recipients(ctx context.Context, showID string) (show.Recipients, error) {
	return Operate(ctx, s, bySystem, showID, show.ReadRecipients{})
}

// SaveReason puts on record why staff do something to a show that leaves no event.
func (s *Sales) SaveReason(ctx context.Context, meta domain.Meta, showID, reason string) error {
	return s.note(ctx, meta, showID, reason)
}
