package bench

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres/pgtest"
)

// The baseline is how a ticket shop usually holds seats: in one transaction, a
// conditional UPDATE of the seats' rows and an INSERT of the order's. It uses
// prepared statements, and pays for no HTTP, token, history or view.
const (
	baselineTables = `
		DROP TABLE IF EXISTS seats, orders;
		CREATE TABLE seats (id text COLLATE "C" PRIMARY KEY, price bigint NOT NULL DEFAULT 9500, order_id uuid, held_until timestamptz) WITH (fillfactor = 50);
		CREATE TABLE orders (id uuid PRIMARY KEY, fan_id uuid NOT NULL, seat_ids text[] NOT NULL, held_until timestamptz NOT NULL)`
	claimSeats  = `UPDATE seats SET order_id = $1, held_until = now() + '10 min' WHERE id IN ($2, $3) AND order_id IS NULL`
	insertOrder = `INSERT INTO orders VALUES ($1, $2, $3, now() + '10 min')`
)

func conditionalUpdate(ctx context.Context, pool *pgxpool.Pool, seats []string) (won bool, err error) {
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
		order := uuid.New()
		claimed, err := tx.Exec(ctx, claimSeats, order, seats[0], seats[1])
		if won = claimed.RowsAffected() == 2; err != nil || claimed.RowsAffected() == 0 {
			return err
		}
		if !won {
			return fmt.Errorf("half of %v was free", seats) // pairs never overlap here
		}
		_, err = tx.Exec(ctx, insertOrder, order, uuid.New(), seats)
		return err
	})
	return won, err
}

// baseline finds the best pool size, when each pair of seats is asked for by
// `contenders` fans at about the same time, and returns what measures it there.
func baseline(b *testing.B, requests, contenders int) func() float64 {
	url, best, bestSize := pgtest.URL(b), 0.0, 0
	for _, size := range []int{4, 8, 16, 32, 64} {
		if got := baselineAt(b, url, size, requests/5, contenders); got > best {
			best, bestSize = got, size
		}
	}
	figure("the baseline's best pool size", float64(bestSize), "connections")
	return func() float64 { return baselineAt(b, url, bestSize, requests, contenders) }
}

// inTurns takes each measure right after the baseline, round by round, since a shared
// machine's speed drifts. It returns the median of each rate and of its ratio.
func inTurns(base func() float64, measures ...func() float64) (rates, ratios []float64) {
	const turns = 5
	var bases []float64
	got, toBase := make([][]float64, len(measures)), make([][]float64, len(measures))
	for turn := range turns {
		bases = append(bases, base())
		for i, measure := range measures {
			got[i] = append(got[i], measure())
			toBase[i] = append(toBase[i], got[i][turn]/bases[turn])
		}
	}
	figure("baseline: conditional UPDATE", middle(bases), "a second")
	for i := range measures {
		rates, ratios = append(rates, middle(got[i])), append(ratios, middle(toBase[i]))
	}
	return rates, ratios
}

func baselineAt(b *testing.B, url string, size, requests, contenders int) float64 {
	ctx := context.WithoutCancel(b.Context())
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		b.Fatal(err)
	}
	config.MinConns, config.MaxConns = int32(size), int32(size)
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		b.Fatal(err)
	}
	defer pool.Close()
	exec := func(sql string, args ...any) {
		if _, err := pool.Exec(ctx, sql, args...); err != nil {
			b.Fatal(err)
		}
	}
	exec(baselineTables)
	exec(`INSERT INTO seats (id) SELECT unnest($1::text[])`, slices.Concat(pairs()...))
	exec(`ANALYZE seats`)

	got := rate(b, requests, size, func() func(int) error {
		return func(i int) error {
			_, err := conditionalUpdate(ctx, pool, pairs()[i/contenders])
			return err
		}
	})
	var won int
	if err := pool.QueryRow(ctx, `SELECT count(*) FROM orders`).Scan(&won); err != nil || won != requests/contenders {
		b.Fatalf("the baseline made %d orders (error: %v), want %d", won, err, requests/contenders)
	}
	return got
}
