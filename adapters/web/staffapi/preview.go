package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// PreviewRequest is a move, an attachment or a refund that staff have in mind.
type PreviewRequest struct {
	Action   string            `json:"action" enum:"move,attach,refund"`
	From     []string          `json:"from,omitempty" doc:"As for a move."`
	To       []string          `json:"to,omitempty" doc:"As for a move."`
	Upgrade  bool              `json:"upgrade,omitempty" doc:"As for a move."`
	SeatIDs  []string          `json:"seat_ids,omitempty" doc:"As for attaching or refunding."`
	NewTypes map[string]string `json:"new_types,omitempty" doc:"As for a move, or for attaching."`
	KeepFee  bool              `json:"keep_fee,omitempty" doc:"As for a refund."`
	Amount   GivenAmount       `json:"amount,omitzero" required:"false" doc:"As for a refund."`
	Reason   string            `json:"reason,omitempty" doc:"It is ignored, so that the action's own body can be sent."`
}

// Outcome is what an action does to an order's seats and money.
type Outcome struct {
	Seats    []SeatChange `json:"seats"`
	Refund   int64        `json:"refund_amount" doc:"What will be paid back."`
	Withheld int64        `json:"disputed_amount,omitempty" doc:"What is due too, but will not be paid because the payment is disputed."`
	FeeKept  int64        `json:"fee_kept,omitempty" doc:"The fees that are not paid back, with the tax on them."`
	Earlier  int64        `json:"refunded_earlier,omitempty" doc:"What is taken off because it was paid back before, as goodwill is."`
	Upgrade  bool         `json:"upgrade,omitempty" doc:"The new seats cost more, and are given at no charge."`
	Currency string       `json:"currency" doc:"The payment's, which may not be the show's."`
}

// SeatChange is a seat that an order gives up, and the one that takes its place.
type SeatChange struct {
	From  string               `json:"from,omitempty"`
	To    string               `json:"to,omitempty"`
	Paid  int64                `json:"paid" doc:"What the old seat cost."`
	Price int64                `json:"price" doc:"What the new one will, or 0 if there is none."`
	Used  *readmodels.DoorScan `json:"used,omitempty" doc:"The entry that was made with the old seat's ticket."`
}

func outcomeOf(o show.Outcome) Outcome {
	outcome := Outcome{Seats: make([]SeatChange, len(o.Seats)), Refund: o.Refund, Withheld: o.Withheld, FeeKept: o.FeeKept, Earlier: o.Earlier, Upgrade: o.Upgrade, Currency: o.Currency}
	for i, change := range o.Seats {
		outcome.Seats[i] = SeatChange{From: change.From, To: change.To, Paid: change.Paid, Price: change.Price}
	}
	return outcome
}

type previewOrderInput struct {
	web.OrderPath
	Body PreviewRequest
}

func (a *ordersAPI) previewRoute(s *web.Server) {
	web.Route(s, "POST /admin/orders/{id}/preview", web.Staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "previewOrderAction", Summary: "See what a move, an attachment or a refund would do",
		Description: "It changes nothing, and is refused whenever the action would be.",
	}, func(ctx context.Context, c web.Caller, in *previewOrderInput) (*web.Body[Outcome], error) {
		preview := show.Preview{OrderID: in.OrderID}
		switch b := in.Body; b.Action {
		case "move":
			preview.Action = show.MoveSeats{OrderID: in.OrderID, From: b.From, To: b.To, Upgrade: b.Upgrade, NewTypes: b.NewTypes}
		case "attach":
			preview.Action = show.Attach{OrderID: in.OrderID, SeatIDs: b.SeatIDs, NewTypes: b.NewTypes}
		default:
			refund, err := RefundTerms{SeatIDs: b.SeatIDs, KeepFee: b.KeepFee, Amount: b.Amount}.command(in.OrderID, "")
			if err != nil {
				return nil, err
			}
			preview.Action = refund
		}
		outcome, err := commands.Operate(ctx, a.sales, c.Meta(), show.Of(in.OrderID), preview)
		if err != nil {
			return nil, err
		}
		answer := web.Reply(outcomeOf(outcome))
		return answer, warnOfUsed(ctx, a.sales, a.doors, in.OrderID, &answer.Body)
	})
}
