package pages

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"onsale/domain/shop"
)

// look is the seller, as templates/look.html draws it.
type look struct{ shop.Seller }

// SiteName ends every title.
func (l look) SiteName() string { return cmp.Or(l.Name, "onsale") }

// LogoPath is empty for a seller with no logo.
func (l look) LogoPath() string { return shop.PicturePath(l.Logo) }

// IconPath is empty for a seller with no logo.
func (l look) IconPath() string { return shop.SmallPicturePath(l.Logo) }

// HasLinks reports whether the pages have a footer.
func (l look) HasLinks() bool { return l.TermsURL+l.PrivacyURL+l.HelpURL != "" }

// Theme is the seller's colours, or nil if the pages keep their own.
func (l look) Theme() *theme {
	if l.Colour == "" {
		return nil
	}
	p := l.Palette()
	name := strings.ReplaceAll(strings.Join([]string{p.Accent, p.Hover, p.Text, p.Pale}, "-"), "#", "")
	return &theme{Accent: p.Accent, Path: "/colours/" + name + ".css"}
}

// theme is a style sheet, since the pages' policy allows no inline style. Its name holds its
// colours, so any node can serve it, whether or not it has heard of the seller's change.
type theme struct{ Accent, Path string }

var themeName = regexp.MustCompile(`^([0-9a-f]{6})-([0-9a-f]{6})-([0-9a-f]{6})-([0-9a-f]{6})\.css$`)

// themeSheet keeps the seller's colour off the map, where colours tell prices, and out of notices, where they tell how serious one is.
const themeSheet = `:root {
  --accent: #%s; --accent-hover: #%s; --accent-dark: #%s; --accent-pale: #%s;
  --masthead: var(--accent); --masthead-muted: #fff; --masthead-mark: #fff;
  --info: var(--ink); --info-pale: #ebebf1;
}
.venue, .notice, .hold-timer { --accent: var(--ink); --accent-hover: var(--ink); --accent-dark: var(--ink); }
`

func serveTheme(w http.ResponseWriter, r *http.Request) {
	colours := themeName.FindStringSubmatch(r.PathValue("name"))
	if colours == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	_, _ = fmt.Fprintf(w, themeSheet, colours[1], colours[2], colours[3], colours[4]) // it fails only if the client has gone
}
