package stripe_test

import (
	"testing"
	"time"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/showtest"
)

var (
	addedTax    = show.Tax{Name: "Sales tax", Percent: 8.875}
	includedTax = show.Tax{Name: "VAT", Percent: 20, Included: true}
)

// basket has an order that is being paid for: two adults, a child, and a baby who goes free.
type basket struct{ *showtest.Sale }

func newBasket(t *testing.T, currency string, price int64, tax show.Tax) basket {
	s := showtest.New(t, currency, price, price)
	s.Do(
		show.Correct{Changes: show.Changes{Fee: &show.Fee{Amount: 150, Percent: 10}, Tax: &tax, TicketTypes: &[]show.TicketType{
			{ID: "child", Name: "Child, under 14", Prices: map[string]int64{"Gold": 4500}}, {ID: "baby", Prices: map[string]int64{"Gold": 0}},
		}}},
		show.Hold{OrderID: "tour.a", FanID: "ann", Choice: show.Choice{
			SeatIDs: []string{"A1", "A2", "A3", "A4"}, TypeChoice: show.TypeChoice{SeatTypes: map[string]string{"A3": "child", "A4": "baby"}},
		}},
		show.Pay{OrderID: "tour.a", Processor: "stripe"},
	)
	return basket{s}
}

func (b basket) attempt() show.Attempt {
	a := b.Order("tour.a").Order.Attempts[0]
	a.StartedAt = time.Now()
	return a
}

func TestStripesPageListsThePartsAndChargesTheirSum(t *testing.T) {
	for currency, scale := range map[string]int64{"EUR": 1, "JPY": 1, "ISK": 100, "UGX": 100} {
		inRig(t, func(r *rig) {
			a, page := r.paid(newBasket(r.t, currency, 9500, addedTax).attempt())
			expect.Equal(t, currency+": the lines", page.Lines(), []stripetest.Line{
				{Name: "Tour", Description: "Standard", Quantity: 2, UnitAmount: 9500 * scale},
				{Name: "Tour", Description: "Child, under 14", Quantity: 1, UnitAmount: 4500 * scale},
				{Name: "Tour", Description: "baby", Quantity: 1},
				{Name: "Fees", Quantity: 1, UnitAmount: 2800 * scale},
				{Name: "Sales tax 8.875%", Quantity: 1, UnitAmount: 2335 * scale},
			})
			expect.Equal(t, currency+": the charge", []int64{a.Amount, page.Payment().Amount}, []int64{28635, 28635 * scale})
		})
	}
}

func TestARetryAfterTheTariffHasChangedSendsTheSameParameters(t *testing.T) {
	inRig(t, func(r *rig) {
		var sent []string
		r.fake.Intercept(func(c stripetest.Call) stripetest.Fault {
			if c.Endpoint == stripetest.CreateSession {
				sent = append(sent, c.Form.Encode())
			}
			return stripetest.None
		})
		b := newBasket(r.t, "EUR", 9500, includedTax)
		first, page := r.open(b.attempt())
		expect.Equal(t, "the last line", page.Lines()[3], stripetest.Line{Name: "Fees", Description: "The total includes €43.84 of VAT 20%", Quantity: 1, UnitAmount: 2800})
		b.Do(show.Correct{Changes: show.Changes{Name: new("Encore"), TicketTypes: &[]show.TicketType{}, Fee: &show.Fee{}, Tax: &addedTax}})
		again, _ := r.open(b.attempt())
		expect.Equal(t, "the Session", again.Reference, first.Reference)
		expect.Equal(t, "the requests", sent, []string{sent[0], sent[0]})
	})
}

// The first release sent this one line, and Stripe refuses other parameters under the same key.
func TestAnAttemptFromBeforeTheTariffIsStillOneLine(t *testing.T) {
	inRig(t, func(r *rig) {
		b := basket{showtest.New(r.t, "EUR", 9500, 6000)}
		b.Do(
			show.Hold{OrderID: "tour.a", FanID: "ann", Choice: show.Choice{SeatIDs: []string{"A1", "B1"}}}, show.Pay{OrderID: "tour.a", Processor: "stripe"},
			show.Correct{Changes: show.Changes{Fee: &show.Fee{Amount: 150}, Tax: &addedTax}},
		)
		_, page := r.open(b.attempt())
		expect.Equal(t, "the lines", page.Lines(), []stripetest.Line{{Name: "Tour", Quantity: 1, UnitAmount: 15500}})
	})
}
