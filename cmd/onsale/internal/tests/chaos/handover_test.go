package chaos

import (
	"errors"
	"sync"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestStoppingNodeFinishesItsBatchesAndAsksSocketsToReconnect(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	m := newMember(db, "a").start()
	site := m.site()
	shows, fan := []string{site.CreateShow(nil), site.CreateShow(nil), site.CreateShow(nil)}, site.Fan()
	watcher := fan.Watch(shows[0], "C")
	watcher.Next("snapshot")

	clear := db.obstruct("events")
	answers := make([]nodetest.Answer, len(shows))
	var holding sync.WaitGroup
	for i, id := range shows {
		holding.Go(func() { answers[i] = fan.Hold(id, "C-1-1") })
	}
	db.awaitStalled("events", len(shows))
	m.signal(syscall.SIGTERM)
	expect.Eventually(t, "the node takes no new request", func() bool { return site.Public.Get("/healthz").Err != nil })
	clear()
	holding.Wait()

	var err error
	for err == nil {
		_, err = watcher.Read()
	}
	if goodbye, ok := errors.AsType[*websocket.CloseError](err); !ok || goodbye.Code != websocket.CloseServiceRestart {
		t.Errorf("the socket ended with %v", err)
	}
	expect.Equal(t, "exit status", m.process.Load().Wait(), 0)
	next := m.start().site()
	for _, a := range answers {
		order := a.Want(201).Order()
		expect.Equal(t, "the order on the next node", fan.On(next).Order(order.ID), order)
	}
}

func mailFlags(post *mailtest.Server) []string {
	return []string{"--smtp-url", post.URL, "--mail-from", "tickets@example.com", "--public-url", "https://tickets.example.com"}
}

func TestAnotherNodeTakesOverViewsSweepsAndReactions(t *testing.T) {
	t.Parallel()
	t.Run("from a dead one", func(t *testing.T) {
		onlyInFull(t)
		takeOver(t, (*member).kill, func(m *member) { m.start() })
	})
	t.Run("from a frozen one", func(t *testing.T) { takeOver(t, (*member).freeze, (*member).thaw) })
}

func takeOver(t *testing.T, stop, resume func(*member)) {
	t.Parallel()
	db, post := newDatabase(t), mailtest.Start(t, mailtest.Options{})
	first := newMember(db, "first", mailFlags(post)...).start()
	site := first.site()
	brief, id, fans := site.CreateShow(M{"hold_seconds": 3}), site.CreateShow(nil), site.Fans(2)
	db.await("the first node runs every reaction", `bool_and(lease_until > now()) FROM reactions`)

	// It stops in the middle of projecting, so its own sweeper never sees this work.
	clear := db.obstruct("views.checkpoint")
	order := fans[0].MustHold(id, "C-1-1")
	fans[0].Pay(order.ID, "sandbox_timeout").Want(202)
	db.awaitStalled("views.checkpoint", 1)
	lapsing := fans[1].MustHold(brief, "C-1-1")
	stop(first)
	clear()
	expect.Equal(t, "the shows' versions when it stopped", db.head(id)-db.head(brief), 1)

	second := newMember(db, "second", mailFlags(post)...).start()
	db.await("the payment is settled and the hold has lapsed, in the views",
		`array_agg(status ORDER BY status) = '{expired,paid}' FROM views.orders WHERE id IN ($1, $2)`, order.ID, lapsing.ID)
	post.Wait(fans[0].Email, 1)

	resume(first)
	var watchers []*nodetest.Watcher
	for _, m := range []*member{first, second} {
		watchers = append(watchers, fans[0].On(m.site()).Watch(id, "C"))
		watchers[len(watchers)-1].Next("snapshot")
	}
	for i, m := range []*member{first, second} {
		seat := []string{"C-2-1", "C-2-2"}[i]
		fans[1].On(m.site()).Buy(id, seat)
		for _, w := range watchers {
			w.Until(seat, "sold")
		}
	}
	post.Wait(fans[1].Email, 2)
	expect.Equal(t, "mails", len(post.Messages()), 3)
	nodetest.CheckBooks(t, configOf(db.url).StoreConfig)
}
