package pages_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"

	"onsale/adapters/web/pages"
	"onsale/domain/shop"
	"onsale/readmodels"
)

var site = sync.OnceValue(func() http.Handler {
	mux := http.NewServeMux()
	for pattern, handler := range pages.Handlers(pages.Config{
		Seller: func() shop.Seller { return shop.Seller{} },
		Show:   func(string) (show readmodels.CatalogueEntry, found bool) { return show, false },
	}) {
		mux.Handle(pattern, handler)
	}
	return mux
})

func get(path string, header http.Header) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header = header
	site().ServeHTTP(answer, request)
	return answer
}

func TestAFileIsCompressedOnRequestAndNotSentTwice(t *testing.T) {
	for path, kind := range map[string]string{
		"/": "text/html", "/static/site.css": "text/css", "/static/icon.svg": "image/svg+xml", "/static/show/main.js": "javascript",
	} {
		plain := get(path, nil)
		if got := plain.Header().Get("Content-Type"); plain.Code != http.StatusOK || !strings.Contains(got, kind) {
			t.Errorf("%s: got %d %s, want %s", path, plain.Code, got, kind)
		}
		zip, err := gzip.NewReader(get(path, http.Header{"Accept-Encoding": {"gzip, br"}}).Body)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if unzipped, err := io.ReadAll(zip); err != nil || string(unzipped) != plain.Body.String() {
			t.Errorf("%s differs when compressed (error: %v)", path, err)
		}
		if again := get(path, http.Header{"If-None-Match": {plain.Header().Get("ETag")}}); again.Code != http.StatusNotModified {
			t.Errorf("%s: got %d for its own ETag", path, again.Code)
		}
	}
}

func TestAPagesFilesAreCachedForGoodButOnlyUnderTheirOwnBuild(t *testing.T) {
	links := regexp.MustCompile(`"(/static/[^"]+)"`).FindAllStringSubmatch(get("/shows/any", nil).Body.String(), -1)
	if len(links) < 10 {
		t.Fatalf("the page names %d files", len(links))
	}
	for _, link := range links {
		if file := get(link[1], nil); file.Code != http.StatusOK || !strings.Contains(file.Header().Get("Cache-Control"), "immutable") {
			t.Errorf("%s: got %d with %q", link[1], file.Code, file.Header().Get("Cache-Control"))
		}
	}
	if file := get("/static/v/another/site.css", nil); file.Code != http.StatusOK || file.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("another build's file: got %d with %q", file.Code, file.Header().Get("Cache-Control"))
	}
}

func TestEveryPageForbidsInlineCodeAndSharedCaches(t *testing.T) {
	for _, path := range []string{"/", "/shows/any", "/sign-in", "/tickets"} {
		header := get(path, nil).Header()
		if policy := header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		if caching := header.Get("Cache-Control"); !strings.Contains(caching, "private") {
			t.Errorf("%s, which may set a cookie, has Cache-Control %q", path, caching)
		}
	}
}

func TestOnlyTheScannerGetsTheCameraAndTheDecoder(t *testing.T) {
	for _, path := range []string{"/", "/shows/any", "/sign-in", "/tickets", "/console", "/door"} {
		page, scanner := get(path, nil), path == "/door"
		if got, want := page.Header().Get("Permissions-Policy"), map[bool]string{true: "camera=(self)", false: "camera=()"}[scanner]; got != want {
			t.Errorf("%s has the permissions %q, want %q", path, got, want)
		}
		policy := page.Header().Get("Content-Security-Policy")
		if rest, compiles := strings.ReplaceAll(policy, "'wasm-unsafe-eval'", ""), strings.Contains(policy, "wasm"); compiles != scanner || strings.Contains(rest, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		if names := strings.Contains(page.Body.String(), "zxing"); names != scanner {
			t.Errorf("%s names the decoder: %t", path, names)
		}
	}
}

func TestAPageNamesEveryModuleThatItImports(t *testing.T) {
	imports := regexp.MustCompile(`(?:from|import) "(\.[^"]+)";`)
	for _, page := range []string{"/", "/shows/any", "/sign-in", "/tickets", "/console", "/door"} {
		shell := get(page, nil).Body.String()
		for _, module := range regexp.MustCompile(`"(/static/[^"]+\.js)"`).FindAllStringSubmatch(shell, -1) {
			for _, imported := range imports.FindAllStringSubmatch(get(module[1], nil).Body.String(), -1) {
				if file := path.Join(path.Dir(module[1]), imported[1]); !strings.Contains(shell, `"`+file+`"`) {
					t.Errorf("%s does not name %s", page, file)
				}
			}
		}
	}
}
