package memlog

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"onsale/domain"
)

// A cursor is the number of records before it, in decimal.
func cursor(position int) domain.Cursor { return domain.Cursor(strconv.Itoa(position)) }

// End returns a cursor after everything stored so far.
func (l *Log) End(context.Context) (domain.Cursor, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return cursor(len(l.feed)), nil
}

// VersionAt returns a stream's last version before a cursor.
func (l *Log) VersionAt(_ context.Context, stream string, cursor domain.Cursor) (int64, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	at, err := l.position(cursor)
	for _, r := range slices.Backward(l.feed[:at]) {
		if r.Stream == stream {
			return r.Version, nil
		}
	}
	return 0, err
}

// position needs mu held.
func (s *store) position(cursor domain.Cursor) (int, error) {
	at, err := strconv.Atoi("0" + string(cursor))
	if err != nil || at > len(s.feed) {
		return 0, domain.ErrBadCursor
	}
	return at, nil
}

// Feed returns the next page of the feed over all streams.
func (l *Log) Feed(_ context.Context, q domain.FeedQuery) (domain.Page, error) {
	page, _, err := l.page(q)
	return page, err
}

// Follow calls each with every page that has entries, until ctx ends or each fails.
func (l *Log) Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error {
	for ctx.Err() == nil {
		page, changed, err := l.page(q)
		if err != nil {
			return err
		}
		q.After = page.Next
		if len(page.Entries) == 0 {
			select {
			case <-changed:
			case <-ctx.Done():
			}
		} else if err := each(page); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// page also returns a channel that the next append closes.
func (s *store) page(q domain.FeedQuery) (page domain.Page, changed <-chan struct{}, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at, err := s.position(q.After)
	if err != nil {
		return page, nil, err
	}
	for ; at < len(s.feed) && len(page.Entries) < q.Limit; at++ {
		if strings.HasPrefix(s.feed[at].Stream, string(q.Kind)) {
			page.Entries = append(page.Entries, domain.Entry{Record: s.feed[at], Cursor: cursor(at + 1)})
		}
	}
	page.Next = cursor(at)
	return page, s.changed, nil
}
