package web_test

import (
	"bytes"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"onsale/adapters/expect"
)

func TestTheManualNamesEveryCodeThatAClientCanGet(t *testing.T) {
	declaration, project := regexp.MustCompile(`\bCode += "(\w+)"`), os.DirFS("../..")
	manual, err := fs.ReadFile(project, "docs/api.md")
	expect.OK(t, err)
	found := 0
	for _, dir := range []string{"domain", "commands", "adapters"} {
		expect.OK(t, fs.WalkDir(project, dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(project, path)
			for _, code := range declaration.FindAllSubmatch(source, -1) {
				if found++; !bytes.Contains(manual, []byte("`"+string(code[1])+"`")) {
					t.Errorf("docs/api.md does not name %s, from %s", code[1], path)
				}
			}
			return err
		}))
	}
	if found < 50 {
		t.Errorf("only %d codes were found; has their declaration changed?", found)
	}
}
