package nodetest

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// Watcher is an open live map.
type Watcher struct {
	*websocket.Conn
	tb testing.TB
}

// Frame is any message from the live map.
type Frame struct {
	Type, Section, Code string
	Seats               json.RawMessage
	Available           map[string]int
	PlanVersion         int `json:"plan_version"`
}

// Dial opens a show's live map. If the server refuses, it returns the answer instead.
func (c *Client) Dial(showID string) (*Watcher, Answer) {
	a := Answer{tb: c.tb, request: "watch " + showID}
	conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(c.url, "http")+c.inPresale("/events/"+showID+"/live"), c.header)
	if a.Err = err; response != nil {
		a.Status, a.Header = response.StatusCode, response.Header
		a.Body, err = io.ReadAll(response.Body)
		a.Err = errors.Join(a.Err, err, response.Body.Close())
	}
	if conn == nil {
		return nil, a
	}
	c.tb.Cleanup(func() { _ = conn.Close() }) // the test may have closed it
	return &Watcher{Conn: conn, tb: c.tb}, a
}

// Watch opens a show's live map and asks for sections, with the client's pass if it has one.
func (c *Client) Watch(showID string, sections ...string) *Watcher {
	c.tb.Helper()
	w, a := c.Dial(showID)
	a.Want(http.StatusSwitchingProtocols)
	if err := w.WriteJSON(M{"pass": c.header.Get("X-Pass"), "sections": sections}); err != nil {
		c.tb.Fatal(err)
	}
	return w
}

// Read returns the next frame.
func (w *Watcher) Read() (f Frame, err error) {
	if err := w.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		return f, err
	}
	err = w.ReadJSON(&f)
	return f, err
}

// Next returns the next frame of a type, and skips others.
func (w *Watcher) Next(frameType string) Frame {
	w.tb.Helper()
	for {
		f, err := w.Read()
		if err != nil {
			w.tb.Fatalf("waiting for a %s: %v", frameType, err)
		}
		if f.Type == frameType {
			return f
		}
	}
}

// Until reads deltas until one gives the seat this status.
func (w *Watcher) Until(seatID, status string) {
	w.tb.Helper()
	for seats := map[string]string{}; seats[seatID] != status; {
		if err := json.Unmarshal(w.Next("delta").Seats, &seats); err != nil {
			w.tb.Fatal(err)
		}
	}
}
