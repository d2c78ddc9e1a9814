package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

func keepingFee(c show.RefundSeats) show.RefundSeats {
	c.KeepFee = true
	return c
}

func goodwill(order string, amount int64) show.RefundGoodwill {
	return show.RefundGoodwill{OrderID: id(order), Amount: amount}
}

// creditNotes has the number, the amount and the tax of each.
func (s *sale) creditNotes(order string) (notes [][3]int64) {
	s.t.Helper()
	for _, note := range s.order(order).CreditNotes {
		notes = append(notes, [3]int64{int64(note.Number), note.Amount, note.Tax})
	}
	return notes
}

func TestARefundCanKeepTheFeeWithItsTax(t *testing.T) {
	for tax, want := range map[show.Tax][3]int64{vat: {1, 9500, 1584}, added: {1, 10343, 843}} {
		s := charging(t, tax)
		s.after(buy("a1", "A1")...)
		s.after(keepingFee(refund("a1", "")))
		equal(t, "the credit notes", s.creditNotes("a1"), [][3]int64{want})
	}
}

func TestGoodwillVoidsNothingAndIsTakenOffTheNextRefund(t *testing.T) {
	s := charging(t, vat)
	s.after(hold("b1", "A3"))
	s.refuses(goodwill("b1", 100), show.NotPaid)
	s.after(buy("a1", "A1 A2")...)
	s.refuses(goodwill("a1", 0), domain.Invalid)
	s.refuses(goodwill("a1", 21201), show.OverBalance)
	s.after(keepingFee(refund("a1", "A1")), goodwill("a1", 600))
	order := s.order("a1")
	equal(t, "live tickets", len(order.LiveTickets()), 1)

	s.after(refund("a1", ""))
	s.refuses(goodwill("a1", 1101), show.OverBalance)
	s.after(goodwill("a1", 1100))
	equal(t, "the credit notes", s.creditNotes("a1"), [][3]int64{{1, 9500, 1584}, {2, 600, 100}, {3, 10000, 1667}, {4, 1100, 183}})
}

func TestAReceiptStaysAsItWasIssued(t *testing.T) {
	s := charging(t, vat)
	s.after(buy("b1", "B1")...)
	first, second := show.Seller{Name: "First"}, show.Seller{Name: "Second"}
	s.after(change(show.Changes{Seller: &first}), show.Give{OrderID: id("c1"), FanID: "c", Choice: show.Choice{SeatIDs: ids("A7")}})
	s.after(hold("a1", "A1"), change(show.Changes{Tax: &added}), hold("a2", "A1 A2"))
	s.refuses(show.ReadPaperwork{OrderID: id("a2")}, show.NoReceipt)
	s.refuses(show.ReadPaperwork{OrderID: id("c1")}, show.NoReceipt)
	s.paysFor("a2")
	s.after(change(show.Changes{Seller: &second, Tax: &show.Tax{}}), show.MoveSeats{OrderID: id("a2"), From: ids("A1"), To: ids("B2")})

	p := show.ReadPaperwork{OrderID: id("a2")}.Answer(s.state)
	equal(t, "the receipt", []any{p.Order.Receipt.Number, p.Items.SeatIDs(), p.Paid, p.Seller}, []any{2, ids("A1 A2"), int64(22141), first})
	equal(t, "its taxes", p.Taxes, []show.TaxLine{{Tax: vat, Amount: 1767, Net: 8833}, {Tax: added, Amount: 941, Net: 10600}})
	equal(t, "the credit note for the move", []any{s.creditNotes("a2"), p.NoteSellers}, []any{[][3]int64{{1, 3850, 642}}, []show.Seller{second}})
	equal(t, "the seller of a sale from before there was one", show.ReadPaperwork{OrderID: id("b1")}.Answer(s.state).Seller, first)
}
