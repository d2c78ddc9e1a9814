// Package webhook posts events to the URLs that an operator has added, signed as Standard Webhooks
// says. Each endpoint is a reaction with its own checkpoint, lease and parked jobs, so a dead one
// delays only itself.
package webhook

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"onsale/adapters/internal/loopback"
	"onsale/adapters/messaging/eventschema"
	"onsale/domain"
)

// ReactionPrefix begins the name of every endpoint's reaction.
const ReactionPrefix = "webhook-"

const maxURLLength = 2000

// Endpoint is a URL to which events are posted.
type Endpoint struct {
	ID        int64
	Types     []string // names without a version; empty for every type
	CreatedAt time.Time

	url string
	key []byte
}

// Reaction names the endpoint in parked jobs, metrics and logs.
func (e Endpoint) Reaction() string { return ReactionPrefix + strconv.FormatInt(e.ID, 10) }

// Address is what may be shown of the endpoint's URL.
func (e Endpoint) Address() string { return AddressOf(e.url) }

// AddressOf returns a URL without its credentials and its query, which may be secret.
func AddressOf(rawURL string) string {
	u, err := url.Parse(rawURL)
	if err != nil {
		return ""
	}
	return u.Scheme + "://" + u.Host + u.EscapedPath()
}

func (e Endpoint) secret() string { return "whsec_" + base64.StdEncoding.EncodeToString(e.key) }

// storedTypes returns every version of the chosen types. It keeps the names too: if this release knew
// none of them, the list would be empty, and that means every type.
func (e Endpoint) storedTypes() []string {
	types := slices.Clone(e.Types)
	for _, name := range e.Types {
		types = append(types, eventschema.Named(name)...)
	}
	return types
}

// Check refuses a URL or a type that no endpoint can have. Its errors never quote the URL.
func Check(rawURL string, types []string) error {
	u, err := url.Parse(rawURL)
	switch {
	case len(rawURL) > maxURLLength:
		return domain.Refuse(domain.Invalid, "the URL is longer than %d characters", maxURLLength)
	case err != nil || u.Hostname() == "" || u.Scheme != "https" && u.Scheme != "http" || !isPlain(rawURL) || !validPort(u.Port()):
		return domain.Refuse(domain.Invalid, "the URL must look like https://venue.example/hooks/onsale, in ASCII and with no spaces")
	case u.Scheme == "http" && !loopback.Is(u.Hostname()):
		return domain.Refuse(domain.Invalid, "the URL must be https; http is only for loopback, such as localhost or 127.0.0.1")
	case strings.Contains(rawURL, "#"):
		return domain.Refuse(domain.Invalid, "the URL has a #, and what follows that would never be sent; write it as %%23")
	}
	for _, name := range types {
		unversioned, _, hasVersion := strings.Cut(name, ".")
		switch {
		case len(eventschema.Named(unversioned)) == 0:
			return domain.Refuse(domain.Invalid, "there is no event type %.80q; /events.schema.json lists them", name)
		case hasVersion:
			return domain.Refuse(domain.Invalid, "write %.80q without its version, as %s", name, unversioned)
		}
	}
	return nil
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}

func validPort(port string) bool {
	n, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil && n > 0
}
