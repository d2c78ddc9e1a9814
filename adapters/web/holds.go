package web

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/ratelimit"
	"onsale/domain"
	"onsale/domain/show"
)

// HoldRequest says which seats to hold.
type HoldRequest struct {
	show.Choice
	Coupon     string `json:"coupon,omitempty" doc:"A code. Case and padding do not matter."`
	KeepCoupon bool   `json:"keep_coupon,omitempty" doc:"In place of coupon: use that of your last order for this show, unless you paid for it."`
}

type holdInput struct {
	ShowPath
	Body HoldRequest
}

// couponGuesses limits wrong codes, on each node. Many fans may share one address.
type couponGuesses struct {
	byFan, byAddress *ratelimit.Limiter
}

func (s *Server) holdRoutes() {
	s.guesses = couponGuesses{byFan: ratelimit.New(10, time.Minute), byAddress: ratelimit.New(200, time.Second)}

	route(s, "POST /events/{id}/holds", admitted, huma.Operation{
		OperationID: "holdSeats", Summary: "Hold seats, all or none", DefaultStatus: http.StatusCreated,
		Description: "The order takes the place of the fan's unpaid one, and keeps its deadline. The same request again returns the same order.",
	}, s.hold)

	route(s, "POST /orders/{id}/extend", fans, huma.Operation{
		OperationID: "extendHold", Summary: "Ask for more time, once", Description: "Asking again returns the order as it is.",
	}, func(ctx context.Context, c caller, in *OrderPath) (*body[Order], error) {
		if err := s.checkOwner(ctx, c, in.OrderID); err != nil {
			return nil, err
		}
		order, err := s.Sales.Extend(ctx, c.meta(), in.OrderID)
		return s.answerOrder(ctx, order, err)
	})
}

func (s *Server) hold(ctx context.Context, c caller, in *holdInput) (*body[Order], error) {
	hold := show.Hold{
		OrderID: s.Signer.NewOrderID(in.ShowID, c.fan.ID), FanID: c.fan.ID, Choice: in.Body.Choice, KeepCoupon: in.Body.KeepCoupon, Unchecked: !c.passChecked,
	}
	if strings.TrimSpace(in.Body.Coupon) != "" {
		var err error
		if hold.CouponID, err = s.findCoupon(ctx, c, in.ShowID, in.Body.Coupon); err != nil {
			return nil, err
		}
	}
	order, err := s.Sales.Hold(ctx, c.meta(), hold)
	return s.answerOrder(ctx, order, err)
}

// findCoupon spends a guess before it looks, so that guesses in parallel count too,
// and gives it back unless the code was wrong.
func (s *Server) findCoupon(ctx context.Context, c caller, showID, code string) (couponID string, err error) {
	address := s.clientAddress(c.r)
	if !s.guesses.byFan.Allow(c.fan.ID) {
		return "", errTooManyGuesses
	}
	if !s.guesses.byAddress.Allow(address) {
		s.guesses.byFan.Refund(c.fan.ID)
		return "", errTooManyGuesses
	}
	if couponID, err = s.Sales.FindCoupon(ctx, showID, code); !errors.Is(err, show.ErrUnknownCoupon) {
		s.guesses.byFan.Refund(c.fan.ID)
		s.guesses.byAddress.Refund(address)
	}
	return couponID, err
}

var errTooManyGuesses = domain.RefuseFor(time.Minute, "too many wrong coupon codes; wait a minute, or hold the seats without one")
