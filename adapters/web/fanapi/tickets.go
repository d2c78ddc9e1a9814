package fanapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/qrcode"
	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/show"
)

func (a *ordersAPI) ticketRoutes(s *web.Server) {
	web.Route(s, "GET /tickets/{id}/qr.png", web.Fans, huma.Operation{
		OperationID: "getTicketQR", Summary: "Draw a ticket's code",
		Responses: map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{"image/png": {}}}},
	}, a.ticketQR)
}

// TicketPath is the ticket in a route's path.
type TicketPath struct {
	TicketID string `path:"id" doc:"The ticket's id."`
}

type file struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (a *ordersAPI) ticketQR(ctx context.Context, c web.Caller, in *TicketPath) (*file, error) {
	order, err := a.ownOrder(ctx, c, show.OrderOf(in.TicketID))
	if err != nil {
		return nil, err
	}
	ticket := order.Ticket(in.TicketID)
	if ticket == nil || ticket.Void || ticket.HolderID != order.FanID {
		return nil, domain.Refuse(domain.NotFound, "this order has no live ticket with this id")
	}
	picture, err := qrcode.PNG(a.signer.TicketCode(ticket.ID, ticket.Test))
	return &file{"image/png", picture}, err
}
