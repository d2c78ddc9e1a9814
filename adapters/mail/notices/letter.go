package notices

import (
	"context"
	_ "embed" // the templates
	"errors"
	"fmt"
	html "html/template"
	"net/url"
	"slices"
	"strings"
	text "text/template"
	"time"

	"onsale/adapters/internal/qrcode"
	"onsale/adapters/mail"
	"onsale/domain/money"
	"onsale/domain/show"
)

const timeLayout = "Monday 2 January 2006, 15:04 MST"

var (
	//go:embed letter.txt
	textSource string
	//go:embed letter.html
	htmlSource string

	textLayout = text.Must(text.New("").Parse(textSource))
	htmlLayout = html.Must(html.New("").Parse(htmlSource))
)

// letter is one mail to a fan, mostly about an order. The templates read its exported fields.
type letter struct {
	Heading           string
	Show, Venue, When string
	Paragraphs        []string
	Seats             []seatLine
	LinkText, Link    string
	OrderID           string

	notices *Notices
	to      string
	order   show.Order
	listing show.Listing
	zone    *time.Location
}

// seatLine is a seat and, on a ticket, what admits to it.
type seatLine struct {
	Place, Price string
	Code, Image  string
	Test         bool
}

// tickets fills the letter with those of some tickets, or with nil of all, that are
// still live, and reports whether there are any.
func (l *letter) tickets(heading, opening string, ids []string) bool {
	l.Heading, l.Paragraphs = heading, []string{opening + " Show the code at the door, on a screen or on paper. Whoever has it can get in, so keep it to yourself."}
	for _, t := range l.order.TicketsHeldBy(l.order.FanID) {
		if !l.listing.Cancelled && (ids == nil || slices.Contains(ids, t.ID)) {
			l.Seats = append(l.Seats, seatLine{
				Place: l.place(t.SeatID), Price: money.Format(t.Total, l.order.Currency), Test: t.Test,
				Code: l.notices.TicketCode(t.ID, t.Test), Image: fmt.Sprintf("ticket-%d.png", len(l.Seats)+1),
			})
		}
	}
	l.link("See your tickets", "/tickets")
	return len(l.Seats) > 0
}

// change tells of the show's present date and venue, which may be several changes on
// from those that it was to have. It reports whether the order still has tickets.
func (l *letter) change(wasStart time.Time, wasVenue string) bool {
	var heading, opening string
	switch newDate, newVenue := !wasStart.Equal(l.listing.Settings.StartsAt), wasVenue != l.Venue; {
	case newDate && newVenue:
		heading, opening = "New date and venue", "The show has a new date and venue."
	case newDate:
		heading, opening = "New date", "The show has a new date or time."
	case newVenue:
		heading, opening = "New venue", "The show has a new venue."
	default:
		heading, opening = "Date and venue confirmed", "The show's date or venue was changed, and has been changed back."
	}
	now, was := "Now: "+whenAndWhere(l.When, l.Venue), "Before: "+whenAndWhere(l.time(wasStart), wasVenue)
	news := []string{opening, now}
	if l.time(wasStart) != l.When || wasVenue != l.Venue {
		news = append(news, was)
	}
	live := l.tickets(heading, "Your tickets stay valid, and here they are again.", nil)
	l.Paragraphs = append(news, l.Paragraphs...)
	return live
}

func whenAndWhere(when, venue string) string {
	if venue == "" {
		return when
	}
	return when + ", " + venue
}

const sorryCancelled = "We are sorry: the show has been cancelled."

// cancelled is for a fan who has nothing to be refunded.
func (l *letter) cancelled(meaning string) {
	l.Heading, l.Paragraphs = "Cancelled", []string{sorryCancelled, meaning + " There is nothing that you need to do."}
}

var refundOpenings = map[show.RefundCause]string{
	show.ByStaff:       "The box office has made a refund on your order.",
	show.InBulk:        "The box office has cancelled your order.",
	show.AtProcessor:   "The box office has made a refund on your order.",
	show.LostSeats:     "We are sorry: your payment reached us after your order had lost its seats, so it bought no tickets.",
	show.PaidTwice:     "Your order was paid for twice, and we are returning the second payment.",
	show.CheaperSeats:  "Your seats cost less than you paid, and we are returning the difference.",
	show.ShowCancelled: sorryCancelled,
}

// refund invites the fan to pick the order's seats again if they are free.
func (l *letter) refund(e *show.RefundOrdered, seatsFree bool) bool {
	l.Heading, l.Paragraphs = "Your refund", []string{refundOpenings[e.Cause]}
	if e.Cause == show.ShowCancelled {
		l.Heading = "Cancelled"
	}
	if e.Amount > 0 {
		l.Paragraphs = append(l.Paragraphs, l.repayment(e.RefundID, money.Format(e.Amount, e.Currency)))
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

// offer reports false once the offer is no longer open.
func (l *letter) offer(e *show.SeatsHeld) bool {
	l.Heading = "Seats for you"
	opening := "Your turn on the waitlist has come. These are held for you, at %s in all, until %s. After that they go to the next party."
	if e.Origin == show.BoxOffice {
		opening = "The box office is holding these for you, at %s in all, until %s. If you do not want them, there is nothing that you need to do."
	}
	if e.Replaces != "" {
		l.Paragraphs = []string{"This offer takes the place of the seats that you were holding for this show."}
	}
	l.list(fmt.Sprintf(opening, money.Format(l.order.Amount, l.order.Currency), l.time(l.order.HeldUntil)), l.order.Items.SeatIDs())
	l.link("Sign in as "+l.to+" and take the seats", l.showPath()+"?order="+url.QueryEscape(l.order.ID))
	return l.order.Status == show.OrderHeld
}

func (l *letter) list(opening string, seatIDs []string) {
	l.Paragraphs = append(l.Paragraphs, opening)
	for _, id := range seatIDs {
		l.Seats = append(l.Seats, seatLine{Place: l.place(id)})
	}
}

func (l *letter) link(words, path string) {
	if l.notices.PublicURL != "" {
		l.LinkText, l.Link = words, l.notices.PublicURL+path
	}
}

func (l *letter) showPath() string { return "/shows/" + show.Of(l.order.ID) }

func (l *letter) place(seatID string) string {
	i, _ := l.listing.Plan.Index(seatID) // the fold has checked it
	return l.listing.Plan.Seats[i].Name()
}

func (l *letter) time(t time.Time) string { return t.In(l.zone).Format(timeLayout) }

func (n *Notices) send(ctx context.Context, l *letter, messageID string, p mail.Priority) error {
	var textPart, htmlPart strings.Builder
	if err := errors.Join(textLayout.Execute(&textPart, l), htmlLayout.Execute(&htmlPart, l)); err != nil {
		return fmt.Errorf("write a mail: %w", err)
	}
	m := mail.Message{ID: messageID, Priority: p, To: l.to, Subject: l.Heading + ": " + l.Show, Text: textPart.String(), HTML: htmlPart.String()}
	for _, seat := range l.Seats {
		if seat.Code == "" {
			continue
		}
		picture, err := qrcode.PNG(seat.Code)
		if err != nil {
			return err
		}
		m.Images = append(m.Images, mail.Image{Name: seat.Image, Data: picture})
	}
	return n.Sender.Send(ctx, m)
}
