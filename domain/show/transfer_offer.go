package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// Limits of transfers. Every offer mails an address that the sender chose.
const (
	TransferOffersPerTicket = 10
	TransferOffersPerDay    = 50 // by one fan in one show, in any 24 hours
	TransfersPerSeat        = 10 // accepted ones, from the purchase on
)

// OfferTicket offers a ticket to another fan.
type OfferTicket struct {
	TicketID     string
	FromID, ToID string
}

// Decide has nothing to do if the ticket is on offer to that fan already.
func (c OfferTicket) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, ticket, err := s.heldTicket(c.TicketID, c.FromID)
	if err != nil {
		return nil, err
	}
	if c.ToID == c.FromID {
		return nil, ErrOwnAddress
	}
	if open := order.OpenOffer(ticket.ID); open != nil && open.ToID == c.ToID {
		return nil, nil
	}
	if err := s.checkOfferable(order, ticket, now); err != nil {
		return nil, err
	}
	return events(&TransferOffered{
		OrderSeats: order.seatOf(ticket.ID), TransferID: order.partID('x', len(order.Transfers)+1), TicketID: ticket.ID, FromID: c.FromID, ToID: c.ToID,
	}), nil
}

// Answer returns the open offer.
func (c OfferTicket) Answer(s *Show) Transfer {
	return *s.findOrder(OrderOf(c.TicketID)).OpenOffer(c.TicketID)
}

// DueFirst returns what is overdue for the ticket's order.
func (c OfferTicket) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(OrderOf(c.TicketID)), now)
}

func (s *Show) heldTicket(ticketID, fanID string) (*Order, *Ticket, error) {
	if order := s.findOrder(OrderOf(ticketID)); order != nil {
		if t := order.Ticket(ticketID); t != nil && !t.Void && t.HolderID == fanID {
			return order, t, nil
		}
	}
	return nil, nil, ErrNoTicket
}

// checkOfferable refuses unless a live ticket's holder can make a new offer of it.
func (s *Show) checkOfferable(o *Order, t *Ticket, now time.Time) error {
	if err := s.CheckTransfersOpen(now); err != nil {
		return err
	}
	offers := s.fan(t.HolderID).transferOffers
	switch {
	case o.OpenOffer(t.ID) != nil:
		return ErrTransferOpen
	case o.countTransfers(func(x *Transfer) bool { return x.TicketID == t.ID }) >= TransferOffersPerTicket:
		return domain.Refuse(TransferLimit, "this ticket has been offered %d times, which is the limit", TransferOffersPerTicket)
	case o.timesPassedOn(t) >= TransfersPerSeat:
		return domain.Refuse(TransferLimit, "this ticket has been passed on %d times, which is the limit", TransfersPerSeat)
	case len(offers) == TransferOffersPerDay && now.Sub(offers[0]) < 24*time.Hour:
		return domain.RefuseFor(offers[0].Add(24*time.Hour).Sub(now), "you have made %d offers for this show in 24 hours, which is the limit", TransferOffersPerDay)
	}
	return nil
}

// countTransferOffer keeps the times of as many offers as the daily limit needs.
func (f *fan) countTransferOffer(at time.Time) {
	if len(f.transferOffers) == TransferOffersPerDay {
		f.transferOffers = slices.Delete(f.transferOffers, 0, 1)
	}
	f.transferOffers = append(f.transferOffers, at)
}

// AcceptTransfer makes a fan the holder of a ticket that is on offer to them.
type AcceptTransfer struct{ TransferID, FanID string }

// Decide has nothing to do a second time, as long as the fan has the ticket that they got.
func (c AcceptTransfer) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, t := s.transfer(c.TransferID)
	switch {
	case t == nil || t.ToID != c.FanID:
		return nil, ErrNoTransfer
	case t.State == Accepted && !order.Ticket(t.NewTicketID).Void:
		return nil, nil
	case s.Cancelled:
		return nil, errCancelled
	case t.State != OnOffer:
		return nil, t.refuseEnded()
	}
	if err := s.CheckTransfersOpen(now); err != nil {
		return nil, err
	}
	old := []Ticket{*order.Ticket(t.TicketID)}
	accepted := &TransferAccepted{TicketsIssued: order.replaceTickets(old, itemsOf(old)), TransferID: t.ID}
	accepted.Tickets[0].HolderID = t.ToID
	return events(accepted), nil
}

// Answer has only the new ticket.
func (c AcceptTransfer) Answer(s *Show) Holdings {
	order, t := s.transfer(c.TransferID)
	h := ReadHoldings{FanIDs: []string{c.FanID}, OrderIDs: []string{order.ID}, At: s.lastAt}.Answer(s)
	h.Tickets = slices.DeleteFunc(h.Tickets, func(held Holding) bool { return held.ID != t.NewTicketID })
	return h
}

// DueFirst returns what is overdue for the transfer's order.
func (c AcceptTransfer) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(OrderOf(c.TransferID)), now)
}

// EndTransfer takes an offer back if the fan made it, and declines it if it was made to them.
// It works also while transfers are closed.
type EndTransfer struct{ TransferID, FanID string }

// Decide has nothing to do for an offer that has ended without being accepted.
func (c EndTransfer) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	switch order, t := s.transfer(c.TransferID); {
	case t == nil || c.FanID != t.FromID && c.FanID != t.ToID:
		return nil, ErrNoTransfer
	case t.State == Accepted:
		return nil, t.refuseEnded()
	case t.State != OnOffer:
		return nil, nil
	case c.FanID == t.FromID:
		return events(order.endOffer(t, TakenBack)), nil
	default:
		return events(order.endOffer(t, TurnedDown)), nil
	}
}

// Answer is empty.
func (EndTransfer) Answer(*Show) struct{} { return struct{}{} }

// DueFirst returns what is overdue for the transfer's order.
func (c EndTransfer) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(OrderOf(c.TransferID)), now)
}

func (s *Show) transfer(id string) (*Order, *Transfer) {
	if order := s.findOrder(OrderOf(id)); order != nil {
		return order, order.Transfer(id)
	}
	return nil, nil
}

func (t *Transfer) refuseEnded() error {
	switch t.State {
	case Accepted:
		return domain.Refuse(TransferOver, "this offer has been accepted already")
	case TakenBack:
		return domain.Refuse(TransferOver, "the sender has taken this offer back")
	case TurnedDown:
		return domain.Refuse(TransferOver, "this offer has been declined")
	default:
		return domain.Refuse(TransferOver, "this offer has ended, because its ticket was refunded or replaced")
	}
}
