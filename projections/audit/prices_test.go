package audit_test

import (
	"encoding/json"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

var (
	vat      = show.Tax{Name: "VAT", Percent: 20, Included: true}
	salesTax = show.Tax{Name: "Sales tax", Percent: 8.875}
)

// charging is the manual's example: a child's ticket in Gold, a fee and a tax.
func charging(tax show.Tax) show.Correct {
	child := show.TicketType{ID: "child", Name: "Child", Prices: map[string]int64{"Gold": 4500}, MaxPerOrder: 2, MaxPerShow: 3}
	return show.Correct{Changes: show.Changes{TicketTypes: &[]show.TicketType{child}, Fee: &show.Fee{Amount: 150, Percent: 10}, Tax: &tax}}
}

func children(n int) show.TypeChoice { return show.TypeChoice{TicketTypes: map[string]int{"child": n}} }

func (s *sale) holdingChildren(fan string, seats ...int) show.Hold {
	c := s.holding(fan, seats...)
	c.TypeChoice = children(len(seats))
	return c
}

// holdWith forges the first item of a hold, and gives the order the sums of its items.
func (s *sale) holdWith(c show.Hold, change func(*show.Item)) {
	tamper(s, c, func(e *show.SeatsHeld) {
		change(&e.Items[0])
		e.Amount, e.Discount = e.Items.Sum().Total, e.Items.Sum().Discount
	})
}

// whileCharging runs each forgery on a show that has a tariff.
func whileCharging(tax show.Tax, forgeries map[string]forgery) map[string]forgery {
	for name, f := range forgeries {
		forgeries[name] = forgery{f.rules, func(s *sale) { s.do(charging(tax)); f.write(s) }}
	}
	return forgeries
}

func TestTheAuditsTotalsAreThoseOfTheManualsExamples(t *testing.T) {
	t.Parallel()
	s := newSale(t, smallHall)
	s.do(charging(vat))
	s.do(show.CreateCoupon{Coupon: show.Coupon{ID: "ten", PercentOff: 10, MaxRedemptions: 1, MaxPerFan: 1}})
	family, discounted := s.holding("a", 0, 1), s.holding("b", 2)
	family.TypeChoice, discounted.CouponID = children(1), "ten"
	for _, hold := range []show.Hold{family, discounted} {
		s.do(hold)
		s.do(paying(hold.OrderID))
		s.do(settling(hold.OrderID, 1, show.Succeeded))
	}
	s.do(s.giving("c", 6))
	s.do(charging(salesTax))
	s.do(show.RefundSeats{OrderID: s.buy("d", 3), KeepFee: true})

	report := run(t, s.log())
	expect.Equal(t, "findings", report.Findings, nil)
	text, err := json.Marshal(report.Streams[0].Show)
	expect.OK(t, err)
	var got map[string]any
	expect.OK(t, json.Unmarshal(text, &got))
	for key, want := range map[string]float64{
		"tickets": 4, "comps": 1, "face": 9500 + 4500 + 9500, "discount": 950, "fee": 1100 + 600 + 1005, "tax": 1767 + 850 + 1593,
		"total": 10600 + 5100 + 9555, "fees_kept": 1100 + 98, "taken": 10600 + 5100 + 9555 + 11541, "owed": 11541 - 1198, "receipts": 3, "credit_notes": 1,
	} {
		expect.Equal[any](t, key, got[key], want)
	}
}

func TestAnItemHasItsTariffsFeeTaxAndType(t *testing.T) {
	t.Parallel()
	higherFee := show.Correct{Changes: show.Changes{Fee: &show.Fee{Amount: 2000}}}
	underTariff := func(s *sale, version int32, item *show.Item) {
		tariff := s.state.Tariff
		if version == 1 {
			tariff = show.Tariff{}.With(charging(vat).Changes)
		}
		item.Tariff, item.Price = version, tariff.PriceOf(item.Face, 0)
	}
	checkForgeries(t, whileCharging(vat, map[string]forgery{
		"a fee a cent higher": {breaks(audit.Fee), func(s *sale) {
			s.holdWith(s.holding("a", 0), func(item *show.Item) { item.Fee++; item.Total++ })
		}},
		"no fee": {breaks(audit.Fee), func(s *sale) {
			s.holdWith(s.holding("a", 0), func(item *show.Item) { item.Price = show.Price{Face: gold, Tax: 1583, Total: gold} })
		}},
		"a tax a cent lower": {breaks(audit.Tax), func(s *sale) {
			s.holdWith(s.holding("a", 0), func(item *show.Item) { item.Tax-- })
		}},
		"an included tax added on top": {breaks(audit.Price), func(s *sale) {
			s.holdWith(s.holding("a", 0), func(item *show.Item) { item.Total += item.Tax })
		}},
		"a ticket with another tax than its hold": {breaks(audit.Price), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.TicketsIssued) { e.Tickets[0].Tax = 0 })
		}},
		"a child at another face value": {breaks(audit.Price), func(s *sale) {
			s.holdWith(s.holdingChildren("a", 0), func(item *show.Item) { item.Price = s.state.Tariff.PriceOf(4400, 0) })
		}},
		"an adult at a child's price": {breaks(audit.Price), func(s *sale) {
			s.holdWith(s.holdingChildren("a", 0), func(item *show.Item) { item.TicketType, item.TypeName = "", "" })
		}},
		"a type in a category that does not sell it": {breaks(audit.TicketType), func(s *sale) {
			s.holdWith(s.holding("a", 6), func(item *show.Item) { item.TicketType, item.TypeName = "child", "Child" })
		}},
		"a type under another name": {breaks(audit.TicketType), func(s *sale) {
			s.holdWith(s.holdingChildren("a", 0), func(item *show.Item) { item.TypeName = "Adult" })
		}},
		"a new seat under the tariff before": {breaks(audit.Tariff), func(s *sale) {
			s.stale(s.holding("a", 0), func() { s.do(higherFee) })
		}},
		"a tariff that was never set": {breaks(audit.Tariff), func(s *sale) {
			s.holdWith(s.holding("a", 0), func(item *show.Item) { item.Tariff = 7 })
		}},
		"a kept seat under the new tariff": {breaks(audit.Tariff), func(s *sale) {
			s.hold("a", 0)
			s.do(higherFee)
			s.holdWith(s.holding("a", 0, 1), func(item *show.Item) { underTariff(s, 2, item) })
		}},
		"a new type under the old tariff": {breaks(audit.Tariff), func(s *sale) {
			order := s.hold("a", 0)
			s.do(higherFee)
			tamper(s, show.ChooseTypes{OrderID: order, TypeChoice: children(1)}, func(e *show.TicketTypesChosen) {
				underTariff(s, 1, &e.Items[0])
				e.Amount = e.Items[0].Total
			})
		}},
		"a moved ticket under the new tariff": {breaks(audit.Tariff), func(s *sale) {
			order := s.buy("a", 0)
			s.do(higherFee)
			tamper(s, show.MoveSeats{OrderID: order, To: seatIDs(1)}, func(e *show.TicketsMoved) { e.Tickets[0].Tariff = 2 })
		}},
	}))
}

