package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// Recipient is a fan to whom another has offered a ticket.
type Recipient struct {
	FromID, ToID string
	Account      uuid.UUID // whose id ToID is, or was as a guest of the demo
	Address      string    // as the sender typed it
}

// Recipients is the table of accounts, and of the addresses that senders typed.
type Recipients interface {
	Register(ctx context.Context, emails []domain.Email) ([]uuid.UUID, error)
	Find(ctx context.Context, email domain.Email) (id uuid.UUID, ok bool, err error)
	SaveRecipient(ctx context.Context, r Recipient) error
}

// Transfers passes tickets from one fan to another. Its methods take all of one person's ids, and
// act under the one that the ticket or the transfer names.
type Transfers struct {
	Sales      *Sales
	Doors      *Doors
	Bans       *Bans
	Recipients Recipients
	// GuestIDs lists the ids that an account had as a guest of the demo.
	GuestIDs func(ctx context.Context, fanID string) ([]string, error)
}

var (
	errTicketUsed = domain.Refuse(show.TicketUsed, "this ticket has been used at the door")
	// errSenderBanned does not tell one fan of another's ban.
	errSenderBanned = domain.Refuse(show.TransferOver, "this offer can no longer be accepted")
)

// Offer offers a ticket to the fan with an address, and makes an account for them if they have none.
// It takes the same steps and gives the same answer whether or not they have one, and whether or not
// they are banned.
func (t Transfers) Offer(ctx context.Context, meta domain.Meta, fanIDs []string, ticketID string, to domain.Email) (show.Transfer, error) {
	held, err := t.Ticket(ctx, fanIDs, ticketID)
	if err != nil {
		return show.Transfer{}, err
	}
	if err := t.checkSender(ctx, fanIDs, held); err != nil {
		return show.Transfer{}, err
	}
	account, err := t.accountFor(ctx, held, to)
	if err != nil {
		return show.Transfer{}, err
	}
	if slices.Contains(fanIDs, account.String()) {
		return show.Transfer{}, show.ErrOwnAddress
	}
	toID, err := t.idWithin(ctx, account, held.Order.FanID)
	if err != nil {
		return show.Transfer{}, err
	}
	if held.Offer == nil {
		if err := t.Recipients.SaveRecipient(ctx, Recipient{FromID: held.HolderID, ToID: toID, Account: account, Address: to.Address}); err != nil {
			return show.Transfer{}, err
		}
	}
	return writer.Do(ctx, t.Sales.Writers, show.Of(ticketID), as(meta, held.HolderID), show.OfferTicket{TicketID: ticketID, FromID: held.HolderID, ToID: toID})
}

// checkSender comes before an account is made, so that a refused offer stores no address.
func (t Transfers) checkSender(ctx context.Context, fanIDs []string, held show.Holding) error {
	why, err := t.WhyNotOfferable(ctx, fanIDs, []show.Holding{held})
	if err != nil || held.Offer != nil && errors.Is(why[0], held.NotOfferable) { // the request may be a repeat
		return err
	}
	return why[0]
}

// WhyNotOfferable returns, for each of a fan's tickets for one show, the refusal that a new offer of it
// would get, or nil. A used ticket gets show.TicketUsed, whatever else stands in the way.
func (t Transfers) WhyNotOfferable(ctx context.Context, fanIDs []string, held []show.Holding) ([]error, error) {
	why, orders := make([]error, len(held)), make([]*show.Order, len(held))
	for n, h := range held {
		orders[n] = h.Order
	}
	entries, err := t.Doors.Used(ctx, slices.Compact(orders)...)
	if err != nil {
		return nil, err
	}
	for n, h := range held {
		why[n] = cmp.Or(t.checkNotBanned(fanIDs), h.NotOfferable)
		if _, used := entries[h.ID]; used {
			why[n] = errTicketUsed
		}
	}
	return why, nil
}

// accountFor makes no account while the ticket is on offer, since only a repeat of that offer can succeed.
func (t Transfers) accountFor(ctx context.Context, held show.Holding, to domain.Email) (uuid.UUID, error) {
	if held.Offer == nil {
		ids, err := t.Recipients.Register(ctx, []domain.Email{to})
		if err != nil {
			return uuid.Nil, err
		}
		return ids[0], nil
	}
	id, known, err := t.Recipients.Find(ctx, to)
	if err == nil && !known {
		err = show.ErrTransferOpen
	}
	return id, err
}

// idWithin returns the id under which an account holds an order's tickets. That is the buyer's if the
// account bought them as a guest, so that a ticket which is passed back is the buyer's own again.
func (t Transfers) idWithin(ctx context.Context, account uuid.UUID, buyerID string) (string, error) {
	former, err := t.GuestIDs(ctx, account.String())
	if slices.Contains(former, buyerID) {
		return buyerID, err
	}
	return account.String(), err
}

