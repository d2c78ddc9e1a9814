package staffapi

import (
	"context"
	"errors"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// ticketsAPI checks tickets at the door.
type ticketsAPI struct {
	sales  *commands.Sales
	signer *tokens.Signer
}

// TicketCheck is the verdict on a code.
type TicketCheck struct {
	Valid  bool   `json:"valid"`
	SeatID string `json:"seat_id" doc:"Empty for an unknown code."`
	Reason string `json:"reason" enum:",unknown_code,void,test_ticket,wrong_show" doc:"Empty for a valid code."`
	ShowID string `json:"show_id"`
	Test   bool   `json:"test"`
}

// TicketCode is a code as it was scanned.
type TicketCode struct {
	Code   string `json:"code" maxLength:"1000"`
	ShowID string `json:"show_id,omitempty" maxLength:"200" doc:"The show at whose door you stand. Without it, a ticket for any show is valid."`
}

func (a *ticketsAPI) ticketRoutes(s *web.Server) {
	web.Route(s, "POST /admin/tickets/check", web.Staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "checkTicket", Summary: "Check a ticket's code", Description: "It asks the log, so a refund counts at once. It records nothing.",
	}, a.checkTicket)
}

func (a *ticketsAPI) checkTicket(ctx context.Context, _ web.Caller, in *web.Body[TicketCode]) (*web.Body[TicketCheck], error) {
	unknown := web.Reply(TicketCheck{Reason: "unknown_code"})
	id, ok := a.signer.CheckTicketCode(strings.TrimSpace(in.Body.Code))
	if !ok {
		return unknown, nil
	}
	order, err := a.sales.OrderForStaff(ctx, show.OrderOf(id))
	if err != nil && !errors.Is(err, show.ErrNoOrder) {
		return nil, err
	}
	ticket := order.Ticket(id)
	if ticket == nil {
		return unknown, nil
	}
	check := TicketCheck{SeatID: ticket.SeatID, ShowID: show.Of(id), Test: ticket.Test}
	switch {
	case in.Body.ShowID != "" && in.Body.ShowID != check.ShowID:
		check.Reason = "wrong_show"
	case ticket.Void:
		check.Reason = "void"
	case ticket.Test && !a.sales.Processor.Test():
		check.Reason = "test_ticket"
	default:
		check.Valid = true
	}
	return web.Reply(check), nil
}