func TestATariffIsNumberedAndWithinBounds(t *testing.T) {
	t.Parallel()
	setting := func(rule audit.Rule, change func(*show.TariffSet)) forgery {
		return forgery{breaks(rule), func(s *sale) { tamper(s, charging(vat), change) }}
	}
	checkForgeries(t, map[string]forgery{
		"a version is skipped": setting(audit.Tariff, func(e *show.TariffSet) { e.Version++ }),
		"a negative fee":       setting(audit.Settings, func(e *show.TariffSet) { e.Fee.Amount = -1 }),
		"120% tax":             setting(audit.Settings, func(e *show.TariffSet) { e.Tax.Percent = 120 }),
		"four decimals":        setting(audit.Settings, func(e *show.TariffSet) { e.Fee.Percent = 1.0001 }),
		"a type twice":         setting(audit.Settings, func(e *show.TariffSet) { e.TicketTypes = append(e.TicketTypes, e.TicketTypes...) }),
		"an unknown category":  setting(audit.Settings, func(e *show.TariffSet) { e.TicketTypes[0].Prices = map[string]int64{"Tin": 1} }),
		"a negative price":     setting(audit.Settings, func(e *show.TariffSet) { e.TicketTypes[0].Prices = map[string]int64{"Gold": -1} }),
	})
}

