package projections

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"

	"onsale/domain"
)

// summaryRules is raised when a summary of the same shape comes to mean something else.
const summaryRules = 1

// summaryStore is views.summaries, for one kind of stream.
type summaryStore[S any] struct {
	pool   *pgxpool.Pool
	log    Log
	kind   domain.Kind
	format string

	checking *semaphore.Weighted // limits concurrent checks, since each read of the log fetches megabytes ahead
}

func newSummaryStore[S any](pool *pgxpool.Pool, log Log, kind domain.Kind) summaryStore[S] {
	var shape S
	return summaryStore[S]{
		pool: pool, log: log, kind: kind, format: domain.Digest([]any{summaryRules, kind, shape}), checking: semaphore.NewWeighted(2),
	}
}

// each visits the rows of these shows that are in this release's format.
func (s summaryStore[S]) each(ctx context.Context, showIDs []string, visit func(showID string, stored *summary[S])) error {
	var stream string
	var version int64
	var hash, value []byte
	rows, _ := s.pool.Query(ctx, `SELECT stream, version, hash, summary::text FROM views.summaries WHERE stream = ANY ($1) AND format = $2`,
		column(showIDs, s.kind.Stream), s.format)
	_, err := pgx.ForEachRow(rows, []any{&stream, &version, &hash, &value}, func() error {
		stored := &summary[S]{Head: domain.Head{Version: version}}
		copy(stored.Hash[:], hash)
		if json.Unmarshal(value, &stored.value) == nil {
			showID, _ := s.kind.ShowID(stream)
			visit(showID, stored)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("read the summaries: %w", err)
	}
	return nil
}

var errMismatch = errors.New("the stored summary is not of this stream")

// getChecked returns the stored summary if the stream has the record at which that was made,
// and says whether more follow. An empty stream needs no row.
func (s summaryStore[S]) getChecked(ctx context.Context, showID string) (stored *summary[S], behind bool, err error) {
	if err := s.checking.Acquire(ctx, 1); err != nil {
		return nil, false, err
	}
	defer s.checking.Release(1)
	stored = &summary[S]{}
	if err := s.each(ctx, []string{showID}, func(_ string, row *summary[S]) { stored = row }); err != nil {
		return nil, false, err
	}
	found := stored.Version == 0
	err = s.log.Read(ctx, s.kind.Stream(showID), max(stored.Version-1, 0), func(r domain.Record) error {
		if r.Head() == stored.Head {
			found = true
			return nil
		}
		behind = true
		return domain.ErrEnough
	})
	if err != nil && !errors.Is(err, domain.ErrEnough) {
		return nil, false, err
	}
	if !found {
		return nil, false, errMismatch
	}
	return stored, behind, nil
}

// put stores a summary. It may replace a later one, which only costs the next reader a fold.
func (s summaryStore[S]) put(ctx context.Context, showID string, fresh *summary[S]) error {
	if fresh.Version == 0 {
		return nil
	}
	_, err := s.pool.Exec(ctx, `
		INSERT INTO views.summaries VALUES ($1, $2, $3, $4, $5) ON CONFLICT (stream) DO UPDATE
		SET version = excluded.version, hash = excluded.hash, format = excluded.format, summary = excluded.summary`,
		s.kind.Stream(showID), fresh.Version, fresh.Hash[:], s.format, fresh.value)
	return err
}
