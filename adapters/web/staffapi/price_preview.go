package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/show"
)

// PriceQuestion is face values, and the fee and the tax that a show might charge on them.
type PriceQuestion struct {
	Faces []int64 `json:"faces" maxItems:"1000" doc:"In minor units."`
	Fee   web.Fee `json:"fee,omitzero" required:"false"`
	Tax   web.Tax `json:"tax,omitzero" required:"false"`
}

// PricePreview is what fans would pay.
type PricePreview struct {
	Prices []web.Price `json:"prices" doc:"One for each of faces."`
}

func previewPricesRoute(s *web.Server) {
	web.Route(s, "POST /admin/prices/preview", allStaff, huma.Operation{
		OperationID: "previewPrices", Summary: "See what fans would pay with a fee and a tax", Description: "It changes nothing, and needs no show.",
	}, func(_ context.Context, _ web.Caller, in *web.Body[PriceQuestion]) (*web.Body[PricePreview], error) {
		tariff := show.Tariff{Fee: show.Fee(in.Body.Fee), Tax: show.Tax(in.Body.Tax)}
		if err := tariff.CheckRates(); err != nil {
			return nil, err
		}
		prices := make([]web.Price, len(in.Body.Faces))
		for n, face := range in.Body.Faces {
			if err := domain.CheckRange("a face value", face, 0, show.MaxPrice); err != nil {
				return nil, err
			}
			prices[n] = web.Price(tariff.PriceOf(face, 0))
		}
		return web.Reply(PricePreview{prices}), nil
	})
}
