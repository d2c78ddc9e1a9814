package notices

import (
	"html"
	"strings"
	"testing"

	"onsale/adapters/mail"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

const (
	seller      = "Hall & <Co>\n1 Example Street\nHelsinki\nTax or VAT ID: FI00000000\nDate: 25 May 2100, 20:00 EEST\n"
	receiptPage = ": https://tickets.example/orders/tour.1/receipt\n"
	adultLine   = "  Stalls, row A, seat 1 (Standard): €106.00\n    Face value: €95.00, fee: €11.00, including VAT 20%: €17.67\n"
)

// pricedSale has a child's ticket, a fee, VAT and a seller.
func pricedSale(t *testing.T) *sale {
	s := newSale(t)
	s.do(show.Correct{Changes: show.Changes{
		TicketTypes: &[]show.TicketType{{ID: "child", Name: "Child <14", Prices: map[string]int64{"Gold": 4500}}},
		Fee:         &show.Fee{Amount: 150, Percent: 10}, Tax: &show.Tax{Name: "VAT", Percent: 20, Included: true},
		Seller: &show.Seller{Name: "Hall & <Co>", Address: "1 Example Street\r\nHelsinki\n", TaxID: "FI00000000"},
	}})
	return s
}

var adultAndChild = show.Choice{SeatIDs: []string{"A1", "A2"}, TypeChoice: show.TypeChoice{SeatTypes: map[string]string{"A2": "child"}}}

// familySale has the order tour.1, for an adult and a child. It returns the mail with their tickets too.
func familySale(t *testing.T) (*sale, mail.Message) {
	s := pricedSale(t)
	s.do(show.Hold{OrderID: s.newOrderID(), FanID: "ann", Choice: adultAndChild}, pay("tour.1"), succeed("tour.1.p1"))
	return s, s.deliverExactly(1)[0]
}

// wantEnclosure also checks that the HTML has every word of it, as text.
func wantEnclosure(t *testing.T, m mail.Message, want string) {
	t.Helper()
	if got := enclosure.FindString(m.Text); got != "\n"+want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	for word := range strings.FieldsSeq(want) {
		if word = strings.Trim(word, "():"); !strings.Contains(html.UnescapeString(m.HTML), word) || strings.Contains(word, "<") && strings.Contains(m.HTML, word) {
			t.Errorf("the HTML lacks %q, or has it as markup", word)
		}
	}
}

func TestTicketsAreMailedWithTheirTypesAndTheReceipt(t *testing.T) {
	_, m := familySale(t)
	wantLetter(t, m, "Your tickets", letterhead+"Here are your tickets."+keepTheCode+`  Stalls, row A, seat 1 (Standard: €106.00)
  Code: CODE-tour.1.t1

  Stalls, row A, seat 2 (Child <14: €51.00)
  Code: CODE-tour.1.t2
`+seeTickets+firstOrder)
	wantEnclosure(t, m, "Receipt tour-R000001\n"+seller+adultLine+`  Stalls, row A, seat 2 (Child <14): €51.00
    Face value: €45.00, fee: €6.00, including VAT 20%: €8.50
Face value: €140.00
Fees: €17.00
Total: €157.00
Includes VAT 20% on €130.83: €26.17

Print this receipt`+receiptPage)
}

func TestAPlainTestOrdersReceiptIsShortAndACompHasNone(t *testing.T) {
	s := newSale(t)
	s.do(show.Pay{OrderID: s.hold("ann", "A1"), Processor: "bank", Test: true}, succeed("tour.1.p1"))
	wantEnclosure(t, s.deliverExactly(1)[0], `Receipt tour-R000001
TEST: no real money was paid.
Date: 25 May 2100, 20:00 EEST
  Stalls, row A, seat 1: €95.00
Total: €95.00

Print this receipt`+receiptPage)
	s.do(show.Give{OrderID: s.newOrderID(), FanID: "bob", Choice: show.Choice{SeatIDs: []string{"A2"}}})
	expect.Equal(t, "a comp's mail speaks of a receipt", strings.Contains(strings.ToLower(s.deliverExactly(1)[0].Text), "receipt"), false)
}

func TestARefundsMailIsItsCreditNoteAndSaysThatAFeeWasKept(t *testing.T) {
	s, _ := familySale(t)
	s.do(show.RefundSeats{OrderID: "tour.1", SeatIDs: []string{"A1"}, KeepFee: true})
	m := s.deliverExactly(1)[0]
	wantLetter(t, m, "Your refund", letterhead+byBoxOffice+"€95.00"+onItsWay+"\nThe fee of €11.00 is not refunded.\n"+firstIsVoid+firstOrder)
	wantEnclosure(t, m, "Credit note tour-C000001\n"+seller+"Receipt: tour-R000001\nFor: A refund by the box office\n"+adultLine+`Tickets: €106.00
Fee kept: -€11.00
Total refund: €95.00
Includes VAT 20%: €15.84

Print this credit note`+receiptPage)
}

func TestGoodwillSaysThatTheTicketsStayValidOnlyWhileTheyDo(t *testing.T) {
	const goodwill = letterhead + "The box office is giving you money back, as goodwill."
	s, _ := familySale(t)
	s.do(show.RefundGoodwill{OrderID: "tour.1", Amount: 1200})
	m := s.deliverExactly(1)[0]
	wantLetter(t, m, "Money back", goodwill+" Your tickets stay valid.\n\n€12.00"+onItsWay+firstOrder)
	wantEnclosure(t, m, "Credit note tour-C000001\n"+seller+
		"Receipt: tour-R000001\nFor: Goodwill, which voids no ticket\nTotal refund: €12.00\nIncludes VAT 20%: €2.00\n\nPrint this credit note"+receiptPage)

	s.do(show.RefundSeats{OrderID: "tour.1", KeepFee: true}, show.RefundGoodwill{OrderID: "tour.1", Amount: 1700})
	wantLetter(t, s.deliverExactly(2)[1], "Money back", goodwill+"\n\n€17.00"+onItsWay+firstOrder)
}

func TestAChangeOfTypeIsNotCalledAMove(t *testing.T) {
	s, _ := familySale(t)
	s.do(show.MoveSeats{OrderID: "tour.1", From: []string{"A1"}, To: []string{"A1"}, NewTypes: map[string]string{"A1": "child"}})
	sent := s.deliverExactly(2)
	wantLetter(t, sent[0], "Your new tickets", letterhead+
		"The type of these tickets has been changed. They replace the earlier ones for the same seats, which no longer admit."+keepTheCode+
		"  Stalls, row A, seat 1 (Child <14: €51.00)\n  Code: CODE-tour.1.t3\n"+seeTickets+firstOrder)
	wantLetter(t, sent[1], "Your refund", letterhead+"Your new tickets cost less than you paid, and we are returning the difference.\n\n€55.00"+onItsWay+firstOrder)
}

func TestAnOfferGivesTotals(t *testing.T) {
	s := pricedSale(t)
	held := s.hold("bob", "A1", "A2", "A3")
	s.joinWaitlist("ann", 3)
	s.do(show.Release{OrderID: held})
	text := s.deliverExactly(1)[0].Text
	for _, want := range []string{"at €257.50 in all", "seat 1 (Standard: €106.00)\n", "seat 3 (Standard: €45.50)\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestARefundSaysWhatEarlierGoodwillTookOffIt(t *testing.T) {
	s, _ := familySale(t)
	s.do(show.RefundGoodwill{OrderID: "tour.1", Amount: 10_000},
		show.RefundSeats{OrderID: "tour.1", SeatIDs: []string{"A1"}, KeepFee: true}, show.RefundSeats{OrderID: "tour.1"})
	sent := s.deliverExactly(3)
	if text := sent[1].Text; !strings.Contains(text, "covers it, so no more money is due.") || strings.Contains(text, "The fee") {
		t.Errorf("a refund of nothing reads:\n%s", text)
	}
	if text := sent[2].Text; !strings.Contains(text, "earlier, €5.00, is taken off it.\n\n€46.00") {
		t.Errorf("the next refund reads:\n%s", text)
	}
}
