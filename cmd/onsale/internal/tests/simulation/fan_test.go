package simulation

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"time"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// fan is one order, and what its fan, their bank and staff are going to do about it.
type fan struct {
	*world
	id, order string
	script    []func()
	tabs      []stripetest.Page // every page that they have been sent to

	slowBank      bool   // it approved a payment after its Session had expired
	goodwill      int64  // paid back in the dashboard, in Stripe's units, with the tickets kept
	otherPart     int64  // of a failed refund that is being paid in the dashboard
	afterGoodwill *int64 // what was left of the payment after staff's goodwill, if they gave any
	ifRefundFails remedy
	final         show.Order
}

// remedy is what staff do about a refund that has failed.
type remedy int

const (
	retry remedy = iota
	payOutside
	leaveOwed
)

func (w *world) someSeats(n int) []string {
	first := w.rand.IntN(len(w.seats) - n + 1)
	return slices.Clone(w.seats[first : first+n])
}

func (w *world) arrive() {
	f := &fan{world: w, id: "f" + strconv.Itoa(len(w.fans))}
	f.order = w.show + "." + f.id
	choice := show.Choice{SeatIDs: w.someSeats(1 + w.rand.IntN(3))}
	if w.chance(0.3) {
		choice.SeatTypes = w.someTypes(choice.SeatIDs)
	}
	if f.getSeats(choice) != nil {
		w.refusals++
		return
	}
	f.script = slices.Concat(pick(w, [][]func(){
		{f.pay, f.card, f.comeBack},
		{f.pay, f.card},
		{f.pay, f.pay, f.badCard, f.card, f.pay, f.comeBack},
		{f.pay, f.goBack, f.pay, f.card, f.card},
		{f.pay, f.release, f.card},
		{f.pay, f.cancel, f.card, f.comeBack},
		{f.pay, f.dawdle, f.card},
		{f.pay, f.goToBank, f.goBack, f.pay, f.approve},
		{f.pay, f.goToBank, f.dawdle, f.dawdle, f.approve},
		{f.chooseTypes, f.pay, f.card, f.comeBack},
		{f.pay, f.badCard, f.chooseTypes, f.pay, f.card},
		{f.pay, f.goToBank, f.chooseTypes, f.pay, f.approve},
	}), pick(w, [][]func(){
		{},
		{},
		{f.refund},
		{f.refund, f.refund},
		{f.moveOut, f.refund},
		{f.moveOut, f.failRefund, f.askSupport, f.refundInBulk},
		{f.dispute, f.moveOut, f.refundInBulk, f.decideDispute},
		{f.refundInBulk, f.failRefund, f.askSupport},
		{f.refund, f.failRefund, f.askSupport},
		{f.refund, f.failRefund, f.refundTheRestInDashboard},
		{f.refundTheRestInDashboard, f.refund},
		{f.showGoodwill},
		{f.refund, f.failRefund, f.payAPartInDashboard, f.payTheOtherPartInDashboard},
		{f.dispute, f.refund, f.askSupport, f.decideDispute},
		{f.refund, f.dispute, f.decideDispute, f.refund},
		{f.refund, f.failRefund, f.dispute, f.askSupport, f.decideDispute},
		{f.refundKeepingFee, f.refund},
		{f.refundKeepingFee, f.giveGoodwill},
		{f.refundKeepingFee, f.dispute, f.decideDispute},
		{f.giveGoodwill, f.moveOut, f.refund},
		{f.giveGoodwill, f.changeATicket, f.refundKeepingFee, f.failRefund, f.askSupport},
		{f.changeATicket, f.changeATicket, f.moveOut},
		{f.refundOwn, f.openWindow, f.refundOwn, f.failRefund, f.askSupport},
		{f.openWindow, f.giveAway, f.refundOwn, f.moveOut, f.refund},
		{f.giveGoodwill, f.openWindow, f.refundOwn},
		{f.dispute, f.openWindow, f.refundOwn, f.decideDispute, f.refundOwn},
		{f.chooseRemedy, f.refundKeepingFee, f.failRefund},
	}))
	w.fans, w.active = append(w.fans, f), append(w.active, f)
}

