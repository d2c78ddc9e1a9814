package show_test

import (
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/show"
)

var (
	fee   = show.Fee{Amount: 150, Percent: 10}
	vat   = show.Tax{Name: "VAT", Percent: 20, Included: true}
	added = show.Tax{Name: "Sales tax", Percent: 8.875}
	child = show.TicketType{ID: "child", Name: "Child", Prices: map[string]int64{"A": 4500}, MaxPerOrder: 3}
)

// charging has A at 9500 and B at 6000, a child's ticket in A, the fee, and a tax.
func charging(t failer, tax show.Tax) *sale {
	t.Helper()
	s := onSale(t)
	s.after(change(show.Changes{Prices: map[string]int64{"A": 9500, "B": 6000}, TicketTypes: &[]show.TicketType{child}, Fee: &fee, Tax: &tax}))
	return s
}

func change(c show.Changes) show.Correct { return show.Correct{Changes: c} }

// asType names the type of some seats.
func asType(typeID, seats string) show.TypeChoice {
	c := show.TypeChoice{SeatTypes: map[string]string{}}
	for _, seatID := range ids(seats) {
		c.SeatTypes[seatID] = typeID
	}
	return c
}

func typed(c show.Hold, types show.TypeChoice) show.Hold {
	c.TypeChoice = types
	return c
}

func (s *sale) paysFor(order string) {
	s.t.Helper()
	s.after(pay(order), settle(order+".p1", show.Succeeded))
}

func TestAPriceIsPutTogetherAsTheManualsExamplesSay(t *testing.T) {
	for _, example := range []struct {
		tax  show.Tax
		want show.Price
	}{
		{vat, show.Price{Face: 9500, Fee: 1100, Tax: 1767, Total: 10600}},
		{vat, show.Price{Face: 4500, Fee: 600, Tax: 850, Total: 5100}},
		{vat, show.Price{Face: 9500, Discount: 950, Fee: 1005, Tax: 1593, Total: 9555}},
		{added, show.Price{Face: 9500, Fee: 1100, Tax: 941, Total: 11541}},
		{added, show.Price{Face: 9500, Discount: 9500}},
	} {
		tariff := show.Tariff{Fee: fee, Tax: example.tax}
		equal(t, "the price", tariff.PriceOf(example.want.Face, example.want.Discount), example.want)
	}
}

func TestAFeeAndATaxAreTheExactSharesRoundedHalfUp(t *testing.T) {
	rounded := func(amount, part, whole int64) int64 {
		exact := new(big.Rat).Mul(big.NewRat(amount, 1), big.NewRat(part, whole))
		exact.Add(exact, big.NewRat(1, 2))
		return new(big.Int).Quo(exact.Num(), exact.Denom()).Int64()
	}
	rapid.Check(t, func(t *rapid.T) {
		face, amount := rapid.Int64Range(1, show.MaxPrice).Draw(t, "face"), rapid.Int64Range(0, show.MaxPrice).Draw(t, "fee")
		feeRate, taxRate := rapid.Int64Range(0, 100_000).Draw(t, "fee rate"), rapid.Int64Range(0, 100_000).Draw(t, "tax rate")
		tariff := show.Tariff{Fee: show.Fee{Amount: amount, Percent: float64(feeRate) / 1000}, Tax: show.Tax{Percent: float64(taxRate) / 1000}}
		want := show.Price{Face: face, Fee: amount + rounded(face, feeRate, 100_000)}
		want.Tax = rounded(face+want.Fee, taxRate, 100_000)
		want.Total = face + want.Fee + want.Tax
		equal(t, "with the tax added", tariff.PriceOf(face, 0), want)
		tariff.Tax.Included = true
		want.Tax, want.Total = rounded(face+want.Fee, taxRate, 100_000+taxRate), face+want.Fee
		equal(t, "with the tax included", tariff.PriceOf(face, 0), want)
	})
}

