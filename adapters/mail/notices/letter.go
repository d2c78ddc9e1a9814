package notices

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"time"

	"onsale/adapters/internal/qrcode"
	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/adapters/mail"
	"onsale/commands"
	"onsale/domain/show"
	"onsale/readmodels"
)

// letter is one mail to a fan, mostly about an order, while it is being written.
type letter struct {
	language.Language
	notices *Notices
	fanID   string // to whom it goes; that need not be the order's fan
	to      commands.Contact
	showID  string           // of a letter that is about no order
	listed  show.ListedOrder // for the paperwork
	order   show.Order
	listing show.Listing

	// What it says, in this order.
	subjectID  string // the message that goes before the show's name
	paragraphs []mail.Block
	seats      mail.Seats
	action     mail.Block   // a link, or nil
	enclosures []mail.Block // such as the receipt
}

// say adds a message of the catalogue as a paragraph.
func (l *letter) say(id string, params ...any) {
	l.paragraphs = append(l.paragraphs, mail.Paragraph(l.T(id, params...)))
}

// saySentences adds whole sentences as one paragraph.
func (l *letter) saySentences(first, second string) {
	l.paragraphs = append(l.paragraphs, mail.Paragraph(first+" "+second))
}

// tickets fills the letter with those of some tickets, or with nil of all, that are
// still live, and reports whether there are any.
func (l *letter) tickets(subjectID, opening string, ids []string) bool {
	l.subjectID = subjectID
	l.saySentences(opening, l.T("mail.tickets.use"))
	for _, t := range l.order.TicketsHeldBy(l.fanID) {
		if !l.listing.Cancelled && (ids == nil || slices.Contains(ids, t.ID)) {
			l.seats = append(l.seats, mail.Seat{
				Place: l.place(t.SeatID), Type: l.typeName(t.Item), Price: l.price(t.Total), Test: t.Test,
				Code: l.notices.TicketCode(t.ID, t.Test), Image: fmt.Sprintf("ticket-%d.png", len(l.seats)+1),
			})
		}
	}
	l.linkToTickets()
	return len(l.seats) > 0
}

// purchase is an order's first mail. It is also the buyer's confirmation and has their receipt, so it goes even
// if no ticket is left to send. An order with no receipt was no purchase.
func (l *letter) purchase(e *show.TicketsIssued) bool {
	paper := receipt.Of(l.Language, &l.listed)
	l.enclose(paper)
	if l.tickets("mail.tickets.subject", l.T("mail.tickets.here"), e.TicketIDs()) {
		return true
	}
	why := l.T("mail.purchase.tickets_gone")
	if l.listing.Cancelled {
		why, l.action = l.T("mail.purchase.cancelled"), nil
	}
	l.subjectID, l.paragraphs = "mail.purchase.subject", nil
	l.saySentences(l.T("mail.purchase.confirmed"), why)
	return paper != nil
}

// paid reports whether the letter goes to the fan who paid for its order. No other fan is told of money.
func (l *letter) paid() bool { return l.fanID == l.order.FanID }

func (l *letter) price(amount int64) string {
	if !l.paid() {
		return ""
	}
	return l.Money(amount, l.order.Currency)
}

func (l *letter) reissued(e *show.TicketsReissued) bool {
	return l.tickets("mail.tickets.new_subject", l.T("mail.tickets.reissued"), e.TicketIDs())
}

// moved tells of a move, which may have changed only the tickets' types.
func (l *letter) moved(e *show.TicketsMoved) bool {
	if slices.ContainsFunc(e.Tickets, func(t show.NewTicket) bool { return l.order.Ticket(t.Replaces).SeatID != t.SeatID }) {
		return l.tickets("mail.tickets.moved_subject", l.T("mail.tickets.moved"), e.TicketIDs())
	}
	return l.tickets("mail.tickets.new_subject", l.T("mail.tickets.retyped"), e.TicketIDs())
}

// enclose adds a document, unless it is nil, and the link to all of the order's. Only the fan who paid gets either.
func (l *letter) enclose(d *receipt.Document) {
	if !l.paid() {
		return
	}
	linkID := "mail.print_your_receipt"
	if d != nil {
		l.enclosures, linkID = append(l.enclosures, mail.Paper{Document: d}), "mail.print_receipt"
		if d.IsCreditNote {
			linkID = "mail.print_credit_note"
		}
	}
	if path := receipt.Path(&l.order); path != "" {
		l.enclosures = append(l.enclosures, l.notices.Link(l.T(linkID), path))
	}
}

