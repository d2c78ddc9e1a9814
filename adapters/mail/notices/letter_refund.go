package notices

import (
	"net/url"
	"slices"
	"strings"

	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/readmodels/receipt"
)

var refundOpenings = map[show.RefundCause]string{
	show.ByStaff:       "The box office has made a refund on your order.",
	show.ByFan:         "You have given tickets back for a refund.",
	show.InBulk:        "The box office has cancelled your order.",
	show.AtProcessor:   "The box office has made a refund on your order.",
	show.Goodwill:      "The box office is giving you money back, as goodwill.",
	show.LostSeats:     "We are sorry: your payment reached us after your order had lost its seats, so it bought no tickets.",
	show.PaidTwice:     "Your order was paid for twice, and we are returning the second payment.",
	show.CheaperSeats:  "Your new tickets cost less than you paid, and we are returning the difference.",
	show.ShowCancelled: sorryCancelled,
}

// refund has the credit note. It invites the fan to pick the order's seats again if they are free.
func (l *letter) refund(e *show.RefundOrdered, seatsFree bool) bool {
	l.Heading, l.Paragraphs = "Your refund", []string{refundOpenings[e.Cause]}
	switch e.Cause {
	case show.ShowCancelled:
		l.Heading = "Cancelled"
	case show.Goodwill:
		l.Heading = "Money back"
		if len(l.order.LiveTickets()) > 0 && !l.listing.Cancelled {
			l.Paragraphs[0] += " Your tickets stay valid."
		}
	}
	from, to := l.order.MoveOf(e.RefundID)
	for _, id := range e.TicketIDs {
		from = append(from, l.order.Ticket(id).Item)
	}
	switch due := from.Sum().Total - to.Sum().Total - e.FeeKept; {
	case e.Amount >= due || e.Cause == show.AtProcessor:
	case e.Amount == 0:
		l.Paragraphs = append(l.Paragraphs, "What you were paid back earlier covers it, so no more money is due.")
	default:
		l.Paragraphs = append(l.Paragraphs, "What you were paid back earlier, "+money.Format(due-e.Amount, e.Currency)+", is taken off it.")
	}
	if e.Amount > 0 {
		l.Paragraphs = append(l.Paragraphs, l.repayment(e.RefundID, money.Format(e.Amount, e.Currency)))
		l.enclose(receipt.CreditNote(&l.listed, e.RefundID))
	}
	if e.FeeKept > 0 && e.Amount > 0 {
		l.Paragraphs = append(l.Paragraphs, "The fee of "+money.Format(e.FeeKept, e.Currency)+" is not refunded.")
	}
	if len(e.HolderIDs) > 0 {
		l.Paragraphs = append(l.Paragraphs, "The refund includes tickets that you had transferred. We are telling their holders, and the money goes to you.")
	}
	switch {
	case len(e.SeatIDs) > 0:
		l.list("These tickets no longer admit:", e.SeatIDs)
	case seatsFree:
		l.list("Your seats are still free as we write, and you are welcome to pick them again:", l.order.Items.SeatIDs())
		l.link("Pick them again", l.showPath()+"?seats="+url.QueryEscape(strings.Join(l.order.Items.SeatIDs(), ",")))
	}
	return e.Amount > 0 || len(e.SeatIDs) > 0
}

// released tells of a refund that a dispute had held back.
func (l *letter) released(e *show.RefundReleased) {
	l.Heading = "Your refund"
	l.Paragraphs = []string{"The dispute about your payment has ended, and this refund is ours to pay.", l.repayment(e.RefundID, money.Format(e.Amount, e.Currency))}
}

// repayment says how a refund stands. A dispute may have split it into a part that is
// paid and one that is not.
func (l *letter) repayment(refundID, amount string) string {
	switch refund := l.order.Refund(refundID); {
	case refund == nil:
	case refund.State == show.RefundRejected:
		return "We owe you " + amount + ", and could not send it back by the way you paid. Please get in touch with the box office."
	case slices.ContainsFunc(l.order.Refunds, func(r show.Refund) bool { return r.AttemptID == refund.AttemptID && r.State == show.RefundDisputed }):
		return "The refund comes to " + amount + ". You have disputed this payment with your bank, so we send back only what the bank does not."
	}
	return amount + " is on its way back by the way you paid. It may take some days to show."
}
