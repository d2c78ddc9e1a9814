package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

func extended(order, seats string, until int) *show.HoldExtended {
	return &show.HoldExtended{OrderSeats: of(order, seats), HeldUntil: second(until)}
}

func TestFanExtendsOnceAndASwapDoesNotEarnAnother(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"))
	s.decides(extend("a1"), extended("a1", "A1", 900))
	s.decides(extend("a1"))
	s.after(hold("a2", "A2"))
	s.decides(extend("a2"))
	s.at(899)
	s.fallsDue()
	s.at(900)
	s.refuses(extend("a2"), show.Expired)
}

func TestOnlyAHoldIsExtendedAndOnlyIfTheShowAllowsIt(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), pay("a1"), hold("b1", "A2"))
	s.refuses(extend("a1"), show.NotExtendable)
	s.after(show.Correct{Changes: show.Changes{ExtensionSeconds: new(0)}})
	s.refuses(extend("b1"), show.NotExtendable)
}

func TestExtensionComesOutOfTheFansAllowance(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), extend("a1"))
	s.at(900)
	s.after(hold("a2", "A1"))
	s.at(1100)
	s.after(release("a2"), hold("a3", "A1"))
	s.decides(extend("a3"), extended("a3", "A1", 1800))
	s.at(1799)
	s.after(release("a3"), hold("a4", "A1"))
	s.refuses(extend("a4"), show.HoldingLimit)
}

func TestOperatorExtendsEveryUnpaidOrderAtNoCostToItsFan(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("c1", "A3"), hold("a1", "A1"), hold("b1", "A2"), pay("b1"))...)
	s.refuses(show.ExtendAll{}, domain.Invalid)
	all := show.ExtendAll{Seconds: 3000, Key: withKey}
	s.decides(all, &show.HoldsExtended{Seconds: 3000, IdempotencyKey: withKey})
	s.decides(all)
	equal(t, "orders", all.Answer(s.state), 2)
	equal(t, "the payment's deadline", s.order("b1").Attempts[0].PayUntil, second(3900))
	s.at(3600)
	s.decides(hold("a2", "A1"), expired("a1", "A1"), held("a2", "A1", 4200))
}

func TestHoldsLoseNoTimeInAnOutageHoweverManyNodesReportIt(t *testing.T) {
	s, down := onSale(t), show.ReportPayments{Down: true}
	s.after(hold("a1", "A1"))
	s.decides(show.ReportPayments{})
	s.decides(down, &show.PaymentsInterrupted{}, &show.HoldsExtended{Seconds: 60, Outage: true})
	for now := 0; now <= 1000; now += 10 {
		s.at(now)
		s.after(down, down)
	}
	s.decides(show.ReportPayments{}, &show.PaymentsRestored{})
	equal(t, "deadline", s.order("a1").HeldUntil, second(600+1000+60))
}

func TestHoldGainsNothingFromThePartOfAnOutageBeforeIt(t *testing.T) {
	s, down := onSale(t), show.ReportPayments{Down: true}
	s.after(down)
	s.at(20_000)
	s.after(hold("a1", "A1"))
	s.decides(down, &show.HoldsExtended{Seconds: 60, Outage: true})
	s.decides(down)
}
