package staffapi

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain/show"
)

// NewCoupon describes a coupon to create.
type NewCoupon struct {
	Code           string  `json:"code" doc:"Case and padding do not matter."`
	AmountOff      int64   `json:"amount_off,omitempty" doc:"Off the order's face values together."`
	PercentOff     float64 `json:"percent_off,omitempty"`
	MaxRedemptions int     `json:"max_redemptions" doc:"Orders that hold seats or have paid with it."`
	MaxPerFan      int     `json:"max_per_fan,omitempty" doc:"Default 1."`
	CouponLimits
}

// CouponLimits narrows a coupon.
type CouponLimits struct {
	EndsAt     time.Time `json:"ends_at,omitzero" required:"false" doc:"Default: it has no end."`
	Categories []string  `json:"categories,omitempty" doc:"It is only for seats in these. Default: all."`
	MaxSeats   int       `json:"max_seats,omitempty" doc:"It is only for this many seats of an order, the dearest. Default: all."`
}

// CouponEnd says when a coupon stops.
type CouponEnd struct {
	EndsAt *time.Time `json:"ends_at" nullable:"true" doc:"A time in the past stops it now, and null takes its end away."`
}

type couponInput struct {
	web.ShowPath
	web.Idempotent
	CouponID string `path:"coupon_id"`
	Body     CouponEnd
}

// Coupon is a discount on an order, and how many orders hold seats or have paid with it.
type Coupon struct {
	Code           string  `json:"code"`
	Used           int     `json:"used"`
	ID             string  `json:"coupon_id"`
	AmountOff      int64   `json:"amount_off,omitempty"`
	PercentOff     float64 `json:"percent_off,omitempty"`
	MaxRedemptions int     `json:"max_redemptions"`
	MaxPerFan      int     `json:"max_per_fan"`
	CouponLimits
}

func couponOf(c commands.Coupon) Coupon {
	return Coupon{
		Code: c.Code, Used: c.Used, ID: c.ID, AmountOff: c.AmountOff, PercentOff: c.PercentOff, MaxRedemptions: c.MaxRedemptions, MaxPerFan: c.MaxPerFan,
		CouponLimits: CouponLimits(c.CouponLimits),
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
		coupon, err := a.sales.CreateCoupon(ctx, c.Meta(), in.ShowID, b.Code, terms, show.CouponLimits(b.CouponLimits), in.Key)
		return web.Reply(couponOf(coupon)), err
	})

	web.Route(s, "PATCH /admin/events/{id}/coupons/{coupon_id}", web.Staff(), huma.Operation{
		OperationID: "endCoupon", Summary: "Stop a coupon, or give it an end", Description: "Orders that hold seats with it keep their discount.",
	}, func(ctx context.Context, c web.Caller, in *couponInput) (*web.Body[Coupon], error) {
		key, err := in.KeyOf("end coupon "+in.CouponID, in.Body)
		if err != nil {
			return nil, err
		}
		coupon, err := a.sales.EndCoupon(ctx, c.Meta(), in.ShowID, show.EndCoupon{CouponID: in.CouponID, EndsAt: in.Body.EndsAt, Key: key})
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
