package commands

import (
	"context"

	"onsale/commands/writer"
	"onsale/domain"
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
