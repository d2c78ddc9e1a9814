package chaos

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"onsale/domain/testkit/expect"
)

const (
	checkout       = "../../../../.."
	releasedCommit = "8475dcb"
)

// buildRelease returns the last release's binary. It is built from git once, and kept under bin.
func buildRelease(t *testing.T) string {
	t.Helper()
	program, err := filepath.Abs(filepath.Join(checkout, "bin", "test", "release-"+releasedCommit, "onsale"))
	expect.OK(t, err)
	if _, err := os.Stat(program); err == nil {
		return program
	}
	source := t.TempDir()
	archive := filepath.Join(source, "source.tar")
	if out, err := exec.Command("git", "-C", checkout, "archive", "--output", archive, releasedCommit).CombinedOutput(); err != nil {
		t.Fatalf("the upgrade starts from commit %s, which git cannot find here; in a shallow clone, run git fetch --unshallow\n%v: %s", releasedCommit, err, out)
	}
	shell(t, `cd %q; tar -xf source.tar; go build -buildvcs=false -o %q ./cmd/onsale; mv %[2]q %q`, source, program+".new", program)
	return program
}
