package chaos

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/showtest"
)

var record = flag.Bool("record", false, "write the fixture anew, as make fixture does")

const fixtureShow, cancelledShow = "tour", "called-off"

func TestRecordedSalePassesItsAuditAndBecomesTheFixture(t *testing.T) {
	if !*record {
		t.Skip("make fixture runs this")
	}
	db := newCluster(t)
	recordSale(db)
	if nodetest.CheckBooks(t, configOf(db.url).StoreConfig); t.Failed() {
		return
	}
	// As plain statements, which need no psql. The comments and psql's commands vary by machine.
	dump := run(t, exec.Command(db.server.Program("pg_dump"), "--inserts", "--no-owner", "--no-privileges",
		"--exclude-table-data=secrets.*", "--exclude-table-data=personal.*", "--exclude-table-data=pulse", db.url))
	dump = regexp.MustCompile(`(?m)^(--.*|\\.*|SET transaction_timeout.*|)\n`).ReplaceAllString(dump, "")
	expect.OK(t, os.MkdirAll(filepath.Dir(fixturePath), 0o755))
	expect.OK(t, os.WriteFile(fixturePath, []byte(dump), 0o644))
}

func recordSale(db *database) {
	network := newLink(db.t, db)
	c := configOf(db.urlAt(network.Listen))
	site := nodetest.Start(db.t, c)
	for _, id := range []string{fixtureShow, cancelledShow} {
		site.CreateShow(M{
			"id": id, "starts_at": "2100-06-01T20:00:00+03:00", "late_payment": "review",
			"plan": "section,row,start,end,category,access\nC,1,1,20,Gold,\nC,2,1,1,Gold,wheelchair\n",
		})
	}
	site.Admin.Patch("/admin/events/"+fixtureShow+"/room", M{"capacity": 1, "claim_seconds": 2, "pass_seconds": 3}).Want(200)
	recordLine(db, site)
	recordOutage(db, site, network)
	site.Stop() // so that no sweeper finishes what the rest leaves half done

	store, err := node.OpenStore(db.t.Context(), c.StoreConfig)
	expect.OK(db.t, err)
	defer func() { expect.OK(db.t, store.Close()) }()
	sales := commands.NewSales(commands.SalesConfig{
		Log: store.Log, Processor: &sandbox.Processor{Pool: store.Pool}, Notes: postgres.Notes{Pool: store.Pool}, Now: time.Now,
	})
	defer sales.Close()
	b := boxOffice{db.t, sales, fixtureShow}
	do(b, show.CloseRoom{}) // the fans from here on have no passes
	b.recordOperator()
	b.recordOrders()
	b.recordMoney()
	b.recordDispute()
	b.recordPrices()
	b.recordTransfers()
	b.showID = cancelledShow
	b.recordDoor(store.Log, "C-1-18")
	b.recordDemand(store.Log, "C-1-18")
	b.recordCancellation()
	recordBeacons(db.t, store.Log)
}

func (db *database) awaitEvent(name string) {
	db.await("the log has a "+name, `EXISTS (SELECT FROM events WHERE starts_with(type, $1))`, name+".")
}

func recordLine(db *database, site *nodetest.Site) {
	const room = "/admin/events/" + fixtureShow + "/room"
	fans := site.Fans(3)
	fans[0].MustJoin(fixtureShow)
	db.awaitEvent("CallsLapsed")
	fans[0].Enter(fixtureShow)
	db.awaitEvent("PassesLapsed")
	site.Admin.Patch(room, M{"claim_seconds": 120, "pass_seconds": 900, "capacity": 10, "message": "Doors open at six"}).Want(200)
	fans[1].Enter(fixtureShow).Buy(fixtureShow, "C-1-1")
	db.awaitEvent("SlotFreed")
	site.Admin.Post(room+"/pause", nil).Want(200)
	site.Admin.Post(room+"/resume", nil).Want(200)

	fans[2].Enter(fixtureShow)
	site.Admin.Patch("/admin/events/"+fixtureShow, M{"suspended": true}).Want(200)
	db.awaitEvent("DeadlinesPaused")
	site.Admin.Patch("/admin/events/"+fixtureShow, M{"suspended": false}).Want(200)
	db.awaitEvent("DeadlinesResumed")
	expect.Equal(db.t, "giving up a turn", fans[2].Delete("/events/"+fixtureShow+"/queue").Status/100, 2)
}

func recordOutage(db *database, site *nodetest.Site, network *link) {
	fan := site.Fan().Enter(fixtureShow)
	order := fan.MustHold(fixtureShow, "C-1-2")
	network.cut()
	time.Sleep(3 * time.Second)
	network.heal()
	db.awaitEvent("DeadlinesExtended")
	expect.Eventually(db.t, "the hold is released", func() bool { return fan.Delete("/orders/"+order.ID).Status == 204 })
}

// boxOffice gives commands straight to a show, also those that only a real processor causes.
type boxOffice struct {
	t *testing.T
	*commands.Sales
	showID string
}

