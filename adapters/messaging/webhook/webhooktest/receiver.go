// Package webhooktest is an endpoint on loopback, for tests.
package webhooktest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"onsale/adapters/messaging/cloudevent"
)

// Delivery is one request that a Receiver got.
type Delivery struct {
	cloudevent.Event
	Header http.Header
	Body   []byte
	At     time.Time
	Status int // of the answer
}

// Receiver keeps what it is sent.
type Receiver struct {
	URL string

	mu         sync.Mutex
	status     func(cloudevent.Event) int
	deliveries []Delivery
}

// Start returns a receiver that takes every delivery, until the test ends.
func Start(tb testing.TB) *Receiver {
	r := &Receiver{}
	r.Answer(http.StatusNoContent)
	server := httptest.NewServer(http.HandlerFunc(r.serve))
	tb.Cleanup(server.Close)
	r.URL = server.URL + "/hook"
	return r
}

// Answer sets the status of every answer from now on.
func (r *Receiver) Answer(status int) { r.AnswerBy(func(cloudevent.Event) int { return status }) }

// AnswerBy has each event's status chosen by a function, which is called for one event at a time.
func (r *Receiver) AnswerBy(status func(cloudevent.Event) int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.status = status
}

func (r *Receiver) serve(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	d := Delivery{Header: request.Header, Body: body, At: time.Now()}
	if err != nil || json.Unmarshal(body, &d.Event) != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	d.Status = r.status(d.Event)
	r.deliveries = append(r.deliveries, d)
	w.WriteHeader(d.Status)
}

// Deliveries returns every request so far, the refused ones too.
func (r *Receiver) Deliveries() []Delivery {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.deliveries)
}

// Taken returns each event that was answered 2xx, by its id.
func (r *Receiver) Taken() map[string]Delivery {
	taken := map[string]Delivery{}
	for _, d := range r.Deliveries() {
		if d.Status/100 == 2 {
			taken[d.ID] = d
		}
	}
	return taken
}
