package staffapi

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// OfferRequest describes seats to hold for a fan.
type OfferRequest struct {
	Email string `json:"email" doc:"The fan's. They get the link by mail, and sign in with this address."`
	web.Choice
	Allocation    show.Allocation `json:"allocation,omitempty" doc:"Where to look for best_available and standing places. Default: general."`
	Seconds       int             `json:"seconds,omitempty" doc:"How long the fan has to pay: up to a week. Default: the show's offer_seconds."`
	Coupon        string          `json:"coupon,omitempty" doc:"A code to apply. The fan cannot add one later."`
	ReplaceBasket bool            `json:"replace_basket,omitempty" doc:"Cancel the fan's unpaid order, if they have one. Otherwise that is refused as has_basket."`
	Reason        string          `json:"reason"`
}

// Offer is an order that waits for its fan to pay.
type Offer struct {
	web.Order
	FanID string `json:"fan_id"`
	Link  string `json:"link" doc:"The page on which the fan signs in and pays. It is a path if the server has no public URL."`
}

func (a *compsAPI) offerRoute(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/offers", web.Staff(), huma.Operation{
		OperationID: "offerSeats", Summary: "Hold seats for a fan, and mail them a link to pay", DefaultStatus: http.StatusCreated,
		Description: "Seats of any allocation may be named, and return there if they are not paid for. The fan needs no pass or code, and sales need not be open.",
	}, a.offerSeats)
}

func (a *compsAPI) offerSeats(ctx context.Context, c web.Caller, in *showInput[OfferRequest]) (*web.Body[Offer], error) {
	b := in.Body
	fanID, err := a.register(ctx, in.ShowID, b.Email)
	if err != nil {
		return nil, err
	}
	if err := a.bans.AwaitNew(ctx, uuid.MustParse(fanID)); err != nil {
		return nil, err
	}
	if a.bans.Check(fanID) != nil {
		return nil, domain.Refuse(commands.Banned, "this fan is banned, and could not pay; lift the ban first")
	}
	offer := show.OfferSeats{
		OrderID: a.signer.NewOrderID(in.ShowID, fanID), FanID: fanID, Choice: b.Domain(),
		Allocation: b.Allocation, Seconds: b.Seconds, ReplaceBasket: b.ReplaceBasket,
	}
	if strings.TrimSpace(b.Coupon) != "" {
		if offer.CouponID, err = a.sales.FindCoupon(ctx, in.ShowID, b.Coupon); err != nil {
			return nil, err
		}
	}
	offer.Key = domain.NewIdempotencyKey("offer", in.Key, []any{fanID, b.Choice, b.Allocation, b.Seconds, offer.CouponID, b.ReplaceBasket})
	order, err := a.sales.Offer(ctx, c.Meta(), b.Reason, offer)
	if err != nil {
		return nil, err
	}
	listing, err := a.sales.Listing(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	link := a.publicURL + "/shows/" + in.ShowID + "?order=" + url.QueryEscape(order.ID)
	return web.Reply(Offer{Order: web.OrderOf(&order, &listing, a.signer), FanID: fanID, Link: link}), nil
}