func TestTypesChangeOnlyInAHeldOrderAndWithinTheirLimits(t *testing.T) {
	t.Parallel()
	choosing := func(order string) show.ChooseTypes { return show.ChooseTypes{OrderID: order, TypeChoice: children(1)} }
	checkForgeries(t, whileCharging(vat, map[string]forgery{
		"more of a type than an order may have": {breaks(audit.Limit), func(s *sale) {
			c := s.holding("a", 0, 1, 2)
			c.TypeChoice = children(2)
			tamper(s, c, func(e *show.SeatsHeld) {
				e.Items[2] = e.Items[0]
				e.Amount = e.Items.Sum().Total
			})
		}},
		"more of a type than the show has": {breaks(audit.Limit), func(s *sale) {
			s.stale(s.holdingChildren("a", 0, 1), func() { s.do(s.holdingChildren("b", 2, 3)) })
		}},
		"the same by a change of type": {breaks(audit.Limit), func(s *sale) {
			s.do(s.holdingChildren("b", 2, 3))
			s.stale(choosing(s.hold("a", 0)), func() { s.do(s.holdingChildren("c", 1)) })
		}},
		"while the order is being paid for": {breaks(audit.OutOfTurn), func(s *sale) {
			order := s.hold("a", 0)
			s.stale(choosing(order), func() { s.do(paying(order)) })
		}},
		"with a later deadline": {breaks(audit.Deadline), func(s *sale) {
			tamper(s, choosing(s.hold("a", 0)), func(e *show.TicketTypesChosen) { e.HeldUntil = e.HeldUntil.Add(time.Minute) })
		}},
		"with the old amount": {breaks(audit.Price), func(s *sale) {
			tamper(s, choosing(s.hold("a", 0)), func(e *show.TicketTypesChosen) { e.Amount = 10600 })
		}},
		"tickets for a declined payment of the old total": {breaks(audit.PaymentAmount), func(s *sale) {
			order := s.startPaying("a", 0)
			s.do(settling(order, 1, show.Declined))
			decided := s.decide(settling(order, 1, show.Succeeded))
			s.do(choosing(order))
			decided[1].(*show.TicketsIssued).Tickets[0].Item = show.ReadOrder{OrderID: order}.Answer(s.state).Items[0]
			s.forge(decided...)
		}},
	}))
}

func TestAMoveAcrossTypesPaysTheDifferenceBackAndIsNeverDearerUnsaid(t *testing.T) {
	t.Parallel()
	retyping := func(order, to string) show.MoveSeats {
		return show.MoveSeats{OrderID: order, From: seatIDs(0), To: seatIDs(0), NewTypes: map[string]string{seatIDs(0)[0]: to}, Upgrade: true}
	}
	checkForgeries(t, whileCharging(salesTax, map[string]forgery{
		"no refund of the difference": {breaks(audit.UnaccountedPayment), func(s *sale) {
			decided := s.decide(retyping(s.buy("a", 0), "child"))
			s.store(decided[0])
			s.forge(decided[1])
		}},
		"a child who keeps the adult's money": {breaks(audit.Price), func(s *sale) {
			decided := s.decide(retyping(s.buy("a", 0), "child"))
			decided[1].(*show.TicketsMoved).Tickets[0].Price = s.state.Tariff.PriceOf(gold, 0)
			s.store(decided[0])
			s.forge(decided[1])
		}},
		"a dearer type that is not called an upgrade": {breaks(audit.Price), func(s *sale) {
			order := s.buy("a", 0)
			s.do(retyping(order, "child"))
			tamper(s, retyping(order, show.StandardType), func(e *show.TicketsMoved) { e.Upgrade = false })
		}},
		"a cheaper seat with another tax": {breaks(audit.Tax), func(s *sale) {
			tamper(s, show.MoveSeats{OrderID: s.buy("a", 0), To: seatIDs(6)}, func(e *show.TicketsMoved) { e.Tickets[0].Tax++ })
		}},
	}))
}