var byStaff = domain.Meta{Actor: domain.StaffActor("admin")}

func do[R any](b boxOffice, c writer.Command[*show.Show, R]) R {
	b.t.Helper()
	result, err := commands.Operate(b.t.Context(), b.Sales, byStaff, b.showID, c)
	expect.OK(b.t, err)
	return result
}

func (b boxOffice) newOrderID() string { return b.showID + "." + uuid.NewString()[:8] }

func (b boxOffice) hold(fanID, couponID string, seatIDs ...string) string {
	b.t.Helper()
	hold := show.Hold{OrderID: b.newOrderID(), FanID: fanID, CouponID: couponID, Choice: show.Choice{SeatIDs: seatIDs}}
	order, err := b.Hold(b.t.Context(), domain.Meta{Actor: domain.FanActor(fanID)}, hold)
	expect.OK(b.t, err)
	return order.ID
}

func (b boxOffice) pay(orderID, method string) show.Order {
	b.t.Helper()
	checkout, err := b.Pay(b.t.Context(), byStaff, orderID, method, show.Seen{}, "")
	if method != sandbox.Declined {
		expect.OK(b.t, err)
	}
	return checkout.Order
}

func (b boxOffice) recordOperator() {
	do(b, show.Correct{Changes: show.Changes{Venue: new("The other hall"), Description: new("An evening of songs.\n\nWith an interval.")}})
	for _, on := range []bool{true, false} {
		do(b, show.Allocate{SeatIDs: []string{"C-1-1", "C-1-20"}, To: map[bool]show.Allocation{true: show.BlockedAllocation, false: show.GeneralAllocation}[on]}) // the first is sold
		do(b, show.ReportPayments{Down: on})
	}
	do(b, show.ReleaseAccessible{})
	_, err := b.RevisePlan(b.t.Context(), byStaff, b.showID, commands.PlanRequest{Reason: "a box", Revise: func(l show.Listing) (show.Revision, error) {
		plan, err := l.Plan.WithCategory(seating.Selection{SeatIDs: []string{"C-1-1"}}, "Box")
		return show.Revision{Plan: plan, Prices: map[string]int64{"Box": 12_000}}, err
	}})
	expect.OK(b.t, err)
	do(b, show.Allocate{SeatIDs: []string{"C-1-19"}, To: "artist"})
	do(b, show.Correct{Changes: show.Changes{Presales: &[]show.PresaleChange{
		{ID: "fanclub", OpensAt: time.Now().Add(-time.Hour), ClosesAt: time.Now().Add(time.Hour), Allocations: []show.Allocation{"artist"}},
	}}})
	early := show.Hold{OrderID: b.newOrderID(), FanID: uuid.NewString(), Presale: "fanclub", Choice: show.Choice{SeatIDs: []string{"C-1-19"}}}
	b.pay(do(b, early).ID, sandbox.OK)
}

func (b boxOffice) recordOrders() {
	fan := uuid.NewString()
	b.hold(fan, "", "C-1-2")
	swapped := b.hold(fan, "", "C-1-3")
	do(b, show.Extend{OrderID: swapped})
	do(b, show.ExtendAll{Seconds: 60})
	do(b, show.Release{OrderID: swapped})

	do(b, show.Correct{Changes: show.Changes{HoldSeconds: new(1)}})
	lapsing := b.hold(uuid.NewString(), "", "C-1-4")
	do(b, show.Correct{Changes: show.Changes{HoldSeconds: new(600)}})
	expect.Eventually(b.t, "a hold lapses", func() bool { return do(b, show.ReadOrder{OrderID: lapsing}).Status == show.OrderExpired })
}

func (b boxOffice) recordMoney() {
	coupon := show.Coupon{ID: uuid.NewString(), AmountOff: 1000, MaxRedemptions: 5, MaxPerFan: 1}
	do(b, show.CreateCoupon{Coupon: coupon})
	id := b.hold(uuid.NewString(), coupon.ID, "C-1-5", "C-1-6")
	b.pay(id, sandbox.Declined)
	b.pay(id, sandbox.OK)
	do(b, show.MoveSeats{OrderID: id, From: []string{"C-1-6"}, To: []string{"C-1-7"}})
	do(b, show.Reissue{OrderID: id})

	refund := do(b, show.RefundSeats{OrderID: id, SeatIDs: []string{"C-1-7"}}).Refund
	for _, state := range []show.RefundState{show.RefundPending, show.RefundRejected} {
		do(b, showtest.SettleRefund{AttemptID: refund.AttemptID, RefundReport: show.RefundReport{
			Key: refund.Key(), Reference: "re_failed", Amount: refund.Amount, State: state,
		}})
	}
	_, err := b.Amend(b.t.Context(), byStaff, id, "again", show.RetryRefund{RefundID: refund.ID})
	expect.OK(b.t, err)

	atBank := b.pay(b.hold(uuid.NewString(), "", "C-1-8"), sandbox.Redirect)
	_, err = b.Abandon(b.t.Context(), atBank.OpenAttempt().ID)
	expect.OK(b.t, err)

	late := b.pay(b.hold(uuid.NewString(), "", "C-1-9"), sandbox.Timeout)
	do(b, show.CancelOrder{OrderID: late.ID})
	_, err = b.Refresh(b.t.Context(), late.OpenAttempt().ID)
	expect.OK(b.t, err)
	do(b, show.Attach{OrderID: late.ID, SeatIDs: []string{"C-1-10"}})
}

