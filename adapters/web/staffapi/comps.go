package staffapi

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections"
)

// compsAPI gives tickets away.
type compsAPI struct {
	sales  *commands.Sales
	live   *projections.Live
	fans   Fans
	signer *tokens.Signer
}

// CompRequest describes complimentary tickets.
type CompRequest struct {
	Email string `json:"email" doc:"The guest's. They get the tickets by mail, and see them on signing in."`
	web.Choice
	Reason string `json:"reason"`
}

func (a *compsAPI) compRoute(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/comps", web.Staff(), huma.Operation{
		OperationID: "giveTickets", Summary: "Issue complimentary tickets", DefaultStatus: http.StatusCreated,
		Description: "Blocked seats may be named. They are blocked again if they come back.",
	}, a.giveTickets)
}

func (a *compsAPI) giveTickets(ctx context.Context, c web.Caller, in *showInput[CompRequest]) (*web.Body[web.Order], error) {
	listing, err := a.live.Listing(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	email, err := domain.ParseEmail(in.Body.Email)
	if err != nil {
		return nil, err
	}
	ids, err := a.fans.Register(ctx, []domain.Email{email})
	if err != nil {
		return nil, err
	}
	guest := ids[0].String()
	order, err := a.sales.Give(ctx, c.Meta(), in.Body.Reason, show.Give{
		OrderID: a.signer.NewOrderID(in.ShowID, guest), FanID: guest, Choice: in.Body.Domain(),
		Key: domain.NewIdempotencyKey("give", in.Key, []any{guest, in.Body.Choice}),
	})
	if err != nil {
		return nil, err
	}
	return web.Reply(web.OrderOf(&order, &listing, a.signer)), nil
}
