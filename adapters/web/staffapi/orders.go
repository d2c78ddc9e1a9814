package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// ordersAPI lets support read and amend orders.
type ordersAPI struct {
	sales *commands.Sales
	doors *commands.Doors
	views readmodels.Views
}

// Reason is why staff act. It is kept outside the log, and can be erased.
type Reason struct {
	Reason string `json:"reason"`
}

// SeatsAndReason names some of an order's seats.
type SeatsAndReason struct {
	SeatIDs []string `json:"seat_ids,omitempty" doc:"Default: every seat that still has a ticket."`
	Reason  string   `json:"reason"`
}

// MoveRequest names old seats and new ones, each in any order.
type MoveRequest struct {
	From     []string          `json:"from,omitempty" doc:"Default: every seat that has a ticket."`
	To       []string          `json:"to" doc:"Free seats, one for each old one, that cost no more."`
	Upgrade  bool              `json:"upgrade,omitempty" doc:"Allow dearer seats, at no charge."`
	NewTypes map[string]string `json:"new_types,omitempty" doc:"By old seat: the ticket type that its new ticket gets. Default: the one that it has."`
	Reason   string            `json:"reason"`
}

// AttachRequest names the seats for money under review.
type AttachRequest struct {
	SeatIDs  []string          `json:"seat_ids" doc:"Free seats, as many as the order had."`
	NewTypes map[string]string `json:"new_types,omitempty" doc:"By old seat: the ticket type that its new ticket gets. Default: the one that it has."`
	Reason   string            `json:"reason"`
}

// Reviews is what waits for staff, oldest first.
type Reviews struct {
	Orders []OrderRecord `json:"orders" doc:"Under review, or with a refund that has failed. At most 200: more follow as these are dealt with."`
}

type amendInput[B any] struct {
	web.OrderPath
	web.Idempotent
	Body B
}

type failedRefundInput struct {
	RefundID string `path:"id"`
	Body     Reason
}

type orderCommand = writer.Command[*show.Show, show.Order]

// amend registers something that support does to an order.
func amend[B any](s *web.Server, a *ordersAPI, action string, op huma.Operation, command func(orderID string, b B, key domain.IdempotencyKey) (c orderCommand, reason string)) {
	web.Route(s, "POST /admin/orders/{id}/"+action, web.Staff(domain.Support), op, func(ctx context.Context, c web.Caller, in *amendInput[B]) (*web.Body[OrderRecord], error) {
		cmd, reason := command(in.OrderID, in.Body, domain.IdempotencyKey{})
		// The reason is left out of the key's digest: free text may be personal.
		cmd, _ = command(in.OrderID, in.Body, domain.NewIdempotencyKey(action+" "+in.OrderID, in.Key, cmd))
		order, err := a.sales.Amend(ctx, c.Meta(), in.OrderID, reason, cmd)
		return web.Reply(recordOf(order)), err
	})
}

func (a *ordersAPI) orderRoutes(s *web.Server) {
	readers := web.Staff(domain.Support, domain.Auditor)
	web.Route(s, "GET /admin/orders/{id}", readers, huma.Operation{OperationID: "getOrderAsStaff", Summary: "Read an order, with its payments and refunds"},
		func(ctx context.Context, _ web.Caller, in *web.OrderPath) (*web.Body[OrderRecord], error) {
			order, err := a.sales.OrderForStaff(ctx, in.OrderID)
			if err != nil {
				return nil, err
			}
			answer := web.Reply(recordOf(order))
			used, err := a.doors.Used(ctx, &order)
			markUsed(&answer.Body, used)
			return answer, err
		})
	web.Route(s, "GET /admin/reviews", readers, huma.Operation{OperationID: "listReviews", Summary: "List what waits for staff"}, a.listReviews)

	amend(s, a, "cancel", huma.Operation{
		OperationID: "cancelOrder", Summary: "Cancel an unpaid order",
		Description: "Its seats are free at once. Money that still arrives follows the show's late_payment.",
	}, func(id string, b Reason, _ domain.IdempotencyKey) (orderCommand, string) {
		return show.CancelOrder{OrderID: id}, b.Reason
	})
	amend(s, a, "move", huma.Operation{OperationID: "moveSeats", Summary: "Move a fan to other seats, and refund the difference"},
		func(id string, b MoveRequest, key domain.IdempotencyKey) (orderCommand, string) {
			return show.MoveSeats{OrderID: id, From: b.From, To: b.To, Upgrade: b.Upgrade, NewTypes: b.NewTypes, Key: key}, b.Reason
		})
	amend(s, a, "reissue", huma.Operation{OperationID: "reissueTickets", Summary: "Issue tickets anew, which voids their old codes"},
		func(id string, b SeatsAndReason, key domain.IdempotencyKey) (orderCommand, string) {
			return show.Reissue{OrderID: id, SeatIDs: b.SeatIDs, Key: key}, b.Reason
		})
	amend(s, a, "attach", huma.Operation{OperationID: "attachSeats", Summary: "Give free seats to an order under review"},
		func(id string, b AttachRequest, _ domain.IdempotencyKey) (orderCommand, string) {
			return show.Attach{OrderID: id, SeatIDs: b.SeatIDs, NewTypes: b.NewTypes}, b.Reason
		})

	web.Route(s, "POST /admin/orders/{id}/refresh", web.Staff(domain.Support), huma.Operation{
		OperationID: "refreshOrder", Summary: "Ask the processor about an order's payments, refunds and disputes", Description: "It makes up for webhooks that never came.",
	}, func(ctx context.Context, c web.Caller, in *amendInput[Reason]) (*web.Body[OrderRecord], error) {
		order, err := a.sales.Recheck(ctx, c.Meta(), in.OrderID, in.Body.Reason)
		return web.Reply(recordOf(order)), err
	})

	a.failedRefundRoute(s, "retry", huma.Operation{OperationID: "retryRefund", Summary: "Send a failed refund again"},
		func(id string) orderCommand { return show.RetryRefund{RefundID: id} })
	a.failedRefundRoute(s, "paid-outside", huma.Operation{
		OperationID: "settleRefundOutside", Summary: "Record that a failed refund was paid by other means", Description: "It moves no money.",
	}, func(id string) orderCommand { return show.SettleRefundOutside{RefundID: id} })
}

func (a *ordersAPI) failedRefundRoute(s *web.Server, action string, op huma.Operation, command func(refundID string) orderCommand) {
	web.Route(s, "POST /admin/refunds/{id}/"+action, web.Staff(domain.Support), op, func(ctx context.Context, c web.Caller, in *failedRefundInput) (*web.Body[OrderRecord], error) {
		order, err := a.sales.AmendRefund(ctx, c.Meta(), in.RefundID, in.Body.Reason, command(in.RefundID))
		return web.Reply(recordOf(order)), err
	})
}

func (a *ordersAPI) listReviews(ctx context.Context, _ web.Caller, in *web.ShowFilter) (*web.Body[Reviews], error) {
	if err := domain.CheckText("show", in.ShowID, show.MaxNameLength); err != nil {
		return nil, err
	}
	ids, err := a.views.ForReview(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	reviews := Reviews{Orders: make([]OrderRecord, len(ids))}
	for i, id := range ids {
		order, err := a.sales.OrderForStaff(ctx, id)
		if err != nil {
			return nil, err
		}
		reviews.Orders[i] = recordOf(order)
	}
	return web.Reply(reviews), nil
}
