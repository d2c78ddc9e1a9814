package notices

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/domain"
	"onsale/domain/show"
)

// news is the data of a queued job. One with neither an order nor a fan queues a page of a line.
type news struct {
	OrderID     string    `json:"order_id,omitempty"`
	WasStartsAt time.Time `json:"was_starts_at,omitzero"`
	WasVenue    string    `json:"was_venue,omitempty"`

	FanID       string          `json:"fan_id,omitempty"`
	HeldIn      string          `json:"held_in,omitempty"` // the order of the fan's tickets or offer; support takes order_id for mail to its buyer
	Event       json.RawMessage `json:"event,omitempty"`   // what happened to those, unless it is a new date
	AfterNumber int             `json:"after_number,omitempty"`
	Presale     string          `json:"presale,omitempty"` // whose line the page is of
}

// part derives a job's id from its show and recipient, not from its event. So a second change is
// merged into the mail about the first, if that mail is not sent yet.
func (job news) part(event domain.Record) messaging.Part {
	data, _ := json.Marshal(job) // cannot fail: the time in it was decoded from JSON
	name := fmt.Appendf(nil, "%s %s %s %d", event.Stream, job.OrderID+job.HeldIn, job.FanID, job.AfterNumber)
	name = append(name, show.PhaseID("", job.Presale)...)
	return messaging.Part{ID: uuid.NewSHA1(uuid.Nil, name), Data: data}
}

func showOf(r domain.Record) string {
	showID, _ := domain.ShowStreams.ShowID(r.Stream)
	return showID
}

// queueNews makes a job of each mail about a new date or venue, or about a cancellation.
func (n *Notices) queueNews(ctx context.Context, r domain.Record) error {
	fact, err := show.Codec.Decode(r)
	if err != nil {
		return err
	}
	change, ok := fact.Event.(*show.Rescheduled)
	if !ok {
		return n.queueCancellation(ctx, r)
	}
	audience, err := n.Sales.Audience(ctx, showOf(r))
	if err != nil {
		return err
	}
	parts := make([]messaging.Part, len(audience.TicketOrders))
	for i, orderID := range audience.TicketOrders {
		parts[i] = news{OrderID: orderID, WasStartsAt: change.WasStartsAt, WasVenue: change.WasVenue}.part(r)
		for _, fanID := range audience.OtherHolders[orderID] {
			parts = append(parts, news{FanID: fanID, HeldIn: orderID, WasStartsAt: change.WasStartsAt, WasVenue: change.WasVenue}.part(r))
		}
	}
	return n.Queue.Add(ctx, newsMail, r, parts)
}

func (n *Notices) queueCancellation(ctx context.Context, cancelled domain.Record) error {
	waiting, _, err := n.fansToldBeforeLine(ctx, cancelled)
	if err != nil {
		return err
	}
	parts := make([]messaging.Part, len(waiting))
	for i, fanID := range waiting {
		parts[i] = news{FanID: fanID}.part(cancelled)
	}
	if err := n.Queue.Add(ctx, newsMail, cancelled, parts); err != nil {
		return err
	}
	return n.Queue.Add(ctx, lineMail, cancelled, []messaging.Part{news{}.part(cancelled)})
}

// fansToldBeforeLine returns the fans who get another mail about a cancellation, and so need none as members
// of the line. all has those who are refunded and those on the waitlist. waiting has only those on the
// waitlist who get no refund. The result does not depend on how many orders have been wound up so far.
func (n *Notices) fansToldBeforeLine(ctx context.Context, cancelled domain.Record) (waiting []string, all map[string]bool, err error) {
	audience, err := n.Sales.Audience(ctx, showOf(cancelled))
	if err != nil {
		return nil, nil, err
	}
	// Read second, so that a party which leaves the waitlist meanwhile is found here.
	err = n.Log.Read(ctx, cancelled.Stream, cancelled.Version, func(r domain.Record) error {
		if !isEvent[*show.WaitlistEnded](r) {
			return nil
		}
		fact, err := show.Codec.Decode(r)
		if ended, ok := fact.Event.(*show.WaitlistEnded); ok {
			audience.Waiting = append(audience.Waiting, ended.FanIDs...)
		}
		return err
	})
	all = map[string]bool{}
	for _, fanID := range audience.Refunded {
		all[fanID] = true
	}
	for _, fanID := range audience.Waiting {
		if !all[fanID] {
			waiting, all[fanID] = append(waiting, fanID), true
		}
	}
	return waiting, all, err
}

// sendNews does a job of newsMail.
func (n *Notices) sendNews(ctx context.Context, r domain.Record) error {
	var job news
	if err := json.Unmarshal(r.Data, &job); err != nil {
		return err
	}
	if job.Event != nil {
		return n.tellHolder(ctx, r, job, mail.News)
	}
	if isEvent[*show.RefundOrdered](r) || isEvent[*show.TicketsMoved](r) {
		fact, err := show.Codec.Decode(r)
		if err != nil {
			return err
		}
		return n.mailEvent(ctx, fact, mail.News)
	}
	orderID := cmp.Or(job.OrderID, job.HeldIn)
	if orderID == "" {
		return n.tellCancelled(ctx, r, job.FanID, "mail.cancelled.waitlist", mail.News)
	}
	l, err := n.letterFor(ctx, orderID, job.FanID)
	if err != nil || !l.change(job.WasStartsAt, job.WasVenue) {
		return err
	}
	return n.send(ctx, l, fmt.Sprint(r.ID, ".", r.Version), mail.News) // a later change needs a new Message-ID, or mail programs would hide it
}

// tellLine does a job of lineMail.
func (n *Notices) tellLine(ctx context.Context, r domain.Record) error {
	var job news
	if err := json.Unmarshal(r.Data, &job); err != nil {
		return err
	}
	if job.FanID == "" {
		return n.queueLine(ctx, r, job)
	}
	return n.tellCancelled(ctx, r, job.FanID, "mail.cancelled.line", mail.Courtesy)
}

func (n *Notices) tellCancelled(ctx context.Context, r domain.Record, fanID, meaningID string, p mail.Priority) error {
	m, err := n.Memory.SeatMap(ctx, showOf(r))
	if err != nil {
		return err
	}
	l, err := n.letterTo(ctx, fanID, m.Listing())
	if err != nil {
		return err
	}
	l.showID = showOf(r)
	l.cancelled()
	l.say(meaningID)
	return n.send(ctx, l, r.ID.String(), p)
}
