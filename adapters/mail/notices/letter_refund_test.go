package notices

import (
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/showtest"
)

const (
	onItsWay    = " is on its way back by the way you paid. It may take some days to show.\n"
	byBoxOffice = "The box office has made a refund on your order.\n\n"
	cameLate    = "We are sorry: your payment reached us after your order had lost its seats, so it bought no tickets.\n\n"
	firstIsVoid = "\nThese tickets no longer admit:\n\n  Stalls, row A, seat 1\n"
)

func dispute(state show.DisputeState) show.Reconcile {
	return show.Reconcile{AttemptID: "tour.1.p1", Disputes: []show.DisputeReport{{Reference: "dp_1", Amount: 9500, State: state}}}
}

func TestARefundSaysWhyHowMuchAndHowItStands(t *testing.T) {
	const order, payment = "tour.1", "tour.1.p1"
	refund, cancel := show.RefundSeats{OrderID: order}, show.CancelOrder{OrderID: order}
	paying := func(s *sale) { s.do(pay(s.hold("ann", "A1"))) }
	paid := func(s *sale) { s.buy("ann", "A1") }
	for name, c := range map[string]struct {
		before func(*sale)
		then   []command
		text   string // of the last mail
	}{
		"by staff": {paid, []command{refund}, byBoxOffice + "€95.00" + onItsWay + firstIsVoid},
		"made at the processor": {
			paid, []command{showtest.SettleRefund{AttemptID: payment, RefundReport: show.RefundReport{Reference: "re_1", Amount: 1000, State: show.RefundPaid}}},
			byBoxOffice + "€10.00" + onItsWay,
		},
		"for seats that were lost and are free": {paying, []command{cancel, succeed(payment)}, cameLate + "€95.00" + onItsWay + `
Your seats are still free as we write, and you are welcome to pick them again:

  Stalls, row A, seat 1

Pick them again: https://tickets.example/shows/tour?seats=A1
`},
		"for seats that were lost to another fan": {
			func(s *sale) { paying(s); s.do(cancel); s.hold("bob", "A1") }, []command{succeed(payment)}, cameLate + "€95.00" + onItsWay,
		},
		"of a second payment": {
			func(s *sale) {
				paying(s)
				s.do(show.Settle{AttemptID: payment, State: show.Abandoned}, pay(order), succeed(order+".p2"))
			},
			[]command{succeed(payment)}, "Your order was paid for twice, and we are returning the second payment.\n\n€95.00" + onItsWay,
		},
		"after a move to cheaper seats": {
			paid, []command{show.MoveSeats{OrderID: order, From: []string{"A1"}, To: []string{"A3"}}},
			"Your new tickets cost less than you paid, and we are returning the difference.\n\n€55.00" + onItsWay,
		},
		"of a payment in another currency": {
			paying, []command{show.Settle{AttemptID: payment, State: show.Succeeded, Mismatch: &show.Taken{Amount: 9500, Currency: "JPY"}}, refund},
			byBoxOffice + "¥9,500" + onItsWay,
		},
		"that has failed": {
			paid, []command{refund, showtest.SettleRefund{AttemptID: payment, RefundReport: show.RefundReport{Key: order + ".r1-1", State: show.RefundRejected}}},
			byBoxOffice + "We owe you €95.00, and could not send it back by the way you paid. Please get in touch with the box office.\n" + firstIsVoid,
		},
		"that a dispute withholds": {
			paid, []command{dispute(show.DisputeOpen), refund},
			byBoxOffice + "The refund comes to €95.00. You have disputed this payment with your bank, so we send back only what the bank does not.\n" + firstIsVoid,
		},
		"that a dispute has released": {
			func(s *sale) { paid(s); s.do(dispute(show.DisputeOpen), refund) }, []command{dispute(show.DisputeWon)},
			"The dispute about your payment has ended, and this refund is ours to pay.\n\n€95.00" + onItsWay,
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSale(t)
			c.before(s)
			s.deliver()
			s.do(c.then...)
			sent := s.deliver()
			if len(sent) == 0 {
				t.Fatal("no mail was sent")
			}
			wantLetter(t, sent[len(sent)-1], "Your refund", letterhead+c.text+firstOrder)
		})
	}
}
