// Package pages is the site that browsers see: HTML shells, and the scripts and
// styles that fill them from the public API. A shell holds no data, so it is the
// same for every visitor and costs no query.
//
// A page NAME is templates/NAME.html, and static/NAME with its main.js and
// page.css. Pages share static/shared, the fan's session in static/account, and the
// seat map in static/map.
package pages

import (
	"bytes"
	"embed"
	"encoding/json"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"onsale/domain"
)

//go:embed static templates browsers.json
var files embed.FS

var static = must(fs.Sub(files, "static"))

// oldestBrowsers is the first version of each browser in which the pages work.
// compat.js checks the scripts and styles against these versions.
func oldestBrowsers() (versions map[string]json.Number) {
	if err := json.Unmarshal(must(files.ReadFile("browsers.json")), &versions); err != nil {
		panic(err)
	}
	return versions
}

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

// Handlers returns the site's handlers, by their patterns in an http.ServeMux.
func Handlers() map[string]http.Handler {
	handlers, build := staticFiles()
	root := "/static/v/" + build
	handlers["GET /console"] = page(root, "console", "Console", "map", "receipt")
	handlers["GET /{$}"] = page(root, "catalogue", "Shows")
	handlers["GET /shows/{id}"] = page(root, "show", "Seats", "map")
	handlers["GET /sign-in"] = page(root, "sign-in", "Sign in")
	handlers["GET /tickets"] = page(root, "tickets", "My tickets")
	handlers["GET /door"] = page(root, "door", "Door")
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
func staticFiles() (handlers map[string]http.Handler, build string) {
	handlers = map[string]http.Handler{}
	var etags []string
	for _, name := range append(glob("*.*"), glob("*/*.*")...) {
		a := newAsset(path.Ext(name), must(fs.ReadFile(static, name)), "public, max-age=60")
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
	return handlers, domain.Digest(etags)
}

// page renders a shell that names all its modules, so that a browser fetches them
// at once and not import by import. uses names further directories of styles.
func page(root, name, title string, uses ...string) http.Handler {
	shell := struct {
		Root, Name, Title string
		Styles, Modules   []string
		Oldest            map[string]json.Number
	}{Root: root, Name: name, Title: title, Modules: withImports(name + "/main.js"), Oldest: oldestBrowsers()}
	for _, dir := range append(uses, "shared", name) {
		shell.Styles = append(shell.Styles, glob(dir+"/*.css")...)
	}
	var html bytes.Buffer
	layout := must(template.ParseFS(files, "templates/layout.html", "templates/"+name+".html"))
	if err := layout.Execute(&html, shell); err != nil {
		panic(err)
	}
	a := newAsset(".html", html.Bytes(), "private, no-cache") // a cookie may be set along with it
	setPolicies(a.header, name)
	return a
}

var staticImport = regexp.MustCompile(`(?m)^(?:import|export|}) [^"]*"(\.[^"]+\.js)";`)

// withImports lists a module and all that it imports, directly or not. The copy of
// a page that opens offline has only the files that its shell names.
func withImports(main string) []string {
	modules := []string{main}
	for i := 0; i < len(modules); i++ {
		for _, match := range staticImport.FindAllSubmatch(must(fs.ReadFile(static, modules[i])), -1) {
			if imported := path.Join(path.Dir(modules[i]), string(match[1])); !slices.Contains(modules, imported) {
				modules = append(modules, imported)
			}
		}
	}
	return modules
}

func glob(pattern string) []string { return must(fs.Glob(static, pattern)) }

// must is for work on the embedded files, which fails only through a bug.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
