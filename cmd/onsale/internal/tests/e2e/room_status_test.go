package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestStatusFollowsTheSaleAndTheFirstSellOutClosesTheRoom(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fans := roomShow(site, nil, M{"plan": nodetest.Plan(1, 2), "onsale_at": time.Now().Add(time.Hour)}), site.Fans(4)
		left := func(available, held int) []readmodels.Left {
			return []readmodels.Left{{Category: "Gold", Price: 9500, Available: available, Held: held}}
		}
		expect.Equal(t, "left before the sale", awaitState(site, id, "before_sale").Left, left(2, 0))

		site.Admin.Patch("/admin/events/"+id, M{"onsale_at": time.Now()}).Want(200)
		buyer := fans[0].Enter(id)
		fans[1].MustJoin(id)
		ticket := fans[2].MustJoin(id).Ticket
		status := site.AwaitLine(id, "2 of 3 are called", func(s readmodels.Status) bool { return s.Joined == 3 && s.AdmittedUpTo >= 2 })
		expect.Equal(t, "with two seats", []any{status.State, status.AdmittedUpTo, status.Pace > 0}, []any{"admitting", 2, true})

		order := buyer.MustHold(id, "C-1-1", "C-1-2")
		status = awaitState(site, id, "all_held")
		expect.Equal(t, "while all is held", []any{status.Left, status.SoldOut, status.PassRequired}, []any{left(0, 2), false, true})
		fans[2].Claim(id, ticket).Refused(403, "not_your_turn")

		buyer.Pay(order.ID, "sandbox_ok").Want(200)
		status = awaitState(site, id, "sold_out")
		expect.Equal(t, "sold out", []any{status.Left, status.SoldOut, status.PassRequired}, []any{left(0, 0), true, false})

		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-1"}, "reason": "ill"}).Want(201)
		expect.Equal(t, "sold out after a refund", awaitState(site, id, "closed").SoldOut, false)
		fans[3].MustHold(id, "C-1-1")
	})
}

func TestStatusIsTheSameForAllAndCacheable(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := roomShow(site, nil, M{"onsale_at": time.Now().Add(time.Hour)}), site.Fan()
	path := "/events/" + id + "/queue/status"
	site.AwaitLine(id, "the line is open", func(s readmodels.Status) bool { return s.Commitment != "" })

	first := site.Public.Get(path).Want(200)
	expect.Equal(t, "Cache-Control", first.Header.Get("Cache-Control"), "public, max-age=1, stale-if-error=3600")
	expect.Equal(t, "cookies and Vary", slices.Concat(first.Header["Set-Cookie"], first.Header["Vary"]), nil)
	expect.Equal(t, "a fan's copy", fan.Get(path+"?x=1").Want(200).Body, first.Body)
	for _, known := range []string{first.Header.Get("ETag"), `"other", W/` + first.Header.Get("ETag")} {
		again := site.Public.With("If-None-Match", known).Get(path).Want(304)
		expect.Equal(t, "the 304's headers", []string{again.Header.Get("ETag"), again.Header.Get("Cache-Control")}, []string{first.Header.Get("ETag"), first.Header.Get("Cache-Control")})
	}
	changeRoom(site, id, M{"message": "Soon"})
	site.Public.With("If-None-Match", first.Header.Get("ETag")).Get(path).Want(200)
	site.Public.Get("/events/nothing/queue/status").Refused(404, "not_found")
}

func TestOperatorRunsTheRoomAndEachStepIsAnEventWithItsActor(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		const message = "<b>Back at 10:30</b>\n=1+1"
		site := nodetest.Start(t, c)
		id, fans := roomShow(site, M{"capacity": 1}, nil), site.Fans(4)
		room := "/admin/events/" + id + "/room"
		act := func(a nodetest.Answer) readmodels.Status { return nodetest.As[readmodels.Status](a.Want(200)) }

		pause := site.Admin.With("Idempotency-Key", "pause-1")
		expect.Equal(t, "state", act(pause.Post(room+"/pause", nil)).State, "paused")
		for _, fan := range fans {
			fan.Claim(id, fan.MustJoin(id).Ticket).Refused(403, "not_your_turn")
		}
		status := act(site.Admin.Patch(room, M{"capacity": 3, "rate_per_second": 50, "message": message}))
		expect.Equal(t, "while paused", []any{status.Message, status.Joined, status.AdmittedUpTo}, []any{message, 4, 0})
		act(site.Admin.Post(room+"/resume", nil))
		expect.Equal(t, "state after a late copy of the pause", act(pause.Post(room+"/pause", nil)).State, "admitting")
		expect.Equal(t, "called", awaitCalled(site, id, 3).AdmittedUpTo, 3)

		site.Admin.Patch(room, M{"capacity": 9, "message": strings.Repeat("x", 501)}).Refused(422, "invalid_request")
		site.Admin.Patch(room, M{"capacity": 0, "message": "lost"}).Refused(422, "invalid_request")
		for _, action := range []string{"/pause", "/resume", "/close"} {
			fans[0].Post(room+action, nil).Refused(403, "forbidden")
			site.Admin.Post("/admin/events/"+site.CreateShow(nil)+"/room"+action, nil).Refused(409, "no_room")
		}
		for range 2 {
			expect.Equal(t, "state", act(site.Admin.Post(room+"/close", nil)).State, "closed")
		}
		fans[3].MustHold(id, "C-1-1")

		var byStaff []string
		for _, r := range slices.Concat(streamOf(t, site, "line-"+id), streamOf(t, site, "show-"+id)[3:]) {
			if meta, _ := r.DecodeMeta(); strings.HasPrefix(string(meta.Actor), "staff:") && meta.Request != "" {
				byStaff = append(byStaff, r.Type)
			}
		}
		expect.Equal(t, "the staff's events", byStaff, []string{"AdmissionPaused.v1", "MessageSet.v1", "AdmissionResumed.v1", "ShowCorrected.v1", "RoomClosed.v1"})
	})
}
