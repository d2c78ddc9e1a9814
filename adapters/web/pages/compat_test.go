package pages_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"onsale/domain/testkit/expect"
)

func TestTheBrowserCheckFindsWhatTheOldestBrowsersLack(t *testing.T) {
	dir := t.TempDir()
	script, style := filepath.Join(dir, "new.js"), filepath.Join(dir, "new.css")
	expect.OK(t, os.WriteFile(script, []byte(`AbortSignal.timeout(1);
		[2, 1].toSorted().at(0);
		document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);
		({ toReversed() {} }).toReversed();`), 0o600))
	expect.OK(t, os.WriteFile(style, []byte(`a:has(b) { color: red; color: color-mix(in srgb, red, blue); }
		@supports selector(:has(*)) { a:has(b) { color: red; } }`), 0o600))

	output, err := exec.CommandContext(t.Context(), "node", "compat.js", script, style).CombinedOutput()
	if err == nil {
		t.Error("the check passed")
	}
	var found []string
	for line := range strings.Lines(string(output)) {
		fault, _, _ := strings.Cut(line, " is not in ")
		found = append(found, filepath.Base(fault))
	}
	expect.Equal(t, "the faults", found, []string{
		"new.js:1: api.AbortSignal.timeout_static", "new.js:2: javascript.builtins.Array.toSorted",
		"new.js:3: api.CanvasRenderingContext2D.roundRect", "new.css:1: css.selectors.has",
	})
}

func TestTheManualAndThePagesStateTheOldestBrowsers(t *testing.T) {
	list, err := os.ReadFile("browsers.json")
	expect.OK(t, err)
	var oldest map[string]json.Number
	expect.OK(t, json.Unmarshal(list, &oldest))
	manual, err := os.ReadFile("../../../docs/site.md")
	expect.OK(t, err)
	for browser, version := range oldest {
		if !strings.Contains(string(manual), "| "+version.String()+" |") || !strings.Contains(get("/", nil).Body.String(), " "+version.String()) {
			t.Errorf("docs/site.md or the pages do not state %s %s", browser, version)
		}
	}
}
