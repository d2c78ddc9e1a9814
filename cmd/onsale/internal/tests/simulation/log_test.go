package simulation

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/testkit/logtest"
)

func TestTheLogInMemoryMeetsTheContract(t *testing.T) {
	logtest.Run(t, func(*testing.T) logtest.Connect {
		store := newMemory()
		return func(turns bool) logtest.Log { return memoryLog{store, turns} }
	})
}

type memory struct {
	turn sync.Mutex

	mu      sync.Mutex
	streams map[string][]domain.Record
	feed    []domain.Record
}

func newMemory() *memory { return &memory{streams: map[string][]domain.Record{}} }

type memoryLog struct {
	*memory
	turns bool
}

func (m *memory) stream(name string) []domain.Record {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.streams[name]
}

func (m *memory) Streams(context.Context) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Sorted(maps.Keys(m.streams)), nil
}

func (m *memory) Read(_ context.Context, stream string, after int64, each func(domain.Record) error) error {
	records := m.stream(stream)
	for _, r := range records[min(int(after), len(records)):] {
		if err := each(r); err != nil {
			return err
		}
	}
	return nil
}

func (l memoryLog) Write(_ context.Context, stream string, head domain.Head, decide domain.Decide) error {
	if l.turns {
		l.turn.Lock()
		defer l.turn.Unlock()
	}
	records := l.stream(stream)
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
	l.streams[stream], l.feed = append(l.streams[stream], decided.Records...), append(l.feed, decided.Records...)
	return nil
}

func cursor(position int) domain.Cursor { return domain.Cursor(strconv.Itoa(position)) }

func (m *memory) End(context.Context) (domain.Cursor, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return cursor(len(m.feed)), nil
}

func (m *memory) Feed(_ context.Context, q domain.FeedQuery) (page domain.Page, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	at, err := strconv.Atoi("0" + string(q.After))
	if err != nil || at > len(m.feed) {
		return page, domain.ErrBadCursor
	}
	for ; at < len(m.feed) && len(page.Entries) < q.Limit; at++ {
		if strings.HasPrefix(m.feed[at].Stream, string(q.Kind)) {
			page.Entries = append(page.Entries, domain.Entry{Record: m.feed[at], Cursor: cursor(at + 1)})
		}
	}
	page.Next = cursor(at)
	return page, nil
}

func (m *memory) Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error {
	for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
		page, err := m.Feed(ctx, q)
		if err == nil && len(page.Entries) > 0 {
			err = each(page)
		}
		if q.After = page.Next; err != nil {
			return err
		}
	}
	return ctx.Err()
}
