// Package memlog is a log in memory, for tests. It meets the contract in
// domain/testkit/logtest. A test that needs a fault wraps it.
package memlog

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"onsale/domain"
)

// Log is one node's handle on a store. It is safe for concurrent use.
type Log struct {
	*store
	turns bool
}

type store struct {
	turn sync.Mutex // one for all streams

	mu      sync.Mutex
	streams map[string][]domain.Record
	feed    []domain.Record
	changed chan struct{} // closed and replaced at each append
}

// New returns an empty log.
func New() *Log {
	return &Log{store: &store{streams: map[string][]domain.Record{}, changed: make(chan struct{})}, turns: true}
}

// WithoutTurns returns a handle on the same store whose writers rely on the version check alone.
func (l *Log) WithoutTurns() *Log { return &Log{store: l.store} }

// Records returns a whole stream. The caller must not change it.
func (l *Log) Records(stream string) []domain.Record {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clip(l.streams[stream])
}

// Streams names every stream that has a record, in byte order.
func (l *Log) Streams(context.Context) ([]string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Sorted(maps.Keys(l.streams)), nil
}

// Heads returns where each stream of a show ends, or with an empty showID every stream.
func (l *Log) Heads(_ context.Context, showID string) (map[string]domain.Head, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	heads := map[string]domain.Head{}
	for stream, records := range l.streams {
		if _, id, _ := domain.SplitStream(stream); showID == "" || id == showID {
			heads[stream] = records[len(records)-1].Head()
		}
	}
	return heads, nil
}

// Read calls each for a stream's records after a version, in order.
func (l *Log) Read(_ context.Context, stream string, after int64, each func(domain.Record) error) error {
	records := l.Records(stream)
	for _, r := range records[min(int(after), len(records)):] {
		if err := each(r); err != nil {
			return err
		}
	}
	return nil
}

// Write takes the turn, tells decide what came after head, and stores what it returns.
func (l *Log) Write(_ context.Context, stream string, head domain.Head, decide domain.Decide) error {
	if l.turns {
		l.turn.Lock()
		defer l.turn.Unlock()
	}
	records := l.Records(stream)
	if v := int(head.Version); v > len(records) || v > 0 && records[v-1].Head() != head {
		return domain.ErrConflict
	}
	decided, err := decide(domain.Turn{Now: time.Now().UTC().Truncate(time.Microsecond), Missed: records[head.Version:]})
	if err != nil || len(decided.Records) == 0 {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if int(decided.Records[0].Version) != len(l.streams[stream])+1 {
		return domain.ErrConflict
	}
	l.append(stream, decided.Records)
	return nil
}

// append needs mu held.
func (s *store) append(stream string, records []domain.Record) {
	if len(records) == 0 {
		return
	}
	s.streams[stream], s.feed = append(s.streams[stream], records...), append(s.feed, records...)
	close(s.changed)
	s.changed = make(chan struct{})
}
