package postgres

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

const (
	maxPageBytes = 8 << 20
	// numberTimeout bounds a reader's wait for a standby that is away.
	numberTimeout = 10 * time.Second
)

// location is a decoded cursor: just after one version within the append at a
// position or, with version 0, after all of that append.
type location struct{ position, version int64 }

func (p location) cursor() domain.Cursor {
	if p == (location{}) {
		return ""
	}
	var digits [40]byte
	return domain.Cursor(strconv.AppendInt(append(strconv.AppendInt(digits[:0], p.position, 10), '.'), p.version, 10))
}

func parseCursor(c domain.Cursor) (p location, err error) {
	position, version, _ := strings.Cut(string(c), ".")
	p.position, _ = strconv.ParseInt(position, 10, 64)
	p.version, _ = strconv.ParseInt(version, 10, 64)
	if p.position < 0 || p.version < 0 || p.cursor() != c {
		return p, domain.ErrBadCursor
	}
	return p, nil
}

// End returns a cursor after everything committed so far, once that is durable.
func (l *Log) End(ctx context.Context) (domain.Cursor, error) {
	end, err := l.number(ctx)
	return location{position: end}.cursor(), err
}

// Feed returns the next page of the feed over all streams, without waiting.
func (l *Log) Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
	from, err := parseCursor(q.After)
	if err != nil {
		return domain.Page{}, err
	}
	end, err := l.number(ctx)
	switch {
	case err != nil:
		return domain.Page{}, err
	case from.position > end:
		return domain.Page{}, domain.ErrBadCursor
	case from == location{position: end}:
		return domain.Page{Next: q.After}, nil
	}
	spans, next, err := l.spans(ctx, q, from, end)
	if err != nil {
		return domain.Page{}, fmt.Errorf("read the feed: %w", err)
	}
	entries, err := l.entries(ctx, spans)
	if err != nil {
		return domain.Page{}, fmt.Errorf("read the feed: %w", err)
	}
	return domain.Page{Entries: entries, Next: next.cursor()}, nil
}

const lastPosition = `(SELECT coalesce(max(position), 0) FROM appends)`

// number gives a position to each committed append that lacks one, and returns the last position. Positions
// are assigned under a lock that only readers take, so no append can appear behind a reader's cursor.
//
// Everything up to the returned position is durable. After an interrupted commit, a primary can show rows that
// its synchronous standby lacks. So with such a standby, the reader first commits a write of its own.
func (l *Log) number(ctx context.Context) (end int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, numberTimeout)
	defer cancel()
	var waiting, replicated bool
	err = l.pool.QueryRow(ctx, `
		SELECT `+lastPosition+`, (SELECT min(id) FROM appends WHERE position IS NULL) IS NOT NULL,
		       current_setting('synchronous_standby_names') <> '' AND NOT pg_is_in_recovery()`).Scan(&end, &waiting, &replicated)
	if err == nil && (waiting || replicated && end > l.durable.Load()) {
		if end, err = l.numberUnderLock(ctx, replicated); err == nil {
			l.durable.Store(end)
		}
	}
	if err != nil {
		return 0, fmt.Errorf("number the feed: %w", err)
	}
	l.followers.noteEnd(end)
	return end, nil
}

// numberUnderLock sends its whole transaction at once, so a node that freezes cannot
// keep the lock from the others.
func (l *Log) numberUnderLock(ctx context.Context, confirm bool) (end int64, err error) {
	const lock = "feed"
	pooled, err := l.pool.Acquire(ctx)
	if err != nil {
		return 0, err
	}
	defer pooled.Release()
	conn := pooled.Conn()
	defer rollback(ctx, conn)
	err = l.Locker.retryForLock(ctx, conn, lock, func() error {
		batch := &pgx.Batch{}
		batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
		l.Locker.queueLock(batch, lock, new(time.Time))
		batch.Queue(`
			WITH numbered AS (
				UPDATE appends SET position = ` + lastPosition + ` + fresh.n
				FROM (SELECT id, row_number() OVER (ORDER BY id) AS n FROM appends WHERE position IS NULL) fresh
				WHERE appends.id = fresh.id AND position IS NULL)
			SELECT ` + lastPosition + ` + count(*) FROM appends WHERE position IS NULL`,
		).QueryRow(func(row pgx.Row) error { return row.Scan(&end) })
		if confirm {
			queueConfirmation(batch, lock)
		}
		return commit(ctx, conn, batch)
	})
	return end, err
}

