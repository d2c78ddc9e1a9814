package notices

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"onsale/adapters/mail"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

const (
	letterhead  = "Rock & <Roll>\nOld Hall\nTuesday 1 June 2100, 20:00 EEST\n\n"
	keepTheCode = " Show the code at the door, on a screen or on paper. Whoever has it can get in, so keep it to yourself.\n\n"
	seeTickets  = "\nSee your tickets: https://tickets.example/tickets\n"
	firstOrder  = "\nOrder tour.1\n"
	firstTicket = "  Stalls, row A, seat 1 (€95.00)\n  Code: CODE-tour.1.t1\n"
)

// enclosure matches a receipt or a credit note, which the tests of letter_paper_test.go read.
var enclosure = regexp.MustCompile(`(?s)\n(Receipt|Credit note) tour-.*?\nPrint this [^\n]*\n`)

// wantLetter checks a mail's subject and whole text but for its enclosure, and that its HTML opens the same way.
func wantLetter(t *testing.T, m mail.Message, heading, text string) {
	t.Helper()
	expect.Equal(t, "the subject", m.Subject, heading+": Rock & <Roll>")
	if enclosure.ReplaceAllString(m.Text, "") != text {
		t.Errorf("got\n%s\nwant\n%s", m.Text, text)
	}
	opening := strings.Split(text, "\n\n")[1]
	if strings.Contains(m.HTML, "<Roll>") || !strings.Contains(html.UnescapeString(m.HTML), "<p>"+opening+"</p>") {
		t.Errorf("the HTML is %s", m.HTML)
	}
}

// deliverExactly is deliver for a test that expects n mails.
func (s *sale) deliverExactly(n int) []mail.Message {
	s.t.Helper()
	sent := s.deliver()
	if len(sent) != n {
		s.t.Fatalf("%d mails were sent, want %d: %+v", len(sent), n, sent)
	}
	return sent
}

// paidSale has the order tour.1, paid for by ann, whose tickets have been mailed.
func paidSale(t *testing.T, seatIDs ...string) *sale {
	s := newSale(t)
	s.buy("ann", seatIDs...)
	s.deliverExactly(1)
	return s
}

func TestTicketsAreMailedWithACodeAndAPictureEach(t *testing.T) {
	s := newSale(t)
	s.buy("ann", "A1", "A3")
	m := s.deliverExactly(1)[0]
	wantLetter(t, m, "Your tickets", letterhead+"Here are your tickets."+keepTheCode+firstTicket+`
  Stalls, row A, seat 3 (€40.00)
  Code: CODE-tour.1.t2
`+seeTickets+firstOrder)
	expect.Equal(t, "the address", m.To, "ann@example.com")
	expect.Equal(t, "pictures", len(m.Images), 2)
}

func TestATicketBoughtWithTestMoneySaysSo(t *testing.T) {
	s := newSale(t)
	s.do(show.Pay{OrderID: s.hold("ann", "A1"), Processor: "bank", Test: true}, succeed("tour.1.p1"))
	wantLetter(t, s.deliverExactly(1)[0], "Your tickets", letterhead+"Here are your tickets."+keepTheCode+`  Stalls, row A, seat 1 (€95.00)
  TEST: this ticket was not bought with real money.
  Code: CODE-tour.1.t1
`+seeTickets+firstOrder)
}

func TestTicketsSentAgainLeaveOutTheVoidOnes(t *testing.T) {
	s := paidSale(t, "A1", "A2")
	s.do(show.RefundSeats{OrderID: "tour.1", SeatIDs: []string{"A2"}})
	s.deliver()
	expect.OK(t, s.notices.Resend(t.Context(), "tour.1", ""))
	wantLetter(t, s.deliverExactly(1)[0], "Your tickets", letterhead+"Here are your tickets again."+keepTheCode+firstTicket+seeTickets+
		"\nPrint your receipt: https://tickets.example/orders/tour.1/receipt\n"+firstOrder)
}

