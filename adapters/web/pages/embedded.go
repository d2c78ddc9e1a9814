package pages

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
)

// frameScript meets the venue's page, and then starts the page's own main.js.
const frameScript = "embed/main.js"

// framedPage is fanPage for a frame in a page of one of the allowed origins. The venue chooses its language, so it has no menu.
func (c Config) framedPage(root, name, title string, uses ...string) http.Handler {
	s := newShell(root, name, uses...)
	s.Script, s.FramedBy = frameScript, cmp.Or(strings.Join(c.Origins, " "), "'none'")
	s.Styles = append(s.Styles, glob("embed/*.css")...)
	for _, module := range withImports(frameScript) {
		if !slices.Contains(s.Modules, module) {
			s.Modules = append(s.Modules, module)
		}
	}
	return c.serveShell(s, title)
}

// framedPolicy is policy for a shell that may be framed.
func (s shell) framedPolicy() string {
	framed := strings.Replace(policy, "frame-ancestors 'none'", "frame-ancestors "+s.FramedBy, 1)
	if s.Name == "sign-in" { // its form leads to the provider, and browsers apply the rule to every redirect on the way
		framed = strings.Replace(framed, "form-action 'self'; ", "", 1)
	}
	return framed
}