func TestACouponIsUsedBeforeItsEndAndWithinItsLimits(t *testing.T) {
	t.Parallel()
	limited := func(s *sale, seats ...int) show.Hold {
		s.do(show.CreateCoupon{
			Coupon: show.Coupon{ID: "half", PercentOff: 50, MaxRedemptions: 9, MaxPerFan: 9},
			Limits: show.CouponLimits{Categories: []string{"Gold"}, MaxSeats: 1, EndsAt: s.now.Add(time.Minute)},
		})
		c := s.holding("a", seats...)
		c.CouponID = "half"
		return c
	}
	cover := func(s *sale) func(*show.SeatsHeld) {
		return func(e *show.SeatsHeld) {
			for n := range e.Items {
				item := &e.Items[n]
				item.OutsideCoupon, item.Price = false, s.state.Tariff.PriceOf(item.Face, item.Face/2)
			}
			e.Amount, e.Discount = e.Items.Sum().Total, e.Items.Sum().Discount
		}
	}
	checkForgeries(t, whileCharging(vat, map[string]forgery{
		"at its end": {breaks(audit.CouponLimit), func(s *sale) {
			s.stale(limited(s, 0), func() { s.wait(time.Minute) })
		}},
		"after it was stopped": {breaks(audit.CouponLimit), func(s *sale) {
			s.stale(limited(s, 0), func() { s.do(show.EndCoupon{CouponID: "half", EndsAt: new(s.now)}) })
		}},
		"in another category": {breaks(audit.CouponLimit), func(s *sale) { tamper(s, limited(s, 0, 6), cover(s)) }},
		"for too many seats":  {breaks(audit.CouponLimit), func(s *sale) { tamper(s, limited(s, 0, 1), cover(s)) }},
		"a discount on a seat outside it": {breaks(audit.Discount), func(s *sale) {
			tamper(s, limited(s, 0, 1), func(e *show.SeatsHeld) { e.Items[0].Price, e.Items[1].Price = e.Items[1].Price, e.Items[0].Price })
		}},
		"with its limits widened later": {breaks(audit.CouponLimit), func(s *sale) {
			limited(s, 0)
			s.forge(&show.CouponLimited{CouponID: "half"})
		}},
	}))
}

