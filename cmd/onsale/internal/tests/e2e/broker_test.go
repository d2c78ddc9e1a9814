package e2e

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"onsale/adapters/messaging/nats"
	"onsale/adapters/messaging/nats/natstest"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// natsConsumer is an analyst's program, whose place JetStream remembers.
type natsConsumer struct {
	t        *testing.T
	server   *natstest.Server
	subjects []string
	handled  []json.RawMessage
	seen     map[string]bool
}

// runUntil handles events until enough is true. It then takes one more if there
// is any, and dies before acknowledging that.
func (c *natsConsumer) runUntil(what string, enough func() bool) {
	c.t.Helper()
	js := c.server.Connect()
	defer js.Conn().Close()
	var durable jetstream.Consumer
	expect.Eventually(c.t, "the stream exists", func() bool {
		var err error
		durable, err = js.CreateOrUpdateConsumer(c.t.Context(), nats.StreamName,
			jetstream.ConsumerConfig{Durable: "analyst", FilterSubjects: c.subjects, MaxAckPending: 1, AckWait: 300 * time.Millisecond})
		return err == nil
	})
	expect.Eventually(c.t, what, func() bool {
		for {
			msg, err := durable.Next(jetstream.FetchMaxWait(100 * time.Millisecond))
			if done := enough(); done || err != nil {
				return done
			}
			if id := msg.Headers().Get("Nats-Msg-Id"); !c.seen[id] {
				c.seen[id], c.handled = true, append(c.handled, msg.Data())
			}
			if err := msg.DoubleAck(c.t.Context()); err != nil {
				c.t.Fatal(err)
			}
		}
	})
}

// byStream keeps each stream's order, and drops that between streams.
func byStream(t *testing.T, events []json.RawMessage) map[string][]string {
	t.Helper()
	streams := map[string][]string{}
	for _, text := range events {
		stream := cloudEvent(t, text).Subject()
		streams[stream] = append(streams[stream], string(text))
	}
	return streams
}

func TestNATSMissesNothingAndKeepsOrderWhoeverDies(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		broker := natstest.Start(t)
		broker.Stop()
		server := nodetest.Serve(t, c, "--nats-url", broker.URL)
		// A plan this size is stored in full-sized parts.
		shows := []string{server.CreateShow(M{"plan": nodetest.Plan(20, 100)}), server.CreateShow(nil)}
		consumer := &natsConsumer{t: t, server: broker, seen: map[string]bool{}, subjects: []string{"onsale.*." + shows[0] + ".>", "onsale.*." + shows[1] + ".>"}}
		sell := func(row int) {
			fans := server.Fans(10)
			answers := atOnce(len(fans), func(i int) nodetest.Answer {
				held := fans[i].Hold(shows[i%2], fmt.Sprintf("C-%d-%d", row, i+1))
				return fans[i].Pay(held.Order().ID, "sandbox_ok")
			})
			expect.Equal(t, "sales", countStatuses(answers), map[int]int{200: len(fans)})
		}

		sell(1) // with the broker down from the start
		broker.Restart()
		consumer.runUntil("some events have come", func() bool { return len(consumer.handled) >= 10 })
		sell(2)
		broker.Stop()
		sell(3)
		broker.Restart()
		consumer.runUntil("more events have come", func() bool { return len(consumer.handled) >= 100 })
		sell(4)
		server.Kill()
		server = nodetest.Serve(t, c, "--nats-url", broker.URL)
		sell(5)

		feed, _ := drainFeed("show="+shows[0], "", server.Site)
		more, _ := drainFeed("show="+shows[1], "", server.Site)
		feed = append(feed, more...)
		consumer.runUntil("every event has come", func() bool { return len(consumer.handled) >= len(feed) })
		expect.Equal(t, "each stream's messages", byStream(t, consumer.handled), byStream(t, feed))
		fresh, err := broker.Connect().CreateConsumer(t.Context(), nats.StreamName, jetstream.ConsumerConfig{FilterSubjects: consumer.subjects})
		if err != nil {
			t.Fatal(err)
		}
		expect.Equal(t, "messages stored, with the killed node's repeats dropped", int(fresh.CachedInfo().NumPending), len(feed))
	})
}
