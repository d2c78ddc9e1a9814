package notices

import (
	"cmp"
	"context"
	"net/url"

	"onsale/domain/show"
	"onsale/readmodels/receipt"
)

// transfer has write fill the letter. other is the address of the transfer's other fan, or words in its place.
// A fan who is banned hears of no offer, since they cannot accept one.
func (l *letter) transfer(ctx context.Context, id string, write func(t *show.Transfer, other string) bool) (bool, error) {
	t, n := l.order.Transfer(id), l.notices
	switch {
	case t == nil:
		return false, nil
	case l.fanID == t.FromID:
		typed, err := n.Recipients.RecipientAddresses(ctx, []string{t.FromID}, []string{t.ToID})
		return write(t, cmp.Or(typed[t.ToID], "the other fan")), err
	case t.State != show.Accepted && n.CheckBan(t.ToID) != nil:
		return false, nil
	}
	sender, _, err := n.Fans.Address(ctx, t.FromID)
	return write(t, cmp.Or(sender, "another fan")), err
}

// offered reports false once the offer is no longer open.
func (l *letter) offered(t *show.Transfer, sender string) bool {
	l.Heading = "A ticket for you"
	l.listTicket("You are offered this ticket by "+sender+". It becomes yours when you accept it, which you can do until "+l.time(l.listing.TransfersCloseAt())+
		". Accepting costs nothing. If you do not want it, you can decline it on the same page.", t.TicketID)
	l.link("Sign in as "+l.to+" and accept the ticket", "/tickets?transfer="+url.QueryEscape(t.ID))
	return t.State == show.OnOffer && !l.listing.Cancelled
}

func (l *letter) offerEnded(t *show.Transfer, other string) bool {
	l.Heading = "Ticket offer ended"
	switch {
	case t.State == show.TakenBack:
		l.Heading = "Ticket offer taken back"
		l.listTicket("The offer of this ticket has been taken back by "+other+", so you can no longer accept it.", t.TicketID)
	case t.State == show.TurnedDown:
		l.Heading = "Ticket offer declined"
		l.listTicket("Your offer of this ticket to "+other+" has been declined. It has changed nothing about the ticket or its code.", t.TicketID)
		l.link("See your tickets", "/tickets")
	case l.listing.Cancelled:
		l.Heading, l.Paragraphs = "Cancelled", []string{sorryCancelled}
		l.listTicket("So the offer of this ticket has ended.", t.TicketID)
	case l.fanID == t.FromID && l.order.Ticket(t.TicketID).Replaced:
		l.listTicket("Your offer of this ticket to "+other+" has ended, because the ticket was replaced. You can offer the new one.", t.TicketID)
		l.link("See your tickets", "/tickets")
	case l.fanID == t.FromID:
		l.listTicket("Your offer of this ticket to "+other+" has ended, because the ticket was refunded.", t.TicketID)
	default:
		l.listTicket("The offer of this ticket by "+other+" has ended, because the ticket was refunded or replaced.", t.TicketID)
	}
	return true
}

// accepted gives the new holder the code, unless they have lost the ticket since.
func (l *letter) accepted(t *show.Transfer, other string) bool {
	if l.fanID == t.ToID {
		return l.tickets("Your ticket", "You have accepted this ticket from "+other+".", []string{t.NewTicketID})
	}
	l.Heading = "Ticket transferred"
	l.listTicket("Your offer to "+other+" has been accepted. Your code for this ticket no longer admits.", t.TicketID)
	return true
}

// refundedToBuyer tells a holder that the tickets which they were given are void. It names no amount.
func (l *letter) refundedToBuyer(e *show.RefundOrdered) bool {
	l.Heading, l.Paragraphs = "Ticket refunded", []string{"The box office has refunded tickets that were transferred to you."}
	if e.Cause == show.ShowCancelled {
		l.Heading, l.Paragraphs = "Cancelled", []string{sorryCancelled}
	}
	var seatIDs []string
	for _, id := range e.TicketIDs {
		if t := l.order.Ticket(id); t != nil && t.HolderID == l.fanID {
			seatIDs = append(seatIDs, t.SeatID)
		}
	}
	l.list("Any money goes back to the person who paid. These tickets no longer admit:", seatIDs)
	return len(seatIDs) > 0
}

// refundWindow returns a paragraph about the refund window, if the letter's fan can make use of it.
func (l *letter) refundWindow() []string {
	now, until := l.notices.Now(), l.time(l.listing.AfterSale.RefundsUntil)
	switch _, refused := l.listing.Returnable(&l.order, nil, nil, now); {
	case l.paid() && refused == nil:
		return []string{"If you cannot come, you can refund your tickets, fees included, until " + until + ". You do that on the page of your tickets."}
	case !l.paid() && l.order.Origin != show.Complimentary && cmp.Or(l.listing.CheckRefundsOpen(now), l.listing.CheckTransfersOpen(now)) == nil:
		return []string{"If you cannot come, you can give your tickets back to the person who bought them, who can refund them until " + until + "."}
	}
	return nil
}

func (l *letter) listTicket(opening, ticketID string) {
	t := l.order.Ticket(ticketID)
	l.list(opening, []string{t.SeatID})
	l.Seats[0].Type = receipt.TypeName(t.Item, &l.listing)
}
