package web

import (
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// ClientAddress names the client of a request, for rate limits: its IPv4 address,
// or its IPv6 /64, since one subscriber has all of that.
func (g *Guard) ClientAddress(r *http.Request) string {
	client := parseHop(r.RemoteAddr)
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	if forwarded != "" && len(g.proxies) == 0 && (client.IsLoopback() || client.IsPrivate()) {
		warnOfProxy()
	}
	// Each proxy appends its peer. What stands left of the first untrusted hop is
	// the client's own claim.
	for g.trusts(client) {
		comma := strings.LastIndexByte(forwarded, ',')
		hop := parseHop(forwarded[comma+1:])
		if !hop.IsValid() {
			break
		}
		client, forwarded = hop, forwarded[:max(comma, 0)]
	}
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

func (g *Guard) trusts(peer netip.Addr) bool {
	return slices.ContainsFunc(g.proxies, func(p netip.Prefix) bool { return p.Contains(peer) })
}

// parseHop reads an address, to which some proxies add the port.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

var warnOfProxy = sync.OnceFunc(func() {
	slog.Warn("requests come through a proxy, so all its clients share one rate limit; name it with --trusted-proxies")
})
