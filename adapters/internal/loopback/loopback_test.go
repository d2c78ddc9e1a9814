package loopback_test

import (
	"testing"

	"onsale/adapters/internal/loopback"
)

func TestOnlyLocalhostAndLoopbackAddressesAreThisMachine(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost": true, "LocalHost": true, "127.0.0.1": true, "127.9.9.9": true, "::1": true,
		"": false, "localhost.example": false, "127.0.0.1.example": false, "0.0.0.0": false, "192.0.2.1": false,
	} {
		if got := loopback.Is(host); got != want {
			t.Errorf("Is(%q) = %t", host, got)
		}
	}
}
