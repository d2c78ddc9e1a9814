package notices

import (
	"context"
	"errors"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/domain"
	"onsale/domain/show"
)

// The names of the reactions.
const (
	orderMail  = "mail-orders"
	offerMail  = "mail-offers"  // an offer has a deadline, so it must not wait behind a stadium's tickets
	changeMail = "mail-changes" // sends nothing, but queues the mails of the next two
	newsMail   = "mail-news"
	lineMail   = "mail-line"

	transferMail = "mail-transfers" // sends nothing, but queues the mails of the next one
	holderMail   = "mail-holders"
)

const noMail = ""

// reactionTo says which reaction mails about each event of a show. Its keys have no
// version, so a reaction gets every stored version of its events.
var reactionTo = map[string]string{
	domain.NameOf[*show.TicketsIssued]():   orderMail,
	domain.NameOf[*show.TicketsMoved]():    orderMail,
	domain.NameOf[*show.TicketsReissued](): orderMail,
	domain.NameOf[*show.RefundOrdered]():   orderMail,
	domain.NameOf[*show.RefundReleased]():  orderMail,
	domain.NameOf[*show.SeatsHeld]():       offerMail, // only those that are offers
	domain.NameOf[*show.Rescheduled]():     changeMail,
	domain.NameOf[*show.Cancelled]():       changeMail,

	domain.NameOf[*show.TransferOffered]():  transferMail,
	domain.NameOf[*show.TransferEnded]():    transferMail,
	domain.NameOf[*show.TransferAccepted](): transferMail,
	domain.NameOf[*show.AfterSaleSet]():     noMail, // the mail about a new date mentions an open refund window
	domain.NameOf[*show.PresentationSet]():  noMail,

	domain.NameOf[*show.PlanPartStored]():          noMail,
	domain.NameOf[*show.PlanEditsStored]():         noMail,
	domain.NameOf[*show.PlanChanged]():             noMail, // tickets stay valid, and their page shows corrected labels
	domain.NameOf[*show.Created]():                 noMail,
	domain.NameOf[*show.Corrected]():               noMail, // Rescheduled follows, if the date or venue has changed
	domain.NameOf[*show.PhasesSet]():               noMail,
	domain.NameOf[*show.TariffSet]():               noMail,
	domain.NameOf[*show.SalesSuspended]():          noMail,
	domain.NameOf[*show.SalesResumed]():            noMail,
	domain.NameOf[*show.RoomClosed]():              noMail,
	domain.NameOf[*show.SeatsAllocated]():          noMail,
	domain.NameOf[*show.AccessibleSeatsReleased](): noMail,
	domain.NameOf[*show.CouponCreated]():           noMail,
	domain.NameOf[*show.CouponLimited]():           noMail,
	domain.NameOf[*show.StreamLinked]():            noMail,
	domain.NameOf[*show.RoomReopened]():            noMail,
	domain.NameOf[*show.PlanSketched]():            noMail,
	domain.NameOf[*show.PaymentsInterrupted]():     noMail,
	domain.NameOf[*show.PaymentsRestored]():        noMail,

	domain.NameOf[*show.WaitlistJoined](): noMail,
	domain.NameOf[*show.WaitlistLeft]():   noMail,
	domain.NameOf[*show.WaitlistEnded]():  noMail, // the mail about the cancellation says so

	domain.NameOf[*show.TicketTypesChosen](): noMail,
	domain.NameOf[*show.HoldReleased]():      noMail,
	domain.NameOf[*show.HoldExpired]():       noMail,
	domain.NameOf[*show.HoldSuperseded]():    noMail,
	domain.NameOf[*show.HoldCancelled]():     noMail,

	domain.NameOf[*show.HoldExtended]():     noMail,
	domain.NameOf[*show.HoldsExtended]():    noMail,
	domain.NameOf[*show.StoreInterrupted](): noMail,

	domain.NameOf[*show.PaymentStarted]():       noMail,
	domain.NameOf[*show.PaymentOpened]():        noMail,
	domain.NameOf[*show.PaymentFailed]():        noMail,
	domain.NameOf[*show.PaymentSucceeded]():     noMail,
	domain.NameOf[*show.PaymentHeldForReview](): noMail,
	domain.NameOf[*show.TicketsVoided]():        noMail, // TicketsMoved follows
	domain.NameOf[*show.RefundSubmitted]():      noMail,
	domain.NameOf[*show.RefundSettled]():        noMail,
	domain.NameOf[*show.RefundFailed]():         noMail,
	domain.NameOf[*show.RefundRetried]():        noMail,
	domain.NameOf[*show.RefundExplained]():      noMail,
	domain.NameOf[*show.RefundSplit]():          noMail,

	domain.NameOf[*show.DisputeOpened]():  noMail,
	domain.NameOf[*show.DisputeClosed]():  noMail,
	domain.NameOf[*show.RefundWithheld](): noMail,
}

// Reactions returns all that send or queue mail.
func (n *Notices) Reactions() []messaging.Reaction {
	reactions := []messaging.Reaction{
		{Name: orderMail, Handle: n.reactToOrder, InFlight: n.AtOnce},
		{Name: offerMail, Handle: n.reactToOffer, InFlight: 8},
		{Name: changeMail, Handle: n.queueNews, InFlight: 1},
		{Name: transferMail, Handle: n.queueForHolders, InFlight: 8},
		{Name: holderMail, Handle: n.sendToHolder, InFlight: 8, Queued: true},
		// A whole batch starts at once, so its orders are read in a turn or two of the writer.
		{Name: newsMail, Handle: n.sendNews, InFlight: messaging.JobBatch, Queued: true, Behind: []string{orderMail}},
		{Name: lineMail, Handle: n.tellLine, InFlight: 16, Queued: true, Behind: []string{orderMail, changeMail, newsMail}},
	}
	for i := range reactions {
		r := &reactions[i]
		r.Kind, r.Types = domain.ShowStreams, typesFor(r.Name)
		r.FromEnd, r.Park, r.Hopeless, r.Handle = true, true, mail.IsPermanent, asJob(r.Handle)
	}
	return reactions
}

func typesFor(reaction string) []string {
	var names []string
	for name, to := range reactionTo {
		if to == reaction {
			names = append(names, name)
		}
	}
	if reaction == transferMail {
		names = append(names, alsoForHolders...)
	}
	return show.Codec.StoredTypes(names...)
}

// isEvent reports whether r holds any stored version of the event E.
func isEvent[E domain.Event](r domain.Record) bool {
	return show.Codec.Name(r.Type) == domain.NameOf[E]()
}

// asJob picks out the errors that are no failure of a job.
func asJob(handle func(context.Context, domain.Record) error) func(context.Context, domain.Record) error {
	return func(ctx context.Context, r domain.Record) error {
		switch err := handle(ctx, r); {
		case domain.CodeOf(err) == NoAddress:
			return nil
		case errors.Is(err, mail.ErrBusy):
			return messaging.ErrLater
		default:
			return err
		}
	}
}
