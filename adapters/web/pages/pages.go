// Package pages is the site that browsers see: HTML shells, and the scripts and
// styles that fill them from the public API. A shell holds no data, so it is the
// same for every visitor and costs no query.
//
// A page NAME is templates/NAME.html, and static/NAME with its main.js and
// page.css. Pages share static/shared, and the seat map in static/map.
package pages

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"path"
)

//go:embed static templates
var files embed.FS

// policy lets a page load from and talk to this server alone, and keeps scripts
// from turning text into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Handlers returns the site's handlers, by their patterns in an http.ServeMux.
func Handlers() map[string]http.Handler {
	handlers := map[string]http.Handler{
		"GET /console":    page("console", "Console", "map"),
		"GET /{$}":        page("catalogue", "Shows"),
		"GET /shows/{id}": page("show", "Seats", "map"),
		"GET /sign-in":    page("sign-in", "Sign in"),
		"GET /tickets":    page("tickets", "My tickets"),
	}
	for _, name := range append(glob("static/*.*"), glob("static/*/*.*")...) {
		a := newAsset(path.Ext(name), must(files.ReadFile(name)))
		if name == "static/icon.svg" { // a browser may want it anew whenever a page updates its history entry
			a.header.Set("Cache-Control", "public, max-age=86400")
		}
		handlers["GET /"+name] = a
	}
	return handlers
}

// page renders a shell that names all its modules, so that a browser fetches them
// at once and not import by import. uses names further directories of static.
func page(name, title string, uses ...string) http.Handler {
	shell := struct {
		Name, Title     string
		Styles, Modules []string
	}{Name: name, Title: title}
	for _, dir := range append(uses, "shared", name) {
		shell.Styles = append(shell.Styles, glob("static/"+dir+"/*.css")...)
		shell.Modules = append(shell.Modules, glob("static/"+dir+"/*.js")...)
	}
	var html bytes.Buffer
	layout := must(template.ParseFS(files, "templates/layout.html", "templates/"+name+".html"))
	if err := layout.Execute(&html, shell); err != nil {
		panic(err)
	}
	a := newAsset(".html", html.Bytes())
	a.header.Set("Cache-Control", "private, no-cache") // a cookie may be set along with it
	a.header.Set("Content-Security-Policy", policy)
	a.header.Set("Referrer-Policy", "same-origin") // the address may name an order
	return a
}

func glob(pattern string) []string { return must(fs.Glob(files, pattern)) }

// must is for work on the embedded files, which fails only through a bug.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
