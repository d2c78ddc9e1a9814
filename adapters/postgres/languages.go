package postgres

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/gather"
	"onsale/commands/wait"
)

const (
	languagesInterval = 250 * time.Millisecond
	languagesTimeout  = 5 * time.Second
	// maxNotedLanguages is how many fans' languages a node keeps for its next write. It drops any more.
	maxNotedLanguages = 50_000
)

// Languages stores each fan's last language with their account, so erasing the account erases it too.
// A row is written only when its language changes. Nothing fails for want of a language: a write that
// is lost is made up for by the fan's next request.
type Languages struct {
	pool *pgxpool.Pool
	now  func() time.Time

	saving gather.Queue[statedLanguage, struct{}]

	mu    sync.Mutex
	noted map[uuid.UUID]statedLanguage
}

type statedLanguage struct {
	fanID uuid.UUID
	tag   string
	at    time.Time
}

// NewLanguages returns Languages whose Run the caller must start. now is the store's time.
func NewLanguages(pool *pgxpool.Pool, now func() time.Time) *Languages {
	return &Languages{pool: pool, now: now, noted: map[uuid.UUID]statedLanguage{}}
}

// Note makes no query. The language is stored a moment later, in one statement with all others that were noted.
func (l *Languages) Note(fanID uuid.UUID, tag string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.noted) < maxNotedLanguages {
		l.noted[fanID] = statedLanguage{fanID, tag, l.now()}
	}
}

// Save stores a language before it returns. Calls at the same time share a statement.
func (l *Languages) Save(ctx context.Context, fanID uuid.UUID, tag string) {
	l.mu.Lock()
	delete(l.noted, fanID)
	l.mu.Unlock()
	_, _ = l.saving.Do(ctx, fanID.String(), statedLanguage{fanID, tag, l.now()}, func(ctx context.Context, stated []statedLanguage, _ []struct{}) error {
		l.write(ctx, stated) // which logs a failure
		return nil
	})
}

// Run stores what was noted, until ctx ends.
func (l *Languages) Run(ctx context.Context) {
	for wait.For(ctx, languagesInterval) == nil {
		l.flush(ctx)
	}
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	l.flush(last)
}

func (l *Languages) flush(ctx context.Context) {
	l.mu.Lock()
	noted := l.noted
	l.noted = map[uuid.UUID]statedLanguage{}
	l.mu.Unlock()
	if len(noted) > 0 {
		l.write(ctx, slices.Collect(maps.Values(noted)))
	}
}

// write locks rows in the order of their ids, so two nodes cannot deadlock. It does not wait for the disk.
func (l *Languages) write(ctx context.Context, stated []statedLanguage) {
	ids, tags, times := make([][16]byte, 0, len(stated)), make([]string, 0, len(stated)), make([]time.Time, 0, len(stated))
	for _, s := range stated {
		ids, tags, times = append(ids, s.fanID), append(tags, s.tag), append(times, s.at)
	}
	limited, cancel := context.WithTimeout(ctx, languagesTimeout)
	defer cancel()
	// The lateral join keeps it one look-up for each id, however few accounts there were when it was planned.
	_, err := l.pool.Exec(limited, `
		WITH changed AS MATERIALIZED (
			SELECT stated.* FROM (SELECT * FROM unnest($1::uuid[], $2::text[], $3::timestamptz[]) AS stated (id, tag, at) ORDER BY id) stated,
			LATERAL (SELECT FROM personal.fans WHERE id = stated.id AND language IS DISTINCT FROM tag
			         AND (language_at IS NULL OR language_at <= at) FOR NO KEY UPDATE) locked
		)
		UPDATE personal.fans fan SET language = tag, language_at = at FROM changed, set_config('synchronous_commit', 'off', true)
		WHERE fan.id = changed.id AND fan.id = ANY (array(SELECT id FROM changed))`, ids, tags, times)
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		slog.WarnContext(ctx, "fans' languages were not stored", "error", fmt.Errorf("for %d fans: %w", len(ids), err))
	}
}
