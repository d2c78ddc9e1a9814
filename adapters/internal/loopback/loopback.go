// Package loopback tells which hosts are this machine, and so may be spoken to without TLS.
package loopback

import (
	"net/netip"
	"strings"
)

// Is reports whether a URL's host name is localhost or a loopback address. It resolves no name.
func Is(host string) bool {
	address, _ := netip.ParseAddr(host) // a name gives the zero address
	return address.IsLoopback() || strings.EqualFold(host, "localhost")
}
