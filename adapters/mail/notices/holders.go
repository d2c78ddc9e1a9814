package notices

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/domain"
	"onsale/domain/show"
)

// alsoForHolders has the events that orderMail tells the buyer of, and that may void other fans' tickets.
var alsoForHolders = []string{domain.NameOf[*show.TicketsMoved](), domain.NameOf[*show.TicketsReissued](), domain.NameOf[*show.RefundOrdered]()}

// queueForHolders makes a job of each mail about a transfer, and of each mail to a holder who is not the
// buyer. So one fan's bad address never holds up or repeats another's mail.
func (n *Notices) queueForHolders(ctx context.Context, r domain.Record) error {
	fact, err := show.Codec.Decode(r)
	if err != nil {
		return err
	}
	fanIDs, err := n.holdersToTell(ctx, fact.Event)
	if err != nil || len(fanIDs) == 0 {
		return err
	}
	parts := make([]messaging.Part, len(fanIDs))
	for i, fanID := range fanIDs {
		data, _ := json.Marshal(news{FanID: fanID, HeldIn: show.OrderIDOf(fact.Event), Event: r.Data}) // cannot fail: the event was decoded
		parts[i] = messaging.Part{ID: uuid.NewSHA1(r.ID, []byte(fanID)), Data: data}
	}
	if comesInThousands(fact.Event) {
		return n.Queue.Add(ctx, newsMail, r, parts)
	}
	return n.Queue.Add(ctx, holderMail, r, parts)
}

func (n *Notices) holdersToTell(ctx context.Context, e domain.Event) (fanIDs []string, err error) {
	switch e := e.(type) {
	case *show.TransferOffered:
		return []string{e.ToID}, nil
	case *show.TransferEnded:
		return n.partiesToTell(ctx, e.TransferID)
	case *show.TransferAccepted:
		return n.partiesToTell(ctx, e.TransferID)
	case *show.RefundOrdered:
		return e.HolderIDs, nil
	case show.Issuer:
		issued := e.Issued()
		for _, t := range issued.Tickets {
			if t.HolderID != issued.FanID && !slices.Contains(fanIDs, t.HolderID) {
				fanIDs = append(fanIDs, t.HolderID)
			}
		}
		return fanIDs, nil
	}
	return nil, domain.Unhandled(e)
}

// partiesToTell returns the fans of a transfer that has ended, less the one who ended it without a ticket to show for it.
func (n *Notices) partiesToTell(ctx context.Context, transferID string) ([]string, error) {
	listed, err := n.Sales.ListedOrder(ctx, show.OrderOf(transferID))
	if err != nil {
		return nil, err
	}
	switch t := listed.Order.Transfer(transferID); {
	case t == nil: // the store has lost it, as after a restore
		return nil, nil
	case t.State == show.TakenBack, t.State == show.Overtaken && listed.Listing.Cancelled: // the sender gets the cancellation's own mail
		return []string{t.ToID}, nil
	case t.State == show.TurnedDown:
		return []string{t.FromID}, nil
	default:
		return []string{t.ToID, t.FromID}, nil
	}
}

// sendToHolder does a job of holderMail.
func (n *Notices) sendToHolder(ctx context.Context, r domain.Record) error {
	var job news
	if err := json.Unmarshal(r.Data, &job); err != nil {
		return err
	}
	return n.tellHolder(ctx, r, job, mail.Order)
}

func (n *Notices) tellHolder(ctx context.Context, r domain.Record, job news, p mail.Priority) error {
	r.Data = job.Event
	fact, err := show.Codec.Decode(r)
	if err != nil {
		return err
	}
	l, err := n.letterFor(ctx, job.HeldIn, job.FanID)
	if err != nil {
		return err
	}
	worthSending := false
	switch e := fact.Event.(type) {
	case *show.TransferOffered:
		p = mail.News // any holder can cause this mail, so it must not hold up tickets
		worthSending, err = l.transfer(ctx, e.TransferID, l.offered)
	case *show.TransferEnded:
		p = mail.News
		worthSending, err = l.transfer(ctx, e.TransferID, l.offerEnded)
	case *show.TransferAccepted:
		worthSending, err = l.transfer(ctx, e.TransferID, l.accepted)
	case *show.TicketsMoved:
		worthSending = l.moved(e)
	case *show.TicketsReissued:
		worthSending = l.reissued(e)
	case *show.RefundOrdered:
		worthSending = l.refundedToBuyer(e)
	default:
		return domain.Unhandled(e)
	}
	if err != nil || !worthSending {
		return err
	}
	return n.send(ctx, l, r.ID.String(), p)
}
