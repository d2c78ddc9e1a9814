package notices

import (
	"context"
	"html"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/mail"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// desk stands in for all that a letter is written from, and keeps what is sent.
type desk struct {
	show.ListedOrder
	audience show.Audience
	sent     []mail.Message
	failure  error
}

type sales struct{ *desk }

func (s sales) ListedOrder(context.Context, string) (show.ListedOrder, error) {
	return s.desk.ListedOrder, nil
}

func (s sales) Audience(context.Context, string) (show.Audience, error) { return s.audience, nil }

func (*desk) Address(context.Context, string) (string, bool, error) {
	return "ann@example.com", true, nil
}

func (d *desk) Send(_ context.Context, m mail.Message) error {
	d.sent = append(d.sent, m)
	return d.failure
}

var firstNight = time.Date(2100, 6, 1, 17, 0, 0, 0, time.UTC)

func newDesk(t *testing.T) (*desk, *Notices) {
	plan, err := seating.NewPlan([]seating.Seat{
		{ID: "A1", Section: "Stalls", Row: "A", Number: "1", Category: "Gold"}, {ID: "A2", Section: "Stalls", Row: "A", Number: "2", Category: "Gold", X: 1},
	})
	expect.OK(t, err)
	d := &desk{}
	d.Listing = show.Listing{Plan: plan, Settings: show.Settings{Name: "Rock & <Roll>", Venue: "Old Hall", StartsAt: firstNight, TimeZone: "Europe/Helsinki"}}
	d.Order = show.Order{
		ID: "tour.1", Status: show.OrderHeld, SeatIDs: []string{"A1", "A2"}, Amount: 19000, Currency: "EUR", HeldUntil: firstNight.AddDate(0, 0, -7),
		Tickets: []show.Ticket{{ID: "t1", SeatID: "A1", Price: 9500}, {ID: "t2", SeatID: "A2", Price: 9500, Void: true}},
		Refunds: []show.Refund{{ID: "failed", State: show.RefundRejected}, {ID: "withheld", AttemptID: "p2", State: show.RefundDisputed}},
	}
	return d, &Notices{
		Sender: d, Sales: sales{d}, Fans: d, PublicURL: "https://tickets.example",
		TicketCode: func(id string, _ bool) string { return "CODE-" + id },
	}
}

const (
	letterhead = "Rock & <Roll>\nOld Hall\nTuesday 1 June 2100, 20:00 EEST\n\n"
	ticketText = ` Show the code at the door, on a screen or on paper. Whoever has it can get in, so keep it to yourself.

  Stalls, row A, seat 1 (€95.00)
  Code: CODE-t1

See your tickets: https://tickets.example/tickets

Order tour.1`
	ticketsAgain = "Your tickets stay valid, and here they are again." + ticketText
	firstNightAt = "Tuesday 1 June 2100, 20:00 EEST, "
)

func TestEachMailReadsAsItShould(t *testing.T) {
	both := show.TicketsIssued{TicketIDs: []string{"t1", "t2"}}
	on := func(e domain.Event) func(*Notices) error {
		return func(n *Notices) error { return n.mailEvent(t.Context(), domain.Fact{Event: e}, mail.Order) }
	}
	changed := func(wasStart time.Time, wasVenue string) func(*Notices) error {
		job := news{OrderID: "tour.1", WasStartsAt: wasStart, WasVenue: wasVenue}
		return func(n *Notices) error {
			return n.sendNews(t.Context(), domain.Record{Data: job.part(domain.Record{}).Data})
		}
	}
	for _, c := range []struct {
		write         func(*Notices) error
		heading, text string
	}{
		{on(&both), "Your tickets", "Here are your tickets." + ticketText},
		{on(&show.TicketsMoved{TicketsIssued: both}), "Your new seats",
			"You have been moved to other seats. These tickets replace the ones for the old seats, which no longer admit." + ticketText},
		{on(&show.TicketsReissued{TicketsIssued: both}), "Your new tickets",
			"These tickets replace the earlier ones for the same seats, which no longer admit." + ticketText},
		{changed(firstNight.Add(-time.Hour), "Old Hall"), "New date",
			"The show has a new date or time.\n\nNow: " + firstNightAt + "Old Hall\n\nBefore: Tuesday 1 June 2100, 19:00 EEST, Old Hall\n\n" + ticketsAgain},
		{changed(firstNight, "Tent"), "New venue",
			"The show has a new venue.\n\nNow: " + firstNightAt + "Old Hall\n\nBefore: " + firstNightAt + "Tent\n\n" + ticketsAgain},
		{changed(firstNight.AddDate(0, -5, 0), ""), "New date and venue",
			"The show has a new date and venue.\n\nNow: " + firstNightAt + "Old Hall\n\nBefore: Friday 1 January 2100, 19:00 EET\n\n" + ticketsAgain},
		{changed(firstNight, "Old Hall"), "Date and venue confirmed",
			"The show's date or venue was changed, and has been changed back.\n\nNow: " + firstNightAt + "Old Hall\n\n" + ticketsAgain},
		{on(&show.RefundOrdered{OrderSeats: show.OrderSeats{SeatIDs: []string{"A2"}}, Cause: show.ShowCancelled, Amount: 9500, Currency: "EUR"}), "Cancelled",
			`We are sorry: the show has been cancelled.

€95.00 is on its way back by the way you paid. It may take some days to show.

These tickets no longer admit:

  Stalls, row A, seat 2

Order tour.1`},
		{on(&show.RefundOrdered{Cause: show.ByStaff, Amount: 9500, Currency: "JPY"}), "Your refund", // of a payment that was not in the order's currency
			"The box office has made a refund on your order.\n\n¥9,500 is on its way back by the way you paid. It may take some days to show.\n\nOrder tour.1"},
		{on(&show.RefundOrdered{Cause: show.PaidTwice, RefundID: "failed", Amount: 100, Currency: "EUR"}), "Your refund",
			`Your order was paid for twice, and we are returning the second payment.

We owe you €1.00, and could not send it back by the way you paid. Please get in touch with the box office.

Order tour.1`},
		{on(&show.RefundOrdered{Cause: show.ByStaff, RefundID: "withheld", Amount: 100, Currency: "EUR"}), "Your refund",
			`The box office has made a refund on your order.

The refund comes to €1.00. You have disputed this payment with your bank, so we send back only what the bank does not.

Order tour.1`},
		{on(&show.RefundReleased{Amount: 100, Currency: "EUR"}), "Your refund",
			`The dispute about your payment has ended, and this refund is ours to pay.

€1.00 is on its way back by the way you paid. It may take some days to show.

Order tour.1`},
		{on(&show.SeatsHeld{Origin: show.Offered}), "Seats for you",
			`Your turn on the waitlist has come. These are held for you, at €190.00 in all, until Tuesday 25 May 2100, 20:00 EEST. After that they go to the next party.

  Stalls, row A, seat 1
  Stalls, row A, seat 2

Sign in as ann@example.com and take the seats: https://tickets.example/shows/tour?order=tour.1

Order tour.1`},
	} {
		d, n := newDesk(t)
		expect.OK(t, c.write(n))
		m := d.sent[0]
		expect.Equal(t, "the subject", m.Subject, c.heading+": Rock & <Roll>")
		if want := letterhead + c.text + "\n"; m.Text != want {
			t.Errorf("got\n%s\nwant\n%s", m.Text, want)
		}
		opening, _, _ := strings.Cut(c.text, "\n")
		if strings.Contains(m.HTML, "<Roll>") || !strings.Contains(html.UnescapeString(m.HTML), "<p>"+opening+"</p>") {
			t.Errorf("the HTML is %s", m.HTML)
		}
	}
}

func TestWhatIsNoLongerTrueIsNotMailed(t *testing.T) {
	d, n := newDesk(t)
	d.Order.Status = show.OrderExpired
	for _, e := range []domain.Event{&show.TicketsIssued{TicketIDs: []string{"t2"}}, &show.SeatsHeld{Origin: show.Offered}} {
		expect.OK(t, n.mailEvent(t.Context(), domain.Fact{Event: e}, mail.Order))
	}
	d.Listing.Cancelled = true
	expect.OK(t, n.sendNews(t.Context(), domain.Record{Data: news{OrderID: "tour.1"}.part(domain.Record{}).Data}))
	expect.Equal(t, "mails about a void ticket, a lapsed offer and a cancelled show's date", len(d.sent), 0)
}

func TestALaterChangeHasAMessageIDOfItsOwn(t *testing.T) {
	d, n := newDesk(t)
	job := domain.Record{ID: uuid.New(), Data: news{OrderID: "tour.1"}.part(domain.Record{}).Data}
	for _, job.Version = range []int64{5, 5, 6} {
		expect.OK(t, n.sendNews(t.Context(), job))
	}
	if d.sent[0].ID != d.sent[1].ID || d.sent[1].ID == d.sent[2].ID {
		t.Errorf("a mail, its repeat and the next change have the ids %s, %s and %s", d.sent[0].ID, d.sent[1].ID, d.sent[2].ID)
	}
}
