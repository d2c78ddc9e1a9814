package web

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// Order is an order as its fan sees it.
type Order struct {
	ID          string           `json:"order_id"`
	ShowID      string           `json:"show_id"`
	Status      show.OrderStatus `json:"status" enum:"held,paying,paid,expired,released,superseded,cancelled,needs_review,refunded"`
	SeatIDs     []string         `json:"seat_ids"`
	Prices      []int64          `json:"prices" doc:"One for each of seat_ids."`
	Amount      int64            `json:"amount"`
	Discount    int64            `json:"discount" doc:"What a coupon took off. Prices and amount are after it."`
	Refunded    int64            `json:"refunded_amount" doc:"Paid back, or on its way."`
	Owed        int64            `json:"owed_amount" doc:"The part of refunded_amount that is still on its way."`
	Currency    string           `json:"currency"`
	HeldUntil   time.Time        `json:"held_until"`
	Extendable  bool             `json:"extendable" doc:"The fan has not yet asked for more time."`
	Together    bool             `json:"together" doc:"The seats are all neighbours."`
	Origin      show.Origin      `json:"origin,omitempty" enum:"waitlist,complimentary"`
	Tickets     []Ticket         `json:"tickets" doc:"Those that are not void."`
	LastPayment string           `json:"last_payment,omitempty" enum:"open,succeeded,declined,abandoned" doc:"How the latest attempt to pay stands."`
	RedirectURL string           `json:"redirect_url,omitempty" doc:"Where the fan must go to pay. Only paying gives it."`
}

// PayRequest says how to pay.
type PayRequest struct {
	Method string `json:"payment_method,omitempty" doc:"With the sandbox: sandbox_ok, sandbox_declined, sandbox_timeout or sandbox_redirect (default)."`
}

type payInput struct {
	OrderPath
	Idempotent
	Body *PayRequest
}

type payOutput struct {
	Status int
	Body   Order
}

func (s *Server) orderRoutes() {
	route(s, "POST /orders/{id}/pay", fans, huma.Operation{
		OperationID: "payOrder", Summary: "Pay for an order",
		Description: "200 when it is paid; 202 while it is paying; 402 when declined, and the hold stays; 410 when the hold has ended.",
		Responses:   s.responds(http.StatusAccepted, reflect.TypeFor[Order]()),
	}, s.pay)

	route(s, "GET /orders/{id}", fans, huma.Operation{OperationID: "getOrder", Summary: "Read an order"},
		func(ctx context.Context, c caller, in *OrderPath) (*body[Order], error) {
			order, err := s.ownOrder(ctx, c, in.OrderID)
			return s.answerOrder(ctx, order, err)
		})

	route(s, "DELETE /orders/{id}", fans, huma.Operation{OperationID: "releaseOrder", Summary: "Give an unpaid order's seats back"},
		func(ctx context.Context, c caller, in *OrderPath) (*struct{}, error) {
			if err := s.checkOwner(ctx, c, in.OrderID); err != nil {
				return nil, err
			}
			return nil, s.Sales.Release(ctx, c.meta(), in.OrderID)
		})

	route(s, "DELETE /orders/{id}/payment", fans, huma.Operation{
		OperationID: "cancelPayment", Summary: "Cancel the payment that is under way, and keep the seats",
		Description: "The order is then held again, or paid if the money had arrived. One with no open payment is returned as it is.",
	}, s.cancelPayment)
}

func (s *Server) cancelPayment(ctx context.Context, c caller, in *OrderPath) (*body[Order], error) {
	order, err := s.ownOrder(ctx, c, in.OrderID)
	if err != nil || order.OpenAttempt() == nil {
		return s.answerOrder(ctx, order, err)
	}
	order, err = s.Sales.Abandon(ctx, order.OpenAttempt().ID)
	if err != nil && !errors.Is(err, commands.ErrBusy) {
		slog.WarnContext(ctx, "a payment could not be cancelled", "show", show.Of(in.OrderID), "order", in.OrderID, "error", err)
	}
	if err != nil || order.OpenAttempt() != nil {
		return nil, errPaymentStands
	}
	return s.answerOrder(ctx, order, nil)
}

var errPaymentStands = domain.Refuse(show.PaymentInProgress, "the payment processor has not confirmed that the payment is cancelled; try again in a moment")

func (s *Server) pay(ctx context.Context, c caller, in *payInput) (*payOutput, error) {
	if err := s.checkOwner(ctx, c, in.OrderID); err != nil {
		return nil, err
	}
	if err := s.checkAccount(ctx, c); err != nil {
		return nil, err
	}
	if in.Body == nil {
		in.Body = &PayRequest{}
	}
	checkout, err := s.Sales.Pay(ctx, c.meta(), in.OrderID, in.Body.Method, in.Key)
	if err != nil {
		return nil, err
	}
	out := &payOutput{Status: http.StatusOK}
	if checkout.Order.Status != show.OrderPaid {
		out.Status = http.StatusAccepted
	}
	out.Body, err = s.orderOf(ctx, checkout.Order)
	if out.Body.RedirectURL = checkout.RedirectURL; strings.HasPrefix(checkout.RedirectURL, "/") {
		out.Body.RedirectURL = cmp.Or(s.PublicURL, "http://"+c.r.Host) + checkout.RedirectURL
	}
	return out, err
}

// ownOrder makes no query for an id that is made up or somebody else's.
func (s *Server) ownOrder(ctx context.Context, c caller, orderID string) (show.Order, error) {
	if err := s.checkOwner(ctx, c, orderID); err != nil {
		return show.Order{}, err
	}
	return s.Sales.Order(ctx, orderID)
}

// answerOrder answers with the order that a command returned, unless it failed.
func (s *Server) answerOrder(ctx context.Context, o show.Order, failed error) (*body[Order], error) {
	if failed != nil {
		return nil, failed
	}
	view, err := s.orderOf(ctx, o)
	return &body[Order]{view}, err
}

func (s *Server) orderOf(ctx context.Context, o show.Order) (Order, error) {
	listing, err := s.Live.Listing(ctx, show.Of(o.ID))
	if err != nil {
		return Order{}, err
	}
	view := Order{
		ID: o.ID, ShowID: show.Of(o.ID), Status: o.Status, Origin: o.Origin, SeatIDs: o.SeatIDs, Prices: o.Prices,
		Amount: o.Amount, Discount: o.Discount, Refunded: o.Refunded(), Owed: o.Owed(), Currency: o.Currency, HeldUntil: o.HeldUntil,
		Extendable: o.Status == show.OrderHeld && !o.Extended && !o.AtLimit && listing.Settings.ExtensionSeconds > 0,
		Together:   listing.Plan.Together(o.SeatIDs), Tickets: s.ticketsOf(listing.Plan, o.LiveTickets()),
	}
	if n := len(o.Attempts); n > 0 {
		view.LastPayment = string(o.Attempts[n-1].State)
	}
	return view, nil
}
