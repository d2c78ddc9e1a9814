package pages

import (
	"bytes"
	"encoding/json"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/maypok86/otter/v2"

	"onsale/adapters/language"
	"onsale/domain/shop"
)

// shell is a page's template, and what the template is filled with.
type shell struct {
	layout *template.Template

	Root, Name, Title string
	// Script is the page's first module. FramedBy is the origins that may frame it, and is empty on our own site.
	Script, FramedBy string
	// Modules has all the page's modules, so that a browser fetches them at once and not import by import.
	Styles, Modules []string
	Oldest          map[string]json.Number
	Language        language.Language
	// Languages are those that the page's menu offers.
	Languages []language.Language
	Look      look
	Preview   preview
}

// newShell returns a page's shell in English, with no title. uses names further directories of styles.
func newShell(root, name string, uses ...string) shell {
	s := shell{
		layout: must(template.ParseFS(files, "templates/layout.html", "templates/languages.html", "templates/look.html", "templates/preview.html", "templates/"+name+".html")),
		Root:   root, Name: name, Script: name + "/main.js", Modules: withImports(name + "/main.js"), Oldest: oldestBrowsers(),
	}
	for _, dir := range append(uses, "shared", name) {
		s.Styles = append(s.Styles, glob(dir+"/*.css")...)
	}
	return s
}

// T gives a template a message in the shell's language.
func (s shell) T(id string, params ...any) string { return s.Language.T(id, params...) }

// Messages is the script that has the shell's language for its modules.
func (s shell) Messages() string { return messagesFile(s.Language) }

func (s shell) render() *asset {
	var html bytes.Buffer
	if err := s.layout.Execute(&html, s); err != nil {
		panic(err)
	}
	a := newAsset(".html", html.Bytes(), "private, no-cache") // a cookie may be set along with it
	a.header.Set("Content-Language", s.Language.Tag())
	if len(s.Languages) > 0 || s.FramedBy != "" {
		a.header.Set("Vary", "Accept-Encoding, "+language.Vary)
	}
	setPolicies(a.header, s.Name)
	if s.FramedBy != "" {
		a.header.Set("Content-Security-Policy", s.framedPolicy())
	}
	return a
}

// variant is all that differs between two renderings of a fans' page.
type variant struct {
	language language.Language
	seller   shop.Seller
	preview  preview
}

// renderedBytes bounds the renderings that are kept of one page. A show's page has some for each show.
const renderedBytes = 4 << 20

// fanPage serves a page in the language that each request asks for, with the seller's look. If its
// path has an id, the page tells of that show. title is a message's id.
func (c Config) fanPage(root, name, title string, uses ...string) http.Handler {
	blank := newShell(root, name, uses...)
	blank.Languages = language.All()
	return c.serveShell(blank, title)
}

func (c Config) serveShell(blank shell, title string) http.Handler {
	rendered := otter.Must(&otter.Options[variant, *asset]{
		MaximumWeight: renderedBytes,
		Weigher:       func(_ variant, a *asset) uint32 { return uint32(len(a.plain)) },
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if blank.FramedBy == "" { // in a frame the language is the venue's choice, and not the fan's
			language.Remember(w, r)
		}
		seller := c.Seller()
		v := variant{language.Of(r), seller, c.previewOf(r, seller)}
		page, _ := rendered.ComputeIfAbsent(v, func() (_ *asset, cancel bool) {
			s := blank
			s.Language, s.Title, s.Look, s.Preview = v.language, v.language.T(title), look{v.seller}, v.preview
			return s.render(), false
		})
		page.ServeHTTP(w, r)
	})
}

// staffPage serves a page in English, whatever the request asks for.
func staffPage(root, name, title string, uses ...string) http.Handler {
	s := newShell(root, name, uses...)
	s.Title = title
	return s.render()
}

// oldestBrowsers is the first version of each browser in which the pages work.
// compat.js checks the scripts and styles against these versions.
func oldestBrowsers() (versions map[string]json.Number) {
	if err := json.Unmarshal(must(files.ReadFile("browsers.json")), &versions); err != nil {
		panic(err)
	}
	return versions
}

var staticImport = regexp.MustCompile(`^(?:import|export|}) [^"]*"(\.[^"]+\.js)";`)

// imports has the modules that each of our scripts imports directly.
var imports = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, module := range append(glob("*.js"), glob("*/*.js")...) {
		for line := range strings.Lines(string(must(fs.ReadFile(static, module)))) {
			if match := staticImport.FindStringSubmatch(line); match != nil {
				all[module] = append(all[module], path.Join(path.Dir(module), match[1]))
			}
		}
	}
	return all
})

// withImports lists a module and all that it imports, directly or not. The copy of
// a page that opens offline has only the files that its shell names.
func withImports(main string) []string {
	modules := []string{main}
	for i := 0; i < len(modules); i++ {
		for _, imported := range imports()[modules[i]] {
			if !slices.Contains(modules, imported) {
				modules = append(modules, imported)
			}
		}
	}
	return modules
}