// recordDispute ends with the books as the sandbox has them, which knows no disputes.
func (b boxOffice) recordDispute() {
	order := b.pay(b.hold(uuid.NewString(), "", "C-1-11"), sandbox.OK)
	attempt := order.Attempts[0]
	dispute := func(state show.DisputeState) {
		do(b, show.Reconcile{AttemptID: attempt.ID, Disputes: []show.DisputeReport{
			{Reference: "dp_1", State: state, Amount: attempt.Amount, Reason: "fraudulent"},
		}})
	}
	dispute(show.DisputeOpen)
	refundID := do(b, show.RefundSeats{OrderID: order.ID}).Refund.ID
	dispute(show.DisputeWon)

	refund := do(b, show.ReadOrder{OrderID: order.ID}).Refunds[0]
	do(b, showtest.SettleRefund{AttemptID: attempt.ID, RefundReport: show.RefundReport{
		Key: refund.Key(), Reference: "re_declined", Amount: refund.Amount, State: show.RefundRejected, Reason: "declined",
	}})
	part, err := b.Processor.Refund(b.t.Context(), attempt, show.Refund{ID: "dashboard", Amount: 1000})
	expect.OK(b.t, err)
	part.Key = ""
	do(b, showtest.SettleRefund{AttemptID: attempt.ID, RefundReport: part})
	do(b, show.SettleRefundOutside{RefundID: refundID})
}

func (b boxOffice) recordPrices() {
	do(b, show.Correct{Changes: show.Changes{
		TicketTypes: &[]show.TicketType{{ID: "child", Name: "Child, under 14", Prices: map[string]int64{"Gold": 4500}, MaxPerOrder: 3}},
		Fee:         &show.Fee{Amount: 150, Percent: 10},
		Tax:         &show.Tax{Name: "VAT", Percent: 20, Included: true},
		Seller:      &show.Seller{Name: "The Hall Ltd", Address: "1 High Street", TaxID: "GB123456789"},
	}})
	coupon := show.Coupon{ID: uuid.NewString(), PercentOff: 10, MaxRedemptions: 5, MaxPerFan: 1}
	do(b, show.CreateCoupon{Coupon: coupon, Limits: show.CouponLimits{Categories: []string{"Gold"}, MaxSeats: 1}})
	id := b.hold(uuid.NewString(), coupon.ID, "C-1-12", "C-1-13", "C-1-14")
	do(b, show.EndCoupon{CouponID: coupon.ID, EndsAt: new(time.Now())})
	do(b, show.Correct{Changes: show.Changes{Tax: &show.Tax{Name: "Sales tax", Percent: 8.875}}})
	do(b, show.ChooseTypes{OrderID: id, TypeChoice: show.TypeChoice{SeatTypes: map[string]string{"C-1-14": "child"}}})
	b.pay(id, sandbox.OK)

	same := []string{"C-1-13"}
	do(b, show.MoveSeats{OrderID: id, From: same, To: same, NewTypes: map[string]string{"C-1-13": "child"}})
	do(b, show.RefundGoodwill{OrderID: id, Amount: 500})
	order := do(b, show.RefundSeats{OrderID: id, SeatIDs: []string{"C-1-14"}, KeepFee: true}).Order
	for _, refund := range order.Refunds {
		report, err := b.Processor.Refund(b.t.Context(), order.Attempts[0], refund)
		expect.OK(b.t, err)
		do(b, showtest.SettleRefund{AttemptID: refund.AttemptID, RefundReport: report})
	}
}

func (b boxOffice) recordCancellation() {
	allButOne := make([]string, 19)
	for i := range allButOne {
		allButOne[i] = fmt.Sprint("C-1-", i+1)
	}
	do(b, show.Allocate{SeatIDs: allButOne, To: show.BlockedAllocation})
	b.pay(b.hold(uuid.NewString(), "", "C-1-20"), sandbox.OK)
	do(b, show.Correct{Changes: show.Changes{Room: &show.RoomChanges{}}}) // which closes at once, as sold out
	do(b, show.Allocate{SeatIDs: allButOne[:1], To: show.GeneralAllocation})
	do(b, show.CloseRoom{})
	fans := []string{uuid.NewString(), uuid.NewString()}
	for _, fan := range fans {
		do(b, show.JoinWaitlist{OrderID: b.newOrderID(), FanID: fan, Party: show.Party{Quantity: 2}})
	}
	do(b, show.LeaveWaitlist{FanID: fans[0]})
	do(b, show.Cancel{})
}
