package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

func (s *sale) typesOf(order string) (types []string) {
	s.t.Helper()
	for _, item := range s.order(order).Items {
		types = append(types, item.TypeID())
	}
	return types
}

func counted(counts map[string]int) show.TypeChoice { return show.TypeChoice{TicketTypes: counts} }

func TestTypesByNumberGoToTheDearestSeatsThatSellThem(t *testing.T) {
	s := charging(t, vat)
	student := show.TicketType{ID: "student", Prices: map[string]int64{"A": 7000, "B": 4000}}
	s.after(change(show.Changes{TicketTypes: &[]show.TicketType{student, child}}))
	s.after(typed(hold("a1", "B1 A1"), counted(map[string]int{"student": 1})))
	equal(t, "the types", s.typesOf("a1"), []string{"standard", "student"})
	s.after(typed(hold("a2", "B1 A1"), counted(map[string]int{"student": 1, "child": 1})))
	equal(t, "the types, of which child is sold only in A", s.typesOf("a2"), []string{"student", "child"})

	s.refuses(typed(hold("b1", "B2"), counted(map[string]int{"child": 1})), show.TypeNotOffered)
	s.refuses(typed(hold("b1", "B2"), asType("child", "B2")), show.TypeNotOffered)
	s.refuses(typed(hold("b1", "A2"), counted(map[string]int{"child": 2})), domain.Invalid)
	s.refuses(typed(hold("b1", "A2"), counted(map[string]int{"dog": 1})), show.UnknownTicketType)
	s.refuses(typed(hold("b1", "A2"), asType("child", "A3")), domain.Invalid)
}

func TestAHoldIsARepeatOnlyWithTheSameTypes(t *testing.T) {
	s := charging(t, vat)
	s.after(typed(hold("a1", "A1 A2"), asType("child", "A2")))
	s.decides(typed(hold("a2", "A2 A1"), asType("child", "A2")))
	s.after(hold("a2", "A1 A2"))
	equal(t, "the types", s.typesOf("a2"), []string{"standard", "standard"})
}

func TestATypesLimitsCountHeldSeatsAndLiveTickets(t *testing.T) {
	s, few := charging(t, vat), child
	few.MaxPerOrder, few.MaxPerShow = 2, 3
	s.after(change(show.Changes{TicketTypes: &[]show.TicketType{few}}))
	s.refuses(typed(hold("a1", "A1 A2 A3"), asType("child", "A1 A2 A3")), show.TypeLimit)
	s.after(typed(hold("a1", "A1 A2"), asType("child", "A1 A2")), typed(hold("b1", "A3"), asType("child", "A3")))
	s.paysFor("a1")
	third := typed(hold("c1", "A5"), asType("child", "A5"))
	s.refuses(third, show.TypeSoldOut)
	s.after(typed(hold("b2", "A4"), asType("child", "A4")))
	s.after(refund("a1", "A1"), third)
	s.refuses(typed(hold("d1", "A6"), asType("child", "A6")), show.TypeSoldOut)
	s.at(600)
	s.after(typed(hold("d1", "A6 A7"), asType("child", "A6 A7")))
}

func TestChoosingTypesKeepsTheOrderItsDeadlineAndItsCoupon(t *testing.T) {
	s := charging(t, vat)
	s.after(coupon(0, 10, 1), withCoupon(hold("a1", "A1 A2")))
	s.at(100)
	choose := show.ChooseTypes{OrderID: id("a1"), TypeChoice: asType("child", "A2")}
	s.after(choose)
	s.decides(choose)
	order := s.order("a1")
	equal(t, "the order", []any{order.Items.Totals(), order.Amount, order.Discount, order.HeldUntil}, []any{[]int64{9555, 4605}, int64(14160), int64(1400), second(600)})

	stale := pay("a1")
	stale.Seen.Amount = new(int64(19110))
	s.refuses(stale, show.TotalChanged)
	s.after(pay("a1"))
	s.refuses(show.ChooseTypes{OrderID: id("a1")}, show.PaymentInProgress)
	s.after(settle("a1.p1", show.Succeeded))
	s.refuses(show.ChooseTypes{OrderID: id("a1")}, show.AlreadyPaid)
}

func TestADeclinedPaymentThatSucceedsAfterTheTypesChangedBuysNothing(t *testing.T) {
	s := charging(t, vat)
	s.after(typed(hold("a1", "A1"), asType("child", "A1")), pay("a1"), settle("a1.p1", show.Declined))
	s.after(show.ChooseTypes{OrderID: id("a1")}, settle("a1.p1", show.Succeeded))
	order := s.order("a1")
	equal(t, "the order", []any{order.Status, len(order.Tickets)}, []any{show.OrderNeedsReview, 0})
}

func TestAMoveKeepsATicketsTypeFeeAndTaxUnlessStaffNameAnotherType(t *testing.T) {
	s := charging(t, vat)
	s.after(typed(hold("a1", "A1 A2"), asType("child", "A2")))
	s.paysFor("a1")
	s.after(change(show.Changes{Fee: &show.Fee{Amount: 9999}}))
	move := func(from, to string, types map[string]string) show.MoveSeats {
		return show.MoveSeats{OrderID: id("a1"), From: ids(from), To: ids(to), NewTypes: types}
	}
	stands := func(types []string, totals []int64, refunded int64) {
		t.Helper()
		order := s.order("a1")
		equal(t, "the order", []any{s.typesOf("a1"), order.Items.Totals(), order.Refunded()}, []any{types, totals, refunded})
	}
	s.after(move("A2", "B2", nil)) // B has no child's price, and its standard one is more than the child paid
	stands([]string{"standard", "child"}, []int64{10600, 5100}, 0)

	s.after(move("A1", "A1", asType("child", "A1").SeatTypes))
	stands([]string{"child", "child"}, []int64{5100, 5100}, 5500)

	adult := move("A1", "A1", asType("standard", "A1").SeatTypes)
	s.refuses(adult, show.DearerSeat)
	adult.Upgrade = true
	s.after(adult)
	stands([]string{"standard", "child"}, []int64{5100, 5100}, 5500)

	s.refuses(move("A1", "B1", asType("child", "A1").SeatTypes), show.TypeNotOffered)
	s.refuses(move("A1", "A3", asType("child", "A3").SeatTypes), domain.Invalid)
}
