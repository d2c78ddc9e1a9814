package fanapi

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/show"
)

// HoldRequest says which seats to hold.
type HoldRequest struct {
	web.Choice
	Coupon     string `json:"coupon,omitempty" doc:"A code. Case and padding do not matter."`
	KeepCoupon bool   `json:"keep_coupon,omitempty" doc:"In place of coupon: use that of your last order for this show, unless you paid for it."`
}

type holdInput struct {
	web.ShowPath
	Body HoldRequest
}

type typesInput struct {
	web.OrderPath
	Body web.TypeChoice
}

// couponGuesses limits wrong codes, on each node. Many fans may share one address.
type couponGuesses struct {
	byFan, byAddress *ratelimit.Limiter
}

func newCouponGuesses() couponGuesses {
	return couponGuesses{byFan: ratelimit.New(10, time.Minute), byAddress: ratelimit.New(200, time.Second)}
}

func (a *ordersAPI) holdRoutes(s *web.Server) {
	web.Route(s, "POST /events/{id}/holds", a.admitted, huma.Operation{
		OperationID: "holdSeats", Summary: "Hold seats, all or none", DefaultStatus: http.StatusCreated,
		Description: "The order takes the place of the fan's unpaid one, and keeps its deadline. The same request again returns the same order.",
	}, a.hold)

	web.Route(s, "POST /orders/{id}/ticket-types", web.Fans, huma.Operation{
		OperationID: "chooseTicketTypes", Summary: "Change the ticket types of a held order",
		Description: "Seats that are not named become standard. The order keeps its id, its deadline and its coupon, and no pass is needed.",
	}, func(ctx context.Context, c web.Caller, in *typesInput) (*web.Body[web.Order], error) {
		if err := a.owners.checkOwner(ctx, c, in.OrderID); err != nil {
			return nil, err
		}
		order, err := a.sales.ChooseTypes(ctx, c.Meta(), show.ChooseTypes{OrderID: in.OrderID, TypeChoice: show.TypeChoice(in.Body)})
		return a.answerOrder(ctx, order, err)
	})

	web.Route(s, "POST /orders/{id}/extend", web.Fans, huma.Operation{
		OperationID: "extendHold", Summary: "Ask for more time, once", Description: "Asking again returns the order as it is.",
	}, func(ctx context.Context, c web.Caller, in *web.OrderPath) (*web.Body[web.Order], error) {
		if err := a.owners.checkOwner(ctx, c, in.OrderID); err != nil {
			return nil, err
		}
		if err := a.bans.Check(c.Fan.ID); err != nil {
			return nil, err
		}
		order, err := a.sales.Extend(ctx, c.Meta(), in.OrderID)
		return a.answerOrder(ctx, order, err)
	})
}

func (a *ordersAPI) hold(ctx context.Context, c web.Caller, in *holdInput) (*web.Body[web.Order], error) {
	if err := a.bans.Check(c.Fan.ID); err != nil {
		return nil, err
	}
	hold := show.Hold{
		OrderID: a.signer.NewOrderID(in.ShowID, c.Fan.ID), FanID: c.Fan.ID, Choice: in.Body.Domain(), KeepCoupon: in.Body.KeepCoupon,
		Presale: show.PresaleOf(c.PhaseID), Unchecked: c.PassUntil.IsZero(), PassUntil: c.PassUntil,
	}
	if strings.TrimSpace(in.Body.Coupon) != "" {
		var err error
		if hold.CouponID, err = a.findCoupon(ctx, c, in.ShowID, in.Body.Coupon); err != nil {
			return nil, err
		}
	}
	order, err := a.sales.Hold(ctx, c.Meta(), hold)
	a.countRefusal(ctx, hold, domain.CodeOf(err))
	return a.answerOrder(ctx, order, err)
}

// countRefusal counts a conflict as demand. Any other status says that the request was not valid,
// or that the show never looked at its seats.
func (a *ordersAPI) countRefusal(ctx context.Context, hold show.Hold, cause domain.Code) {
	if cause == "" || web.StatusFor(cause) != http.StatusConflict {
		return
	}
	if listing, err := a.live.Listing(ctx, show.Of(hold.OrderID)); err == nil { // in memory since the pass was checked
		a.demand.Count(&listing, hold, cause)
	}
}

// findCoupon spends a guess before it looks, so that guesses in parallel count too,
// and gives it back unless the code was wrong.
func (a *ordersAPI) findCoupon(ctx context.Context, c web.Caller, showID, code string) (couponID string, err error) {
	address := a.guard.ClientAddress(c.Request)
	if !a.guesses.byFan.Allow(c.Fan.ID) {
		return "", errTooManyGuesses
	}
	if !a.guesses.byAddress.Allow(address) {
		a.guesses.byFan.Refund(c.Fan.ID)
		return "", errTooManyGuesses
	}
	if couponID, err = a.sales.FindCoupon(ctx, showID, code); !errors.Is(err, show.ErrUnknownCoupon) {
		a.guesses.byFan.Refund(c.Fan.ID)
		a.guesses.byAddress.Refund(address)
	}
	return couponID, err
}

var errTooManyGuesses = domain.RefuseFor(time.Minute, "too many wrong coupon codes; wait a minute, or hold the seats without one")