func (w *world) fanOrStaff() {
	if len(w.active) == 0 {
		return
	}
	i := w.rand.IntN(len(w.active))
	f := w.active[i]
	next := f.script[0]
	if f.script = f.script[1:]; len(f.script) == 0 {
		w.active = slices.Delete(w.active, i, i+1)
	}
	next()
}

func (f *fan) meta() domain.Meta { return domain.Meta{Actor: domain.FanActor(f.id)} }

func (f *fan) read() show.Order {
	order, err := f.anyNode().sales.Order(f.ctx, f.order)
	f.must(err)
	return order
}

func (f *fan) pay() {
	key := pick(f.world, []string{"", strconv.Itoa(len(f.script))})
	for range 3 {
		n := f.anyNode()
		checkout, err := n.sales.Pay(f.ctx, f.meta(), f.order, "", show.Seen{}, key)
		switch {
		case n.crashed.Load():
		case checkout.RedirectURL != "":
			if page := f.stripe.Page(checkout.RedirectURL); !slices.Contains(f.tabs, page) {
				f.tabs = append(f.tabs, page)
			}
			return
		case checkout.Order.Status == show.OrderPaid, err != nil && domain.CodeOf(err) != domain.Unavailable:
			return
		}
	}
}

func (f *fan) inEveryTab(do func(stripetest.Page) bool) {
	for _, page := range f.tabs {
		do(page)
	}
}

func (f *fan) card()     { f.inEveryTab(stripetest.Page.Pay) }
func (f *fan) badCard()  { f.inEveryTab(stripetest.Page.Decline) }
func (f *fan) goToBank() { f.inEveryTab(stripetest.Page.GoToBank) }

func (f *fan) approve() {
	order := f.read()
	givenUp := slices.ContainsFunc(order.Attempts, func(a show.Attempt) bool { return a.State == show.Abandoned })
	if givenUp || f.stalled || time.Since(order.HeldUntil) > 0 {
		f.slowBank = true
		f.vitally(func() { f.inEveryTab(stripetest.Page.Approve) })
	}
	f.inEveryTab(stripetest.Page.Approve)
}

func (f *fan) follow(link func(stripetest.Page) string) {
	if len(f.tabs) > 0 {
		if status := f.request(httptest.NewRequestWithContext(f.ctx, http.MethodGet, link(pick(f.world, f.tabs)), nil)); status != http.StatusSeeOther {
			f.fail("the way back to order %s answers %d", f.order, status)
		}
	}
}

func (f *fan) comeBack() { f.follow(stripetest.Page.SuccessURL) }
func (f *fan) goBack()   { f.follow(stripetest.Page.CancelURL) }

// dawdle is rare, since every other fan's hold lapses too.
func (f *fan) dawdle() {
	if f.chance(0.5) {
		f.sleep(16 * time.Minute)
	}
	for _, id := range f.backlog() {
		if show.OrderOf(id) == f.order {
			f.sweep(id)
		}
	}
}

func (f *fan) release() {
	f.untilAnswered(func(n *node) error { return n.sales.Release(f.ctx, f.meta(), f.order) })
}

func (f *fan) amend(c writer.Command[*show.Show, show.Order]) {
	f.untilAnswered(func(n *node) error { _, err := n.sales.Amend(f.ctx, byStaff, f.order, "asked", c); return err })
}

func (f *fan) cancel() { f.amend(show.CancelOrder{OrderID: f.order}) }

func (f *fan) refund() { f.refundSeats(f.oneSeatOrAll(), false) }

func (f *fan) oneSeatOrAll() []string {
	if order := f.read(); order.Status == show.OrderPaid && f.chance(0.7) {
		return []string{pick(f.world, order.Items.SeatIDs())}
	}
	return nil
}

