package show_test

import (
	"strconv"
	"strings"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/showtest"
)

// The values below name an order by its fan's letter and a number, as in "a1", its
// parts as in "a1.p2", and seats as in "A1 A2".

func id(name string) string { return "s." + name }

func ids(seats string) []string {
	all := []string{}
	for name := range strings.FieldsSeq(seats) {
		row := "1"
		if name[0] == 'F' {
			row = ""
		}
		all = append(all, seating.SeatID(name[:1], row, name[1:]))
	}
	return all
}

// items prices seats as the hall does, unless face values are given.
func items(seats string, faces ...int64) (all show.Items) {
	for n, name := range strings.Fields(seats) {
		face := priceBySection[name[:1]]
		if faces != nil {
			face = faces[n]
		}
		all = append(all, show.Item{SeatID: ids(name)[0], Price: show.Price{Face: face, Total: face}})
	}
	return all
}

var withKey = domain.NewIdempotencyKey("test", "key", "request")

func hold(order, seats string) show.Hold {
	return show.Hold{OrderID: id(order), FanID: order[:1], Choice: show.Choice{SeatIDs: ids(seats)}}
}

func release(order string) show.Release { return show.Release{OrderID: id(order)} }

func pay(order string) show.Pay { return show.Pay{OrderID: id(order), Processor: "bank"} }

func settle(attempt string, state show.AttemptState) show.Settle {
	return show.Settle{AttemptID: id(attempt), State: state}
}

func refund(order, seats string) show.RefundSeats {
	c := show.RefundSeats{OrderID: id(order)}
	if seats != "" {
		c.SeatIDs = ids(seats)
	}
	return c
}

func buy(order, seats string) []decider {
	return []decider{hold(order, seats), pay(order), settle(order+".p1", show.Succeeded)}
}

// of gives the seats of an order, named by itself or by one of its parts.
func of(name, seats string) show.OrderSeats {
	order, _, _ := strings.Cut(name, ".")
	return show.OrderSeats{OrderID: id(order), SeatIDs: ids(seats)}
}

func held(order, seats string, until int, faces ...int64) *show.SeatsHeld {
	each := items(seats, faces...)
	return &show.SeatsHeld{OrderSeats: of(order, seats), FanID: order[:1], Items: each, Amount: each.Sum().Total, Currency: "EUR", HeldUntil: second(until)}
}

func expired(order, seats string) *show.HoldExpired {
	return &show.HoldExpired{OrderSeats: of(order, seats)}
}

func started(attempt, seats string, until int) *show.PaymentStarted {
	return &show.PaymentStarted{OrderSeats: of(attempt, seats), AttemptID: id(attempt), Amount: items(seats).Sum().Total, Currency: "EUR", Processor: "bank", PayUntil: second(until)}
}

func failed(attempt, seats string, reason show.AttemptState) *show.PaymentFailed {
	return &show.PaymentFailed{OrderSeats: of(attempt, seats), AttemptID: id(attempt), Reason: reason, HeldUntil: second(600)}
}

func succeeded(attempt string, amount int64) *show.PaymentSucceeded {
	return &show.PaymentSucceeded{OrderID: show.OrderOf(id(attempt)), AttemptID: id(attempt), Amount: amount, Currency: "EUR"}
}

func issued(attempt, seats string, faces ...int64) *show.TicketsIssued {
	e := &show.TicketsIssued{OrderSeats: of(attempt, seats), AttemptID: id(attempt), FanID: attempt[:1]}
	for n, item := range items(seats, faces...) {
		e.Tickets = append(e.Tickets, show.NewTicket{ID: e.OrderID + ".t" + strconv.Itoa(n+1), HolderID: e.FanID, Item: item})
	}
	return e
}

func tickets(names ...string) []string {
	all := []string{}
	for _, name := range names {
		all = append(all, id(name))
	}
	return all
}

func owed(cause show.RefundCause, refund, attempt, seats string, amount int64, voids ...string) *show.RefundOrdered {
	return &show.RefundOrdered{
		OrderSeats: of(refund, seats), RefundID: id(refund), AttemptID: id(attempt), FanID: refund[:1],
		TicketIDs: tickets(voids...), Amount: amount, Currency: "EUR", Cause: cause,
	}
}

// closing marks the refund that leaves its order with nothing.
func closing(e *show.RefundOrdered) *show.RefundOrdered {
	e.Closes = true
	return e
}

// paidBack is the processor confirming the first try of a refund of an order's first payment.
func paidBack(refundID string) showtest.SettleRefund {
	report := show.RefundReport{Key: refundID + "-1", Reference: "re_" + refundID, State: show.RefundPaid}
	return showtest.SettleRefund{AttemptID: show.OrderOf(refundID) + ".p1", RefundReport: report}
}

func choosing(order string, c show.Choice) show.Hold {
	return show.Hold{OrderID: id(order), FanID: order[:1], Choice: c}
}

func best(order string, b show.Best) show.Hold { return choosing(order, show.Choice{Best: &b}) }

func give(order, seats string) show.Give {
	return show.Give{OrderID: id(order), FanID: order[:1], Choice: show.Choice{SeatIDs: ids(seats)}, Processor: "bank"}
}

func (s *sale) block(seats string, blocked bool) show.Allocate {
	s.t.Helper()
	commands, err := s.state.AllocateCommands(seating.Selection{SeatIDs: ids(seats)}, map[bool]show.Allocation{true: show.BlockedAllocation, false: show.GeneralAllocation}[blocked], "")
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return commands[0]
}

func allocated(seats string, to show.Allocation) *show.SeatsAllocated {
	return &show.SeatsAllocated{SeatIDs: ids(seats), Allocation: to}
}

func join(order string, quantity int, categories ...string) show.JoinWaitlist {
	return show.JoinWaitlist{FanID: order[:1], OrderID: id(order), Party: show.Party{Quantity: quantity, Categories: categories}}
}

func offered(order, seats string, until int) *show.SeatsHeld {
	e := held(order, seats, until)
	e.Origin = show.Offered
	return e
}

func move(order, from, to string) show.MoveSeats {
	return show.MoveSeats{OrderID: id(order), From: ids(from), To: ids(to)}
}

func extend(order string) show.Extend { return show.Extend{OrderID: id(order)} }

func cancel(order string) show.CancelOrder { return show.CancelOrder{OrderID: id(order)} }

func cancelled(order, seats string) *show.HoldCancelled {
	return &show.HoldCancelled{OrderSeats: of(order, seats)}
}
