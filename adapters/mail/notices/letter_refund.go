package notices

import (
	"net/url"
	"slices"
	"strings"

	"onsale/adapters/internal/receipt"
	"onsale/domain/show"
)

var refundOpenings = map[show.RefundCause]string{
	show.ByStaff:       "mail.refund.by_staff",
	show.ByFan:         "mail.refund.by_fan",
	show.InBulk:        "mail.refund.in_bulk",
	show.AtProcessor:   "mail.refund.by_staff",
	show.Goodwill:      "mail.refund.goodwill",
	show.LostSeats:     "mail.refund.lost_seats",
	show.PaidTwice:     "mail.refund.paid_twice",
	show.CheaperSeats:  "mail.refund.cheaper_seats",
	show.ShowCancelled: "mail.cancelled.sorry",
}

// refund has the credit note. It invites the fan to pick the order's seats again if they are free.
func (l *letter) refund(e *show.RefundOrdered, seatsFree bool) bool {
	l.openRefund(e.Cause)
	from, to := l.order.MoveOf(e.RefundID)
	for _, id := range e.TicketIDs {
		from = append(from, l.order.Ticket(id).Item)
	}
	switch due := from.Sum().Total - to.Sum().Total - e.FeeKept; {
	case e.Amount >= due || e.Cause == show.AtProcessor:
	case e.Amount == 0:
		l.say("mail.refund.covered")
	default:
		l.say("mail.refund.less_earlier", "amount", l.Money(due-e.Amount, e.Currency))
	}
	if e.Amount > 0 {
		l.say(l.repayment(e.RefundID), "amount", l.Money(e.Amount, e.Currency))
		l.enclose(receipt.CreditNote(l.Language, &l.listed, e.RefundID))
	}
	if e.FeeKept > 0 && e.Amount > 0 {
		l.say("mail.refund.fee_kept", "amount", l.Money(e.FeeKept, e.Currency))
	}
	if len(e.HolderIDs) > 0 {
		l.say("mail.refund.transferred")
	}
	switch {
	case len(e.SeatIDs) > 0:
		l.say("mail.refund.void", "count", len(e.SeatIDs))
		l.list(e.SeatIDs)
	case seatsFree:
		l.say("mail.refund.seats_free")
		l.list(l.order.Items.SeatIDs())
		l.link(l.T("mail.refund.pick_again"), l.showPath()+"?seats="+url.QueryEscape(strings.Join(l.order.Items.SeatIDs(), ",")))
	}
	return e.Amount > 0 || len(e.SeatIDs) > 0
}

func (l *letter) openRefund(cause show.RefundCause) {
	l.subjectID = "mail.refund.subject"
	switch cause {
	case show.ShowCancelled:
		l.subjectID = "mail.cancelled.subject"
	case show.Goodwill:
		l.subjectID = "mail.refund.goodwill_subject"
	}
	if cause == show.Goodwill && len(l.order.LiveTickets()) > 0 && !l.listing.Cancelled {
		l.saySentences(l.T(refundOpenings[cause]), l.T("mail.refund.still_valid"))
	} else {
		l.say(refundOpenings[cause])
	}
}

// released tells of a refund that a dispute had held back.
func (l *letter) released(e *show.RefundReleased) {
	l.subjectID = "mail.refund.subject"
	l.say("mail.refund.released")
	l.say(l.repayment(e.RefundID), "amount", l.Money(e.Amount, e.Currency))
}

// repayment returns the id of the message that says how a refund stands. A dispute may have
// split it into a part that is paid and one that is not.
func (l *letter) repayment(refundID string) string {
	switch refund := l.order.Refund(refundID); {
	case refund == nil:
	case refund.State == show.RefundRejected:
		return "mail.refund.rejected"
	case slices.ContainsFunc(l.order.Refunds, func(r show.Refund) bool { return r.AttemptID == refund.AttemptID && r.State == show.RefundDisputed }):
		return "mail.refund.disputed"
	}
	return "mail.refund.on_its_way"
}
