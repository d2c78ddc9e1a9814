package browser_test

import (
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

func fanAt(site *nodetest.Site, address string) *nodetest.Client {

	return site.Admin.As(nodetest.As[staffapi.FanTokens](site.Admin.Post("/admin/fans/tokens", nodetest.M{"emails": []string{address}}).Want(200)).Fans[0].Token)
}

func TestARefundInBulkTakesOnlyTheOrdersThatItsPreviewCounted(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"plan": nodetest.Plan(1, 6)})
	robot := fanAt(site, "r1@robots.example")
	robot.Buy(id, "C-1-1", "C-1-2")
	fanAt(site, "r2@robots.example").Buy(id, "C-1-3")
	fanAt(site, "ann@example.com").Buy(id, "C-1-4")
	d := openDesk(t, site, browser.Desktop, domain.Operator, "buyers/"+id)
	d.See("2 mail domains", "3 buyers with 4 seats")
	d.set("Seats, at least", "2")
	d.Press("Filter")
	d.Press("Select all 1")
	d.See("Selected: 1 buyer")
	d.set("Seats, at least", "")
	d.Press("Filter")
	d.SeeNo("Selected:")
	d.Press("Select the domain robots.example")
	d.checkSizes("buyers")

	d.Press("Refund them…")
	d.See("€285.00 will be paid back, for 3 seats in 2 orders")
	fanAt(site, "r3@robots.example").Buy(id, "C-1-5")
	d.Press("Ban these buyers")
	d.set("Type refund", "refund")
	d.Check("console refund in bulk")
	d.confirm("robots", "2 orders refunded, €285.00 in all")
	d.See("2 buyers with 2 seats", "€285.00 has been paid back")
	site.CatchUp()
	if got := overview(site, id).Seats; got != "aaassa" {
		t.Errorf("the seats are %s", got)
	}
	robot.Hold(id, "C-1-1").Refused(403, "banned")

	d.Press("New ban…")
	d.set("Whom to ban", "tout@example.com\n@touts.example")
	d.confirm(hostile, "2 bans in force")
	d.See("tout@example.com", "Everyone at touts.example")
	d.checkInert(t, "bans")
	d.set("Find a ban", "nobody")
	d.SeeNo("Everyone at touts.example")
	d.set("Find a ban", "ann@mail.touts.example")
	d.See("Everyone at touts.example")
	d.Press("Lift…")
	d.confirm("a mistake", "The ban is lifted")
	d.See("No ban that is listed matches")
	fanAt(site, "new@touts.example").MustHold(id, "C-1-1")
}
