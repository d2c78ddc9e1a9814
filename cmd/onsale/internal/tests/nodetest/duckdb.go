package nodetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"onsale/domain/testkit/expect"
)

// RunDocumentedQueries runs each SQL block of docs/analytics.md on the site's exports, after the first,
// which loads the events. It returns their results as CSV.
func RunDocumentedQueries(t *testing.T, site *Site, showID string) (results []string) {
	t.Helper()
	if _, err := exec.LookPath("duckdb"); err != nil {
		t.Skip("duckdb is not installed")
	}
	dir := t.TempDir()
	for file, kind := range map[string]string{"events.jsonl": "events", "tickets.csv": "tickets"} {
		expect.OK(t, os.WriteFile(filepath.Join(dir, file), site.Admin.Get("/admin/exports/"+kind).Want(200).Body, 0o600))
	}
	page, err := os.ReadFile("../../../../../docs/analytics.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```sql\n(.*?)```").FindAllStringSubmatch(strings.ReplaceAll(string(page), "tour-2027", showID), -1)
	for _, query := range blocks[1:] {
		cmd := exec.Command("duckdb", "-no-init", "-bail", "-csv", "-c", "SET autoinstall_known_extensions = false;"+blocks[0][1]+query[1])
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		results = append(results, string(out))
	}
	return results
}
