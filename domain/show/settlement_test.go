package show_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain"
	"onsale/domain/money"
	"onsale/domain/show"
)

func (s *sale) settlement() show.Settlement { return show.ReadSettlement{}.Answer(s.state) }

func TestInASettlementMoneyFollowsItsTicket(t *testing.T) {
	s := charging(t, vat)
	s.after(typed(hold("a1", "A1 A2 A3"), asType("child", "A3")))
	s.paysFor("a1")
	s.after(show.MoveSeats{OrderID: id("a1"), From: ids("A2"), To: ids("B1")}, keepingFee(refund("a1", "A3")))
	s.after(show.Give{OrderID: id("c1"), FanID: "c", Choice: show.Choice{SeatIDs: ids("B3")}}, hold("d1", "A5"))

	got := s.settlement()
	equal(t, "the rows", got.Rows, []show.SettlementRow{
		{Group: show.Group{Category: "A", TicketType: "child"}, Figures: show.Figures{FeesKept: 600, Taken: 5100, Refunded: 4500}},
		{Group: show.Group{Category: "A", TicketType: "standard"}, Figures: show.Figures{Tickets: 1, Price: show.Price{Face: 9500, Fee: 1100, Tax: 1767, Total: 10600}, Taken: 10600}},
		{Group: show.Group{Category: "B", TicketType: "standard"}, Figures: show.Figures{
			Tickets: 2, Comps: 1, Price: show.Price{Face: 6000, Fee: 750, Tax: 1125, Total: 6750}, Taken: 10600, Refunded: 3850,
		}},
	})
	equal(t, "the seats", got.Seats, show.SeatCounts{Seats: 12, Sold: 3, Held: 1, Unsold: 8})
	equal(t, "the tax charged", got.Money.TaxCharged, 1767+1125+100)
}

func TestATicketCountsInTheAllocationThatItWasSoldFrom(t *testing.T) {
	s := charging(t, vat)
	s.after(change(show.Changes{Allocations: map[show.Allocation]show.AllocationChange{"artist": {}}}))
	allocate := func(to show.Allocation) { s.given(&show.SeatsAllocated{SeatIDs: ids("A1 A2"), Allocation: to}) }
	allocate("artist")
	s.after(show.OfferSeats{OrderID: id("a1"), FanID: "a", Choice: show.Choice{SeatIDs: ids("A1")}})
	allocate(show.GeneralAllocation)
	s.paysFor("a1")
	var rows []string
	for _, row := range s.settlement().Allocations {
		rows = append(rows, fmt.Sprint(row.Allocation, " ", row.Taken, " ", row.Seats.Seats))
	}
	equal(t, "the allocations", rows, []string{"artist 10600 0", "blocked 0 1", "general 0 11"})
}

func TestMoneyAddsUpThroughAnyRefundsMovesAndGoodwill(t *testing.T) {
	for _, currency := range []string{"EUR", "JPY", "KWD"} {
		t.Run(currency, rapid.MakeCheck(func(t *rapid.T) {
			digits, _ := money.Digits(currency)
			amounts := rapid.Int64Range(0, []int64{300, 3000, 30_000, 300_000}[digits])
			s := onSale(t, show.Changes{Currency: &currency})
			c := coupon(0, 12.5, 99)
			c.MaxPerFan, c.Limits.MaxSeats = 99, rapid.IntRange(0, 2).Draw(t, "the coupon's seats")
			s.after(c, anyTariff(t, amounts))
			fans := 0
			order := func(t *rapid.T) string {
				return fmt.Sprintf("%c1", 'a'+rapid.IntRange(0, max(fans-1, 0)).Draw(t, "order"))
			}
			seats := rapid.SliceOfNDistinct(rapid.SampledFrom(ids("A1 A2 A3 A4 A5 A6 A7 B1 B2 C1")), 1, 3, rapid.ID)
			try := func(c decider) bool { _, err := s.run(c); return err == nil }
			t.Repeat(map[string]func(*rapid.T){
				"tariff": func(t *rapid.T) { s.after(anyTariff(t, amounts)) },
				"buy": func(t *rapid.T) {
					name := fmt.Sprintf("%c1", 'a'+fans)
					h := typed(hold(name, ""), counted(map[string]int{"child": rapid.IntRange(0, 1).Draw(t, "children")}))
					if h.SeatIDs = seats.Draw(t, "seats"); rapid.Bool().Draw(t, "coupon") {
						h = withCoupon(h)
					}
					if fans < 26 && try(h) {
						fans++
						s.paysFor(name)
					}
				},
				"refund": func(t *rapid.T) {
					if live := s.liveSeats(order(t)); live.SeatIDs != nil {
						s.after(show.RefundSeats{OrderID: live.OrderID, SeatIDs: live.SeatIDs[:1], KeepFee: rapid.Bool().Draw(t, "keep the fee")})
					}
				},
				"goodwill": func(t *rapid.T) { try(goodwill(order(t), amounts.Draw(t, "amount"))) },
				"move": func(t *rapid.T) {
					live, to := s.liveSeats(order(t)), seats.Draw(t, "to")
					if n := min(len(live.SeatIDs), len(to)); n > 0 {
						types := map[string]string{live.SeatIDs[0]: rapid.SampledFrom([]string{"standard", "child"}).Draw(t, "type")}
						try(show.MoveSeats{OrderID: live.OrderID, From: live.SeatIDs[:n], To: to[:n], NewTypes: types, Upgrade: rapid.Bool().Draw(t, "upgrade")})
					}
				},
				"": func(*rapid.T) { s.checkMoney() },
			})
			s.after(show.Cancel{}, show.ReadListing{})
			s.checkMoney()
			end := s.settlement()
			if end.Totals.Net() > end.Totals.FeesKept || end.Totals.Net() == 0 && end.Money.TaxCharged != 0 {
				t.Fatalf("after the cancellation the seller is left with %+v and %+v", end.Totals, end.Money)
			}
		}))
	}
}

