package fanapi

import (
	"context"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/qrcode"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/projections"
	"onsale/readmodels"
)

// ticketsAPI serves the tickets that a fan holds, and passes them on.
type ticketsAPI struct {
	transfers commands.Transfers
	live      *projections.Live
	signer    *tokens.Signer
	guard     *web.Guard
	owners    owners
	addresses Addresses
	now       func() time.Time
}

// Tickets is all that a fan holds, by the start of its show and then in the order of the plan.
type Tickets struct {
	Tickets []HeldTicket `json:"tickets"`
}

// TicketSeat is a seat of a show, and the type of its ticket. It has no price, which is the buyer's business.
type TicketSeat struct {
	ShowID   string         `json:"show_id"`
	Show     TicketShow     `json:"show"`
	SeatID   string         `json:"seat_id"`
	Section  string         `json:"section"`
	Row      string         `json:"row"`
	Number   string         `json:"number"`
	Standing bool           `json:"standing,omitempty"`
	Access   seating.Access `json:"access,omitempty" enum:"wheelchair,companion"`
	Type     string         `json:"ticket_type" doc:"The id of a ticket type, or standard."`
	TypeName string         `json:"ticket_type_name,omitempty"`
}

// TicketShow is what a ticket says of its show. Its times carry the venue's offset.
type TicketShow struct {
	Name           string    `json:"name"`
	Venue          string    `json:"venue,omitempty"`
	TimeZone       string    `json:"time_zone"`
	StartsAt       time.Time `json:"starts_at"`
	TransfersUntil time.Time `json:"transfers_until,omitzero" doc:"Left out if transfers are switched off."`
	DoorsAt        time.Time `json:"doors_at,omitzero" doc:"When the doors open."`
}

// HeldTicket is a ticket as its holder sees it.
type HeldTicket struct {
	ID string `json:"id"`
	TicketSeat
	Code         string      `json:"code" doc:"What is scanned at the door. Whoever has it can get in."`
	QR           string      `json:"qr" doc:"The path of the code as a PNG. It needs the holder's token."`
	Test         bool        `json:"test" doc:"No real money bought it. Its code starts with TEST."`
	OrderID      string      `json:"order_id,omitempty" doc:"Only if the holder bought it."`
	Used         bool        `json:"used" doc:"It has been admitted at the door."`
	Transfer     *Transfer   `json:"transfer,omitempty" doc:"Its open offer."`
	Transferable bool        `json:"transferable" doc:"A new offer of it can be made now."`
	WhyNot       domain.Code `json:"not_transferable,omitempty" doc:"The code with which a new offer would be refused."`
}

// TicketPath is the ticket in a route's path.
type TicketPath struct {
	TicketID string `path:"id" doc:"The ticket's id."`
}

type file struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (a *ticketsAPI) ticketRoutes(s *web.Server) {
	web.Route(s, "GET /tickets", web.Fans, huma.Operation{
		OperationID: "listTickets", Summary: "List the tickets that you hold, bought or received",
		Description: "A show that started over 30 days ago is listed only if it is asked for.",
	}, a.listTickets)

	web.Route(s, "GET /tickets/{id}/qr.png", web.Fans, huma.Operation{
		OperationID: "getTicketQR", Summary: "Draw a ticket's code",
		Responses: map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{"image/png": {}}}},
	}, a.ticketQR)
}

func (a *ticketsAPI) listTickets(ctx context.Context, c web.Caller, in *web.ShowFilter) (*web.Body[Tickets], error) {
	fan, err := a.holder(ctx, c, in.ShowID)
	if err != nil {
		return nil, err
	}
	list := Tickets{[]HeldTicket{}}
	for _, h := range fan.shows {
		tickets, err := a.heldTickets(ctx, fan, &h.Listing, h.Tickets)
		if err != nil {
			return nil, err
		}
		list.Tickets = append(list.Tickets, tickets...)
	}
	return web.Reply(list), nil
}

func (a *ticketsAPI) ticketQR(ctx context.Context, c web.Caller, in *TicketPath) (*file, error) {
	ids, err := a.idsIn(ctx, c, in.TicketID, show.ErrNoTicket)
	if err != nil {
		return nil, err
	}
	ticket, err := a.transfers.Ticket(ctx, ids, in.TicketID)
	if err != nil {
		return nil, err
	}
	picture, err := qrcode.PNG(a.signer.TicketCode(ticket.ID, ticket.Test))
	return &file{"image/png", picture}, err
}

