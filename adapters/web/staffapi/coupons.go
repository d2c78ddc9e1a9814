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

// Coupon is a discount on a whole order, and how many orders hold seats or have paid with it.
type Coupon struct {
	Code           string  `json:"code"`
	Used           int     `json:"used"`
	ID             string  `json:"coupon_id"`
	AmountOff      int64   `json:"amount_off,omitempty"`
	PercentOff     float64 `json:"percent_off,omitempty"`
	MaxRedemptions int     `json:"max_redemptions"`
	MaxPerFan      int     `json:"max_per_fan"`
}

func couponOf(c commands.Coupon) Coupon {
	return Coupon{
		Code: c.Code, Used: c.Used, ID: c.ID, AmountOff: c.AmountOff, PercentOff: c.PercentOff, MaxRedemptions: c.MaxRedemptions, MaxPerFan: c.MaxPerFan,
	}
}

// Coupons is a show's coupons.
type Coupons struct {
	Coupons []Coupon `json:"coupons"`
}

func (a *showsAPI) couponRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/coupons", web.Staff(), huma.Operation{
		OperationID: "createCoupon", Summary: "Create a coupon", DefaultStatus: http.StatusCreated,
	}, func(ctx context.Context, c web.Caller, in *showInput[NewCoupon]) (*web.Body[Coupon], error) {
		b := in.Body
		terms := show.Coupon{AmountOff: b.AmountOff, PercentOff: b.PercentOff, MaxRedemptions: b.MaxRedemptions, MaxPerFan: cmp.Or(b.MaxPerFan, 1)}
		coupon, err := a.sales.CreateCoupon(ctx, c.Meta(), in.ShowID, b.Code, terms, in.Key)
		return web.Reply(couponOf(coupon)), err
	})

	web.Route(s, "GET /admin/events/{id}/coupons", web.Staff(), huma.Operation{OperationID: "listCoupons", Summary: "List coupons, with their codes and uses"},
		func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*web.Body[Coupons], error) {
			coupons, err := a.sales.ListCoupons(ctx, in.ShowID)
			list := Coupons{Coupons: make([]Coupon, len(coupons))}
			for i, coupon := range coupons {
				list.Coupons[i] = couponOf(coupon)
			}
			return web.Reply(list), err
		})
}
