package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// PreviewRequest is a move, an attachment or a refund that staff have in mind.
type PreviewRequest struct {
	Action  string   `json:"action" enum:"move,attach,refund"`
	From    []string `json:"from,omitempty" doc:"As for a move."`
	To      []string `json:"to,omitempty" doc:"As for a move."`
	SeatIDs []string `json:"seat_ids,omitempty" doc:"As for attaching or refunding."`
}

type previewOrderInput struct {
	web.OrderPath
	Body PreviewRequest
}

func (a *ordersAPI) previewRoute(s *web.Server) {
	web.Route(s, "POST /admin/orders/{id}/preview", web.Staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "previewOrderAction", Summary: "See what a move, an attachment or a refund would do",
		Description: "It changes nothing, and is refused whenever the action would be.",
	}, func(ctx context.Context, c web.Caller, in *previewOrderInput) (*web.Body[show.Outcome], error) {
		preview := show.Preview{OrderID: in.OrderID}
		switch b := in.Body; b.Action {
		case "move":
			preview.Action = show.MoveSeats{OrderID: in.OrderID, From: b.From, To: b.To}
		case "attach":
			preview.Action = show.Attach{OrderID: in.OrderID, SeatIDs: b.SeatIDs}
		default:
			preview.Action = show.RefundSeats{OrderID: in.OrderID, SeatIDs: b.SeatIDs}
		}
		outcome, err := commands.Operate(ctx, a.sales, c.Meta(), show.Of(in.OrderID), preview)
		return web.Reply(outcome), err
	})
}
