package staffapi

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// BlockRequest names seats, and says why.
type BlockRequest struct {
	seating.Selection
	Reason string `json:"reason"`
}

// Extension is more time for every unpaid order.
type Extension struct {
	Seconds int `json:"seconds"`
}

// Extended counts the orders that were given more time.
type Extended struct {
	Orders int `json:"orders"`
}

type showInput[B any] struct {
	web.ShowPath
	web.Idempotent
	Body B
}

func (a *showsAPI) boxOfficeRoutes(s *web.Server) {
	block := func(blocked bool) func(context.Context, web.Caller, *showInput[BlockRequest]) (*web.Body[commands.Blocking], error) {
		return func(ctx context.Context, c web.Caller, in *showInput[BlockRequest]) (*web.Body[commands.Blocking], error) {
			result, err := a.sales.Block(ctx, c.Meta(), in.ShowID, in.Body.Selection, blocked, in.Body.Reason, in.Key)
			return web.Reply(result), err
		}
	}
	const selectionBytes = 16 << 20 // the ids of the largest plan
	web.Route(s, "POST /admin/events/{id}/seats/block", web.Staff(), huma.Operation{
		OperationID: "blockSeats", Summary: "Withhold seats from sale", MaxBodyBytes: selectionBytes,
	}, block(true))
	web.Route(s, "POST /admin/events/{id}/seats/unblock", web.Staff(), huma.Operation{
		OperationID: "unblockSeats", Summary: "Put blocked seats on sale", MaxBodyBytes: selectionBytes,
	}, block(false))

	web.Route(s, "POST /admin/events/{id}/seats/release-accessible", web.Staff(), huma.Operation{
		OperationID: "releaseAccessibleSeats", Summary: "Put wheelchair places and companion seats on general sale, for good",
	}, func(ctx context.Context, c web.Caller, in *web.ShowPath) (*web.Body[web.ShowNow], error) {
		listing, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.ReleaseAccessible{})
		return a.answerShow(in.ShowID, listing, err)
	})

	web.Route(s, "POST /admin/events/{id}/holds/extend", web.Staff(), huma.Operation{OperationID: "extendAllHolds", Summary: "Give every unpaid order more time"},
		func(ctx context.Context, c web.Caller, in *showInput[Extension]) (*web.Body[Extended], error) {
			orders, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID,
				show.ExtendAll{Seconds: in.Body.Seconds, Key: domain.NewIdempotencyKey("extend", in.Key, in.Body)})
			return web.Reply(Extended{orders}), err
		})

	web.Route(s, "POST /admin/events/{id}/cancel", web.Staff(), huma.Operation{
		OperationID: "cancelShow", Summary: "Cancel a show, and refund everyone", DefaultStatus: http.StatusAccepted,
		Description: "It cannot be undone. The refunds go on by themselves, through any restart.",
	}, func(ctx context.Context, c web.Caller, in *showInput[Reason]) (*web.Body[show.RefundProgress], error) {
		progress, err := a.sales.CancelShow(ctx, c.Meta(), in.ShowID, in.Body.Reason)
		return web.Reply(progress), err
	})

	web.Route(s, "GET /admin/events/{id}/refunds", web.Staff(domain.Support, domain.Auditor, domain.Analyst), huma.Operation{
		OperationID: "getRefundProgress", Summary: "See how far a show's refunds have got",
	}, func(ctx context.Context, c web.Caller, in *web.ShowPath) (*web.Body[show.RefundProgress], error) {
		progress, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.ReadRefunds{})
		return web.Reply(progress), err
	})
}
