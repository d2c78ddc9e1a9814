package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func leftBehind(left []staffapi.Unseated) (lines []string) {
	for _, o := range left {
		lines = append(lines, fmt.Sprint(o.SeatIDs, " ", o.Code))
	}
	return lines
}

func TestEveryoneIsMovedOutOfARowAsPreviewedOrIsReported(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id := site.CreateShow(M{
			"plan": "section,row,start,end,category\nC,1,1,8,Gold\nC,2,1,2,Gold\nC,3,1,6,Silver\n", "prices": M{"Gold": 9500, "Silver": 4000}, "stage": M{"x": -100, "y": -100},
		})
		fans, path := site.Fans(6), "/admin/events/"+id+"/moves"
		fans[0].Buy(id, "C-1-1", "C-1-2")
		second := fans[1].Buy(id, "C-1-3", "C-1-4")
		fans[2].Buy(id, "C-1-5")
		basket, atBank := fans[3].MustHold(id, "C-1-7"), fans[4].MustHold(id, "C-1-8")
		fans[4].Pay(atBank.ID, "sandbox_redirect")

		answer := site.Admin.Post(path+"/preview", M{"rows": rowOfC("1")}).Want(200)
		preview := nodetest.As[staffapi.ClearingPreview](answer)
		expect.Equal(t, "moves, holds and money", []int64{int64(len(preview.Moves)), int64(len(preview.Holds)), preview.Refund}, []int64{3, 2, 3 * 5500})
		expect.Equal(t, "a free seat after the preview", site.Statuses(id)["C-1-6"], "available")
		fans[5].MustHold(id, preview.Moves[2].To...)

		request := M{"rows": rowOfC("1"), "moves": nodetest.As[struct{ Moves json.RawMessage }](answer).Moves, "reason": "a camera tower"}
		for _, a := range atOnce(2, func(i int) nodetest.Answer { return []*nodetest.Site{site, other}[i].Admin.Post(path, request) }) {
			done := nodetest.As[staffapi.Cleared](a.Want(200))
			expect.Equal(t, "moved", len(done.Moved), 2)
			expect.Equal(t, "left", leftBehind(done.Left), []string{"[C-1-5] seats_taken", "[C-1-8] payment_in_progress"})
		}
		expect.Equal(t, "the basket", fans[3].Order(basket.ID).Status, "cancelled")
		expect.Equal(t, "seats", fans[1].Order(second.ID).SeatIDs, preview.Moves[1].To)
		expect.Equal(t, "the end of a seat's history", history(site, id, "C-1-1")[3:], []string{"SeatsAllocated", "TicketsVoided"})
		wantText(t, fmt.Sprint(whoAndWhy(site, id, "C-2-1")), "a camera tower")
		wantText(t, post.Wait(fans[0].Email, 2).Text+post.Wait(fans[0].Email, 1).Text, "You have been moved", "C, row 2, seat 1")

		fans[4].Delete("/orders/" + atBank.ID + "/payment")
		rest := nodetest.As[staffapi.Cleared](site.Admin.Post(path, M{"rows": rowOfC("1"), "reason": "the rest"}).Want(200))
		expect.Equal(t, "the rest", []any{len(rest.Moved), rest.Cancelled, len(rest.Left)}, []any{1, []string{atBank.ID}, 0})
		expect.Equal(t, "the row", allocationCounts(site, id)[1], "blocked 8 8 0 0")
		expect.Eventually(t, "the differences are paid", func() bool {
			return nodetest.As[staffapi.RefundProgress](site.Admin.Get("/admin/events/"+id+"/refunds?cause=cheaper_seats")).Paid == 3*5500
		})

		site.Admin.Post("/admin/events/"+id+"/seats/unblock", M{"rows": rowOfC("1"), "reason": "no tower"}).Want(200)
		upgrade := M{"to": []string{"C-1-1", "C-1-2"}, "reason": "sorry"}
		site.Admin.Post("/admin/orders/"+second.ID+"/move", upgrade).Refused(409, "dearer_seat")
		upgrade["upgrade"] = true
		site.Admin.Post("/admin/orders/"+second.ID+"/move", upgrade).Want(200)
		expect.Equal(t, "prices after an upgrade", fans[1].Order(second.ID).Prices, []int64{4000, 4000})
	})
}

func TestABadRequestToClearSeatsBlocksNothing(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nil)
	order := site.Fan().Buy(id, "C-1-1")
	move := func(from, to string) M { return M{"order_id": order.ID, "from": []string{from}, "to": []string{to}} }
	for _, body := range []M{
		{"rows": rowOfC("1"), "reason": " "},
		{"rows": rowOfC("9"), "reason": "x"},
		{"reason": "x"},
		{"rows": rowOfC("1"), "reason": "x", "into": []string{"nobody"}},
		{"rows": rowOfC("1"), "reason": "x", "moves": []M{move("C-1-1", "C-1-2")}},
		{"rows": rowOfC("2"), "reason": "x", "moves": []M{move("C-1-1", "C-3-1")}},
		{"rows": rowOfC("1"), "reason": "x", "moves": []M{move("C-1-1", "C-3-1"), move("C-1-1", "C-3-2")}},
	} {
		site.Admin.Post("/admin/events/"+id+"/moves", body).Refused(422, "invalid_request")
	}
	expect.Equal(t, "blocked", allocationCounts(site, id)[1], "blocked 0 0 0 0")
	none := nodetest.As[staffapi.Cleared](site.Admin.Post("/admin/events/"+id+"/moves", M{"rows": rowOfC("1"), "reason": "x", "moves": []M{}}).Want(200))
	expect.Equal(t, "after a preview with no moves", leftBehind(none.Left), []string{"[C-1-1] not_as_previewed"})
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"reason": "ill"}).Want(201)
	late := site.Admin.Post("/admin/events/"+id+"/moves", M{"rows": rowOfC("1"), "reason": "x", "moves": []M{move("C-1-1", "C-3-1")}}).Want(200)
	expect.Equal(t, "after a refund", leftBehind(nodetest.As[staffapi.Cleared](late).Skipped), []string{"[C-1-1] already_refunded"})
}
