package notices

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/mail"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func (*sale) RecipientAddresses(_ context.Context, _, toIDs []string) (map[string]string, error) {
	return map[string]string{toIDs[0]: toIDs[0] + "+typed@example.com"}, nil
}

// newGift has sold A1 and A2 to ann, who has offered A1 to bob. The fan "bot" is banned.
func newGift(t *testing.T) (s *sale, order string) {
	s = newSale(t)
	s.notices.Recipients = s
	s.notices.CheckBan = func(fanID string) error { return map[string]error{"bot": errors.New("banned")}[fanID] }
	order = s.buy("ann", "A1", "A2")
	s.deliver()
	s.do(show.OfferTicket{TicketID: order + ".t1", FromID: "ann", ToID: "bob"})
	return s, order
}

// told delivers the mail, wants exactly these "fan: heading" in any order, and returns it by fan.
func (s *sale) told(want ...string) map[string]mail.Message {
	s.t.Helper()
	var got []string
	byFan := map[string]mail.Message{}
	for _, m := range s.deliver() {
		fan, _, _ := strings.Cut(m.To, "@")
		heading, _, _ := strings.Cut(m.Subject, ":")
		got, byFan[fan] = append(got, fan+": "+heading), m
		if all := m.Text + m.HTML; fan != "ann" && (strings.Contains(all, "€") || strings.Contains(all, "Order ") || strings.Contains(all, "receipt")) {
			s.t.Errorf("a fan who did not pay is told of the order:\n%s", m.Text)
		}
	}
	expect.Equal(s.t, "the mails", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	return byFan
}

func says(t *testing.T, m mail.Message, part string, want bool) {
	t.Helper()
	if strings.Contains(m.Text, part) != want {
		t.Errorf("want %q to be there: %t, in\n%s", part, want, m.Text)
	}
}

func TestEachStepOfAnOfferIsMailedToTheFanWhoDidNotTakeIt(t *testing.T) {
	s, order := newGift(t)
	offer := s.told("bob: A ticket for you")["bob"]
	says(t, offer, "offered this ticket by ann@example.com", true)
	says(t, offer, "CODE", false)
	s.do(show.EndTransfer{TransferID: order + ".x1", FanID: "bob"})
	says(t, s.told("ann: Ticket offer declined")["ann"], "bob+typed@example.com", true)

	s.do(show.OfferTicket{TicketID: order + ".t1", FromID: "ann", ToID: "cy"}, show.EndTransfer{TransferID: order + ".x2", FanID: "ann"})
	s.told("cy: Ticket offer taken back") // and no offer, which had ended before its mail went
	s.do(show.OfferTicket{TicketID: order + ".t1", FromID: "ann", ToID: "bot"})
	s.told()
}

func TestBothFansAreToldOfAnOfferThatWasOvertaken(t *testing.T) {
	s, order := newGift(t)
	s.deliver()
	s.do(show.Reissue{OrderID: order})
	s.told("ann: Your new tickets", "ann: Ticket offer ended", "bob: Ticket offer ended")
	s.do(show.OfferTicket{TicketID: order + ".t4", FromID: "ann", ToID: "bob"})
	s.deliver()
	s.do(show.RefundSeats{OrderID: order, SeatIDs: []string{"A2"}})
	says(t, s.told("ann: Your refund", "ann: Ticket offer ended", "bob: Ticket offer ended")["ann"], "offer the new one", false)
	s.do(show.OfferTicket{TicketID: order + ".t3", FromID: "ann", ToID: "bob"})
	s.deliver()
	s.do(show.Cancel{})
	s.told("ann: Cancelled", "bob: Cancelled")
}

func TestAHolderIsToldOfTheirTicketAndTheBuyerOfTheMoney(t *testing.T) {
	for heading, end := range map[string]func(order string) command{
		"Ticket refunded": func(order string) command { return show.RefundSeats{OrderID: order} },
		"Cancelled":       func(string) command { return show.Cancel{} },
	} {
		s, order := newGift(t)
		s.do(show.AcceptTransfer{TransferID: order + ".x1", FanID: "bob"})
		says(t, s.told("bob: Your ticket", "ann: Ticket transferred")["bob"], "CODE-"+order+".t3", true)
		s.do(show.MoveSeats{OrderID: order, From: []string{"A1"}, To: []string{"A3"}})
		says(t, s.told("bob: Your new seats", "ann: Your refund")["bob"], "CODE-"+order+".t4", true)

		s.do(show.Correct{Changes: show.Changes{StartsAt: new(firstNight.Add(time.Hour)), RefundsUntil: new(firstNight)}})
		news := s.told("ann: New date", "bob: New date")
		says(t, news["ann"], "refund your tickets, fees included, until Tuesday 1 June 2100, 20:00", true)
		says(t, news["bob"], "back to the person who bought them, who can refund them until Tuesday", true)

		s.do(end(order))
		last := s.told("bob: "+heading, "ann: "+strings.Replace(heading, "Ticket refunded", "Your refund", 1))
		says(t, last["ann"], "€135.00", true)
		says(t, last["bob"], "seat 3", true)
		says(t, last["bob"], "seat 2", false)
	}
}