// Accept gives the fan a new ticket in place of one that is on offer to them.
func (t Transfers) Accept(ctx context.Context, meta domain.Meta, fanIDs []string, transferID string) (show.Holdings, error) {
	offer, err := t.transfer(ctx, fanIDs, transferID)
	if err != nil {
		return show.Holdings{}, err
	}
	if !slices.Contains(fanIDs, offer.ToID) {
		return show.Holdings{}, show.ErrNoTransfer
	}
	if offer.State == show.OnOffer {
		if err := t.checkAcceptable(ctx, fanIDs, offer); err != nil {
			return show.Holdings{}, err
		}
	}
	return writer.Do(ctx, t.Sales.Writers, show.Of(transferID), as(meta, offer.ToID), show.AcceptTransfer{TransferID: transferID, FanID: offer.ToID})
}

func (t Transfers) checkAcceptable(ctx context.Context, fanIDs []string, offer show.SeatTransfer) error {
	if err := t.checkNotBanned(fanIDs); err != nil {
		return err
	}
	why, err := t.WhyNoLongerOffered(ctx, []show.SeatTransfer{offer})
	return cmp.Or(err, why[0])
}

// WhyNoLongerOffered returns, for each of some transfers of one show, a refusal if it is on offer and its
// ticket has been used or its sender banned, and else nil.
func (t Transfers) WhyNoLongerOffered(ctx context.Context, transfers []show.SeatTransfer) ([]error, error) {
	var orders []*show.Order
	for _, x := range transfers {
		if x.State == show.OnOffer {
			orders = append(orders, x.Order)
		}
	}
	entries, err := t.Doors.Used(ctx, orders...)
	why := make([]error, len(transfers))
	for n, x := range transfers {
		switch _, used := entries[x.TicketID]; {
		case x.State != show.OnOffer:
		case t.Bans.Check(x.FromID) != nil:
			why[n] = errSenderBanned
		case used:
			why[n] = errTicketUsed
		}
	}
	return why, err
}

// End takes an offer back for its sender, or declines it for the other fan.
func (t Transfers) End(ctx context.Context, meta domain.Meta, fanIDs []string, transferID string) error {
	offer, err := t.transfer(ctx, fanIDs, transferID)
	if err != nil {
		return err
	}
	fanID := offer.ToID
	if slices.Contains(fanIDs, offer.FromID) {
		fanID = offer.FromID
	}
	_, err = writer.Do(ctx, t.Sales.Writers, show.Of(transferID), as(meta, fanID), show.EndTransfer{TransferID: transferID, FanID: fanID})
	return err
}

// Holdings returns what a fan has of some orders of one show, as the log has it now.
func (t Transfers) Holdings(ctx context.Context, fanIDs []string, orderIDs ...string) (show.Holdings, error) {
	return writer.Do(ctx, t.Sales.Writers, show.Of(orderIDs[0]), bySystem, show.ReadHoldings{FanIDs: fanIDs, OrderIDs: orderIDs, At: t.Sales.Now()})
}

// Ticket returns a live ticket, and refuses one that another fan holds.
func (t Transfers) Ticket(ctx context.Context, fanIDs []string, ticketID string) (show.Holding, error) {
	h, err := t.Holdings(ctx, fanIDs, show.OrderOf(ticketID))
	if err != nil {
		return show.Holding{}, err
	}
	i := slices.IndexFunc(h.Tickets, func(held show.Holding) bool { return held.ID == ticketID })
	if i < 0 {
		return show.Holding{}, show.ErrNoTicket
	}
	return h.Tickets[i], nil
}

func (t Transfers) transfer(ctx context.Context, fanIDs []string, transferID string) (show.SeatTransfer, error) {
	h, err := t.Holdings(ctx, fanIDs, show.OrderOf(transferID))
	if err != nil {
		return show.SeatTransfer{}, err
	}
	i := slices.IndexFunc(h.Transfers, func(x show.SeatTransfer) bool { return x.ID == transferID })
	if i < 0 {
		return show.SeatTransfer{}, show.ErrNoTransfer
	}
	return h.Transfers[i], nil
}

func (t Transfers) checkNotBanned(fanIDs []string) error {
	for _, id := range fanIDs {
		if err := t.Bans.Check(id); err != nil {
			return err
		}
	}
	return nil
}

// as names the id under which a fan acts, so that the audit can match the actor with the event.
func as(meta domain.Meta, fanID string) domain.Meta {
	meta.Actor = domain.FanActor(fanID)
	return meta
}