// change tells of the show's present date and venue, which may be several changes on
// from those that it was to have. It reports whether the order still has tickets.
func (l *letter) change(wasStart time.Time, wasVenue string) bool {
	subjectID, openingID := "mail.change.undone_subject", "mail.change.undone"
	settings := &l.listing.Settings
	switch newDate, newVenue := !wasStart.Equal(settings.StartsAt), wasVenue != settings.Venue; {
	case newDate && newVenue:
		subjectID, openingID = "mail.change.both_subject", "mail.change.both"
	case newDate:
		subjectID, openingID = "mail.change.date_subject", "mail.change.date"
	case newVenue:
		subjectID, openingID = "mail.change.venue_subject", "mail.change.venue"
	}
	l.say(openingID)
	now, was := l.whenAndWhere(settings.StartsAt, settings.Venue), l.whenAndWhere(wasStart, wasVenue)
	l.paragraphs = append(l.paragraphs, mail.Paragraph(l.Labelled(l.T("mail.change.now"), now)))
	if was != now {
		l.paragraphs = append(l.paragraphs, mail.Paragraph(l.Labelled(l.T("mail.change.before"), was)))
	}
	l.refundWindow()
	return l.tickets(subjectID, l.T("mail.change.tickets"), nil)
}

func (l *letter) whenAndWhere(start time.Time, venue string) string {
	if venue == "" {
		return l.time(start)
	}
	return l.time(start) + ", " + venue
}

// cancelled begins a letter about a cancelled show.
func (l *letter) cancelled() {
	l.subjectID = "mail.cancelled.subject"
	l.say("mail.cancelled.sorry")
}

// offer reports false once the offer is no longer open.
func (l *letter) offer(e *show.SeatsHeld) bool {
	l.subjectID = "mail.offer.subject"
	if e.Replaces != "" {
		l.say("mail.offer.replaces")
	}
	openingID := "mail.offer.waitlist"
	if e.Origin == show.BoxOffice {
		openingID = "mail.offer.box_office"
	}
	l.say(openingID, "total", l.Money(l.order.Amount, l.order.Currency), "until", l.time(l.order.HeldUntil))
	l.list(l.order.Items.SeatIDs())
	if !l.listing.Tariff.IsZero() {
		for n, item := range l.order.Items {
			l.seats[n].Type, l.seats[n].Price = l.typeName(item), l.Money(item.Total, l.order.Currency)
		}
	}
	l.link(l.T("mail.offer.link", "address", l.to.Address), l.showPath()+"?order="+url.QueryEscape(l.order.ID))
	return l.order.Status == show.OrderHeld
}

func (l *letter) list(seatIDs []string) {
	for _, id := range seatIDs {
		l.seats = append(l.seats, mail.Seat{Place: l.place(id)})
	}
}

func (l *letter) link(words, path string) { l.action = l.notices.Link(words, path) }

func (l *letter) linkToTickets() { l.link(l.T("mail.see_tickets"), "/tickets") }

func (l *letter) showPath() string { return "/shows/" + show.Of(l.order.ID) }

func (l *letter) place(seatID string) string {
	i, _ := l.listing.Plan.Index(seatID) // the fold has checked it
	return l.Seat(&l.listing.Plan.Seats[i])
}

func (l *letter) typeName(item show.Item) string {
	return receipt.TypeName(l.Language, item, &l.listing)
}

func (l *letter) time(t time.Time) string {
	return l.DayAndTime(t.In(readmodels.Zone(l.listing.Settings.TimeZone)))
}

func (l *letter) blocks() []mail.Block {
	blocks := append([]mail.Block{mail.HeadingOf(l.Language, &l.listing)}, l.paragraphs...)
	if len(l.seats) > 0 {
		blocks = append(blocks, l.seats)
	}
	blocks = append(append(blocks, l.action), l.enclosures...)
	if l.paid() {
		blocks = append(blocks, mail.Note(l.T("mail.order", "id", l.order.ID)))
	}
	return blocks
}

func (n *Notices) send(ctx context.Context, l *letter, messageID string, p mail.Priority) error {
	proof, err := n.proofBlocks(ctx, l)
	if err != nil {
		return err
	}
	m := n.Write(mail.Letter{Language: l.Language, Subject: l.Labelled(l.T(l.subjectID), l.listing.Settings.Name), Blocks: append(l.blocks(), proof...)})
	m.ID, m.Priority, m.To = messageID, p, l.to.Address
	for _, seat := range l.seats {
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
