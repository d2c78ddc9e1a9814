package pgtest

import (
	"fmt"
	"testing"
	"time"
)

// Clock replaces clock_timestamp in an empty database, for connections made afterwards.
// The function that it returns sets how far that is from the real time.
func Clock(tb testing.TB, url string) (set func(offset time.Duration)) {
	tb.Helper()
	run := func(sql string) {
		tb.Helper()
		if err := exec(url, sql); err != nil {
			tb.Fatalf("pgtest: set the clock: %v", err)
		}
	}
	run(`
		CREATE TABLE clock_offset AS SELECT interval '0' AS amount;
		CREATE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql
			AS 'SELECT pg_catalog.clock_timestamp() + amount FROM public.clock_offset';
		DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database()); END $$`)
	return func(offset time.Duration) {
		tb.Helper()
		run(fmt.Sprintf(`UPDATE clock_offset SET amount = interval '%d microseconds'`, offset.Microseconds()))
	}
}
