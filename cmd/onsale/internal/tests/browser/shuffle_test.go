package browser_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestPagesShuffleAgreesWithTheSharedVectors(t *testing.T) {
	t.Parallel()
	var vectors []struct {
		Seed, Commitment   string
		Size               int
		Numbers, Positions []int
	}
	text, err := os.ReadFile("../../../../../domain/line/testdata/shuffle.json")
	if err != nil || json.Unmarshal(text, &vectors) != nil || len(vectors) == 0 {
		t.Fatalf("read %d vectors (error: %v)", len(vectors), err)
	}
	tab := browser.Open(t, nodetest.Start(t, nodetest.Config(t)), browser.Desktop)
	tab.Go("/sign-in")
	const shuffle = `import("/static/shuffle.js").then((shuffle) => `
	for _, v := range vectors {
		if got := browser.Eval[string](tab, shuffle+`shuffle.commitment(%s))`, v.Seed); got != v.Commitment {
			t.Errorf("seed %s: got the commitment %s, want %s", v.Seed, got, v.Commitment)
		}
		got := browser.Eval[[]int](tab, shuffle+`Promise.all(%s.map((n) => shuffle.position(%s, %s, n))))`, v.Numbers, v.Seed, v.Size)
		if !slices.Equal(got, v.Positions) {
			t.Errorf("seed %s, size %d: %v stand at %v, want %v", v.Seed, v.Size, v.Numbers, got, v.Positions)
		}
	}
	for _, args := range [][]any{{"abc", 10, 1}, {vectors[0].Seed, -1, 1}, {vectors[0].Seed, 10, 0}, {vectors[0].Seed, 10, 1.5}} {
		if got := browser.Eval[string](tab, shuffle+`shuffle.position(...%s)).then(String, (e) => e.name)`, args); got != "RangeError" {
			t.Errorf("position of %v: got %s, want a RangeError", args, got)
		}
	}
}
