package pgtest_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"onsale/adapters/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// ask runs one statement on a connection of its own and returns its single value.
func ask(t *testing.T, url, sql string, args ...any) string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	var answer string
	err = conn.QueryRow(t.Context(), sql, args...).Scan(&answer)
	if errors.Is(err, pgx.ErrNoRows) {
		err = nil
	}
	if err := errors.Join(err, conn.Close(t.Context())); err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestParallelTestsGetAnEmptyDatabaseEach(t *testing.T) {
	for range 4 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			url := pgtest.URL(t)
			ask(t, url, "CREATE TABLE mine ()")
			if got := ask(t, url, "SELECT count(*)::text FROM pg_stat_user_tables"); got != "1" {
				t.Errorf("the database holds %s tables, want only this test's", got)
			}
		})
	}
}

func TestDatabaseIsMadeOnTheNamedServerAndDroppedWithItsTest(t *testing.T) {
	server := pgtest.NewCluster(t).URL()
	t.Setenv("ONSALE_TEST_DATABASE_URL", server+"&dbname=onsale")
	const count = "SELECT count(*)::text FROM pg_database WHERE datname = $1"
	var name string
	t.Run("during", func(t *testing.T) {
		name = ask(t, pgtest.URL(t), "SELECT current_database()::text")
		if ask(t, server, count, name) != "1" {
			t.Errorf("%s is not on the named server", name)
		}
	})
	if ask(t, server, count, name) != "0" {
		t.Errorf("%s outlived its test", name)
	}
}

func TestClusterCanBeDumpedByItsOwnProgram(t *testing.T) {
	server := pgtest.NewCluster(t)
	ask(t, server.URL(), "CREATE TABLE kept ()")
	dump, err := exec.CommandContext(t.Context(), server.Program("pg_dump"), server.URL()).CombinedOutput()
	if err != nil || !strings.Contains(string(dump), "CREATE TABLE public.kept") {
		t.Errorf("pg_dump: %v\n%s", err, dump)
	}
}

// rerun runs this test alone in a new process, where it must call sayWhere, and gives the directory that it named.
func rerun(t *testing.T, tmp string, flags ...string) (output, cluster string, err error) {
	t.Helper()
	run := exec.CommandContext(t.Context(), os.Args[0], append(flags, "-test.run=^"+t.Name()+"$")...)
	run.Env = append(os.Environ(), "PGTEST_RERUN=1", "TMPDIR="+tmp, "ONSALE_TEST_DATABASE_URL=")
	out, err := run.CombinedOutput()
	said := regexp.MustCompile(`cluster: (.+)`).FindSubmatch(out)
	if said == nil {
		t.Fatalf("the run named no cluster, and ended with %v:\n%s", err, out)
	}
	return string(out), string(said[1]), err
}

func sayWhere(t *testing.T) {
	t.Helper()
	pgtest.URL(t)
	fmt.Println("cluster:", pgtest.SharedDir())
}

func TestLeakedGoroutineFailsTheRunAndTheClusterIsStillRemoved(t *testing.T) {
	if os.Getenv("PGTEST_RERUN") != "" {
		sayWhere(t)
		go func() { select {} }()
		return
	}
	tmp := t.TempDir()
	out, cluster, err := rerun(t, tmp)
	if err == nil || !strings.Contains(out, "unexpected goroutines") {
		t.Errorf("the run ended with %v:\n%s", err, out)
	}
	if _, err := os.Stat(cluster); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("left behind %s (%v)", cluster, err)
	}
	if left, err := os.ReadDir(tmp); err != nil || len(left) > 0 {
		t.Errorf("left behind %v (%v)", left, err)
	}
}

func TestARunWithBenchmarksKeepsItsClusterOutOfMemory(t *testing.T) {
	if os.Getenv("PGTEST_RERUN") != "" {
		sayWhere(t)
		return
	}
	tmp := t.TempDir()
	if out, cluster, err := rerun(t, tmp, "-test.bench=None"); err != nil || !strings.Contains(cluster, tmp) {
		t.Errorf("want the cluster under %s; the run ended with %v:\n%s", tmp, err, out)
	}
}

func BenchmarkURL(b *testing.B) {
	pgtest.URL(b)
	for b.Loop() {
		pgtest.URL(b)
	}
}
