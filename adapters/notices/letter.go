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

	"onsale/adapters/mail"
	"onsale/adapters/money"
	"onsale/adapters/qrcode"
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

// letter is one mail about one order. The templates read its exported fields.
type letter struct {
	Heading           string
	Show, Venue, When string
	Paragraphs        []string
	Seats             []seatLine
	LinkText, Link    string
	OrderID           string

	notices   *Notices
	to        string
	order     show.Order
	plan      *show.Plan
	zone      *time.Location
	stillFree func(seatIDs []string) bool
}

// seatLine is a seat and, on a ticket, what admits to it.
type seatLine struct {
	Place, Price string
	Code, Image  string
	Test         bool
}

// tickets fills the letter with those of some tickets that are still live, and
// reports whether there are any.
func (l *letter) tickets(heading, opening string, ids []string) bool {
	l.Heading, l.Paragraphs = heading, []string{opening + " Show the code at the door, on a screen or on paper. Whoever has it can get in, so keep it to yourself."}
	for _, t := range l.order.LiveTickets() {
		if slices.Contains(ids, t.ID) {
			l.Seats = append(l.Seats, seatLine{
				Place: l.place(t.SeatID), Price: money.Format(t.Price, l.order.Currency), Test: t.Test,
				Code: l.notices.TicketCode(t.ID, t.Test), Image: fmt.Sprintf("ticket-%d.png", len(l.Seats)+1),
			})
		}
	}
	l.link("See your tickets", "/tickets")
	return len(l.Seats) > 0
}

var refundOpenings = map[show.RefundCause]string{
	show.ByStaff:       "The box office has made a refund on your order.",
	show.AtProcessor:   "The box office has made a refund on your order.",
	show.LostSeats:     "We are sorry: your payment reached us after your order had lost its seats, so it bought no tickets.",
	show.PaidTwice:     "Your order was paid for twice, and we are returning the second payment.",
	show.CheaperSeats:  "Your seats cost less than you paid, and we are returning the difference.",
	show.ShowCancelled: "We are sorry: the show has been cancelled.",
}

func (l *letter) refund(e *show.RefundOrdered) bool {
	l.Heading, l.Paragraphs = "Your refund", []string{refundOpenings[e.Cause]}
	if e.Cause == show.ShowCancelled {
		l.Heading = "Cancelled"
	}
	if e.Amount > 0 {
		l.Paragraphs = append(l.Paragraphs, money.Format(e.Amount, e.Currency)+" is on its way back by the way you paid. It may take some days to show.")
	}
	switch {
	case len(e.SeatIDs) > 0:
		l.list("These tickets no longer admit:", e.SeatIDs)
	case e.Cause == show.LostSeats && l.stillFree(l.order.SeatIDs):
		l.list("Your seats are still free as we write, and you are welcome to pick them again:", l.order.SeatIDs)
		l.link("Pick them again", l.showPath()+"?seats="+url.QueryEscape(strings.Join(l.order.SeatIDs, ",")))
	}
	return e.Amount > 0 || len(e.SeatIDs) > 0
}

// offer reports false once the offer is no longer open.
func (l *letter) offer() bool {
	l.Heading = "Seats for you"
	l.list(fmt.Sprintf("Your turn on the waitlist has come. These are held for you, at %s in all, until %s. After that they go to the next party.",
		money.Format(l.order.Amount, l.order.Currency), l.order.HeldUntil.In(l.zone).Format(timeLayout)), l.order.SeatIDs)
	l.link("Take the seats", l.showPath()+"?order="+url.QueryEscape(l.order.ID))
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
	i, _ := l.plan.Index(seatID) // the fold has checked it
	seat := &l.plan.Seats[i]
	switch {
	case seat.Standing:
		return seat.Section + ", standing"
	case seat.Row == "":
		return seat.Section + ", seat " + seat.Number
	}
	return seat.Section + ", row " + seat.Row + ", seat " + seat.Number
}

func (n *Notices) send(ctx context.Context, l *letter, messageID string) error {
	var textPart, htmlPart strings.Builder
	if err := errors.Join(textLayout.Execute(&textPart, l), htmlLayout.Execute(&htmlPart, l)); err != nil {
		return fmt.Errorf("write a mail: %w", err)
	}
	m := mail.Message{ID: messageID, Priority: mail.Order, To: l.to, Subject: l.Heading + ": " + l.Show, Text: textPart.String(), HTML: htmlPart.String()}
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
