package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"onsale/domain"
)

// Limits of other sites' addresses.
const (
	maxOrigins        = 50 // they are all in one header of the embedded page
	maxReturnURLBytes = 2000
)

// Origins are the other sites that may frame a show, call the fans' API and be returned to. Each is
// spelt as a browser sends it.
type Origins []string

// hostPattern is the hosts that a Content-Security-Policy can name.
var hostPattern = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)*$`)

var defaultPorts = map[string]int{"http": 80, "https": 443}

// ParseOrigins reads the values of --allowed-origins. It leaves out this server's own origin, which needs no permission.
func ParseOrigins(typed []string, publicURL string) (Origins, error) {
	var origins Origins
	for _, value := range typed {
		u, origin, ok := originOf(strings.TrimSpace(value))
		if !ok || u.Path != "" && u.Path != "/" || strings.ContainsAny(value, "?#") {
			return nil, fmt.Errorf("--allowed-origins: %q must be http or https and a host's name or IPv4 address, with no wildcard and no path, such as https://venue.example", value)
		}
		if _, own, _ := originOf(publicURL); origin != own && !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	if len(origins) > maxOrigins {
		return nil, fmt.Errorf("--allowed-origins lists %d origins, and takes at most %d", len(origins), maxOrigins)
	}
	return origins, nil
}

// originOf returns the origin that a browser gives to an absolute URL.
func originOf(address string) (u *url.URL, origin string, ok bool) {
	u, err := url.Parse(address)
	if err != nil || u.User != nil || defaultPorts[u.Scheme] == 0 {
		return nil, "", false
	}
	host, badHost := idna.Lookup.ToASCII(u.Hostname())
	port, badPort := strconv.Atoi(cmp.Or(u.Port(), strconv.Itoa(defaultPorts[u.Scheme])))
	if badHost != nil || !hostPattern.MatchString(host) || badPort != nil || port < 1 || port > 65535 {
		return nil, "", false
	}
	if port != defaultPorts[u.Scheme] {
		host += ":" + strconv.Itoa(port)
	}
	return u, u.Scheme + "://" + host, true
}

// AllowsURL reports whether a URL is on one of the origins.
func (o Origins) AllowsURL(address string) bool {
	_, origin, ok := originOf(address)
	return ok && slices.Contains(o, origin) && utf8.ValidString(address) && !strings.ContainsFunc(address, func(r rune) bool { return r < ' ' })
}

// CheckReturnURL refuses a URL to which no fan may be sent.
func (o Origins) CheckReturnURL(address string) error {
	if len(address) > maxReturnURLBytes {
		return domain.Refuse(domain.Invalid, "%s is longer than %d characters", "return_url", maxReturnURLBytes)
	}
	if !o.AllowsURL(address) {
		return domain.Refuse(domain.Invalid, "return_url must be a whole URL on an origin that the server's --allowed-origins lists")
	}
	return nil
}

// Sent reports whether a request comes from a page on one of the origins.
func (o Origins) Sent(r *http.Request) bool {
	origin := r.Header["Origin"]
	if len(origin) != 1 || !slices.Contains(o, origin[0]) {
		return false
	}
	_, host, _ := strings.Cut(origin[0], "://")
	return host != r.Host
}
