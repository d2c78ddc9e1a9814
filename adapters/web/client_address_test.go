package web

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestAClientIsTheFirstUntrustedHopFromTheRight(t *testing.T) {
	g := NewGuard(GuardConfig{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("fd00::/8")}})
	for name, c := range map[string]struct {
		peer      string
		forwarded []string
		want      string
	}{
		"no proxy":             {"192.0.2.1:5", nil, "192.0.2.1"},
		"an untrusted peer":    {"192.0.2.1:5", []string{"192.0.2.9"}, "192.0.2.1"},
		"a claim on the left":  {"10.0.0.1:5", []string{"192.0.2.9, 192.0.2.1"}, "192.0.2.1"},
		"two proxies":          {"10.0.0.1:5", []string{"192.0.2.9", "192.0.2.1 , 10.0.0.2"}, "192.0.2.1"},
		"only proxies":         {"10.0.0.1:5", []string{"10.0.0.2"}, "10.0.0.2"},
		"no header":            {"10.0.0.1:5", nil, "10.0.0.1"},
		"junk from a proxy":    {"10.0.0.1:5", []string{"192.0.2.9, unknown"}, "10.0.0.1"},
		"a port":               {"10.0.0.1:5", []string{"192.0.2.1:443"}, "192.0.2.1"},
		"IPv4 written as IPv6": {"[::ffff:10.0.0.1]:5", []string{"::ffff:192.0.2.1"}, "192.0.2.1"},
		"IPv6":                 {"[fd00::1%eth0]:5", []string{"2001:db8:1:2:3:4:5:6"}, "2001:db8:1:2::/64"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		if got := g.ClientAddress(r); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