func TestAMoveMailsOnlyTheNewSeats(t *testing.T) {
	s := paidSale(t, "A1", "A3")
	s.do(show.MoveSeats{OrderID: "tour.1", From: []string{"A1"}, To: []string{"A2"}})
	wantLetter(t, s.deliverExactly(1)[0], "Your new seats", letterhead+
		"You have been moved to other seats. These tickets replace the ones for the old seats, which no longer admit."+keepTheCode+
		"  Stalls, row A, seat 2 (€95.00)\n  Code: CODE-tour.1.t3\n"+seeTickets+firstOrder)
}

func TestAReissueMailsOnlyTheNewTickets(t *testing.T) {
	s := paidSale(t, "A1", "A3")
	s.do(show.Reissue{OrderID: "tour.1", SeatIDs: []string{"A1"}})
	wantLetter(t, s.deliverExactly(1)[0], "Your new tickets", letterhead+
		"These tickets replace the earlier ones for the same seats, which no longer admit."+keepTheCode+
		"  Stalls, row A, seat 1 (€95.00)\n  Code: CODE-tour.1.t3\n"+seeTickets+firstOrder)
}

func TestAnOfferNamesItsSeatsPriceAndDeadline(t *testing.T) {
	s := newSale(t)
	held := s.hold("bob", "A1", "A2", "A3")
	s.joinWaitlist("ann", 3)
	s.deliverExactly(0)
	s.do(show.Release{OrderID: held})
	wantLetter(t, s.deliverExactly(1)[0], "Seats for you", letterhead+
		`Your turn on the waitlist has come. These are held for you, at €230.00 in all, until Tuesday 25 May 2100, 20:30 EEST. After that they go to the next party.

  Stalls, row A, seat 1
  Stalls, row A, seat 2
  Stalls, row A, seat 3

Sign in as ann@example.com and take the seats: https://tickets.example/shows/tour?order=tour.2

Order tour.2
`)
}

func TestANewDateOrVenueIsToldBesideTheOldWithTheTickets(t *testing.T) {
	const (
		june    = "Tuesday 1 June 2100, 20:00 EEST"
		later   = "Tuesday 1 June 2100, 21:00 EEST"
		winter  = "Wednesday 1 December 2100, 19:00 EET"
		before  = "Before: " + june + ", Old Hall\n\n"
		tickets = "Your tickets stay valid, and here they are again." + keepTheCode + firstTicket + seeTickets + firstOrder
	)
	for heading, c := range map[string]struct {
		changes []command
		text    string
	}{
		"New date": {
			[]command{show.Correct{Changes: show.Changes{StartsAt: new(firstNight.Add(time.Hour))}}},
			"Old Hall\n" + later + "\n\nThe show has a new date or time.\n\nNow: " + later + ", Old Hall\n\n" + before,
		},
		"New venue": {
			[]command{moveTo("Tent")},
			"Tent\n" + june + "\n\nThe show has a new venue.\n\nNow: " + june + ", Tent\n\n" + before,
		},
		"New date and venue": {
			[]command{show.Correct{Changes: show.Changes{StartsAt: new(firstNight.AddDate(0, 6, 0)), Venue: new("")}}},
			winter + "\n\nThe show has a new date and venue.\n\nNow: " + winter + "\n\n" + before,
		},
		"Date and venue confirmed": {
			[]command{moveTo("Tent"), moveTo("Old Hall")},
			"Old Hall\n" + june + "\n\nThe show's date or venue was changed, and has been changed back.\n\nNow: " + june + ", Old Hall\n\n",
		},
	} {
		t.Run(heading, func(t *testing.T) {
			s := paidSale(t, "A1")
			s.do(c.changes...)
			wantLetter(t, s.deliverExactly(len(c.changes))[0], heading, "Rock & <Roll>\n"+c.text+tickets)
		})
	}
}

