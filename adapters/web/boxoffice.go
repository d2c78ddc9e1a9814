package web

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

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

// CompRequest describes complimentary tickets.
type CompRequest struct {
	Email string `json:"email" doc:"The guest's. They get the tickets by mail, and see them on signing in."`
	show.Choice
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
	ShowPath
	Idempotent
	Body B
}

func (s *Server) boxOfficeRoutes() {
	block := func(blocked bool) func(context.Context, caller, *showInput[BlockRequest]) (*body[commands.Blocking], error) {
		return func(ctx context.Context, c caller, in *showInput[BlockRequest]) (*body[commands.Blocking], error) {
			result, err := s.Sales.Block(ctx, c.meta(), in.ShowID, in.Body.Selection, blocked, in.Body.Reason, in.Key)
			return &body[commands.Blocking]{result}, err
		}
	}
	const selectionBytes = 16 << 20 // the ids of the largest plan
	route(s, "POST /admin/events/{id}/seats/block", staff(), huma.Operation{
		OperationID: "blockSeats", Summary: "Withhold seats from sale", MaxBodyBytes: selectionBytes,
	}, block(true))
	route(s, "POST /admin/events/{id}/seats/unblock", staff(), huma.Operation{
		OperationID: "unblockSeats", Summary: "Put blocked seats on sale", MaxBodyBytes: selectionBytes,
	}, block(false))

	route(s, "POST /admin/events/{id}/seats/release-accessible", staff(), huma.Operation{
		OperationID: "releaseAccessibleSeats", Summary: "Put wheelchair places and companion seats on general sale, for good",
	}, func(ctx context.Context, c caller, in *ShowPath) (*body[ShowNow], error) {
		listing, err := commands.Operate(ctx, s.Sales, c.meta(), in.ShowID, show.ReleaseAccessible{})
		return s.answerShow(in.ShowID, listing, err)
	})

	route(s, "POST /admin/events/{id}/comps", staff(), huma.Operation{
		OperationID: "giveTickets", Summary: "Issue complimentary tickets", DefaultStatus: http.StatusCreated,
		Description: "Blocked seats may be named. They are blocked again if they come back.",
	}, s.giveTickets)

	route(s, "POST /admin/events/{id}/holds/extend", staff(), huma.Operation{OperationID: "extendAllHolds", Summary: "Give every unpaid order more time"},
		func(ctx context.Context, c caller, in *showInput[Extension]) (*body[Extended], error) {
			orders, err := commands.Operate(ctx, s.Sales, c.meta(), in.ShowID,
				show.ExtendAll{Seconds: in.Body.Seconds, Key: domain.NewIdempotencyKey("extend", in.Key, in.Body)})
			return &body[Extended]{Extended{orders}}, err
		})

	route(s, "POST /admin/events/{id}/cancel", staff(), huma.Operation{
		OperationID: "cancelShow", Summary: "Cancel a show, and refund everyone", DefaultStatus: http.StatusAccepted,
		Description: "It cannot be undone. The refunds go on by themselves, through any restart.",
	}, func(ctx context.Context, c caller, in *showInput[Reason]) (*body[show.RefundProgress], error) {
		progress, err := s.Sales.CancelShow(ctx, c.meta(), in.ShowID, in.Body.Reason)
		return &body[show.RefundProgress]{progress}, err
	})

	route(s, "GET /admin/events/{id}/refunds", staff(domain.Support, domain.Auditor, domain.Analyst), huma.Operation{
		OperationID: "getRefundProgress", Summary: "See how far a show's refunds have got",
	}, func(ctx context.Context, c caller, in *ShowPath) (*body[show.RefundProgress], error) {
		progress, err := commands.Operate(ctx, s.Sales, c.meta(), in.ShowID, show.ReadRefunds{})
		return &body[show.RefundProgress]{progress}, err
	})
}

func (s *Server) giveTickets(ctx context.Context, c caller, in *showInput[CompRequest]) (*body[Order], error) {
	if _, err := s.Live.Listing(ctx, in.ShowID); err != nil {
		return nil, err
	}
	email, err := domain.ParseEmail(in.Body.Email)
	if err != nil {
		return nil, err
	}
	ids, err := s.Fans.Register(ctx, []domain.Email{email})
	if err != nil {
		return nil, err
	}
	guest := ids[0].String()
	order, err := s.Sales.Give(ctx, c.meta(), in.Body.Reason, show.Give{
		OrderID: s.Signer.NewOrderID(in.ShowID, guest), FanID: guest, Choice: in.Body.Choice,
		Key: domain.NewIdempotencyKey("give", in.Key, []any{guest, in.Body.Choice}),
	})
	return s.answerOrder(ctx, order, err)
}
