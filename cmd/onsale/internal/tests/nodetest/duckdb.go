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
// which loads the tables. It returns their results as CSV.
func RunDocumentedQueries(t *testing.T, site *Site, showID string) []string {
	t.Helper()
	blocks := sqlBlocks(t, "analytics.md", showID)
	return runOnExports(t, site, "", blocks[0], blocks[1:])
}

// RunSettlementQueries is RunDocumentedQueries for docs/settlement.md, whose blocks stand alone and read one show's exports.
func RunSettlementQueries(t *testing.T, site *Site, showID string) []string {
	t.Helper()
	return runOnExports(t, site, showID, "", sqlBlocks(t, "settlement.md", showID))
}

func sqlBlocks(t *testing.T, name, showID string) (blocks []string) {
	t.Helper()
	page, err := os.ReadFile("../../../../../docs/" + name)
	expect.OK(t, err)
	for _, match := range regexp.MustCompile("(?s)```sql\n(.*?)```").FindAllStringSubmatch(strings.ReplaceAll(string(page), "tour-2027", showID), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func runOnExports(t *testing.T, site *Site, showID, setUp string, queries []string) (results []string) {
	t.Helper()
	if _, err := exec.LookPath("duckdb"); err != nil {
		t.Skip("duckdb is not installed")
	}
	dir := t.TempDir()
	named := regexp.MustCompile(`'((\w+)\.(jsonl|csv|parquet))'`).FindAllStringSubmatch(setUp+strings.Join(queries, ""), -1)
	for _, file := range named {
		exported := site.Admin.Get("/admin/exports/" + file[2] + "?format=" + file[3] + "&show=" + showID).Want(200).Body
		expect.OK(t, os.WriteFile(filepath.Join(dir, file[1]), exported, 0o600))
	}
	for _, query := range queries {
		cmd := exec.Command("duckdb", "-no-init", "-bail", "-csv", "-c", "SET autoinstall_known_extensions = false;"+setUp+query)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		results = append(results, string(out))
	}
	return results
}
