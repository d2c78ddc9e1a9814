package receipt_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/showtest"
)

// Each basket grows seat by seat while the tariff changes, so its tickets may all differ.
func TestThePaymentsLinesAddUpToItsAmountAndStayFew(t *testing.T) {
	merged := 0
	for seed := range uint64(90) {
		r := rand.New(rand.NewPCG(seed, 0))
		s := showtest.New(t, []string{"EUR", "JPY", "KWD"}[seed%3], 1, 1)
		s.Do(show.CreateCoupon{Coupon: show.Coupon{ID: "c", AmountOff: 1 + r.Int64N(999), MaxRedemptions: 1, MaxPerFan: 1}})
		hold := show.Hold{FanID: "ann", CouponID: []string{"", "c"}[r.IntN(2)]}
		hold.SeatTypes = map[string]string{}
		for n := range []int{1, 2, 3, 8, 100}[seed%5] {
			seat := fmt.Sprint("A", n+1)
			hold.OrderID, hold.SeatIDs, hold.SeatTypes[seat] = fmt.Sprint("tour.", n), append(hold.SeatIDs, seat), []string{"standard", "child"}[r.IntN(2)]
			s.Do(show.Correct{Changes: show.Changes{
				Prices:      map[string]int64{"Gold": 1000 + r.Int64N(9000)},
				TicketTypes: &[]show.TicketType{{ID: "child", Prices: map[string]int64{"Gold": 1000 + r.Int64N(900)}}},
				Fee:         &show.Fee{Amount: r.Int64N(3), Percent: float64(r.IntN(3)) * 3.5},
				Tax:         &show.Tax{Percent: float64(r.IntN(4)) * 8.875, Included: r.IntN(2) == 0},
			}}, hold)
		}
		s.Do(show.Pay{OrderID: hold.OrderID})
		a := s.Order(hold.OrderID).Order.Attempts[0]
		lines, sum := receipt.PaymentLines(language.English, a), int64(0)
		for _, line := range lines {
			if sum += line.Quantity * line.Each; line.Each < 0 || line.Name == "" {
				t.Errorf("seed %d: a line is %+v", seed, line)
			}
		}
		if sum != a.Amount || len(lines) > 27 {
			t.Errorf("seed %d: %d lines add up to %d, and the amount is %d", seed, len(lines), sum, a.Amount)
		}
		if lines[0].Description == "100 tickets" {
			merged++
		}
	}
	expect.Equal(t, "baskets whose tickets became one line", merged, 18)
}

func TestAPaymentsLineNamesItsDiscount(t *testing.T) {
	s := showtest.New(t, "KWD", 9500, 6000)
	s.Do(
		show.Correct{Changes: show.Changes{Tax: &vat}}, show.CreateCoupon{Coupon: show.Coupon{ID: "c", PercentOff: 10, MaxRedemptions: 1, MaxPerFan: 1}},
		show.Hold{OrderID: order, FanID: "ann", CouponID: "c", Choice: show.Choice{SeatIDs: []string{"A1", "A2"}}}, show.Pay{OrderID: order},
	)
	expect.Equal(t, "the lines", receipt.PaymentLines(language.English, s.Order(order).Order.Attempts[0]), []receipt.PaymentLine{
		{Name: "Tour", Description: "Standard, after a discount of KWD\u00a00.950. The total includes KWD\u00a02.850 of VAT 20%", Quantity: 2, Each: 8550},
	})
}