func TestACancellationIsToldToBuyersTheWaitlistAndTheLine(t *testing.T) {
	s := paidSale(t, "A1", "A2", "A3")
	s.joinWaitlist("bob", 1)
	inLine := s.fillLine(1)[0].String()
	s.do(show.Cancel{})
	sent := map[string]mail.Message{}
	for _, m := range s.deliverExactly(3) {
		sent[strings.TrimSuffix(m.To, "@example.com")] = m
	}
	const sorry = letterhead + "We are sorry: the show has been cancelled.\n\n"
	wantLetter(t, sent["ann"], "Cancelled", sorry+"€230.00"+onItsWay+`
These tickets no longer admit:

  Stalls, row A, seat 1
  Stalls, row A, seat 2
  Stalls, row A, seat 3
`+firstOrder)
	wantLetter(t, sent["bob"], "Cancelled", sorry+"Any offer of seats has ended, and so has the waitlist. There is nothing that you need to do.\n")
	wantLetter(t, sent[inLine], "Cancelled", sorry+"You had a place in its line, which has now closed. There is nothing that you need to do.\n")
	expect.Equal(t, "priorities", []mail.Priority{sent["ann"].Priority, sent["bob"].Priority, sent[inLine].Priority}, []mail.Priority{mail.News, mail.News, mail.Courtesy})
}

func TestWhatIsNoLongerTrueIsNotMailed(t *testing.T) {
	for name, c := range map[string]struct {
		happen   func(*sale)
		subjects []string
	}{
		"a void ticket that was a gift": {func(s *sale) {
			s.do(show.Give{OrderID: s.newOrderID(), FanID: "ann", Choice: show.Choice{SeatIDs: []string{"A1"}}}, show.Reissue{OrderID: "tour.1", SeatIDs: []string{"A1"}})
		}, []string{"Your new tickets"}},
		"a lapsed offer": {func(s *sale) {
			held := s.hold("bob", "A1", "A2", "A3")
			s.joinWaitlist("ann", 3)
			s.do(show.Release{OrderID: held})
			s.wait(time.Hour)
		}, nil},
		"a cancelled show's new venue": {func(s *sale) {
			s.buy("ann", "A1")
			s.do(moveTo("Tent"))
			s.react()
			s.do(show.Cancel{})
		}, []string{"Your tickets", "Cancelled"}},
	} {
		s := newSale(t)
		c.happen(s)
		var subjects []string
		for _, m := range s.deliver() {
			subjects = append(subjects, strings.TrimSuffix(m.Subject, ": Rock & <Roll>"))
		}
		expect.Equal(t, "mail after "+name, subjects, c.subjects)
	}
}

func TestABuyerGetsTheirConfirmationAndReceiptThoughTheTicketsAreVoidByThen(t *testing.T) {
	const confirmed, gone = "This confirms your purchase, and your receipt is below. ", "The tickets have since been refunded, replaced or transferred, so this mail has none.\n" + seeTickets
	for name, c := range map[string]struct {
		voids []command
		text  string
	}{
		"refunded": {[]command{show.RefundSeats{OrderID: "tour.1"}}, gone},
		"moved":    {[]command{show.MoveSeats{OrderID: "tour.1", From: []string{"A1"}, To: []string{"A2"}}}, gone},
		"reissued": {[]command{show.Reissue{OrderID: "tour.1", SeatIDs: []string{"A1"}}}, gone},
		"transferred": {
			[]command{show.OfferTicket{TicketID: "tour.1.t1", FromID: "ann", ToID: "bob"}, show.AcceptTransfer{TransferID: "tour.1.x1", FanID: "bob"}}, gone,
		},
		"cancelled": {[]command{show.Cancel{}}, "The show has since been cancelled, so this mail has no tickets.\n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSale(t)
			s.notices.Recipients, s.notices.CheckBan = s, func(string) error { return nil }
			s.buy("ann", "A1")
			s.do(c.voids...)
			m := s.deliver()[0]
			wantLetter(t, m, "Your order", letterhead+confirmed+c.text+firstOrder)
			wantEnclosure(t, m, "Receipt tour-R000001\nDate: 25 May 2100, 20:00 EEST\n  Stalls, row A, seat 1: €95.00\nTotal: €95.00\n\nPrint this receipt"+receiptPage)
			expect.Equal(t, "the address and the pictures", []any{m.To, len(m.Images)}, []any{"ann@example.com", 0})
		})
	}
}
