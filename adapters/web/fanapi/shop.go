package fanapi

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain/shop"
)

// shopAPI tells anyone about the seller, and serves pictures.
type shopAPI struct {
	shop *commands.Shop
}

type pictureInput struct {
	Digest string `path:"digest" doc:"As a show's picture or the seller's logo gives it."`
}

func (a *shopAPI) shopRoutes(s *web.Server) {
	web.Route(s, "GET /seller", web.Anyone, huma.Operation{OperationID: "getSeller", Summary: "Read who runs the shop"},
		func(context.Context, web.Caller, *struct{}) (*cached[web.SellerProfile], error) {
			return &cached[web.SellerProfile]{cacheBriefly, web.SellerProfileOf(a.shop.Seller())}, nil
		})

	web.Route(s, "GET /pictures/{digest}", web.Anyone, huma.Operation{
		OperationID: "getPicture", Summary: "Get a logo or a show's picture", Responses: web.Sends("image/png", "image/jpeg"),
	}, a.picture(func(p shop.Picture) []byte { return p.Large }))

	web.Route(s, "GET /pictures/{digest}/small", web.Anyone, huma.Operation{
		OperationID: "getSmallPicture", Summary: "Get a picture as a small square", Responses: web.Sends("image/png", "image/jpeg"),
	}, a.picture(func(p shop.Picture) []byte { return p.Small }))
}

func (a *shopAPI) picture(size func(shop.Picture) []byte) func(context.Context, web.Caller, *pictureInput) (*huma.StreamResponse, error) {
	return func(ctx context.Context, _ web.Caller, in *pictureInput) (*huma.StreamResponse, error) {
		p, err := a.shop.Picture(ctx, in.Digest)
		if err != nil {
			return nil, err
		}
		return web.Raw(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", p.Kind.MediaType())
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
			w.Header().Set("Etag", `"`+in.Digest+`"`)
			w.Header().Set("X-Content-Type-Options", "nosniff")
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(size(p)))
		}), nil
	}
}
