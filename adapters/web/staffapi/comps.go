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

// compsAPI gives tickets away, and offers seats.
type compsAPI struct {
	sales  *commands.Sales
	live   *projections.Live
	fans   Fans
	bans   *commands.Bans
	signer *tokens.Signer

	publicURL string
}

// CompRequest describes complimentary tickets.
type CompRequest struct {
	Email string `json:"email" doc:"The guest's. They get the tickets by mail, and see them on signing in."`
	web.Choice
	Allocation show.Allocation `json:"allocation,omitempty" doc:"Where to look for best_available and standing places. Default: general."`
	Reason     string          `json:"reason"`
}

func (a *compsAPI) compRoute(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/comps", web.Staff(), huma.Operation{
		OperationID: "giveTickets", Summary: "Issue complimentary tickets", DefaultStatus: http.StatusCreated,
		Description: "Seats of any allocation may be named, blocked ones too. They return there if they come back.",
	}, a.giveTickets)
}

func (a *compsAPI) giveTickets(ctx context.Context, c web.Caller, in *showInput[CompRequest]) (*web.Body[web.Order], error) {
	guest, err := a.register(ctx, in.ShowID, in.Body.Email)
	if err != nil {
		return nil, err
	}
	request := []any{guest, in.Body.Choice}
	if in.Body.Allocation != "" { // the digest of a request without one is released
		request = append(request, in.Body.Allocation)
	}
	order, err := a.sales.Give(ctx, c.Meta(), in.Body.Reason, show.Give{
		OrderID: a.signer.NewOrderID(in.ShowID, guest), FanID: guest, Choice: in.Body.Domain(), Allocation: in.Body.Allocation,
		Key: domain.NewIdempotencyKey("give", in.Key, request),
	})
	if err != nil {
		return nil, err
	}
	listing, err := a.sales.Listing(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	return web.Reply(web.OrderOf(&order, &listing, a.signer)), nil
}

// register returns the fan behind an address. It makes no account for a show that does not exist.
func (a *compsAPI) register(ctx context.Context, showID, address string) (fanID string, err error) {
	if err := a.live.CheckExists(showID); err != nil {
		return "", err
	}
	email, err := domain.ParseEmail(address)
	if err != nil {
		return "", err
	}
	ids, err := a.fans.Register(ctx, []domain.Email{email})
	if err != nil {
		return "", err
	}
	return ids[0].String(), nil
}
