package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
)

// OwnURL returns the whole URL of one of this server's paths.
func OwnURL(publicURL string, r *http.Request, path string) string {
	return cmp.Or(publicURL, "http://"+r.Host) + path
}

// MaxNextBytes bounds the path to which a fan goes after signing in.
const MaxNextBytes = 1000

// IsOwnPath reports whether a redirect to path stays on this site. A browser reads a backslash as a
// slash, and drops tabs and line breaks. "/a/..//b" is refused too, since cleaning it could give "//b".
func IsOwnPath(path string) bool {
	u, err := url.Parse(path)
	return err == nil && len(path) <= MaxNextBytes && strings.HasPrefix(path, "/") && !strings.HasPrefix(path, "//") && !strings.Contains(u.Path, "//") &&
		!strings.ContainsFunc(path, func(r rune) bool { return r < ' ' || r == '\\' })
}