// span is the part of one append that belongs in a page.
type span struct {
	Position           int64
	Stream             string
	First, Last, Bytes int64
	LastHash           []byte // of the whole append
}

// spans picks what fills the page after from, and the location where that page ends.
func (l *Log) spans(ctx context.Context, q domain.FeedQuery, from location, end int64) ([]span, location, error) {
	start := from.position
	if from.version == 0 {
		start++
	}
	// One append more than the limit, since the first may have nothing left.
	rows, _ := l.pool.Query(ctx, `
		SELECT position, stream, first, last, size, (SELECT hash FROM events WHERE stream = a.stream AND version = a.last) FROM appends a
		WHERE position BETWEEN $1 AND $2 AND starts_with(stream, $3) ORDER BY position LIMIT $4`,
		start, end, string(q.Kind), q.Limit+1)
	spans, err := pgx.CollectRows(rows, pgx.RowToStructByPos[span])
	remaining, bytes := int64(q.Limit), int64(0)
	for i := range spans {
		s := &spans[i]
		if s.Position == from.position {
			s.First = max(s.First, min(from.version, s.Last)+1)
		}
		s.Last = min(s.Last, s.First+remaining-1)
		remaining -= s.Last - s.First + 1
		bytes += s.Bytes
		if remaining == 0 || (bytes >= maxPageBytes && remaining < int64(q.Limit)) {
			return spans[:i+1], location{s.Position, s.Last}, nil
		}
	}
	return spans, location{position: end}, err
}

func (l *Log) entries(ctx context.Context, spans []span) ([]domain.Entry, error) {
	known, total := make([][]domain.Record, len(spans)), int64(0)
	var unknown []span
	for i, s := range spans {
		known[i], total = l.recent.find(s), total+s.Last-s.First+1
		if known[i] == nil {
			unknown = append(unknown, s)
		}
	}
	fetched, err := l.fetch(ctx, unknown)
	if err != nil {
		return nil, err
	}
	entries := make([]domain.Entry, 0, total)
	for i, s := range spans {
		records := known[i]
		if n := s.Last - s.First + 1; records == nil {
			records, fetched = fetched[:n], fetched[n:]
		}
		for _, r := range records {
			entries = append(entries, domain.Entry{Record: r, Cursor: location{s.Position, r.Version}.cursor()})
		}
	}
	return entries, nil
}

func (l *Log) fetch(ctx context.Context, spans []span) ([]domain.Record, error) {
	var streams []string
	var firsts, lasts []int64
	total := 0
	for _, s := range spans {
		streams, firsts, lasts = append(streams, s.Stream), append(firsts, s.First), append(lasts, s.Last)
		total += int(s.Last - s.First + 1)
	}
	if total == 0 {
		return nil, nil
	}
	// OFFSET 0 keeps the subquery as written: one index scan for each span.
	rows, _ := l.pool.Query(ctx, `
		SELECT `+recordColumns+` FROM unnest($1::text[], $2::bigint[], $3::bigint[]) WITH ORDINALITY AS s (name, first, last, n),
		LATERAL (SELECT * FROM events WHERE stream = s.name AND version BETWEEN s.first AND s.last ORDER BY version OFFSET 0) e
		ORDER BY n, version`, streams, firsts, lasts)
	records, err := pgx.AppendRows(make([]domain.Record, 0, total), rows, scanRecord)
	if err != nil {
		return nil, err
	}
	if len(records) != total {
		return nil, fmt.Errorf("%d events were appended but %d are stored: run onsale audit", total, len(records))
	}
	return records, nil
}
