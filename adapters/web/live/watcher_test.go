package live_test

import (
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// What the reader has received is what the other was owed when it was dropped,
// and so bounds the memory that it held.
func TestWatcherThatStopsReadingIsDroppedAloneBeforeMuchPilesUp(t *testing.T) {
	const seats, mostOwed = 500, 10 << 20
	v := newVenue(t, seats, strings.Repeat("😀", 40))
	reader, stalled := v.watch("reader", "A"), v.watch("stalled", "A")
	stalled.catchUp("A")
	for n := 0; v.hub.Sockets() == 2; n++ {
		v.move([]show.Status{show.Sold, show.Available}[n%2], 0, seats)
		if reader.catchUp("A"); reader.received > mostOwed {
			t.Fatalf("the stalled watcher is still there, and is owed %d bytes", reader.received)
		}
	}
	v.move(show.Held, 0, 1)
	reader.catchUp("A")
	for err := error(nil); err == nil; {
		_, err = stalled.read()
	}
	if lost := reader.received - stalled.received; lost < 1<<20 {
		t.Errorf("it was dropped only %d bytes behind its buffers", lost)
	}
}

func TestSocketOutlivesADeadlineThatMovesAndClosesWhenItsLatestPassLapses(t *testing.T) {
	v := newVenue(t, 3, "1")
	c, _ := v.dial("fan")
	c.ask("1h", "A")
	c.catchUp("A")
	c.ask("20ms", "A") // which it has left whenever it is asked
	expect.Eventually(t, "its deadline has moved twice", func() bool { return v.admits.Load() > 4 })
	v.move(show.Sold, 1, 2)
	c.catchUp("A")
	v.refusal.Store(domain.Code("pass_lapsed"))
	c.wantClosed(websocket.ClosePolicyViolation, "pass_lapsed")
}

func TestSocketThatNeededNoPassClosesWhenTheRoomOpensAgain(t *testing.T) {
	v := newVenue(t, 3, "1")
	c := v.watch("fan", "A")
	c.catchUp("A")
	v.refusal.Store(domain.Code("pass_required"))
	c.wantClosed(websocket.ClosePolicyViolation, "pass_required")
}

func TestBadMessageGetsItsRefusalAndNoSeats(t *testing.T) {
	v := newVenue(t, 3, "1")
	for text, code := range map[string]string{
		`{"pass": "forged", "sections": ["A"]}`:                   "bad_pass",
		`{"sections": ["A", "Z"]}`:                                "invalid_request",
		`{"sections": [` + strings.Repeat(`"A",`, 2000) + `"A"]}`: "too_large",
		`sections`: "invalid_request",
	} {
		c, _ := v.dial("fan")
		expect.OK(t, c.conn.WriteMessage(websocket.TextMessage, []byte(text)))
		expect.Equal(t, text, c.next("error").Code, code)
		c.wantClosed(websocket.ClosePolicyViolation, code)
		expect.Equal(t, "sections heard of", len(c.sections)+len(c.available), 0)
	}
}
