package fanapi

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/proofs"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
)

// ordersAPI serves a fan's orders, from the hold to the tickets.
type ordersAPI struct {
	demand    *commands.Demand
	sales     *commands.Sales
	window    commands.RefundWindow
	live      *projections.Live
	views     readmodels.Views
	signer    *tokens.Signer
	prover    *proofs.Prover
	guard     *web.Guard
	owners    owners
	admitted  web.Access
	bans      *commands.Bans
	origins   web.Origins
	returns   commands.Returns
	publicURL string
	guesses   couponGuesses
}

// PayRequest says how to pay.
type PayRequest struct {
	Method    string     `json:"payment_method,omitempty" doc:"With the sandbox: sandbox_ok, sandbox_declined, sandbox_timeout or sandbox_redirect (default)."`
	Amount    *int64     `json:"amount,omitempty" doc:"The total that the fan has seen. If the order's is another, nothing is charged."`
	StartsAt  *time.Time `json:"starts_at,omitempty" doc:"The show's start that the fan has seen. If it is now another, no payment begins."`
	Venue     *string    `json:"venue,omitempty" doc:"The show's venue that the fan has seen, or an empty string for none. If it is now another, no payment begins."`
	ReturnURL string     `json:"return_url,omitempty" doc:"Where the fan goes after the processor's page, whatever the outcome. Its origin must be one of --allowed-origins. Default: the order's page."`
}

type payInput struct {
	web.OrderPath
	web.Idempotent
	Body *PayRequest
}

type payOutput struct {
	Status int
	Body   web.Order
}

func (a *ordersAPI) orderRoutes(s *web.Server) {
	web.Route(s, "POST /orders/{id}/pay", web.Fans, huma.Operation{
		OperationID: "payOrder", Summary: "Pay for an order",
		Description: "200 when it is paid; 202 while it is paying; 402 when declined, and the hold stays; 410 when the hold has ended.",
		Responses:   s.Responds(http.StatusAccepted, reflect.TypeFor[web.Order]()),
	}, a.pay)

	web.Route(s, "GET /orders/{id}", web.Fans, huma.Operation{OperationID: "getOrder", Summary: "Read an order"},
		func(ctx context.Context, c web.Caller, in *web.OrderPath) (*web.Body[web.Order], error) {
			order, err := a.ownOrder(ctx, c, in.OrderID)
			return a.answerOrder(ctx, order, err)
		})

	web.Route(s, "DELETE /orders/{id}", web.Fans, huma.Operation{OperationID: "releaseOrder", Summary: "Give an unpaid order's seats back"},
		func(ctx context.Context, c web.Caller, in *web.OrderPath) (*struct{}, error) {
			if err := a.owners.checkOwner(ctx, c, in.OrderID); err != nil {
				return nil, err
			}
			return nil, a.sales.Release(ctx, c.Meta(), in.OrderID)
		})

	web.Route(s, "DELETE /orders/{id}/payment", web.Fans, huma.Operation{
		OperationID: "cancelPayment", Summary: "Cancel the payment that is under way, and keep the seats",
		Description: "The order is then held again, or paid if the money had arrived. One with no open payment is returned as it is.",
	}, a.cancelPayment)
}

func (a *ordersAPI) cancelPayment(ctx context.Context, c web.Caller, in *web.OrderPath) (*web.Body[web.Order], error) {
	order, err := a.ownOrder(ctx, c, in.OrderID)
	if err != nil || order.OpenAttempt() == nil {
		return a.answerOrder(ctx, order, err)
	}
	order, err = a.sales.Abandon(ctx, order.OpenAttempt().ID)
	if err != nil && !errors.Is(err, commands.ErrBusy) {
		slog.WarnContext(ctx, "a payment could not be cancelled", "show", show.Of(in.OrderID), "order", in.OrderID, "error", err)
	}
	if err != nil || order.OpenAttempt() != nil {
		return nil, errPaymentStands
	}
	return a.answerOrder(ctx, order, nil)
}

var errPaymentStands = domain.Refuse(show.PaymentInProgress, "the payment processor has not confirmed that the payment is cancelled; try again in a moment")

func (a *ordersAPI) pay(ctx context.Context, c web.Caller, in *payInput) (*payOutput, error) {
	if err := a.owners.checkOwner(ctx, c, in.OrderID); err != nil {
		return nil, err
	}
	if err := a.bans.Check(c.Fan.ID); err != nil {
		return nil, err
	}
	if err := a.guard.CheckAccount(ctx, c); err != nil {
		return nil, err
	}
	if in.Body == nil {
		in.Body = &PayRequest{}
	}
	if in.Body.ReturnURL != "" {
		if err := a.origins.CheckReturnURL(in.Body.ReturnURL); err != nil {
			return nil, err
		}
	}
	seen := show.Seen{Amount: in.Body.Amount, StartsAt: in.Body.StartsAt, Venue: in.Body.Venue}
	checkout, err := a.sales.Pay(ctx, c.Meta(), in.OrderID, in.Body.Method, seen, in.Key)
	if err == nil {
		err = a.returns.Remember(ctx, checkout, in.Body.ReturnURL)
	}
	if err != nil {
		return nil, err
	}
	out := &payOutput{Status: http.StatusOK}
	if checkout.Order.Status != show.OrderPaid {
		out.Status = http.StatusAccepted
	}
	out.Body, err = a.orderOf(ctx, checkout.Order)
	if out.Body.RedirectURL = checkout.RedirectURL; strings.HasPrefix(checkout.RedirectURL, "/") {
		out.Body.RedirectURL = web.OwnURL(a.publicURL, c.Request, withLanguage(checkout.RedirectURL, c.Request))
	}
	return out, err
}

// ownOrder makes no query for an id that is made up or somebody else's.
func (a *ordersAPI) ownOrder(ctx context.Context, c web.Caller, orderID string) (show.Order, error) {
	if err := a.owners.checkOwner(ctx, c, orderID); err != nil {
		return show.Order{}, err
	}
	return a.sales.Order(ctx, orderID)
}

// answerOrder answers with the order that a command returned, unless it failed.
func (a *ordersAPI) answerOrder(ctx context.Context, o show.Order, failed error) (*web.Body[web.Order], error) {
	if failed != nil {
		return nil, failed
	}
	view, err := a.orderOf(ctx, o)
	return web.Reply(view), err
}

func (a *ordersAPI) orderOf(ctx context.Context, o show.Order) (web.Order, error) {
	listing, err := a.live.ListingWith(ctx, show.Of(o.ID), o.Items.SeatIDs())
	if err != nil {
		return web.Order{}, err
	}
	view := web.OrderOf(&o, &listing, a.signer)
	if view.Proof, err = a.prover.OfOrder(ctx, &o); err != nil {
		return view, err
	}
	view.Refundable, err = a.refundable(ctx, &o, &listing)
	return view, err
}
