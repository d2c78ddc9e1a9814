// Package notices writes to fans about their orders and their shows. Each mail is a
// reaction to an event, and says what is still true when it is sent.
package notices

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

// NoAddress refuses to mail a fan who has no address: a guest, or one who was erased.
const NoAddress domain.Code = "no_address"

// Notices sends the mail.
type Notices struct {
	Sender interface {
		Send(ctx context.Context, m mail.Message) error
	}
	// AtOnce is how many mails with tickets are under way at a time. Those that start together share their queries.
	AtOnce int
	// Sales never lags, so no mail has a void ticket or a date that is already replaced.
	Sales interface {
		ListedOrder(ctx context.Context, orderID string) (show.ListedOrder, error)
		Audience(ctx context.Context, showID string) (show.Audience, error)
	}
	Memory interface {
		SeatMap(ctx context.Context, showID string) (*readmodels.SeatMap, error)
		ReadLine(ctx context.Context, phaseID string, read func(*line.Line)) error
	}
	Log  domain.Reader
	Fans interface {
		Contact(ctx context.Context, fanID string) (c commands.Contact, ok bool, err error)
	}
	Recipients interface {
		RecipientAddresses(ctx context.Context, fromIDs, toIDs []string) (map[string]string, error)
	}
	Queue interface {
		Add(ctx context.Context, reaction string, event domain.Record, parts []messaging.Part) error
	}
	CheckBan   func(fanID string) error
	TicketCode func(ticketID string, test bool) string
	Now        func() time.Time
	// Proof, if set, signs for an order that Sales has just given.
	Proof func(ctx context.Context, o *show.Order) (string, error)
	mail.Stationery
}

// reactToOrder sends a mail, or queues it if it would hold up other fans' tickets.
func (n *Notices) reactToOrder(ctx context.Context, r domain.Record) error {
	fact, err := show.Codec.Decode(r)
	if err != nil {
		return err
	}
	if comesInThousands(fact.Event) {
		return n.Queue.Add(ctx, newsMail, r, []messaging.Part{{ID: r.ID, Data: r.Data}})
	}
	return n.mailEvent(ctx, fact, mail.Order)
}

// comesInThousands reports whether one action of staff may have recorded this event for many orders.
func comesInThousands(e domain.Event) bool {
	if refund, ok := e.(*show.RefundOrdered); ok {
		return refund.Cause == show.ShowCancelled || refund.Cause == show.InBulk || refund.Cause == show.CheaperSeats
	}
	moved, ok := e.(*show.TicketsMoved)
	return ok && moved.InBulk
}

// reactToOffer passes over ordinary holds without decoding them: nearly all are.
func (n *Notices) reactToOffer(ctx context.Context, r domain.Record) error {
	if !bytes.Contains(r.Data, []byte(`"`+show.Offered+`"`)) && !bytes.Contains(r.Data, []byte(`"`+show.BoxOffice+`"`)) {
		return nil
	}
	fact, err := show.Codec.Decode(r)
	if err != nil {
		return err
	}
	return n.mailEvent(ctx, fact, mail.Offer)
}

func (n *Notices) mailEvent(ctx context.Context, fact domain.Fact, p mail.Priority) error {
	l, err := n.letterAbout(ctx, show.OrderIDOf(fact.Event))
	if err != nil {
		return err
	}
	worthSending := false
	switch e := fact.Event.(type) {
	case *show.TicketsIssued:
		worthSending = l.purchase(e)
	case *show.TicketsMoved:
		worthSending = l.moved(e)
	case *show.TicketsReissued:
		worthSending = l.reissued(e)
	case *show.RefundOrdered:
		worthSending = l.refund(e, e.Cause == show.LostSeats && n.stillFree(ctx, &l.order))
	case *show.RefundReleased:
		l.released(e)
		worthSending = true
	case *show.SeatsHeld:
		worthSending = (e.Origin == show.Offered || e.Origin == show.BoxOffice) && l.offer(e)
	default:
		return domain.Unhandled(e)
	}
	if !worthSending {
		return nil
	}
	return n.send(ctx, l, fact.ID.String(), p) // one id for every try, so that a repeat shows once
}

