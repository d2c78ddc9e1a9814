package staffapi

import (
	"cmp"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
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

func (a *showsAPI) couponRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/coupons", web.Staff(), huma.Operation{
		OperationID: "createCoupon", Summary: "Create a coupon", DefaultStatus: http.StatusCreated,
	}, func(ctx context.Context, c web.Caller, in *showInput[NewCoupon]) (*web.Body[commands.Coupon], error) {
		b := in.Body
		terms := show.Coupon{AmountOff: b.AmountOff, PercentOff: b.PercentOff, MaxRedemptions: b.MaxRedemptions, MaxPerFan: cmp.Or(b.MaxPerFan, 1)}
		coupon, err := a.sales.CreateCoupon(ctx, c.Meta(), in.ShowID, b.Code, terms, in.Key)
		return web.Reply(coupon), err
	})

	web.Route(s, "GET /admin/events/{id}/coupons", web.Staff(), huma.Operation{OperationID: "listCoupons", Summary: "List coupons, with their codes and uses"},
		func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*web.Body[Coupons], error) {
			coupons, err := a.sales.ListCoupons(ctx, in.ShowID)
			return web.Reply(Coupons{coupons}), err
		})
}
