package notices

import (
	"strings"
	"testing"
	"time"

	"onsale/adapters/language"
	"onsale/adapters/language/languagetest"
	"onsale/adapters/mail"
	"onsale/domain/shop"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// everyKindOfMail takes a few sales through all that fans are written to about, in one language.
func everyKindOfMail(t *testing.T, l language.Language) (sent []mail.Message) {
	begin := func() *sale {
		s := pricedSale(t)
		s.notices.Language, s.notices.Recipients, s.notices.CheckBan = l, s, func(string) error { return nil }
		s.notices.Seller = func() shop.Seller {
			return shop.Seller{Name: "Hall", TermsURL: "https://hall.example/1", HelpURL: "https://hall.example/2"}
		}
		s.do(show.Correct{Changes: show.Changes{DoorsAt: new(firstNight.Add(-time.Hour))}})
		return s
	}
	steps := func(s *sale, commands ...command) {
		sent = append(sent, s.deliver()...)
		for _, c := range commands {
			s.do(c)
			sent = append(sent, s.deliver()...)
		}
	}

	s := begin()
	steps(s,
		show.Hold{OrderID: s.newOrderID(), FanID: "ann", Choice: adultAndChild}, show.Pay{OrderID: "tour.1", Processor: "bank", Test: true}, succeed("tour.1.p1"),
		show.MoveSeats{OrderID: "tour.1", From: []string{"A1"}, To: []string{"A1"}, NewTypes: map[string]string{"A1": "child"}},
		show.RefundGoodwill{OrderID: "tour.1", Amount: 1200},
		moveTo("New Hall"),
		show.Correct{Changes: show.Changes{StartsAt: new(firstNight.Add(24 * time.Hour))}},
		show.Correct{Changes: show.Changes{StartsAt: new(firstNight), Venue: new("Old Hall")}},
	)
	expect.OK(t, s.notices.Resend(t.Context(), "tour.1", ""))
	steps(s, show.RefundSeats{OrderID: "tour.1", SeatIDs: []string{"A2"}, KeepFee: true}, show.RefundSeats{OrderID: "tour.1"})

	s = begin()
	order := s.buy("ann", "A1", "A2")
	offer := show.OfferTicket{TicketID: order + ".t1", FromID: "ann", ToID: "bob"}
	steps(s,
		offer, show.EndTransfer{TransferID: order + ".x1", FanID: "bob"},
		offer, show.EndTransfer{TransferID: order + ".x2", FanID: "ann"},
		offer, show.AcceptTransfer{TransferID: order + ".x3", FanID: "bob"},
		show.OfferTicket{TicketID: order + ".t2", FromID: "ann", ToID: "cy"},
		show.MoveSeats{OrderID: order, From: []string{"A2"}, To: []string{"A3"}},
		show.RefundSeats{OrderID: order, SeatIDs: []string{"A1"}},
	)

	for _, voids := range []command{show.RefundSeats{OrderID: "tour.1"}, show.Cancel{}} { // before the tickets are mailed
		s = begin()
		s.buy("ann", "A1")
		s.do(voids)
		steps(s)
	}

	s = begin()
	held := s.hold("bob", "A1", "A2", "A3")
	s.joinWaitlist("ann", 2)
	s.joinWaitlist("cy", 3)
	s.fillLine(1)
	steps(s, show.Release{OrderID: held}, show.OfferSeats{OrderID: s.newOrderID(), FanID: "dee", Choice: show.Choice{SeatIDs: []string{"A3"}}, Seconds: 600})
	steps(s, show.Pay{OrderID: "tour.4", Processor: "bank"}, succeed("tour.4.p1"), show.Cancel{})
	return sent
}

func TestEveryKindOfMailIsInEachLanguageWithNoEnglishLeft(t *testing.T) {
	english := everyKindOfMail(t, language.English)
	subjects := map[string]bool{}
	for _, m := range english {
		subject, _, _ := strings.Cut(m.Subject, ":")
		subjects[subject] = true
	}
	expect.Equal(t, "kinds of subject", len(subjects), 18)
	for _, l := range language.All()[1:] {
		translated := everyKindOfMail(t, l)
		expect.Equal(t, "mails in "+l.Tag(), len(translated), len(english))
		for _, m := range translated {
			expect.Equal(t, "the language", m.Language, l.Tag())
			languagetest.NoEnglish(t, l, m.Subject+"\n"+m.Text+"\n"+languagetest.TextOf(m.HTML), "Rock & <Roll>", "Old Hall", "New Hall", "Child <14", "VAT 20")
		}
	}
}

func TestARecipientWithNoLanguageIsWrittenToInTheSenders(t *testing.T) {
	s, order := newGift(t)
	s.languages = map[string]string{"ann": "de", "cy": "es"}
	s.told("bob: Ein Ticket für Sie")
	s.do(show.OfferTicket{TicketID: order + ".t2", FromID: "ann", ToID: "cy"})
	s.told("cy: Una entrada para ti")
	s.do(show.EndTransfer{TransferID: order + ".x2", FanID: "cy"})
	s.told("ann: Ticketangebot abgelehnt")
}