func (f *fan) refundSeats(seats []string, keepFee bool) {
	f.stripe.StartRefundsAs(pick(f.world, []string{"succeeded", "succeeded", "pending"}))
	refund := show.RefundSeats{OrderID: f.order, SeatIDs: seats, KeepFee: keepFee, Key: f.newKey("refund")}
	f.untilAnswered(func(n *node) error { _, err := n.sales.Refund(f.ctx, byStaff, f.order, "asked", refund); return err })
}

func (f *fan) chooseRemedy() {
	if !f.slowBank {
		f.ifRefundFails = pick(f.world, []remedy{payOutside, leaveOwed})
	}
}

func (f *fan) moveRefunds(from []string, to string) {
	for _, page := range f.tabs {
		for n, status := range page.Payment().Refunds {
			if slices.Contains(from, status) {
				f.vitally(func() { page.MoveRefund(n, to) })
			}
		}
	}
}

func (f *fan) failRefund()    { f.moveRefunds([]string{"pending", "succeeded"}, "failed") }
func (f *fan) finishRefunds() { f.moveRefunds([]string{"pending"}, "succeeded") }

func (f *fan) refundTheRestInDashboard() {
	for _, page := range f.tabs {
		f.vitally(func() { p := page.Payment(); page.RefundInDashboard(p.Amount - p.Refunded) })
	}
}

func (f *fan) payAPartInDashboard() {
	order := f.read()
	if len(f.tabs) != 1 || len(order.Refunds) != 1 || !slices.Equal(f.tabs[0].Payment().Refunds, []string{"failed"}) {
		return
	}
	f.otherPart = atStripe(order.Refunds[0].Amount-500, order.Currency)
	f.vitally(func() { f.tabs[0].RefundInDashboard(atStripe(500, order.Currency)) })
}

func (f *fan) payTheOtherPartInDashboard() {
	if f.otherPart > 0 {
		f.vitally(func() { f.tabs[0].RefundInDashboard(f.otherPart) })
	}
}

// dispute is over all that the fan has not had back.
func (f *fan) dispute() {
	for _, page := range f.tabs {
		f.vitally(func() { p := page.Payment(); page.Dispute(p.Amount - p.Refunded) })
	}
}

func (f *fan) decideDispute() {
	for _, page := range f.tabs {
		f.vitally(func() { page.CloseDisputes(pick(f.world, []string{"won", "lost"})) })
	}
}

// showGoodwill keeps clear of other refunds, which it would be taken for a part of.
func (f *fan) showGoodwill() {
	if !f.toCancel && !f.slowBank && f.read().Status == show.OrderPaid {
		f.vitally(func() {
			if pick(f.world, f.tabs).RefundInDashboard(100) {
				f.goodwill += 100
			}
		})
	}
}

func (f *fan) askSupport() { f.support() }

// support deals with what waits for staff, and says how much did.
func (f *fan) support() (waiting int) {
	order := f.read()
	if order.Status == show.OrderNeedsReview {
		if waiting++; f.chance(0.6) {
			f.amend(show.Attach{OrderID: f.order, SeatIDs: f.someSeats(len(order.Items.SeatIDs()))})
		}
		if f.read().Status == show.OrderNeedsReview {
			f.refund()
		}
	}
	for _, r := range order.Refunds {
		if r.State == show.RefundRejected && f.ifRefundFails != leaveOwed {
			waiting++
			var mend writer.Command[*show.Show, show.Order] = show.RetryRefund{RefundID: r.ID}
			if f.ifRefundFails == payOutside {
				mend = show.SettleRefundOutside{RefundID: r.ID}
			}
			f.untilAnswered(func(n *node) error {
				_, err := n.sales.AmendRefund(f.ctx, byStaff, r.ID, "asked", mend)
				return err
			})
		}
	}
	if order.Status == show.OrderPaid && slices.ContainsFunc(order.Disputes, func(d show.Dispute) bool { return d.State == show.DisputeLost }) {
		waiting++
		f.refundSeats(nil, false)
	}
	return waiting
}
