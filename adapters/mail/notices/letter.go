package notices

import (
	"context"
	"embed"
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
	"onsale/readmodels/receipt"
)

var (
	//go:embed *.txt *.html
	templates embed.FS

	textLayout = text.Must(text.ParseFS(templates, "letter.txt", "paper.txt"))
	htmlLayout = html.Must(html.ParseFS(templates, "letter.html", "paper.html"))
)

// letter is one mail to a fan, mostly about an order. The templates read its exported fields.
type letter struct {
	Heading                  string
	Show, Venue, When        string
	Paragraphs               []string
	Seats                    []seatLine
	LinkText, Link           string
	Paper                    *receipt.Document // a receipt or a credit note
	PaperLinkText, PaperLink string
	OrderID                  string

	notices *Notices
	fanID   string // to whom it goes; that need not be the order's fan
	to      string
	showID  string           // of a letter that is about no order
	listed  show.ListedOrder // for the paperwork
	order   show.Order
	listing show.Listing
	zone    *time.Location
}

// seatLine is a seat and, on a ticket, what admits to it.
type seatLine struct {
	Place, Type, Price string
	Code, Image        string
	Test               bool
}

// tickets fills the letter with those of some tickets, or with nil of all, that are
// still live, and reports whether there are any.
func (l *letter) tickets(heading, opening string, ids []string) bool {
	l.Heading, l.Paragraphs = heading, []string{opening + " Show the code at the door, on a screen or on paper. Whoever has it can get in, so keep it to yourself."}
	for _, t := range l.order.TicketsHeldBy(l.fanID) {
		if !l.listing.Cancelled && (ids == nil || slices.Contains(ids, t.ID)) {
			l.Seats = append(l.Seats, seatLine{
				Place: l.place(t.SeatID), Type: receipt.TypeName(t.Item, &l.listing), Price: l.price(t.Total), Test: t.Test,
				Code: l.notices.TicketCode(t.ID, t.Test), Image: fmt.Sprintf("ticket-%d.png", len(l.Seats)+1),
			})
		}
	}
	l.link("See your tickets", "/tickets")
	return len(l.Seats) > 0
}

// paid reports whether the letter goes to the fan who paid for its order. No other fan is told of money.
func (l *letter) paid() bool { return l.fanID == l.order.FanID }

func (l *letter) price(amount int64) string {
	if !l.paid() {
		return ""
	}
	return money.Format(amount, l.order.Currency)
}

func (l *letter) reissued(e *show.TicketsReissued) bool {
	return l.tickets("Your new tickets", "These tickets replace the earlier ones for the same seats, which no longer admit.", e.TicketIDs())
}

// moved tells of a move, which may have changed only the tickets' types.
func (l *letter) moved(e *show.TicketsMoved) bool {
	if slices.ContainsFunc(e.Tickets, func(t show.NewTicket) bool { return l.order.Ticket(t.Replaces).SeatID != t.SeatID }) {
		return l.tickets("Your new seats", "You have been moved to other seats. These tickets replace the ones for the old seats, which no longer admit.", e.TicketIDs())
	}
	return l.tickets("Your new tickets", "The type of these tickets has been changed. They replace the earlier ones for the same seats, which no longer admit.", e.TicketIDs())
}

// enclose adds a document, unless it is nil, and the link to all of the order's. Only the fan who paid gets either.
func (l *letter) enclose(d *receipt.Document) {
	if !l.paid() {
		return
	}
	l.Paper = d
	if path := receipt.Path(&l.order); path != "" && l.notices.PublicURL != "" {
		l.PaperLinkText, l.PaperLink = "Print your receipt", l.notices.PublicURL+path
		if d != nil {
			l.PaperLinkText = "Print this " + strings.ToLower(d.Title)
		}
	}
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
	news = append(news, l.refundWindow()...)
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
	if !l.listing.Tariff.IsZero() {
		for n, item := range l.order.Items {
			l.Seats[n].Type, l.Seats[n].Price = receipt.TypeName(item, &l.listing), money.Format(item.Total, l.order.Currency)
		}
	}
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

func (l *letter) time(t time.Time) string { return t.In(l.zone).Format(mail.TimeLayout) }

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
	m.Attachments = l.calendarEntry()
	return n.Sender.Send(ctx, m)
}
