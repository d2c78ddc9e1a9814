package postgres_test

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

// looks counts the statements that ask for the end of the feed.
type looks struct{ atomic.Int64 }

func (l *looks) TraceQueryStart(ctx context.Context, _ *pgx.Conn, q pgx.TraceQueryStartData) context.Context {
	if strings.Contains(q.SQL, "max(position)") {
		l.Add(1)
	}
	return ctx
}

func (*looks) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

func TestFollowersShareOnePollAndAllHearOfAnotherNodesCommit(t *testing.T) {
	t.Parallel()
	const followers, pollInterval = 8, 100 * time.Millisecond
	_, pool := migrated(t)
	config, looked := pool.Config(), &looks{}
	config.ConnConfig.Tracer = looked
	counted, err := pgxpool.NewWithConfig(t.Context(), config)
	expect.OK(t, err)
	defer counted.Close()

	log, began := postgres.NewLog(counted), time.Now()
	ctx, stop := context.WithCancel(t.Context())
	var heard atomic.Int64
	var following sync.WaitGroup
	defer following.Wait()
	defer stop()
	for range followers {
		following.Go(func() {
			_ = log.Follow(ctx, domain.FeedQuery{Limit: 100}, func(p domain.Page) error { heard.Add(int64(len(p.Entries))); return nil })
		})
	}
	expect.Eventually(t, "it has polled a few times", func() bool { return looked.Load() >= followers+5 })
	if n, most := looked.Load(), followers+1+int64(time.Since(began)/pollInterval); n > most {
		t.Errorf("idle followers looked %d times, want at most %d", n, most)
	}
	logtest.MustExtend(t, postgres.NewLog(pool), "show-elsewhere", 2)
	expect.Eventually(t, "each has both events", func() bool { return heard.Load() == 2*followers })
}
