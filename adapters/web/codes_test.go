package web_test

import (
	"flag"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/language"
	"onsale/domain/testkit/expect"
)

var project = os.DirFS("../..")

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := fs.ReadFile(project, path)
	expect.OK(t, err)
	return string(text)
}

// declaredCodes returns every refusal's code, with the file that declares it.
func declaredCodes(t *testing.T) map[string]string {
	t.Helper()
	declaration, codes := regexp.MustCompile(`\bCode += "(\w+)"`), map[string]string{}
	for _, dir := range []string{"domain", "commands", "adapters"} {
		expect.OK(t, fs.WalkDir(project, dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			for _, match := range declaration.FindAllStringSubmatch(readText(t, path), -1) {
				codes[match[1]] = path
			}
			return nil
		}))
	}
	if len(codes) < 50 {
		t.Errorf("only %d codes were found; has their declaration changed?", len(codes))
	}
	return codes
}

func TestTheManualNamesEveryCodeThatAClientCanGet(t *testing.T) {
	manual := readText(t, "docs/api.md")
	for code, path := range declaredCodes(t) {
		if !strings.Contains(manual, "`"+code+"`") {
			t.Errorf("docs/api.md does not name %s, from %s", code, path)
		}
	}
}

var update = flag.Bool("update", false, "write codes.txt anew")

func TestTheOpenAPIDocumentsListHasExactlyTheDeclaredCodes(t *testing.T) {
	list := strings.Join(slices.Sorted(maps.Keys(declaredCodes(t))), "\n") + "\n"
	if *update {
		expect.OK(t, os.WriteFile("codes.txt", []byte(list), 0o644))
	}
	if readText(t, "adapters/web/codes.txt") != list {
		t.Error("adapters/web/codes.txt is stale; run: make api-types")
	}
}

// staffCodes are the refusals that no route for fans gives.
var staffCodes = []string{
	"coupon_exists", "dearer_seat", "has_basket", "not_as_previewed", "mail_not_set_up", "no_address", "not_under_review", "over_balance", "payment_disputed",
	"address_taken", "allocation_in_use", "picture_in_use", "plan_outdated", "presales_outdated", "refund_not_failed", "seat_exists", "show_exists",
}

func TestTheSiteHasItsOwnWordsForEveryCodeThatAFanCanGet(t *testing.T) {
	const table = "adapters/web/pages/static/shared/refusals.js"
	words := readText(t, table)
	for code, path := range declaredCodes(t) {
		if worded := strings.Contains(words, "\n  "+code+": "); worded == slices.Contains(staffCodes, code) {
			t.Errorf("%s, from %s, must either have words in %s or be one of staffCodes", code, path, table)
		}
	}
	for _, id := range regexp.MustCompile(`\bt\("([\w.]+)"\)`).FindAllStringSubmatch(words, -1) {
		if sentence := language.English.T(id[1]); strings.ContainsAny(sentence, "_:/") || strings.Contains(sentence, "--") {
			t.Errorf("%s reads like the API", sentence)
		}
	}
}
