package language

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// quotedID matches what may be an id: a literal such as "basket.pay".
	quotedID = regexp.MustCompile(`"([a-z][\w-]*(?:\.[\w-]+)+)"`)
	// call matches an id where a message is asked for: t("id") in a script, T("id") in Go, t "id" in a template.
	call = regexp.MustCompile(`(?:\bt\(|\.T\(|[{(]-? ?(?:t|\$?[\w.]*\.T) )\s*"([a-z][\w-]*(?:\.[\w-]+)+)"`)
	// comment matches a line that is all comment.
	comment  = regexp.MustCompile(`(?m)^\s*(//|/?\*).*$`)
	fileName = regexp.MustCompile(`\.(js|css|html|txt|json|svg|png|ics|csv|pdf)$`)
)

// sources returns the product's Go files, templates and scripts by their paths, without comments.
func sources(t *testing.T) map[string]string {
	t.Helper()
	root, found := os.DirFS("../.."), map[string]string{}
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name()[0] == '.' || slices.Contains([]string{"node_modules", "vendor", "testdata", "tests", "docs"}, entry.Name())):
			return fs.SkipDir
		case entry.IsDir(), strings.HasSuffix(file, "_test.go"), !slices.Contains([]string{".go", ".js", ".html", ".txt"}, path.Ext(file)):
			return nil
		}
		content, err := fs.ReadFile(root, file)
		found[file] = comment.ReplaceAllString(string(content), "")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestEveryMessageIsUsedAndEveryOneThatIsUsedExists(t *testing.T) {
	english, forBrowsers := messagesOf(English), English.ForBrowsers()
	unused, topics := maps.Clone(english), map[string]bool{}
	for id := range english {
		topic, _, _ := strings.Cut(id, ".")
		topics[topic] = true
	}
	for file, source := range sources(t) {
		asked := map[string]bool{}
		for _, match := range call.FindAllStringSubmatch(source, -1) {
			asked[match[1]] = true
		}
		// An id may also stand in a table, or in a choice between two.
		script := path.Ext(file) == ".js"
		translates := script && strings.Contains(source, " t(") || strings.Contains(source, `"onsale/adapters/language"`)
		for _, match := range quotedID.FindAllStringSubmatch(source, -1) {
			id := match[1]
			delete(unused, id)
			if topic, _, _ := strings.Cut(id, "."); translates && topics[topic] && !fileName.MatchString(id) {
				asked[id] = true
			}
		}
		for id := range asked {
			if english[id] == nil {
				t.Errorf("%s uses %s, which is not in the catalogue", file, id)
			} else if script && forBrowsers[id] == nil {
				t.Errorf("%s uses %s, whose topic is not sent to browsers", file, id)
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		if !strings.HasPrefix(id, "problem.") { // those are found by their English; see refusals_test.go
			t.Errorf("nothing uses %s", id)
		}
	}
}
