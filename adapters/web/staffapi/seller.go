package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain/shop"
	"onsale/projections"
)

// shopAPI changes the seller, and takes pictures.
type shopAPI struct {
	shop *commands.Shop
	live *projections.Live
}

// SellerChanges names what to change about the seller. An empty string removes a field.
type SellerChanges struct {
	Name       *string `json:"name,omitempty" doc:"Up to 80 characters, on one line. A seller must have one."`
	Logo       *string `json:"logo,omitempty" doc:"The digest of a picture of the kind logo."`
	Colour     *string `json:"colour,omitempty" doc:"Such as #0b6e4f. One that is too light to read is drawn darker."`
	TermsURL   *string `json:"terms_url,omitempty" doc:"An https or http link of up to 500 characters."`
	PrivacyURL *string `json:"privacy_url,omitempty" doc:"An https or http link of up to 500 characters."`
	HelpURL    *string `json:"help_url,omitempty" doc:"An https, http or mailto link of up to 500 characters."`
}

type paletteInput struct {
	Colour string `query:"colour" doc:"Such as 0b6e4f. Default: onsale's own."`
}

func (a *shopAPI) sellerRoutes(s *web.Server) {
	web.Route(s, "GET /admin/seller", allStaff, huma.Operation{
		OperationID: "readSeller", Summary: "Read the seller, past any cache",
	}, func(context.Context, web.Caller, *struct{}) (*web.Body[web.SellerProfile], error) {
		return web.Reply(web.SellerProfileOf(a.shop.Seller())), nil
	})

	web.Route(s, "PATCH /admin/seller", web.Staff(), huma.Operation{
		OperationID: "changeSeller", Summary: "Set or change the seller", Description: "Every node has the change within a second or two.",
	}, func(ctx context.Context, _ web.Caller, in *web.Body[SellerChanges]) (*web.Body[web.SellerProfile], error) {
		seller, err := a.shop.ChangeSeller(ctx, shop.Changes(in.Body))
		return web.Reply(web.SellerProfileOf(seller)), err
	})

	web.Route(s, "DELETE /admin/seller", web.Staff(), huma.Operation{
		OperationID: "removeSeller", Summary: "Remove the seller", Description: "The shop then looks like onsale itself.",
	}, func(ctx context.Context, _ web.Caller, _ *struct{}) (*struct{}, error) {
		return nil, a.shop.RemoveSeller(ctx)
	})

	web.Route(s, "GET /admin/palette", allStaff, huma.Operation{
		OperationID: "previewPalette", Summary: "See which colours would be drawn for a seller's colour",
	}, func(_ context.Context, _ web.Caller, in *paletteInput) (*web.Body[web.Palette], error) {
		colour, err := shop.ParseColour(in.Colour)
		return web.Reply(web.Palette(shop.PaletteOf(colour))), err
	})
}
