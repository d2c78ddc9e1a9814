package mail

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"onsale/adapters/internal/loopback"
)

// security is how a connection is protected.
type security int

const (
	startTLS security = iota // required: without it no mail is sent
	implicitTLS
	plain
)

// relay is the SMTP server that takes our mail.
type relay struct {
	host     string
	port     int
	security security
	login    *url.Userinfo
}

// parseURL never quotes the URL in an error, since a password may be in any part
// of one that is mistyped.
func parseURL(text string) (relay, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" || u.Fragment != "" {
		return relay{}, errors.New("the SMTP URL is not like smtp://user:password@host:587; percent-encode any / ? # or % in the password")
	}
	r := relay{host: u.Hostname(), port: 587, login: u.User}
	switch u.Scheme + "?" + u.RawQuery {
	case "smtps?":
		r.security, r.port = implicitTLS, 465
	case "smtp?":
		if loopback.Is(r.host) {
			r.security = plain
		}
	case "smtp?tls=required":
	case "smtp?tls=off":
		r.security = plain
	default:
		return relay{}, errors.New("the SMTP URL must start with smtps:// or smtp://, and only the latter takes an option: ?tls=required or ?tls=off")
	}
	if u.Port() != "" {
		port, err := strconv.ParseUint(u.Port(), 10, 16)
		if err != nil || port == 0 {
			return relay{}, errors.New("the SMTP URL's port must be from 1 to 65535")
		}
		r.port = int(port)
	}
	return r, nil
}
