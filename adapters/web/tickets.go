package web

import (
	"context"
	"errors"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/qrcode"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Ticket admits to one seat.
type Ticket struct {
	ID       string         `json:"id"`
	SeatID   string         `json:"seat_id"`
	Code     string         `json:"code" doc:"What is scanned at the door. Whoever has it can get in."`
	QR       string         `json:"qr" doc:"The path of the code as a PNG. It needs the fan's token."`
	Section  string         `json:"section"`
	Row      string         `json:"row"`
	Number   string         `json:"number"`
	Standing bool           `json:"standing,omitempty"`
	Access   seating.Access `json:"access,omitempty" enum:"wheelchair,companion"`
	Price    int64          `json:"price"`
	Test     bool           `json:"test" doc:"No real money bought it. Its code starts with TEST."`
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

func (s *Server) ticketRoutes() {
	route(s, "POST /admin/tickets/check", staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "checkTicket", Summary: "Check a ticket's code", Description: "It asks the log, so a refund counts at once. It records nothing.",
	}, s.checkTicket)

	route(s, "GET /tickets/{id}/qr.png", fans, huma.Operation{
		OperationID: "getTicketQR", Summary: "Draw a ticket's code",
		Responses: map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{"image/png": {}}}},
	}, s.ticketQR)
}

// TicketPath is the ticket in a route's path.
type TicketPath struct {
	TicketID string `path:"id" doc:"The ticket's id."`
}

type file struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (s *Server) ticketQR(ctx context.Context, c caller, in *TicketPath) (*file, error) {
	order, err := s.ownOrder(ctx, c, show.OrderOf(in.TicketID))
	if err != nil {
		return nil, err
	}
	ticket := order.Ticket(in.TicketID)
	if ticket == nil || ticket.Void {
		return nil, domain.Refuse(domain.NotFound, "this order has no live ticket with this id")
	}
	picture, err := qrcode.PNG(s.Signer.TicketCode(ticket.ID, ticket.Test))
	return &file{"image/png", picture}, err
}

func (s *Server) checkTicket(ctx context.Context, _ caller, in *body[TicketCode]) (*body[TicketCheck], error) {
	unknown := &body[TicketCheck]{TicketCheck{Reason: "unknown_code"}}
	id, ok := s.Signer.CheckTicketCode(strings.TrimSpace(in.Body.Code))
	if !ok {
		return unknown, nil
	}
	order, err := s.Sales.OrderForStaff(ctx, show.OrderOf(id))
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
	case ticket.Test && !s.Sales.Processor.Test():
		check.Reason = "test_ticket"
	default:
		check.Valid = true
	}
	return &body[TicketCheck]{check}, nil
}

func (s *Server) ticketsOf(plan *seating.Plan, tickets []show.Ticket) []Ticket {
	views := make([]Ticket, len(tickets))
	for n, t := range tickets {
		i, _ := plan.Index(t.SeatID) // the fold has checked it
		seat := &plan.Seats[i]
		views[n] = Ticket{
			ID: t.ID, SeatID: t.SeatID, Code: s.Signer.TicketCode(t.ID, t.Test), QR: "/tickets/" + t.ID + "/qr.png",
			Section: seat.Section, Row: seat.Row, Number: seat.Number, Standing: seat.Standing, Access: seat.Access, Price: t.Price, Test: t.Test,
		}
	}
	return views
}