// Resend mails an order's live tickets again, now, each to its holder. If one holder's mail fails, the
// others still get theirs. Under one idempotency key the same tickets for the same date and venue go in a mail with one id.
func (n *Notices) Resend(ctx context.Context, orderID, idempotencyKey string) error {
	listed, err := n.Sales.ListedOrder(ctx, orderID)
	if err != nil {
		return err
	}
	holders := show.Holders(listed.Order.LiveTickets())
	if len(holders) == 0 {
		holders = []string{listed.Order.FanID} // for the refusal
	}
	for _, fanID := range holders {
		err = cmp.Or(err, n.resendTo(ctx, listed, fanID, idempotencyKey))
	}
	return err
}

func (n *Notices) resendTo(ctx context.Context, listed show.ListedOrder, fanID, idempotencyKey string) error {
	l, err := n.letterOn(ctx, listed, fanID)
	if err != nil {
		return err
	}
	if !l.tickets("mail.tickets.subject", l.T("mail.tickets.again"), nil) {
		return domain.Refuse(show.NotPaid, "this order is %s, so it has no tickets to send", l.order.Status)
	}
	l.enclose(nil) // the receipt may list seats that have been moved or refunded since
	id := ""
	if idempotencyKey != "" {
		id = uuid.NewSHA1(uuid.Nil, fmt.Append(nil, idempotencyKey, l.seats, mail.HeadingOf(l.Language, &l.listing))).String()
	}
	switch err := n.send(ctx, l, id, mail.Order); {
	case mail.IsPermanent(err):
		return domain.Refuse(NoAddress, "the mail server refuses this fan's address: %v", err)
	case err != nil:
		return domain.Refuse(domain.Unavailable, "the mail was not sent: %v", err)
	}
	return nil
}

func (n *Notices) letterAbout(ctx context.Context, orderID string) (*letter, error) {
	return n.letterFor(ctx, orderID, "")
}

// letterFor starts a letter about an order to any fan, or with "" to its buyer.
func (n *Notices) letterFor(ctx context.Context, orderID, fanID string) (*letter, error) {
	listed, err := n.Sales.ListedOrder(ctx, orderID)
	if err != nil {
		return nil, err
	}
	return n.letterOn(ctx, listed, cmp.Or(fanID, listed.Order.FanID))
}

func (n *Notices) letterOn(ctx context.Context, listed show.ListedOrder, fanID string) (*letter, error) {
	l, err := n.letterTo(ctx, fanID, listed.Listing)
	if err != nil {
		return nil, err
	}
	l.order, l.listed = listed.Order, listed
	return l, nil
}

func (n *Notices) letterTo(ctx context.Context, fanID string, listing show.Listing) (*letter, error) {
	contact, ok, err := n.Fans.Contact(ctx, fanID)
	if err != nil {
		return nil, err
	}
	if !ok {
		return nil, domain.Refuse(NoAddress, "this fan has no e-mail address")
	}
	return &letter{Language: n.LanguageFor(contact.Language), notices: n, fanID: fanID, to: contact, listing: listing}, nil
}

// stillFree reports whether an order's seats are known to be free and on sale in its phase.
func (n *Notices) stillFree(ctx context.Context, o *show.Order) bool {
	m, err := n.Memory.SeatMap(ctx, show.Of(o.ID))
	if err != nil {
		return false
	}
	seats, err := m.Snapshot(n.Now(), nil).In(o.Presale)
	return err == nil && seats.CheckNotClosed(n.Now()) == nil && !slices.ContainsFunc(o.Items.SeatIDs(), func(id string) bool {
		i, known := seats.Plan.Index(id)
		return !known || seats.Seats[i] != show.Available
	})
}