func TestABadTariffIsRefusedByName(t *testing.T) {
	types := func(k ...show.TicketType) show.Changes { return show.Changes{TicketTypes: &k} }
	for want, c := range map[string]show.Changes{
		"fee.amount is -1":                    {Fee: &show.Fee{Amount: -1}},
		"fee.percent is -5":                   {Fee: &show.Fee{Percent: -5}},
		"tax.percent is 120":                  {Tax: &show.Tax{Percent: 120}},
		"three decimals":                      {Tax: &show.Tax{Percent: 8.8751}},
		"seller.name is required":             {Seller: &show.Seller{TaxID: "FI1"}},
		`child.prices names the category "Z"`: types(show.TicketType{ID: "child", Prices: map[string]int64{"Z": 1}}),
		"the price of A is -1":                types(show.TicketType{ID: "child", Prices: map[string]int64{"A": -1}}),
		"at least one category":               types(show.TicketType{ID: "child"}),
		`the id "child" twice`:                types(child, child),
		"give this one another id":            types(show.TicketType{ID: "Standard", Prices: child.Prices}),
	} {
		if refusal := onSale(t).refuses(change(c), domain.Invalid); !strings.Contains(refusal.Error(), want) {
			t.Errorf("%q does not say %q", refusal.Error(), want)
		}
	}
}

func TestANewTariffLeavesHeldSeatsAloneAlsoWhenTheFanAddsOne(t *testing.T) {
	s := charging(t, vat)
	s.after(typed(hold("a1", "A1 A2"), asType("child", "A2")))
	s.after(change(show.Changes{TicketTypes: &[]show.TicketType{}, Fee: &show.Fee{Amount: 500}, Tax: &show.Tax{}}))
	s.after(typed(hold("a2", "A1 A2 A3"), asType("child", "A2")))
	items := s.order("a2").Items
	equal(t, "the totals", items.Totals(), []int64{10600, 5100, 10000})
	equal(t, "the type's name", items[1].TypeName, "Child")
	s.refuses(typed(hold("a3", "A1 A2"), asType("child", "A1")), show.UnknownTicketType)
}

func TestMaxPriceIsComparedWithTheTotalOfEachTypeInTheParty(t *testing.T) {
	best := func(order string, most int64, children int) show.Hold {
		c := hold(order, "")
		c.Choice = show.Choice{Best: &show.Best{Quantity: 2, Category: "A", MaxPrice: &most}}
		c.TicketTypes = map[string]int{"child": children}
		return c
	}
	s := charging(t, vat)
	s.refuses(best("a1", 10599, 1), show.NoSeatsMatch)
	s.refuses(best("a1", 5099, 2), show.NoSeatsMatch)
	s.after(best("a1", 5100, 2), best("b1", 10600, 1))
	equal(t, "the amounts", []int64{s.order("a1").Amount, s.order("b1").Amount}, []int64{10200, 15700})
}

func TestACouponCoversOnlyItsCategoriesAndItsDearestSeatsUntilItEnds(t *testing.T) {
	s, c := charging(t, vat), coupon(0, 10, 9)
	c.Limits = show.CouponLimits{Categories: []string{"A"}, MaxSeats: 1}
	s.after(c)
	s.refuses(withCoupon(hold("a1", "B1")), show.CouponNotForSeats)
	s.after(withCoupon(typed(hold("a1", "B1 A1 A2"), asType("child", "A1"))))
	equal(t, "the totals", s.order("a1").Items.Totals(), []int64{6750, 5100, 9555})

	s.after(show.EndCoupon{CouponID: "c", EndsAt: new(s.now)})
	s.refuses(withCoupon(hold("b1", "A3")), show.CouponEnded)
	s.after(withCoupon(hold("a2", "A1 A2")))
	equal(t, "the totals of the fan who had it", s.order("a2").Items.Totals(), []int64{9555, 10600})
	s.after(show.EndCoupon{CouponID: "c"}, withCoupon(hold("b1", "A3")))

	s.paysFor("a2")
	s.after(show.MoveSeats{OrderID: id("a2"), From: ids("A2"), To: ids("B1")})
	equal(t, "the totals after the seat without the coupon has moved", s.order("a2").Items.Totals(), []int64{9555, 6750})
}
