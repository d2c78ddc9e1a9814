package browser_test

import (
	"bytes"
	"flag"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const pagesDir = "../../../../../adapters/web/pages"

var update = flag.Bool("update", false, "write the pages' api.d.ts anew")

func TestThePagesAPITypesAreWhatTheServersOpenAPIGives(t *testing.T) {
	t.Parallel()
	description := nodetest.Start(t, nodetest.Config(t)).Public.Get("/openapi.json").Want(http.StatusOK).Body
	generator := exec.CommandContext(t.Context(), "node", "api-types.js")
	generator.Dir, generator.Stdin, generator.Stderr = pagesDir, bytes.NewReader(description), t.Output()
	generated, err := generator.Output()
	if err != nil {
		t.Fatalf("api-types.js: %v; make test installs its packages", err)
	}

	path := filepath.Join(pagesDir, "api.d.ts")
	if *update {
		expect.OK(t, os.WriteFile(path, generated, 0o644))
	}
	committed, err := os.ReadFile(path)
	expect.OK(t, err)
	if !bytes.Equal(committed, generated) {
		t.Error("adapters/web/pages/api.d.ts is stale; run: make api-types")
	}
}
