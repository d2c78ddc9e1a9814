package staffapi

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// Extension is more time for every unpaid order.
type Extension struct {
	Seconds int `json:"seconds"`
}

// Extended counts the orders that were given more time.
type Extended struct {
	Orders int `json:"orders"`
}

// RefundProgress is how far a show has got with paying money back.
type RefundProgress struct {
	Cancelled  bool  `json:"cancelled"`
	OrdersLeft int   `json:"orders_left" doc:"Orders that still have seats, or money under review."`
	Settled    int   `json:"refunds_settled"`
	Waiting    int   `json:"refunds_waiting" doc:"Not yet confirmed by the processor."`
	Failed     int   `json:"refunds_failed" doc:"These wait for staff."`
	Disputed   int   `json:"refunds_disputed" doc:"Not paid, because the fans' banks have taken the money back."`
	Paid       int64 `json:"amount_paid" doc:"In the show's currency, like the other amounts."`
	Owed       int64 `json:"amount_owed"`
	Withheld   int64 `json:"amount_disputed"`
	Foreign    int   `json:"refunds_in_other_currencies" doc:"They are in the counts above, and not in the amounts."`
}

type refundsInput struct {
	web.ShowPath
	Cause show.RefundCause `query:"cause" enum:"staff,bulk,lost_seats,paid_twice,cheaper_seats,show_cancelled,at_processor" doc:"Count only the refunds with this cause."`
}

type showInput[B any] struct {
	web.ShowPath
	web.Idempotent
	Body B
}

func (a *showsAPI) boxOfficeRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/seats/release-accessible", web.Staff(), huma.Operation{
		OperationID: "releaseAccessibleSeats", Summary: "Put wheelchair places and companion seats on general sale, for good",
	}, func(ctx context.Context, c web.Caller, in *web.ShowPath) (*web.Body[web.StaffShow], error) {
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
	}, func(ctx context.Context, c web.Caller, in *showInput[Reason]) (*web.Body[RefundProgress], error) {
		progress, err := a.sales.CancelShow(ctx, c.Meta(), in.ShowID, in.Body.Reason)
		return web.Reply(RefundProgress(progress)), err
	})

	web.Route(s, "GET /admin/events/{id}/refunds", web.Staff(domain.Support, domain.Auditor, domain.Analyst), huma.Operation{
		OperationID: "getRefundProgress", Summary: "See how far a show's refunds have got",
	}, func(ctx context.Context, c web.Caller, in *refundsInput) (*web.Body[RefundProgress], error) {
		progress, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.ReadRefunds{Cause: in.Cause})
		return web.Reply(RefundProgress(progress)), err
	})
}
