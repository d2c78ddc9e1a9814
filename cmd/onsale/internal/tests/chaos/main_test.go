package chaos

import (
	"flag"
	"testing"

	"onsale/adapters/postgres/pgtest"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

var (
	full = flag.Bool("full", false, "run the long form, as make chaos does")
	seed = flag.Uint64("seed", 1, "decides the order of faults, their victims, and what fans ask for")
)

func TestMain(m *testing.M) { pgtest.MainOnDisk(m) }

type M = nodetest.M

func onlyInFull(t *testing.T) {
	t.Helper()
	if !*full {
		t.Skip("make chaos runs this")
	}
}

// insist repeats a request, as a client does, until a node answers it with other than 503.
func insist(t *testing.T, send func() nodetest.Answer) (a nodetest.Answer) {
	t.Helper()
	expect.Eventually(t, "a node answers", func() bool { a = send(); return !unanswered(a) })
	return a
}

// unanswered reports that a request may or may not have taken effect.
func unanswered(a nodetest.Answer) bool {
	return a.Err != nil || (a.Status == 503 || a.Status == 429) && a.Header.Get("Retry-After") != ""
}
