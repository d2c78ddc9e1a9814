package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5"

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
		post.Wait(fans[0].Email, 1) // tickets that are void by then are not mailed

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

func TestTheSameRequestFinishesAMoveOfManyOrdersAfterACrash(t *testing.T) {
	t.Parallel()
	const orders = 400
	c := nodetest.Config(t)
	server := nodetest.Serve(t, c)
	id := server.CreateShow(M{"plan": fmt.Sprintf("section,row,start,end,category\nA,1,1,%d,Gold\nB,1,1,%[1]d,Silver\n", orders), "prices": M{"Gold": 9500, "Silver": 4000}})
	fans, path := server.Fans(orders), "/admin/events/"+id
	atOnce(orders, func(i int) nodetest.Answer {
		return fans[i].Pay(fans[i].Hold(id, fmt.Sprint("A-1-", i+1)).Order().ID, "sandbox_ok")
	})
	request := M{"sections": []string{"A"}}
	request["moves"] = nodetest.As[struct{ Moves json.RawMessage }](server.Admin.Post(path+"/moves/preview", request).Want(200)).Moves
	request["reason"] = "a stage"

	// The database stalls every append once 100 orders have moved, and the server dies there.
	db, err := pgx.Connect(t.Context(), c.DatabaseURL)
	expect.OK(t, err)
	defer func() { expect.OK(t, db.Close(t.Context())) }()
	_, err = db.Exec(t.Context(), `
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			IF (SELECT count(*) FROM events WHERE type LIKE 'TicketsMoved.%') >= 100 THEN
				PERFORM pg_advisory_xact_lock(17);
			END IF;
			RETURN NULL;
		END $$;
		CREATE TRIGGER stall BEFORE INSERT ON events FOR EACH STATEMENT EXECUTE FUNCTION stall();
		SELECT pg_advisory_lock(17)`)
	expect.OK(t, err)
	answered := make(chan nodetest.Answer, 1)
	go func() { answered <- server.Admin.Post(path+"/moves", request) }()
	expect.Eventually(t, "the move stalls", func() (found bool) {
		expect.OK(t, db.QueryRow(t.Context(), `SELECT EXISTS (SELECT FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid)))`).Scan(&found))
		return found
	})
	server.Kill()
	expect.Equal(t, "the request failed", (<-answered).Err != nil, true)
	_, err = db.Exec(t.Context(), `SELECT pg_advisory_unlock(17); DROP FUNCTION stall CASCADE`)
	expect.OK(t, err)

	site := nodetest.Start(t, c)
	if moved := eventsOfType(t, site, id, "TicketsMoved.v2"); moved == 0 || moved == orders {
		t.Fatalf("%d orders were moved before the crash", moved)
	}
	done := nodetest.As[staffapi.Cleared](site.Admin.Post(path+"/moves", request).Want(200))
	expect.Equal(t, "moved, left and skipped", []int{len(done.Moved), len(done.Left), len(done.Skipped)}, []int{orders, 0, 0})
	expect.Equal(t, "moves in the log", eventsOfType(t, site, id, "TicketsMoved.v2"), orders)
	expect.Eventually(t, "each difference is paid once", func() bool {
		return nodetest.As[staffapi.RefundProgress](site.Admin.Get(path+"/refunds?cause=cheaper_seats")).Paid == orders*5500
	})
}
