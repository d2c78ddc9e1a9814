// Package notices writes to fans about their orders: tickets, refunds and offers
// from the waitlist. Each mail is a reaction to an event, and says what is still
// true when it is sent.
package notices

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/domain"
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
	Orders interface {
		Order(ctx context.Context, orderID string) (show.Order, error)
	}
	Maps interface {
		SeatMap(ctx context.Context, showID string) (*readmodels.SeatMap, error)
	}
	Fans interface {
		Address(ctx context.Context, fanID string) (address string, ok bool, err error)
	}
	TicketCode func(ticketID string, test bool) string
	Now        func() time.Time
	// PublicURL is where links lead. Without it a mail has none.
	PublicURL string
}

// Reactions returns one for orders and one for offers. An offer has a deadline, so
// it must not wait behind a stadium's tickets.
func (n *Notices) Reactions() []messaging.Reaction {
	reaction := func(name string, handle func(context.Context, domain.Record) error, events ...domain.Event) messaging.Reaction {
		r := messaging.Reaction{Name: name, Kind: domain.ShowStreams, Handle: handle, InFlight: 8, FromEnd: true, Park: true, Hopeless: mail.IsPermanent}
		for _, e := range events {
			r.Types = append(r.Types, e.EventType())
		}
		return r
	}
	return []messaging.Reaction{
		reaction("mail-orders", n.react, &show.TicketsIssued{}, &show.TicketsMoved{}, &show.TicketsReissued{}, &show.RefundOrdered{}),
		reaction("mail-offers", n.reactToOffer, &show.SeatsHeld{}),
	}
}

// reactToOffer passes over ordinary holds without decoding them: nearly all are.
func (n *Notices) reactToOffer(ctx context.Context, r domain.Record) error {
	if !bytes.Contains(r.Data, []byte(`"`+show.Offered+`"`)) {
		return nil
	}
	return n.react(ctx, r)
}

func (n *Notices) react(ctx context.Context, r domain.Record) error {
	fact, err := show.Codec.Decode(r)
	if err != nil {
		return err
	}
	l, err := n.letterAbout(ctx, show.OrderIDOf(fact.Event))
	if domain.CodeOf(err) == NoAddress {
		return nil
	} else if err != nil {
		return err
	}
	worthSending := false
	switch e := fact.Event.(type) {
	case *show.TicketsIssued:
		worthSending = l.tickets("Your tickets", "Here are your tickets.", e.TicketIDs)
	case *show.TicketsMoved:
		worthSending = l.tickets("Your new seats", "You have been moved to other seats. These tickets replace the ones for the old seats, which no longer admit.", e.TicketIDs)
	case *show.TicketsReissued:
		worthSending = l.tickets("Your new tickets", "These tickets replace the earlier ones for the same seats, which no longer admit.", e.TicketIDs)
	case *show.RefundOrdered:
		worthSending = l.refund(e)
	case *show.SeatsHeld:
		worthSending = e.Origin == show.Offered && l.offer()
	}
	if !worthSending {
		return nil
	}
	return n.send(ctx, l, r.ID.String()) // one id for every try, so that a repeat shows once
}

// Resend mails an order's live tickets again, now. Under one idempotency key the same
// tickets go in a mail with one id, which mail programs show once.
func (n *Notices) Resend(ctx context.Context, orderID, idempotencyKey string) error {
	l, err := n.letterAbout(ctx, orderID)
	if err != nil {
		return err
	}
	var all []string
	for _, t := range l.order.Tickets {
		all = append(all, t.ID)
	}
	if !l.tickets("Your tickets", "Here are your tickets again.", all) {
		return domain.Refuse(show.NotPaid, "this order is %s, so it has no tickets to send", l.order.Status)
	}
	id := ""
	if idempotencyKey != "" {
		id = uuid.NewSHA1(uuid.Nil, fmt.Append(nil, idempotencyKey, l.order.LiveTickets())).String()
	}
	switch err := n.send(ctx, l, id); {
	case mail.IsPermanent(err):
		return domain.Refuse(NoAddress, "the mail server refuses this fan's address: %v", err)
	case err != nil:
		return domain.Refuse(domain.Unavailable, "the mail was not sent: %v", err)
	}
	return nil
}

func (n *Notices) letterAbout(ctx context.Context, orderID string) (*letter, error) {
	order, err := n.Orders.Order(ctx, orderID)
	if err != nil {
		return nil, err
	}
	address, ok, err := n.Fans.Address(ctx, order.FanID)
	if err != nil {
		return nil, err
	}
	if !ok {
		return nil, domain.Refuse(NoAddress, "this fan has no e-mail address")
	}
	m, err := n.Maps.SeatMap(ctx, show.Of(orderID))
	if err != nil {
		return nil, err
	}
	listing := m.Listing()
	zone, err := time.LoadLocation(listing.Settings.TimeZone)
	if err != nil {
		return nil, err
	}
	return &letter{
		Show: listing.Settings.Name, Venue: listing.Settings.Venue, When: listing.Settings.StartsAt.In(zone).Format(timeLayout), OrderID: orderID,
		notices: n, to: address, order: order, plan: listing.Plan, zone: zone,
		stillFree: func(seatIDs []string) bool {
			seats := m.Snapshot(n.Now(), nil)
			return seats.CheckNotClosed(n.Now()) == nil && !slices.ContainsFunc(seatIDs, func(id string) bool {
				i, _ := seats.Plan.Index(id)
				return seats.Seats[i] != show.Available
			})
		},
	}, nil
}
