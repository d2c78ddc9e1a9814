package export

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"onsale/domain"
	"onsale/readmodels"
)

// Feed is the log's, by which an export finds the streams that have grown since a Cursor.
type Feed interface {
	readmodels.FeedLog
	// End returns once all that has been committed is durable.
	End(ctx context.Context) (domain.Cursor, error)
	readmodels.VersionLog
}

// Cursor is where an export of one table, of one show or of all, has got to. It is safe in a URL.
type Cursor string

// Start is the cursor before everything. Since it, the whole table has changed.
const Start Cursor = "start"

// CursorHeader has the next Cursor in an answer over HTTP.
const CursorHeader = "Onsale-Cursor"

// NextCursor returns the Since for the export after this one, or none for a request that has none. Call it before
// Export: a row that changes in between then comes twice, and is never missed. It needs a login that may write, as the feed does.
func (s Store) NextCursor(ctx context.Context, r Request) (Cursor, error) {
	if r.Since == "" {
		return "", nil
	}
	now := s.Now()
	end, err := s.Feed.End(ctx)
	if err != nil {
		return "", fmt.Errorf("find the end of the log, for the cursor: %w", err)
	}
	return Cursor(fmt.Sprintf("%s~%s~%d~%s", r.Kind, r.ShowID, now.UnixMicro(), end)), nil
}

// CheckSince refuses a cursor for what is not a flat table.
func (r Request) CheckSince() error {
	if r.Since == "" || r.Kind.isFlat() {
		return nil
	}
	return domain.Refuse(domain.Invalid, "%s cannot be exported since a cursor; for new events, read the feed", r.Kind)
}

// scope is which rows of a table to export.
type scope struct {
	showID string // empty for every show
	// versions has the version that each stream had at the cursor, if it has grown since. It is nil for the whole table.
	versions map[string]int64
	at       time.Time // of the cursor
	// replanned has the streams of the shows whose plans have changed since.
	replanned map[string]bool
}

func newIncrement(showID string) *scope {
	return &scope{showID: showID, versions: map[string]int64{}, replanned: map[string]bool{}}
}

// after returns the version up to which a stream's events have been exported.
func (sc *scope) after(stream string) int64 {
	if version, grown := sc.versions[stream]; grown || sc.versions == nil {
		return version
	}
	return math.MaxInt64
}

// scopeOf finds what has been appended since the request's cursor.
func (s Store) scopeOf(ctx context.Context, r Request) (*scope, error) {
	sc := &scope{showID: r.ShowID}
	if err := r.CheckSince(); err != nil || r.Since == "" || r.Since == Start {
		return sc, err
	}
	parts := strings.SplitN(string(r.Since), "~", 4)
	unknown := domain.Refuse(domain.Invalid, "%.120q is not a cursor of this log; give the one that the last export gave, or %s for the whole table", r.Since, Start)
	if len(parts) != 4 {
		return nil, unknown
	}
	micros, err := strconv.ParseInt(parts[2], 10, 64)
	if err != nil {
		return nil, unknown
	}
	if Kind(parts[0]) != r.Kind || parts[1] != r.ShowID {
		return nil, domain.Refuse(domain.Invalid, "this cursor is for the table %.40q and the show %.80q; each table, and each choice of shows, has its own", parts[0], parts[1])
	}
	sc = newIncrement(r.ShowID)
	sc.at = time.UnixMicro(micros)
	for _, kind := range tables[r.Kind].streams {
		if err = s.findGrowth(ctx, sc, domain.Cursor(parts[3]), kind); errors.Is(err, domain.ErrBadCursor) {
			return nil, unknown
		} else if err != nil {
			return nil, err
		}
	}
	return sc, nil
}

// findGrowth reads the feed to its end, or for one show only that show's streams.
func (s Store) findGrowth(ctx context.Context, sc *scope, since domain.Cursor, kind domain.Kind) error {
	if sc.showID != "" {
		return s.findGrowthOfShow(ctx, sc, since, kind)
	}
	for q := (domain.FeedQuery{After: since, Kind: kind, Limit: 1000}); ; {
		page, err := s.Feed.Feed(ctx, q)
		for i := range page.Entries {
			sc.noteGrowth(&page.Entries[i].Record)
		}
		if err != nil || !q.FilledBy(page) {
			return err
		}
		q.After = page.Next
	}
}

func (s Store) findGrowthOfShow(ctx context.Context, sc *scope, since domain.Cursor, kind domain.Kind) error {
	if _, err := s.Feed.Feed(ctx, domain.FeedQuery{After: since, Limit: 1}); err != nil { // it refuses a cursor of another log
		return err
	}
	streams := []string{kind.Stream(sc.showID)}
	if kind == domain.LineStreams {
		all, err := s.streamsOf(ctx, sc.showID)
		if err != nil {
			return err
		}
		streams = slices.DeleteFunc(all, func(stream string) bool { return !strings.HasPrefix(stream, string(kind)) })
	}
	for _, stream := range streams {
		version, err := s.Feed.VersionAt(ctx, stream, since)
		if err == nil {
			err = s.Log.Read(ctx, stream, version, func(r domain.Record) error { sc.noteGrowth(&r); return nil })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (sc *scope) noteGrowth(r *domain.Record) {
	if _, known := sc.versions[r.Stream]; !known {
		sc.versions[r.Stream] = r.Version - 1
	}
	if changesPlan(r.Type) {
		sc.replanned[r.Stream] = true
	}
}

// idsIn returns, in order, the shows or phases that have a stream of one of these kinds in the scope.
func (s Store) idsIn(ctx context.Context, sc *scope, kinds ...domain.Kind) (ids []string, err error) {
	streams := slices.Collect(maps.Keys(sc.versions))
	switch {
	case sc.versions != nil:
	case sc.showID != "" && !slices.Contains(kinds, domain.LineStreams):
		return []string{sc.showID}, nil
	default:
		if streams, err = s.streamsOf(ctx, sc.showID); err != nil {
			return nil, fmt.Errorf("list the streams: %w", err)
		}
	}
	for _, stream := range streams {
		for _, kind := range kinds {
			if id, ok := kind.ShowID(stream); ok {
				ids = append(ids, id)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// eachIn visits the streams of one kind that are in the scope.
func (s Store) eachIn(ctx context.Context, sc *scope, kind domain.Kind, visit func(id string, after int64) error) error {
	ids, err := s.idsIn(ctx, sc, kind)
	for n := 0; err == nil && n < len(ids); n++ {
		err = visit(ids[n], sc.after(kind.Stream(ids[n])))
	}
	return err
}