func anyTariff(t *rapid.T, amounts *rapid.Generator[int64]) show.Correct {
	percent := func(label string) float64 { return float64(rapid.IntRange(0, 30_000).Draw(t, label)) / 1000 }
	return change(show.Changes{
		Prices:      map[string]int64{"A": amounts.Draw(t, "A"), "B": amounts.Draw(t, "B")},
		TicketTypes: &[]show.TicketType{{ID: "child", Prices: map[string]int64{"A": amounts.Draw(t, "child"), "C": 0}}},
		Fee:         &show.Fee{Amount: amounts.Draw(t, "fee") / 10, Percent: percent("fee rate")},
		Tax:         &show.Tax{Percent: percent("tax rate"), Included: rapid.Bool().Draw(t, "included")},
	})
}

func (s *sale) liveSeats(order string) show.OrderSeats {
	live, read := show.OrderSeats{OrderID: id(order)}, show.ReadOrder{OrderID: id(order)}
	if _, err := read.Decide(s.state, s.now); err == nil {
		o := read.Answer(s.state)
		for _, t := range o.LiveTickets() {
			live.SeatIDs = append(live.SeatIDs, t.SeatID)
		}
	}
	return live
}

// checkMoney holds the log to the rules of money, and the settlement to the log.
func (s *sale) checkMoney() {
	s.t.Helper()
	left, charges := map[string]int64{}, map[string]int64{}
	var taken, refunded int64
	for _, e := range s.log {
		s.checkParts(e)
		switch e := e.(type) {
		case *show.SeatsHeld:
			charges[e.OrderID] = e.Items.Sum().Total
		case *show.PaymentSucceeded:
			equal(s.t, "the charge", e.Amount, charges[e.OrderID])
			left[e.OrderID], taken = e.Amount, taken+e.Amount
		case *show.RefundOrdered:
			if left[e.OrderID], refunded = left[e.OrderID]-e.Amount, refunded+e.Amount; left[e.OrderID] < 0 || e.Amount < 0 {
				s.t.Fatalf("%+v refunds more than was taken", e)
			}
		}
	}
	got := s.settlement()
	equal(s.t, "taken and refunded", []int64{got.Totals.Taken, got.Totals.Refunded}, []int64{taken, refunded})
	if got.Money.GivenBack < 0 || got.Money.TaxCharged < 0 {
		s.t.Fatalf("the seller has more than tickets and kept fees explain, or is owed tax: %+v", got.Money)
	}
	for _, rows := range [][]show.SettlementRow{got.Rows, got.Categories, got.TicketTypes, got.Allocations, got.Presales} {
		var sum [4]int64
		for _, row := range rows {
			sum = [4]int64{sum[0] + row.Taken, sum[1] + row.Refunded, sum[2] + row.Total, sum[3] + int64(row.Tickets)}
		}
		equal(s.t, "the sum of the rows", sum, [4]int64{taken, refunded, got.Totals.Total, int64(got.Seats.Sold)})
	}
}

func (s *sale) checkParts(e domain.Event) {
	issuer, ok := e.(show.Issuer)
	if !ok {
		return
	}
	for _, t := range issuer.Issued().Tickets {
		if rest := t.Total - (t.Face - t.Discount + t.Fee); rest != 0 && rest != t.Tax || min(t.Discount, t.Face-t.Discount, t.Fee, t.Tax) < 0 {
			s.t.Fatalf("the parts of %+v do not add up", t)
		}
	}
}