func TestARefundKeepsExactlyTheFeeAndGoodwillStaysWithinThePayment(t *testing.T) {
	t.Parallel()
	keeping := func(order string) show.RefundSeats {
		return show.RefundSeats{OrderID: order, SeatIDs: seatIDs(0), KeepFee: true}
	}
	goodwill := func(order string) show.RefundGoodwill { return show.RefundGoodwill{OrderID: order, Amount: 500} }
	checkForgeries(t, whileCharging(salesTax, map[string]forgery{
		"a cent more is kept": {breaks(audit.FeeKept), func(s *sale) {
			tamper(s, keeping(s.buy("a", 0)), func(e *show.RefundOrdered) { e.FeeKept++; e.Amount-- })
		}},
		"the fee is kept without its tax": {breaks(audit.FeeKept), func(s *sale) {
			tamper(s, keeping(s.buy("a", 0)), func(e *show.RefundOrdered) { e.FeeKept, e.Amount = 1100, 11541-1100 })
		}},
		"the fee is kept in bulk": {breaks(audit.FeeKept), func(s *sale) {
			tamper(s, keeping(s.buy("a", 0)), func(e *show.RefundOrdered) { e.Cause = show.InBulk })
		}},
		"the fee is kept unsaid": {breaks(audit.RefundAmount), func(s *sale) {
			tamper(s, keeping(s.buy("a", 0)), func(e *show.RefundOrdered) { e.FeeKept = 0 })
		}},
		"a kept fee goes back with the next ticket": {breaks(audit.RefundAmount), func(s *sale) {
			order := s.buy("a", 0, 1)
			s.do(keeping(order))
			tamper(s, show.RefundSeats{OrderID: order}, func(e *show.RefundOrdered) { e.Amount += 1198 })
		}},
		"goodwill from a fan": {breaks(audit.ByStaff), func(s *sale) {
			order := s.buy("a", 0)
			s.actor = "fan:a"
			s.forge(s.decide(goodwill(order))...)
		}},
		"goodwill beyond the payment": {breaks(audit.OverRefund), func(s *sale) {
			tamper(s, goodwill(s.buy("a", 0)), func(e *show.RefundOrdered) { e.Amount = 11542 })
		}},
		"goodwill that is not taken off the next refund": {breaks(audit.RefundAmount), func(s *sale) {
			order := s.buy("a", 0, 1)
			s.do(goodwill(order))
			tamper(s, show.RefundSeats{OrderID: order, SeatIDs: seatIDs(0)}, func(e *show.RefundOrdered) { e.Amount += 500 })
		}},
		"goodwill that is not taken off a move's difference": {breaks(audit.RefundAmount), func(s *sale) {
			order := s.buy("a", 0)
			s.do(goodwill(order))
			tamper(s, show.MoveSeats{OrderID: order, To: seatIDs(6)}, func(e *show.RefundOrdered) { e.Amount += 500 })
		}},
	}))
}

// renumbering forges a number in the event of type E, and leaves it so.
func renumbering[E domain.Event](rule audit.Rule, prepare func(*sale) command, change func(E)) forgery {
	return forgery{breaks(rule), func(s *sale) {
		s.numbers.careless = true
		tamper(s, prepare(s), change)
	}}
}

func TestReceiptsAndCreditNotesAreNumberedWithNoGapOrRepeat(t *testing.T) {
	t.Parallel()
	secondSale := func(s *sale) command { return settling(s.startPaying("a", 0), 1, show.Succeeded) }
	secondRefund := func(s *sale) command {
		order := s.buy("a", 0, 1)
		s.do(show.RefundSeats{OrderID: order, SeatIDs: seatIDs(0)})
		return show.RefundSeats{OrderID: order}
	}
	forgeries := map[string]forgery{
		"a receipt for a comp": renumbering(audit.ReceiptNumber, func(s *sale) command { return s.giving("a", 0) }, func(e *show.TicketsIssued) { e.Receipt = 2 }),
		"a receipt for a move": renumbering(audit.ReceiptNumber, func(s *sale) command { return s.moving(0) }, func(e *show.TicketsMoved) { e.Receipt = 3 }),
		"a credit note for nothing": renumbering(audit.CreditNoteNumber,
			func(s *sale) command { return show.RefundSeats{OrderID: s.buy("a", 4)} }, func(e *show.RefundOrdered) { e.CreditNote = 1 }),
	}
	for name, number := range map[string]int{"after a gap": 3, "repeated": 1, "missing": 0} {
		forgeries["a receipt number "+name] = renumbering(audit.ReceiptNumber, secondSale, func(e *show.TicketsIssued) { e.Receipt = number })
		forgeries["a credit note number "+name] = renumbering(audit.CreditNoteNumber, secondRefund, func(e *show.RefundOrdered) { e.CreditNote = number })
	}
	checkForgeries(t, forgeries)
}
