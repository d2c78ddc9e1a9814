package fanapi

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/show"
)

// TransferRequest names the fan to whom a ticket is offered.
type TransferRequest struct {
	Email string `json:"email" maxLength:"1000" doc:"It needs no account yet."`
}

// Transfer is the offer of a ticket, as one of its two fans sees it.
type Transfer struct {
	ID        string             `json:"transfer_id"`
	State     show.TransferState `json:"state" enum:"open,accepted,taken_back,declined,overtaken" doc:"Overtaken: the ticket was refunded, moved or reissued first."`
	Email     string             `json:"email,omitempty" doc:"The other fan's: as the sender typed it, or the sender's own. An erased fan and a guest have none."`
	OfferedAt time.Time          `json:"offered_at"`
	EndedAt   time.Time          `json:"ended_at,omitzero"`
}

// ListedTransfer is a transfer and what it is about.
type ListedTransfer struct {
	Transfer
	TicketSeat
	Closed bool `json:"closed,omitempty" doc:"The offer is open, but cannot be accepted now, for example because transfers are closed or the ticket has been used."`
}

// Transfers is a fan's offers in every state, newest first.
type Transfers struct {
	Incoming []ListedTransfer `json:"incoming"`
	Outgoing []ListedTransfer `json:"outgoing"`
}

// AcceptedTransfer has the new ticket.
type AcceptedTransfer struct {
	Ticket HeldTicket `json:"ticket"`
}

// TransferPath is the transfer in a route's path.
type TransferPath struct {
	TransferID string `path:"id" doc:"The transfer's id."`
}

type offerInput struct {
	TicketPath
	Body TransferRequest
}

func (a *ticketsAPI) transferRoutes(s *web.Server) {
	web.Route(s, "POST /tickets/{id}/transfer", web.Fans, huma.Operation{
		OperationID: "offerTicket", Summary: "Offer a ticket to another fan", DefaultStatus: http.StatusCreated,
		Description: "The ticket stays yours, and valid, until they accept. Repeating an open offer returns it.",
	}, a.offer)

	web.Route(s, "GET /transfers", web.Fans, huma.Operation{
		OperationID: "listTransfers", Summary: "List the offers of tickets to you and from you",
		Description: "A show that started over 30 days ago is listed only if it is asked for.",
	}, a.listTransfers)

	web.Route(s, "POST /transfers/{id}/accept", web.Fans, huma.Operation{
		OperationID: "acceptTransfer", Summary: "Accept a ticket that is on offer to you",
		Description: "The sender's code stops working, and you get a new one. A repeat returns the same ticket.",
	}, a.accept)

	web.Route(s, "DELETE /transfers/{id}", web.Fans, huma.Operation{OperationID: "endTransfer", Summary: "Take your offer back, or decline one"},
		func(ctx context.Context, c web.Caller, in *TransferPath) (*struct{}, error) {
			ids, err := a.idsIn(ctx, c, in.TransferID, show.ErrNoTransfer)
			if err != nil {
				return nil, err
			}
			return nil, a.transfers.End(ctx, c.Meta(), ids, in.TransferID)
		})
}

func (a *ticketsAPI) offer(ctx context.Context, c web.Caller, in *offerInput) (*web.Body[Transfer], error) {
	to, err := domain.ParseEmail(in.Body.Email)
	if err != nil {
		return nil, err
	}
	ids, err := a.idsIn(ctx, c, in.TicketID, show.ErrNoTicket)
	if err != nil {
		return nil, err
	}
	a.guard.SaveLanguage(ctx, c)
	offer, err := a.transfers.Offer(ctx, c.Meta(), ids, in.TicketID, to)
	return web.Reply(transferOf(offer, to.Address)), err
}

func (a *ticketsAPI) accept(ctx context.Context, c web.Caller, in *TransferPath) (*web.Body[AcceptedTransfer], error) {
	ids, err := a.idsIn(ctx, c, in.TransferID, show.ErrNoTransfer)
	if err != nil {
		return nil, err
	}
	if err := a.guard.CheckAccount(ctx, c); err != nil {
		return nil, err
	}
	got, err := a.transfers.Accept(ctx, c.Meta(), ids, in.TransferID)
	if err != nil {
		return nil, err
	}
	fan := holder{ids: ids, shows: []show.Holdings{got}}
	if err := a.lookUpAddresses(ctx, &fan); err != nil {
		return nil, err
	}
	tickets, err := a.heldTickets(ctx, fan, &got.Listing, got.Tickets)
	if err != nil {
		return nil, err
	}
	return web.Reply(AcceptedTransfer{tickets[0]}), nil
}

func (a *ticketsAPI) listTransfers(ctx context.Context, c web.Caller, in *web.ShowFilter) (*web.Body[Transfers], error) {
	fan, err := a.holder(ctx, c, in.ShowID)
	if err != nil {
		return nil, err
	}
	list := Transfers{[]ListedTransfer{}, []ListedTransfer{}}
	for _, h := range fan.shows {
		why, err := a.transfers.WhyNoLongerOffered(ctx, h.Transfers)
		if err != nil {
			return nil, err
		}
		for n, t := range h.Transfers {
			closed := t.State == show.OnOffer && (why[n] != nil || h.Listing.CheckTransfersOpen(a.now()) != nil)
			side, address := &list.Incoming, fan.senders[t.FromID]
			if slices.Contains(fan.ids, t.FromID) {
				side, address = &list.Outgoing, fan.typed[t.ToID]
			}
			*side = append(*side, ListedTransfer{transferOf(t.Transfer, address), ticketSeatOf(&h.Listing, t.Ticket, t.Seat), closed})
		}
	}
	newestFirst := func(a, b ListedTransfer) int { return b.OfferedAt.Compare(a.OfferedAt) }
	slices.SortStableFunc(list.Incoming, newestFirst)
	slices.SortStableFunc(list.Outgoing, newestFirst)
	return web.Reply(list), nil
}

func (a *ticketsAPI) lookUpAddresses(ctx context.Context, fan *holder) (err error) {
	var recipients, senders []string
	for _, h := range fan.shows {
		for _, t := range h.Transfers {
			if slices.Contains(fan.ids, t.FromID) {
				recipients = append(recipients, t.ToID)
			} else {
				senders = append(senders, t.FromID)
			}
		}
	}
	if recipients != nil {
		fan.typed, err = a.addresses.RecipientAddresses(ctx, fan.ids, recipients)
	}
	if senders != nil && err == nil {
		fan.senders, err = a.addresses.Addresses(ctx, senders)
	}
	return err
}

func transferOf(t show.Transfer, otherAddress string) Transfer {
	return Transfer{ID: t.ID, State: t.State, Email: otherAddress, OfferedAt: t.OfferedAt, EndedAt: t.EndedAt}
}
