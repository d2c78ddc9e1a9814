package receipt_test

import (
	"fmt"
	"testing"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/showtest"
)

const order, payment = "tour.a", "tour.a.p1"

var (
	vat     = show.Tax{Name: "VAT", Percent: 20, Included: true}
	pay     = show.Pay{OrderID: order, Processor: "bank"}
	succeed = show.Settle{AttemptID: payment, State: show.Succeeded}
)

// held has the order for some seats, with a fee and VAT.
func held(t *testing.T, seatIDs ...string) *showtest.Sale {
	s := showtest.New(t, "EUR", 9500, 6000)
	s.Do(show.Correct{Changes: show.Changes{Fee: &show.Fee{Amount: 150, Percent: 10}, Tax: &vat}}, show.Hold{OrderID: order, FanID: "ann", Choice: show.Choice{SeatIDs: seatIDs}})
	return s
}

// figures is each of the order's documents from its sums down.
func figures(s *showtest.Sale) (texts []string) {
	for _, d := range receipt.All(language.English, s.Order(order)) {
		texts = append(texts, fmt.Sprint(d.Number, " ", d.Sums, d.Total, d.Notes))
	}
	return texts
}

func TestAReceiptHasTheTaxByRateAndTheVenuesDate(t *testing.T) {
	s := held(t, "A1")
	s.Do(
		show.Correct{Changes: show.Changes{Tax: &show.Tax{Name: "Sales tax", Percent: 8.875}}},
		show.CreateCoupon{Coupon: show.Coupon{ID: "c", PercentOff: 10, MaxRedemptions: 1, MaxPerFan: 1}},
		show.Hold{OrderID: "tour.b", FanID: "ann", CouponID: "c", Choice: show.Choice{SeatIDs: []string{"A1", "A2"}}},
		show.Pay{OrderID: "tour.b"}, show.Settle{AttemptID: "tour.b.p1", State: show.Succeeded},
		show.RefundSeats{OrderID: "tour.b", SeatIDs: []string{"A2"}}, show.RefundGoodwill{OrderID: "tour.b", Amount: 600},
	)
	all := receipt.All(language.English, s.Order("tour.b"))
	d := all[0]
	expect.Equal(t, "the facts", fmt.Sprint(d.Facts), "[{Date 2 March 2100, 00:30 EET}]")
	expect.Equal(t, "the tickets", fmt.Sprint(d.Tickets), "[{Stalls, row A, seat 1  [{Face value €95.00} {discount -€9.50} {fee €10.05} {including VAT 20% €15.93}] €95.55} "+
		"{Stalls, row A, seat 2  [{Face value €95.00} {discount -€9.50} {fee €10.05} {Sales tax 8.875% €8.48}] €104.03}]")
	expect.Equal(t, "the sums", fmt.Sprint(d.Sums, d.Total, d.Notes),
		"[{Face value €190.00} {Discount -€19.00} {Fees €20.10} {Sales tax 8.875% on €95.55 €8.48}] {Total €199.58} [{Includes VAT 20% on €79.62 €15.93}]")
	expect.Equal(t, "the tax on the credit notes", fmt.Sprint(all[1].Notes, all[2].Notes), "[{Includes Sales tax 8.875% €8.48}] [{Includes VAT 20% and Sales tax 8.875% €1.00}]")
}

func TestACreditNoteAddsUpAfterGoodwillAndWithAFeeKept(t *testing.T) {
	s := held(t, "A1")
	s.Do(pay, succeed, show.RefundGoodwill{OrderID: order, Amount: 1200}, show.RefundSeats{OrderID: order, KeepFee: true})
	expect.Equal(t, "the figures", figures(s), []string{
		"tour-R000001 [{Face value €95.00} {Fees €11.00}] {Total €106.00} [{Includes VAT 20% on €88.33 €17.67}]",
		"tour-C000001 [] {Total refund €12.00} [{Includes VAT 20% €2.00}]",
		"tour-C000002 [{Tickets €106.00} {Fee kept -€11.00} {Refunded earlier -€12.00}] {Total refund €83.00} [{Includes VAT 20% €13.84}]",
	})
}

func TestMoneyThatBoughtNothingHasACreditNoteWithNoReceiptOrTax(t *testing.T) {
	s := held(t, "A1")
	s.Do(pay, show.CancelOrder{OrderID: order}, succeed)
	expect.Equal(t, "the figures", figures(s), []string{"tour-C000001 [] {Total refund €106.00} []"})
	o := &s.Order(order).Order
	expect.Equal(t, "its number and path", []string{receipt.Number(o), receipt.Path(o)}, []string{"", "/orders/tour.a/receipt"})
}

func TestCheaperSeatsForMoneyUnderReviewShowWhatWasPaid(t *testing.T) {
	s := held(t, "A1")
	s.Do(show.Correct{Changes: show.Changes{LatePayment: new(show.LatePayment("review"))}}, pay, show.CancelOrder{OrderID: order}, succeed, show.Attach{OrderID: order, SeatIDs: []string{"B1"}})
	expect.Equal(t, "the figures", figures(s), []string{
		"tour-R000001 [{Face value €60.00} {Fees €7.50}] {Total €67.50} [{Includes VAT 20% on €56.25 €11.25} {Paid, of which a credit note returns the difference €106.00}]",
		"tour-C000001 [] {Total refund €38.50} []",
	})
}

func TestACreditNoteSaysWhetherItHasBeenPaid(t *testing.T) {
	refund := show.RefundSeats{OrderID: order}
	report := func(state show.RefundState) showtest.SettleRefund {
		return showtest.SettleRefund{AttemptID: payment, RefundReport: show.RefundReport{Key: order + ".r1-1", Reference: "re_1", Amount: 10600, State: state}}
	}
	dispute := show.Reconcile{AttemptID: payment, Disputes: []show.DisputeReport{{Reference: "dp_1", Amount: 600, State: show.DisputeLost}}}
	for want, commands := range map[string][]showtest.Command{
		"€106.00 is on its way back, and is not confirmed yet.":                                                                                             {refund},
		"€106.00 has been paid back.":                                                                                                                       {refund, report(show.RefundPaid)},
		"€106.00 has been paid back by the box office, by other means.":                                                                                     {refund, report(show.RefundRejected), show.SettleRefundOutside{RefundID: order + ".r1"}},
		"€106.00 is still owed: it could not be sent back by the way it was paid. Please get in touch with the box office.":                                 {refund, report(show.RefundRejected)},
		"€100.00 is on its way back, and is not confirmed yet. €6.00 is not paid, because the payment was disputed and the bank has taken that money back.": {dispute, refund},
	} {
		s := held(t, "A1")
		s.Do(append([]showtest.Command{pay, succeed}, commands...)...)
		expect.Equal(t, "how it stands", receipt.CreditNote(language.English, s.Order(order), order+".r1").Standing, want)
	}
}

func TestACreditNoteForAMoveNamesBothSeatsAndWhatWasRefundedEarlier(t *testing.T) {
	s := held(t, "A1")
	s.Do(pay, succeed, show.RefundGoodwill{OrderID: order, Amount: 1000}, show.MoveSeats{OrderID: order, To: []string{"B1"}})
	expect.Equal(t, "the figures", figures(s)[2], "tour-C000002 [{Old tickets: seat 1 (Stalls, row A) €106.00} {New tickets: seat 1 (Stalls, row B) -€67.50} "+
		"{Refunded earlier -€10.00}] {Total refund €28.50} [{Includes VAT 20% €4.75}]")
}
