package e2e

import (
	"testing"

	"github.com/gorilla/websocket"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func passOf(fan *nodetest.Client, id string) fanapi.Pass {
	return nodetest.As[fanapi.Pass](fan.Claim(id, fan.MustJoin(id).Ticket).Want(200))
}

func wantShutOut(t *testing.T, fan *nodetest.Client, id, code string) {
	t.Helper()
	fan.Get("/events/"+id+"/seats").Refused(403, code)
	fan.Hold(id, "C-1-1").Refused(403, code)
	frame, err := fan.Watch(id, "C").Read()
	expect.Equal(t, "the socket's first frame", []any{frame.Type, frame.Code, err}, []any{"error", code, nil})
}

func TestPassGuardsTheSeatsTheSocketAndHolds(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, other := roomShow(site, M{"capacity": 1}, nil), roomShow(site, nil, nil)
	inside, outside := site.Fan().Enter(id), site.Fan()
	ticket := outside.MustJoin(id).Ticket
	outside.Enter(other)

	wantShutOut(t, outside, id, "pass_required")
	for _, pass := range []string{passOf(inside, id).Pass, passOf(outside, other).Pass, ticket, outside.Token, "pass.9999999999999999.AAAAAAAAAAAAAAAA"} {
		wantShutOut(t, outside.With("X-Pass", pass), id, "bad_pass")
		expect.Eventually(t, "the socket stops counting against its fan", func() bool { return site.Node.Hub.Sockets() == 0 })
	}
	for _, ticket := range []string{inside.MustJoin(id).Ticket, outside.MustJoin(other).Ticket, ""} {
		outside.Claim(id, ticket).Refused(403, "bad_ticket")
	}

	first, again := passOf(inside, id), passOf(inside, id)
	expect.Equal(t, "the pass on asking again", again.Pass, first.Pass)
	inside.Get("/events/" + id + "/seats").Want(200)
	watcher := inside.Watch(id, "C")
	watcher.Next("snapshot")
	inside.MustHold(id, "C-1-1")
	watcher.Until("C-1-1", "held")
}

func TestLapsedPassClosesTheSocketButTheFanMayPayAndJoinAgain(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan, next := roomShow(site, M{"capacity": 1, "pass_seconds": 3}, nil), site.Fan(), site.Fan()
	first := fan.MustJoin(id)
	inside := fan.Enter(id)
	watcher := inside.Watch(id, "C")
	order := inside.MustHold(id, "C-1-2")
	changeRoom(site, id, M{"pass_seconds": 900})
	next.MustJoin(id)

	watcher.Next("snapshot")
	var err error
	for err == nil {
		_, err = watcher.Read()
	}
	expect.Equal(t, "closed by the server: "+err.Error(), websocket.IsCloseError(err, websocket.ClosePolicyViolation), true)
	wantShutOut(t, inside, id, "pass_lapsed")
	fan.Claim(id, first.Ticket).Refused(403, "pass_spent")
	fan.Pay(order.ID, "sandbox_ok").Want(200)

	expect.Equal(t, "the position on joining again", *fan.MustJoin(id).Position, 3)
	next.Enter(id).Buy(id, "C-1-3")
	fan.Enter(id).MustHold(id, "C-1-4")
}

func TestPassFromBeforeAShowHadARoomSkipsNoLine(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nil), site.Fan()
	ticket := fan.MustJoin(id).Ticket
	early := fan.Enter(id)
	early.Get("/events/" + id + "/seats").Want(200)

	changeRoom(site, id, M{"capacity": 1})
	wantShutOut(t, early, id, "pass_lapsed")
	fan.Claim(id, ticket).Refused(403, "bad_ticket")
	fan.Enter(id).MustHold(id, "C-1-1")
}