// idsIn returns a fan's ids if the fan may have a part in the order of a ticket or a transfer, and else refuses.
// So a fan who has nothing in a show reaches neither its writer nor, outside the demo, the database.
func (a *ticketsAPI) idsIn(ctx context.Context, c web.Caller, partID string, refusal error) ([]string, error) {
	ids, err := a.owners.idsOf(ctx, c)
	if err != nil {
		return nil, err
	}
	if orderID := show.OrderOf(partID); !a.signer.OwnsOrder(c.Fan.ID, orderID) && !a.live.AwaitInvolved(ctx, ids, show.Of(orderID)) {
		return nil, refusal
	}
	return ids, nil
}

// holder is one fan's tickets and transfers.
type holder struct {
	ids   []string
	shows []show.Holdings // by their start
	// typed has the addresses that the fan gave in offers, and senders those of the fans who made them one. Both are by id.
	typed, senders map[string]string
}

func (a *ticketsAPI) holder(ctx context.Context, c web.Caller, showID string) (fan holder, err error) {
	if err := domain.CheckText("show", showID, show.MaxNameLength); err != nil {
		return fan, err
	}
	if fan.ids, err = a.owners.idsOf(ctx, c); err != nil {
		return fan, err
	}
	orderIDs, err := a.live.OrdersWithTickets(ctx, fan.ids, showID)
	if err != nil {
		return fan, err
	}
	if len(orderIDs) > 0 {
		a.guard.NoteLanguage(c)
	}
	for len(orderIDs) > 0 { // they are sorted, so those of one show are together
		n := 1
		for n < len(orderIDs) && show.Of(orderIDs[n]) == show.Of(orderIDs[0]) {
			n++
		}
		h, err := a.transfers.Holdings(ctx, fan.ids, orderIDs[:n]...)
		if err != nil {
			return fan, err
		}
		fan.shows, orderIDs = append(fan.shows, h), orderIDs[n:]
	}
	slices.SortStableFunc(fan.shows, func(a, b show.Holdings) int { return a.Listing.Settings.StartsAt.Compare(b.Listing.Settings.StartsAt) })
	err = a.lookUpAddresses(ctx, &fan)
	return fan, err
}

func (a *ticketsAPI) heldTickets(ctx context.Context, fan holder, l *show.Listing, held []show.Holding) ([]HeldTicket, error) {
	whyNot, err := a.transfers.WhyNotOfferable(ctx, fan.ids, held)
	if err != nil {
		return nil, err
	}
	tickets := make([]HeldTicket, len(held))
	for n, h := range held {
		t := HeldTicket{
			ID: h.ID, TicketSeat: ticketSeatOf(l, h.Ticket, h.Seat), Code: a.signer.TicketCode(h.ID, h.Test), QR: web.QRPath(h.ID), Test: h.Test,
			WhyNot: domain.CodeOf(whyNot[n]), Transferable: whyNot[n] == nil, Used: domain.CodeOf(whyNot[n]) == show.TicketUsed,
		}
		if h.HolderID == h.Order.FanID {
			t.OrderID = show.OrderOf(h.ID)
		}
		if h.Offer != nil {
			t.Transfer = new(transferOf(*h.Offer, fan.typed[h.Offer.ToID]))
		}
		tickets[n] = t
	}
	return tickets, nil
}

func ticketSeatOf(l *show.Listing, t show.Ticket, seat seating.Seat) TicketSeat {
	s, zone := &l.Settings, readmodels.Zone(l.Settings.TimeZone)
	return TicketSeat{
		ShowID: show.Of(t.ID), SeatID: t.SeatID, Section: seat.Section, Row: seat.Row, Number: seat.Number, Standing: seat.Standing, Access: seat.Access,
		Type: t.TypeID(), TypeName: t.TypeName,
		Show: TicketShow{Name: s.Name, Venue: s.Venue, TimeZone: s.TimeZone, StartsAt: s.StartsAt.In(zone), TransfersUntil: web.AfterSaleOf(l).TransfersUntil, DoorsAt: web.DoorsOf(l)},
	}
}
