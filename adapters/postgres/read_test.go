package postgres_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"onsale/adapters/postgres"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestReadBoundsAPageByBytesHoweverTheSizesChange(t *testing.T) {
	t.Parallel()
	const stream, large, bound = "line-big", 400 << 10, 2 * (2<<20 + 401<<10) // one page is fetched ahead
	_, pool := migrated(t)
	log := postgres.NewLog(pool)
	var head domain.Head
	for _, sizes := range slices.Concat([][]int{make([]int, 1500)}, slices.Repeat([][]int{{large, large}}, 10), [][]int{make([]int, 1500)}) {
		before := head
		expect.OK(t, log.Write(t.Context(), stream, before, func(turn domain.Turn) (a domain.Append, _ error) {
			for _, size := range sizes {
				data := []byte(`"` + strings.Repeat("x", size) + `"`)
				r := domain.Record{Stream: stream, ID: uuid.New(), Type: "Filler.v1", Data: data, Meta: []byte(`{}`), At: turn.Now}.After(head)
				a.Records, head = append(a.Records, r), r.Head()
			}
			return a, nil
		}))
	}

	var version int64
	pages := map[int64]int{} // bytes, by the query that brought them
	expect.OK(t, log.Read(t.Context(), stream, 0, func(r domain.Record) error {
		if version++; r.Version != version {
			t.Fatalf("version %d stands where %d should", r.Version, version)
		}
		pages[pool.Stat().AcquireCount()] += r.Size()
		return nil
	}))
	if version != head.Version || len(pages) > 24 {
		t.Errorf("read %d of %d records, in %d pages", version, head.Version, len(pages))
	}
	for _, size := range pages {
		if size > bound {
			t.Errorf("a page holds %d bytes, want at most %d", size, bound)
		}
	}
}

func TestReadGoesOnBeyondAGapOfAnySize(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	want := []int64{1, 3, 5000, 1 << 50}
	_, err := pool.Exec(t.Context(), `
		INSERT INTO events SELECT 'show-s', version, gen_random_uuid(), 'T', '{}', '{}', now(), sha256('') FROM unnest($1::bigint[]) version`, want)
	expect.OK(t, err)
	var got []int64
	expect.OK(t, postgres.NewLog(pool).Read(t.Context(), "show-s", 0, func(r domain.Record) error {
		got = append(got, r.Version)
		return nil
	}))
	if !slices.Equal(got, want) {
		t.Errorf("read versions %v, want %v", got, want)
	}
}
