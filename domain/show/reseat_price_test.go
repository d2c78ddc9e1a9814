package show_test

import (
	"slices"
	"strings"
	"testing"

	"onsale/domain/seating"
	"onsale/domain/show"
)

func priceAt(category string, price int64) show.Correct {
	return show.Correct{Changes: show.Changes{Prices: map[string]int64{category: price}}}
}

func backwards(seats string) string {
	names := strings.Fields(seats)
	slices.Reverse(names)
	return strings.Join(names, " ")
}

func TestOtherSeatsCostTheSameHoweverTheyAreNamedAndAsThePreviewSays(t *testing.T) {
	for name, c := range map[string]struct {
		from, to  string
		coupon    bool // of half the price
		meanwhile []decider
		prices    []int64
		refund    int64
	}{
		"the same categories":           {from: "A1 B1", to: "A2 B2", prices: []int64{100, 60}},
		"after a price cut":             {from: "A1 B1", to: "A2 B2", meanwhile: []decider{priceAt("A", 30)}, prices: []int64{100, 60}},
		"after a price rise":            {from: "A1 B1", to: "A2 B2", meanwhile: []decider{priceAt("B", 500)}, prices: []int64{100, 60}},
		"one cheaper seat":              {from: "A1 B1", to: "B2 C1", prices: []int64{0, 60}, refund: 100},
		"a dearer seat and a cheap one": {from: "A1 A2", to: "B1 C1", meanwhile: []decider{priceAt("B", 150)}, prices: []int64{150, 0}, refund: 50},
		"a cheaper seat that has risen": {from: "A1", to: "B1", meanwhile: []decider{priceAt("A", 200), priceAt("B", 150)}, prices: []int64{100}},
		"a coupon":                      {from: "A1 A2", to: "A3 B1", coupon: true, prices: []int64{50, 30}, refund: 20},
	} {
		for _, late := range []bool{false, true} {
			s, order := onSale(t, show.Changes{LatePayment: new(show.ReviewLatePayment)}), hold("a1", c.from)
			if c.coupon {
				order = withCoupon(order)
			}
			s.after(coupon(0, 50, 1), order, pay("a1"))
			ways := []decider{move("a1", c.from, c.to), move("a1", backwards(c.from), c.to), move("a1", c.from, backwards(c.to))}
			if late {
				s.after(cancel("a1"))
				ways = []decider{attach("a1", c.to), attach("a1", backwards(c.to))}
			}
			s.after(append(c.meanwhile, settle("a1.p1", show.Succeeded))...)

			preview := show.Preview{OrderID: id("a1"), Action: ways[0]}
			s.decides(preview)
			outcome := preview.Answer(s.state)
			for _, way := range ways[1:] {
				equal(t, name+", named otherwise", show.Preview{OrderID: id("a1"), Action: way}.Answer(s.state), outcome)
			}
			s.after(ways[1])
			after := s.order("a1")
			equal(t, name, []any{after.Items.Totals(), after.Refunded(), outcome.Refund}, []any{c.prices, c.refund, c.refund})
			for n, seat := range outcome.Seats {
				equal(t, name+", previewed", []any{seat.To, seat.Price}, []any{after.Items.SeatIDs()[n], after.Items.Totals()[n]})
			}
		}
	}
}

func TestGuestIsMovedToAnySeatForNothing(t *testing.T) {
	s := onSale(t)
	s.after(give("a1", "B3"), move("a1", "B3", "A1"))
	order := s.order("a1")
	equal(t, "prices and refunds", []any{order.Items.Totals(), len(order.Refunds)}, []any{[]int64{0}, 0})
}

func TestMoveDoesNotPayAgainWhatWentBackAtTheProcessor(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1"), atProcessor("re1", 30), move("a1", "A1", "B1"))...)
	s.balances(show.Balance{Taken: 100, PaidBack: 30, Owed: 10, Unanswered: 10})
}

func TestFanIsMovedOutOfASeatThatThenStaysBlocked(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1")...)
	s.after(s.block("A1", true), move("a1", "A1", "A2"))
	s.refuses(hold("b1", "A1"), show.SeatsTaken)
	s.refuses(move("a1", "A2", "A1"), show.SeatsTaken)
}

func TestPreviewOfARefundTellsWhatADisputeKeepsBackAndRefusesAsTheRefundWould(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1 B1"), dispute(show.DisputeLost, 30))...)
	preview := show.Preview{OrderID: id("a1"), Action: refund("a1", "A1")}
	s.decides(preview)
	equal(t, "the outcome", preview.Answer(s.state), show.Outcome{Seats: []show.SeatChange{{From: ids("A1")[0], Paid: 100}}, Refund: 70, Withheld: 30, Currency: "EUR"})
	s.refuses(show.Preview{OrderID: id("a1"), Action: refund("a1", "A2")}, seating.UnknownSeat)
}
