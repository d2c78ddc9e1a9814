package memlog

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// Add stores events at the end of a stream as valid records, with the system as their actor.
func (l *Log) Add(tb testing.TB, stream string, at time.Time, events ...domain.Event) []domain.Fact {
	tb.Helper()
	l.mu.Lock()
	defer l.mu.Unlock()
	var head domain.Head
	if records := l.streams[stream]; len(records) > 0 {
		head = records[len(records)-1].Head()
	}
	facts := make([]domain.Fact, len(events))
	for i, e := range events {
		data, err := json.Marshal(e)
		if err != nil {
			tb.Fatal(err)
		}
		r := domain.Record{Stream: stream, ID: uuid.New(), Type: e.EventType(), Data: data, Meta: []byte(`{"actor":"system"}`), At: at}.After(head)
		l.append(stream, []domain.Record{r})
		facts[i], head = domain.Fact{Record: r, Event: e}, r.Head()
	}
	return facts
}

// Put stores records at the end of a stream unchecked, as no real log would. Their
// versions, their hashes and even their Stream may be wrong.
func (l *Log) Put(stream string, records ...domain.Record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.append(stream, records)
}

// Holding returns a log with one stream, whose records are stored as Put does.
func Holding(stream string, records ...domain.Record) *Log {
	l := New()
	l.Put(stream, records...)
	return l
}
