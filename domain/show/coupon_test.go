package show_test

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/show"
)

func coupon(amountOff int64, percentOff float64, inAll int) show.CreateCoupon {
	return show.CreateCoupon{Coupon: show.Coupon{ID: "c", AmountOff: amountOff, PercentOff: percentOff, MaxRedemptions: inAll, MaxPerFan: 1}}
}

func withCoupon(c show.Hold) show.Hold {
	c.CouponID = "c"
	return c
}

func TestDiscountIsSpreadOverTheSeatsAndRefundedAsPaid(t *testing.T) {
	s := onSale(t)
	s.after(coupon(100, 0, 1))
	want := held("a1", "A1 A2 A3", 600)
	want.CouponID, want.Discount, want.Amount = "c", 100, 200
	for n, off := range []int64{34, 33, 33} {
		want.Items[n].Price = show.Price{Face: 100, Discount: off, Total: 100 - off}
	}
	s.decides(withCoupon(hold("a1", "A1 A2 A3")), want)
	s.after(pay("a1"), settle("a1.p1", show.Succeeded))
	s.decides(refund("a1", "A1"), owed(show.ByStaff, "a1.r1", "a1.p1", "A1", 66, "a1.t1"))
}

func TestDiscountIsTheAmountAtMostOrThePercentageRoundedForTheFan(t *testing.T) {
	for c, total := range map[*show.CreateCoupon]int64{new(coupon(500, 0, 1)): 0, new(coupon(0, 100, 1)): 0, new(coupon(0, 12.5, 1)): 87, new(coupon(0, 0.49, 1)): 100} {
		s := onSale(t)
		s.after(*c, withCoupon(hold("a1", "A1")))
		equal(t, "total", s.order("a1").Amount, total)
	}
}

func TestSpreadIsExactAndNoShareIsAUnitOffItsProportion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		prices := rapid.SliceOfN(rapid.Int64Range(0, show.MaxPrice), 1, show.MaxSeatsPerOrder).Draw(t, "prices")
		var total, sum int64
		for _, price := range prices {
			total += price
		}
		amount := rapid.Int64Range(0, total).Draw(t, "amount")
		for n, share := range show.Spread(amount, prices) {
			sum += share
			off := new(big.Rat).Mul(big.NewRat(amount, max(total, 1)), big.NewRat(prices[n], 1))
			if off.Abs(off.Sub(off, big.NewRat(share, 1))).Cmp(big.NewRat(1, 1)) >= 0 || share < 0 || share > prices[n] {
				t.Fatalf("the share of price %d is %d", prices[n], share)
			}
		}
		equal(t, "sum of the shares", sum, amount)
	})
}

func TestCouponIsClaimedWithTheHoldAndGivenBackUnlessItIsPaid(t *testing.T) {
	s := onSale(t)
	s.after(coupon(10, 0, 1), withCoupon(hold("a1", "A1")), withCoupon(hold("a2", "A2")))
	s.refuses(withCoupon(hold("b1", "A3")), show.CouponUsedUp)
	s.after(hold("a3", "A2"), withCoupon(hold("b1", "A3")))
	s.at(600)
	s.after(withCoupon(hold("c1", "A4")), pay("c1"), settle("c1.p1", show.Succeeded), refund("c1", ""))
	s.refuses(withCoupon(hold("d1", "A5")), show.CouponUsedUp)
	equal(t, "used", show.ReadCoupons{}.Answer(s.state)[0].Used, 1)
}

func TestCouponHasACapForEachFan(t *testing.T) {
	s := onSale(t)
	s.refuses(withCoupon(hold("a1", "A1")), show.UnknownCoupon)
	s.after(coupon(100, 0, 5), withCoupon(hold("a1", "A1")), pay("a1"))
	s.refuses(withCoupon(hold("a2", "A2")), show.CouponUsedUp)
	s.holds(withCoupon(hold("b1", "A2")), "A2")
}

func TestTotalBelowTheProcessorsMinimumIsRefusedUnlessItIsZero(t *testing.T) {
	s := onSale(t)
	s.after(coupon(60, 0, 5))
	within := func(seats string) show.Hold {
		c := withCoupon(hold("a1", seats))
		c.Minimum = func(string) (int64, error) { return 50, nil }
		return c
	}
	s.refuses(within("A1"), show.BelowMinimum)
	s.holds(within("B1"), "B1")
}

func TestCouponIsCreatedOnceAndOnlyOnSaneTerms(t *testing.T) {
	s := onSale(t)
	for _, c := range []show.CreateCoupon{coupon(0, 0, 1), coupon(1, 1, 1), coupon(-1, 0, 1), coupon(0, 100.01, 1), coupon(0, 0.001, 1), coupon(1, 0, 0)} {
		s.refuses(c, domain.Invalid)
	}
	keyed := coupon(1, 0, 1)
	keyed.Key = withKey
	s.decides(keyed, &show.CouponCreated{Coupon: keyed.Coupon, IdempotencyKey: withKey})
	s.decides(keyed)
	s.refuses(coupon(2, 0, 1), show.CouponExists)
}

func TestSeatKeepsItsPriceWhenItsOrderIsReplaced(t *testing.T) {
	s := onSale(t)
	s.after(coupon(0, 10, 5), hold("a1", "A1 A2"), show.Correct{Changes: show.Changes{Prices: map[string]int64{"A": 200}}})
	s.after(withCoupon(hold("a2", "A1 A2")))
	equal(t, "with the coupon", s.order("a2").Items.Totals(), []int64{90, 90})
	more := hold("a3", "A3 A2")
	more.KeepCoupon = true
	s.after(more)
	equal(t, "with another seat", s.order("a3").Items.Totals(), []int64{180, 90})
	s.after(hold("a4", "A2 A3"))
	equal(t, "without the coupon", s.order("a4").Items.Totals(), []int64{100, 200})
	s.after(release("a4"), hold("a5", "A2"))
	equal(t, "held anew", s.order("a5").Items.Totals(), []int64{200})
}

func TestCouponIsKeptOverALapseButNotOverAPurchase(t *testing.T) {
	s := onSale(t)
	keeping := func(order, seat string) show.Hold {
		c := hold(order, seat)
		c.KeepCoupon = true
		return c
	}
	s.after(coupon(0, 10, 5), withCoupon(hold("a1", "A1")))
	s.at(600)
	s.after(keeping("a2", "A2"), pay("a2"), settle("a2.p1", show.Succeeded), keeping("a3", "A3"))
	equal(t, "amounts", []int64{s.order("a2").Amount, s.order("a3").Amount}, []int64{90, 100})
}
