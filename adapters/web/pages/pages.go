// Package pages is the site that browsers see: HTML shells, and the scripts and
// styles that fill them from the public API. A shell holds only the seller and what a
// show's link previews need, so it is the same for every visitor of one language and costs no query.
//
// A page NAME is templates/NAME.html, and static/NAME with its main.js and
// page.css. Pages share static/shared, the fan's session in static/account, and the
// seat map in static/map.
package pages

import (
	"embed"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"onsale/adapters/language"
	"onsale/domain"
	"onsale/domain/shop"
	"onsale/readmodels"
)

//go:embed all:static templates browsers.json
var files embed.FS

var static = must(fs.Sub(files, "static"))

// policy lets a page load from and talk to this server alone, and keeps scripts
// from turning text into markup. Tickets' pictures are data URLs, to be kept offline.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// setPolicies says what a page may do. Only the scanner may use the camera, and compile WebAssembly to read codes.
func setPolicies(header http.Header, name string) {
	content, camera := policy, "camera=()"
	if name == "door" {
		content, camera = strings.Replace(policy, "script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'", 1), "camera=(self)"
	}
	header.Set("Content-Security-Policy", content)
	header.Set("Permissions-Policy", camera)
	header.Set("Referrer-Policy", "same-origin") // the address may name an order
}

// Config is what the shells are filled with. Its functions must make no query.
type Config struct {
	Seller func() shop.Seller
	Show   func(id string) (show readmodels.CatalogueEntry, found bool)
	// Origin returns the origin at which browsers reach the server.
	Origin func(*http.Request) string
	// Origins may frame the embedded pages.
	Origins []string
}

// Handlers returns the site's handlers, by their patterns in an http.ServeMux.
func Handlers(c Config) map[string]http.Handler {
	forFiles, root := staticFiles()
	handlers := maps.Clone(forFiles)
	handlers["GET /{$}"] = c.fanPage(root, "catalogue", "shell.shows")
	handlers["GET /shows/{id}"] = c.fanPage(root, "show", "shell.seats", "map")
	handlers["GET /sign-in"] = c.fanPage(root, "sign-in", "shell.sign_in")
	handlers["GET /tickets"] = c.fanPage(root, "tickets", "shell.tickets")
	handlers["GET /embed/{id}"] = c.framedPage(root, "show", "shell.seats", "map")
	handlers["GET /embed/{id}/sign-in"] = c.framedPage(root, "sign-in", "shell.sign_in")
	handlers["GET /console"] = staffPage(root, "console", "Console", "map", "receipt")
	handlers["GET /door"] = staffPage(root, "door", "Door")
	handlers["GET /static/v/{build}/colours/{name}"] = http.HandlerFunc(serveTheme)
	for _, name := range []string{"tickets", "door"} {
		handlers["GET /static/"+name+"-worker.js"] = offlineWorker("/" + name)
	}
	return handlers
}

// offlineWorker serves the service worker that may control one page.
func offlineWorker(scope string) http.Handler {
	a := newAsset(".js", must(fs.ReadFile(static, "offline-worker.js")), "public, max-age=60")
	a.header.Set("Service-Worker-Allowed", scope)
	return a
}

// staticFiles serves each file under its plain name, and under a build, which is a
// digest of them all. Pages use the second form: a cache keeps it for good, so a crowd's
// scripts do not come from the nodes, and an upgrade mixes no old modules with new.
var staticFiles = sync.OnceValues(func() (handlers map[string]http.Handler, root string) {
	handlers = map[string]http.Handler{}
	var build string
	var etags []string
	contents := staticContents()
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		a := newAsset(path.Ext(name), contents[name], "public, max-age=60")
		lasting := a.cached("public, max-age=31536000, immutable")
		other := a.cached("no-store") // asked for by a page from a node of another release
		handlers["GET /static/"+name], etags = a, append(etags, name, a.header.Get("Etag"))
		handlers["GET /static/v/{build}/"+name] = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.PathValue("build") == build {
				lasting.ServeHTTP(w, r)
			} else {
				other.ServeHTTP(w, r)
			}
		})
	}
	build = domain.Digest(etags)
	return handlers, "/static/v/" + build
})

// staticRoot is the path under which pages load their files.
func staticRoot() string {
	_, root := staticFiles()
	return root
}

// staticContents returns the files in static, and for each language the script that gives a page its messages.
func staticContents() map[string][]byte {
	contents := map[string][]byte{}
	for _, name := range append(glob("*.*"), glob("*/*.*")...) {
		contents[name] = must(fs.ReadFile(static, name))
	}
	for _, l := range language.All() {
		contents[messagesFile(l)] = slices.Concat([]byte("window.onsaleMessages = "), must(json.Marshal(l.ForBrowsers())), []byte(";\n"))
	}
	return contents
}

func messagesFile(l language.Language) string { return "messages/" + l.Tag() + ".js" }

func glob(pattern string) []string { return must(fs.Glob(static, pattern)) }

// must is for work on the embedded files, which fails only through a bug.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
