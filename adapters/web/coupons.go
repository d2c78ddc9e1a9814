package web

import (
	"cmp"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/commands"
	"onsale/domain/show"
)

// NewCoupon describes a coupon to create.
type NewCoupon struct {
	Code           string  `json:"code" doc:"Case and padding do not matter."`
	AmountOff      int64   `json:"amount_off,omitempty" doc:"Off the whole order."`
	PercentOff     float64 `json:"percent_off,omitempty"`
	MaxRedemptions int     `json:"max_redemptions" doc:"Orders that hold seats or have paid with it."`
	MaxPerFan      int     `json:"max_per_fan,omitempty" doc:"Default 1."`
}

// Coupons is a show's coupons.
type Coupons struct {
	Coupons []commands.Coupon `json:"coupons"`
}

func (s *Server) couponRoutes() {
	route(s, "POST /admin/events/{id}/coupons", staff(), huma.Operation{
		OperationID: "createCoupon", Summary: "Create a coupon", DefaultStatus: http.StatusCreated,
	}, func(ctx context.Context, c caller, in *showInput[NewCoupon]) (*body[commands.Coupon], error) {
		b := in.Body
		terms := show.Coupon{AmountOff: b.AmountOff, PercentOff: b.PercentOff, MaxRedemptions: b.MaxRedemptions, MaxPerFan: cmp.Or(b.MaxPerFan, 1)}
		coupon, err := s.Sales.CreateCoupon(ctx, c.meta(), in.ShowID, b.Code, terms, in.Key)
		return &body[commands.Coupon]{coupon}, err
	})

	route(s, "GET /admin/events/{id}/coupons", staff(), huma.Operation{OperationID: "listCoupons", Summary: "List coupons, with their codes and uses"},
		func(ctx context.Context, _ caller, in *ShowPath) (*body[Coupons], error) {
			coupons, err := s.Sales.ListCoupons(ctx, in.ShowID)
			return &body[Coupons]{Coupons{coupons}}, err
		})
}
