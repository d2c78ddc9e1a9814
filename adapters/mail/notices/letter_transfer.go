package notices

import (
	"cmp"
	"context"
	"net/url"

	"onsale/domain/show"
)

// transfer has write fill the letter. other is the address of the transfer's other fan, or words in its place.
// A fan who is banned hears of no offer, since they cannot accept one. A recipient who has never stated a
// language is written to in the sender's.
func (l *letter) transfer(ctx context.Context, id string, write func(t *show.Transfer, other string) bool) (bool, error) {
	t, n := l.order.Transfer(id), l.notices
	switch {
	case t == nil:
		return false, nil
	case l.fanID == t.FromID:
		typed, err := n.Recipients.RecipientAddresses(ctx, []string{t.FromID}, []string{t.ToID})
		return write(t, cmp.Or(typed[t.ToID], l.T("mail.transfer.unknown_recipient"))), err
	case t.State != show.Accepted && n.CheckBan(t.ToID) != nil:
		return false, nil
	}
	sender, _, err := n.Fans.Contact(ctx, t.FromID)
	l.Language = n.LanguageFor(cmp.Or(l.to.Language, sender.Language))
	return write(t, cmp.Or(sender.Address, l.T("mail.transfer.unknown_sender"))), err
}

// offered reports false once the offer is no longer open.
func (l *letter) offered(t *show.Transfer, sender string) bool {
	l.subjectID = "mail.transfer.offered_subject"
	l.say("mail.transfer.offered", "sender", sender, "until", l.time(l.listing.TransfersCloseAt()))
	l.listTicket(t.TicketID)
	l.link(l.T("mail.transfer.link", "address", l.to.Address), "/tickets?transfer="+url.QueryEscape(t.ID))
	return t.State == show.OnOffer && !l.listing.Cancelled
}

func (l *letter) offerEnded(t *show.Transfer, other string) bool {
	l.subjectID = "mail.transfer.ended_subject"
	switch {
	case t.State == show.TakenBack:
		l.subjectID = "mail.transfer.taken_back_subject"
		l.say("mail.transfer.taken_back", "sender", other)
	case t.State == show.TurnedDown:
		l.subjectID = "mail.transfer.declined_subject"
		l.say("mail.transfer.declined", "recipient", other)
		l.linkToTickets()
	case l.listing.Cancelled:
		l.cancelled()
		l.say("mail.transfer.cancelled")
	case l.fanID == t.FromID && l.order.Ticket(t.TicketID).Replaced:
		l.say("mail.transfer.replaced", "recipient", other)
		l.linkToTickets()
	case l.fanID == t.FromID:
		l.say("mail.transfer.refunded", "recipient", other)
	default:
		l.say("mail.transfer.overtaken", "sender", other)
	}
	l.listTicket(t.TicketID)
	return true
}

// accepted gives the new holder the code, unless they have lost the ticket since.
func (l *letter) accepted(t *show.Transfer, other string) bool {
	if l.fanID == t.ToID {
		return l.tickets("mail.transfer.received_subject", l.T("mail.transfer.received", "sender", other), []string{t.NewTicketID})
	}
	l.subjectID = "mail.transfer.accepted_subject"
	l.say("mail.transfer.accepted", "recipient", other)
	l.listTicket(t.TicketID)
	return true
}

// refundedToBuyer tells a holder that the tickets which they were given are void. It names no amount.
func (l *letter) refundedToBuyer(e *show.RefundOrdered) bool {
	if e.Cause == show.ShowCancelled {
		l.cancelled()
	} else {
		l.subjectID = "mail.transfer.void_subject"
		l.say("mail.transfer.void")
	}
	var seatIDs []string
	for _, id := range e.TicketIDs {
		if t := l.order.Ticket(id); t != nil && t.HolderID == l.fanID {
			seatIDs = append(seatIDs, t.SeatID)
		}
	}
	l.saySentences(l.T("mail.transfer.money_to_buyer"), l.T("mail.refund.void", "count", len(seatIDs)))
	l.list(seatIDs)
	return len(seatIDs) > 0
}

// refundWindow tells of the refund window, if the letter's fan can make use of it.
func (l *letter) refundWindow() {
	now, until := l.notices.Now(), l.time(l.listing.AfterSale.RefundsUntil)
	switch _, refused := l.listing.Returnable(&l.order, nil, nil, now); {
	case l.paid() && refused == nil:
		l.say("mail.change.refund", "until", until)
	case !l.paid() && l.order.Origin != show.Complimentary && cmp.Or(l.listing.CheckRefundsOpen(now), l.listing.CheckTransfersOpen(now)) == nil:
		l.say("mail.change.give_back", "until", until)
	}
}

func (l *letter) listTicket(ticketID string) {
	t := l.order.Ticket(ticketID)
	l.list([]string{t.SeatID})
	l.seats[0].Type = l.typeName(t.Item)
}
