package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const pagesDir = "../../../../../adapters/web/pages"

// toolbox is a directory in which the pages' npm packages can be run on a node's OpenAPI document.
type toolbox struct {
	t   *testing.T
	dir string
}

func newToolbox(t *testing.T, site *nodetest.Site) toolbox {
	t.Helper()
	box := toolbox{t, t.TempDir()}
	packages, err := filepath.Abs(filepath.Join(pagesDir, "node_modules"))
	expect.OK(t, err)
	expect.OK(t, os.Symlink(packages, filepath.Join(box.dir, "node_modules")))
	box.write("package.json", `{"type": "module"}`)
	box.write("openapi.json", string(site.Public.Get("/openapi.json").Want(200).Body))
	return box
}

func (box toolbox) write(name, content string) {
	expect.OK(box.t, os.WriteFile(filepath.Join(box.dir, name), []byte(content), 0o644))
}

func (box toolbox) copy(path string) string {
	content, err := os.ReadFile(path)
	expect.OK(box.t, err)
	box.write(filepath.Base(path), string(content))
	return string(content)
}

func (box toolbox) node(args ...string) string {
	box.t.Helper()
	cmd := exec.CommandContext(box.t.Context(), "node", args...)
	cmd.Dir, cmd.Env = box.dir, append(os.Environ(), "REDOCLY_TELEMETRY=off", "REDOCLY_SUPPRESS_UPDATE_NOTICE=true")
	out, err := cmd.CombinedOutput()
	if err != nil {
		box.t.Fatalf("node %.200q: %v; make test installs its packages\n%.4000s", args, err, out)
	}
	return string(out)
}

func TestTheOpenAPIDocumentPassesRedoclysRecommendedRules(t *testing.T) {
	t.Parallel()
	box := newToolbox(t, nodetest.Start(t, nodetest.Config(t)))
	box.copy(filepath.Join(pagesDir, "redocly.yaml"))
	box.node("node_modules/.bin/redocly", "lint", "--format", "stylish", "openapi.json")
}

// mistakes must each be refused by the compiler, or the generated types say too little.
const mistakes = `
	import type { components } from "./onsale.js";
	declare const s: components["schemas"];
	// @ts-expect-error
	s.Problem.code === "seats_takn";
	// @ts-expect-error
	s.Order.seat_ids = null;
	// @ts-expect-error
	s.Event.type === "HoldExpired.v1" && s.Event.data.tickets;
	// @ts-expect-error
	s.LiveFrame.type === "summary" && s.LiveFrame.seats;`

func TestAGeneratedTypeScriptClientBuysATicketUnderStrict(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, box := site.CreateShow(nil), newToolbox(t, site)
	site.Fan().MustHold(id, "C-1-1")
	source := regexp.MustCompile(`(?m)^\s*(//|/\*\*).*`).ReplaceAllString(box.copy("../../../../../docs/examples/buy.ts"), "")
	if escape := regexp.MustCompile(`\b(as|any)\b|\w![.,;)\[]`).FindString(source); escape != "" {
		t.Errorf("the client gets round its types with %q", escape)
	}
	box.write("mistakes.ts", mistakes)
	box.node("node_modules/.bin/openapi-typescript", "openapi.json", "--output", "onsale.d.ts")
	box.node("node_modules/.bin/tsc", "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2022", "--types", "openapi-fetch", "buy.ts", "mistakes.ts")

	var got struct {
		Status  string
		Seats   []string
		Takings int
	}
	expect.OK(t, json.Unmarshal([]byte(box.node("--input-type=module", "--eval", `
		import { buy, takingsSoFar } from "./buy.js";
		const server = process.argv.slice(1);
		console.log(JSON.stringify({ ...await buy(...server, "member@example.com", "C-1-1"), takings: await takingsSoFar(...server) }));`,
		site.URL, nodetest.AdminKey, id)), &got))
	if got.Status != "paid" || len(got.Seats) != 1 || got.Takings != 9500 || site.Statuses(id)[got.Seats[0]] != "sold" {
		t.Errorf("the client got %+v", got)
	}
}

// freeForm are the only values that may be any JSON.
var freeForm = []string{"/components/schemas/Action/properties/detail/additionalProperties"}

func TestEveryBodyAndFieldIsTypedAndNoArrayIsNullable(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	var walk func(path string, value any)
	isSchema := regexp.MustCompile(`^/components/schemas/\w+$|/properties/\w+$|/(schema|items|additionalProperties)$`)
	isMedia := regexp.MustCompile(`/(responses/\w+|requestBody)/content/\w+/[^/]+$`)
	walk = func(path string, value any) {
		list, _ := value.([]any)
		for i, item := range list {
			walk(fmt.Sprint(path, "/", i), item)
		}
		object, ok := value.(nodetest.M)
		if !ok {
			return
		}
		typed := slices.ContainsFunc([]string{"type", "$ref", "oneOf", "allOf"}, func(key string) bool { return object[key] != nil })
		if isSchema.MatchString(path) && !typed && !slices.Contains(freeForm, path) || isMedia.MatchString(path) && object["schema"] == nil {
			t.Errorf("%s has no type", path)
		}
		if types, _ := object["type"].([]any); slices.Contains(types, "array") {
			t.Errorf("%s is a nullable array", path)
		}
		for name, member := range object {
			walk(path+"/"+name, member)
		}
	}
	walk("", nodetest.As[nodetest.M](site.Public.Get("/openapi.json").Want(200)))
}

func TestTheDocumentIsAlsoServedAsYAMLAndAsVersion30(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for path, version := range map[string]string{"/openapi.yaml": "openapi: 3.1.0", "/openapi-3.0.json": `"openapi":"3.0.3"`, "/openapi-3.0.yaml": "openapi: 3.0.3"} {
		if body := string(site.Public.Get(path).Want(200).Body); !strings.Contains(body, version) || !strings.Contains(body, "TicketsIssuedV2Data") {
			t.Errorf("%s lacks %s, or the events", path, version)
		}
	}
}

func TestEveryLinkOfTheReferenceLeadsSomewhereAndEveryRouteAndSchemaIsInIt(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	chapters := map[string]string{}
	var book string
	for _, path := range []string{"/docs", "/docs/public", "/docs/fans", "/docs/webhooks", "/docs/staff"} {
		page := site.Public.Get(path).Want(200)
		wantText(t, page.Header.Get("Content-Security-Policy"), "default-src 'none'")
		chapters[path], book = string(page.Body), book+string(page.Body)
	}
	for path, html := range chapters {
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"#]*)#?([^"]*)"`).FindAllStringSubmatch(html, -1) {
			if link[1] == "" {
				link[1] = path
			}
			switch target, isChapter := chapters[link[1]]; {
			case !strings.HasPrefix(link[1], "/"), isChapter && link[2] != "" && !strings.Contains(target, `id="`+link[2]+`"`):
				t.Errorf("%s has %s", path, link[0])
			case !isChapter:
				site.Public.Get(link[1]).Want(200)
			}
		}
	}
	document := string(site.Public.Get("/openapi.json").Body)
	for _, name := range regexp.MustCompile(`"(?:operationId":"|#/components/schemas/)(\w+)"`).FindAllStringSubmatch(document, -1) {
		if !strings.Contains(book, `<article id="`+name[1]+`">`) {
			t.Errorf("the reference lacks %s", name[1])
		}
	}
}
