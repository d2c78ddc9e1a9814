package live_test

import (
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"onsale/adapters/web/live"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestFanHasALimitedNumberOfSocketsAndGetsAClosedOneBack(t *testing.T) {
	v := newVenue(t, 3, "1")
	var last *client
	for range live.MaxSocketsPerFan {
		last = v.watch("fan", "A")
	}
	_, refusal := v.dial("fan")
	expect.Equal(t, "refusal", refusal, domain.RateLimited)
	expect.OK(t, last.conn.Close())
	for deadline := time.Now().Add(patience); v.hub.Sockets() == live.MaxSocketsPerFan && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	v.watch("fan", "A").catchUp("A")
	v.watch("another", "A").catchUp("A")
}

func TestClosingHubAsksWatchersToReconnectAndTakesNoMore(t *testing.T) {
	v := newVenue(t, 3, "1")
	c := v.watch("fan", "A")
	c.catchUp("A")
	v.close()
	expect.Equal(t, "sockets", v.hub.Sockets(), 0)
	c.wantClosed(websocket.CloseServiceRestart, "reconnect")
	_, refusal := v.dial("fan")
	expect.Equal(t, "refusal", refusal, domain.Unavailable)
}

func TestAFansRequestsArePacedOverAllTheirSockets(t *testing.T) {
	v := newVenue(t, 3, "1")
	const sockets, each, burst, interval = live.MaxSocketsPerFan, 17, 60, time.Second / 10
	began := time.Now()
	for range sockets {
		c, _ := v.dial("fan")
		for range each {
			c.ask("", "A")
			c.next("snapshot")
		}
	}
	if took, least := time.Since(began), (sockets*each-burst)*interval; took < least {
		t.Errorf("%d requests were served in %v, and the limit allows them in %v", sockets*each, took, least)
	}
}
