package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func offerSeats(order, seats string) show.OfferSeats {
	return show.OfferSeats{OrderID: id(order), FanID: order[:1], Choice: show.Choice{SeatIDs: ids(seats)}}
}

func offeredByStaff(order, seats string, until int) *show.SeatsHeld {
	e := held(order, seats, until)
	e.Origin = show.BoxOffice
	return e
}

func TestStaffOfferAnySeatBeforeTheOnSaleAndItReturnsToItsAllocation(t *testing.T) {
	s := withPresale(t, show.Changes{OfferSeconds: new(100), MaxPerOrder: new(1)})
	s.decides(offerSeats("a1", "A1 A5 A8 B3"), offeredByStaff("a1", "A1 A5 A8 B3", -3500))
	search := show.OfferSeats{OrderID: id("b1"), FanID: "b", Choice: show.Choice{Best: &show.Best{Quantity: 3}}, Allocation: "artist", Seconds: 7200}
	s.decides(search, offeredByStaff("b1", "A2 A3 A4", 3600))
	s.at(-3500)
	s.fallsDue(expired("a1", "A1 A5 A8 B3"))
	s.after(pay("b1"), settle("b1.p1", show.Succeeded))
	equal(t, "stocks", s.allocations(), map[show.Allocation]show.Stock{"artist": {Free: 1, Sold: 3}, "blocked": {Free: 1}, "general": {Free: 7}})
	s.at(0)
	s.correct(show.Changes{MaxPerFan: new(3)})
	s.refuses(hold("b2", "A5"), show.FanLimit)
}

func TestAnOfferAndABasketNeverEndEachOtherUnasked(t *testing.T) {
	s := onSale(t, show.Changes{OfferSeconds: new(100)})
	s.after(hold("a1", "A1 A2"), hold("b1", "A5"), pay("b1"))
	offer := offerSeats("a2", "A2 A3")
	s.refuses(offer, show.HasBasket)
	offer.ReplaceBasket = true
	replacing := offeredByStaff("a2", "A2 A3", 100)
	replacing.Replaces = id("a1")
	s.decides(offer, cancelled("a1", "A1 A2"), replacing)
	s.refuses(hold("a3", "A6"), show.OfferOpen)
	s.decides(hold("a3", "A3 A2"))
	s.after(release("a2"), hold("a3", "A6"))

	offer = offerSeats("b2", "A7")
	offer.ReplaceBasket = true
	s.refuses(offer, show.PaymentInProgress)
}

func TestMissedOffersFromStaffCostAFanNeitherTheDaysAllowanceNorTheWaitlist(t *testing.T) {
	s := onSale(t)
	s.after(join("a9", 6))
	for n, order := range []string{"a1", "a2", "a3", "a4"} {
		offer := offerSeats(order, "A1")
		offer.Seconds = 3600
		s.after(offer)
		s.at(3600 * (n + 1))
	}
	s.decides(hold("a5", "A1"), expired("a4", "A1"), held("a5", "A1", 4*3600+600))
	equal(t, "position", show.ReadWaiting{FanID: "a"}.Answer(s.state).Position, 1)
	s.after(join("a9", 5))
}

func TestACouponOnAnOfferIsNotTheFansToCarryOver(t *testing.T) {
	s := onSale(t)
	s.after(show.CreateCoupon{Coupon: show.Coupon{ID: "half", PercentOff: 50, MaxRedemptions: 1, MaxPerFan: 1}})
	offer, other, again := offerSeats("a1", "A1"), offerSeats("b1", "A2"), hold("a2", "A3")
	offer.CouponID, other.CouponID, again.KeepCoupon = "half", "half", true
	s.after(offer)
	equal(t, "the offer's total", s.order("a1").Amount, 50)
	s.refuses(other, show.CouponUsedUp)
	s.after(release("a1"), again, other)
	equal(t, "the fan's own total", s.order("a2").Amount, 100)
}

func TestAnOfferIsMadeOnceUnderAKeyAndEndsWithItsShow(t *testing.T) {
	s := onSale(t)
	offer := offerSeats("a1", "A1")
	offer.Key = withKey
	s.after(offer)
	offer.OrderID = id("a2")
	s.decides(offer)
	equal(t, "the repeat's order", offer.Answer(s.state).ID, id("a1"))
	s.after(show.Cancel{})
	s.fallsDue(cancelled("a1", "A1"))
	equal(t, "who is told", show.ReadAudience{}.Answer(s.state).Waiting, []string{"a"})
	s.refuses(offerSeats("b1", "A2"), show.CalledOff)
}

func TestABadOfferIsRefused(t *testing.T) {
	d, err := show.NewDraft("s", described(), planOf(t, []seating.Seat{
		{Section: "A", Row: "1", Number: "1", Category: "A"}, {Section: "B", Row: "1", Number: "1", Category: "B"},
		{Section: "C", Row: "1", Number: "1", Category: "C"}, {Section: "D", Row: "1", Number: "1", Category: "unpriced"},
	}), seating.Selection{Sections: []string{"D"}})
	equal(t, "error", err, nil)
	s := created(t, d)
	s.refuses(offerSeats("a1", "D1"), domain.Invalid)
	for _, spoil := range []func(*show.OfferSeats){
		func(c *show.OfferSeats) { c.Seconds = -1 },
		func(c *show.OfferSeats) { c.Seconds = show.MaxSeconds + 1 },
		func(c *show.OfferSeats) { c.Allocation = "nobody" },
		func(c *show.OfferSeats) { c.SeatIDs = nil },
	} {
		offer := offerSeats("a1", "A1")
		spoil(&offer)
		s.refuses(offer, domain.Invalid)
	}
	s.after(hold("b1", "A1"))
	s.refuses(offerSeats("a1", "A1"), show.SeatsTaken)
}

func TestAnOffersCouponGoesByTodaysCategoriesAndNotTheBaskets(t *testing.T) {
	s, onlyA := onSale(t), coupon(0, 10, 9)
	onlyA.Limits.Categories = []string{"A"}
	s.after(onlyA, hold("a1", "A1"))
	s.after(s.stored(s.revision(show.Revision{}, putting("B", "A1"))))
	offer := offerSeats("a2", "A1")
	offer.CouponID, offer.ReplaceBasket = "c", true
	s.refuses(offer, show.CouponNotForSeats)
}
