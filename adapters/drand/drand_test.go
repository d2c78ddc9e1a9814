package drand_test

import (
	"encoding/hex"
	"strings"
	"testing"

	"github.com/cloudflare/circl/ecc/bls12381"

	"onsale/adapters/drand"
	"onsale/adapters/drand/drandtest"
	"onsale/domain/testkit/expect"
)

func TestPublishedRoundsVerifyAgainstQuicknetsKey(t *testing.T) {
	standIn := drandtest.Start(t)
	for _, address := range []string{standIn.URL, standIn.URL + "/" + drand.Quicknet + "/"} {
		relay, err := drand.NewRelay(address)
		expect.OK(t, err)
		for round, published := range drandtest.Published {
			signature, err := relay.Round(t.Context(), round)
			expect.OK(t, err)
			expect.Equal(t, "the signature", hex.EncodeToString(signature), published)
		}
	}
}

func TestARelayIsNotTrusted(t *testing.T) {
	standIn := drandtest.Start(t)
	relay, err := drand.NewRelay(standIn.URL)
	expect.OK(t, err)
	var point bls12381.G1
	compressed, _ := hex.DecodeString(drandtest.Published[1000])
	expect.OK(t, point.SetBytes(compressed))
	for name, answer := range map[string]string{
		"no round yet":                      "",
		"another round's signature":         drandtest.Published[1001],
		"the same point, written in full":   hex.EncodeToString(point.Bytes()),
		"the point at infinity":             "c0" + strings.Repeat("0", 94),
		"text":                              "soon",
		"more than any round could be":      strings.Repeat("ab", 1<<20),
		"the signature with bytes after it": drandtest.Published[1000] + "00",
	} {
		standIn.Answer(1000, answer)
		if signature, err := relay.Round(t.Context(), 1000); err == nil || signature != nil {
			t.Errorf("%s is taken for round 1000", name)
		}
	}
}

func TestARelaysAddressIsAPlainURL(t *testing.T) {
	for _, address := range []string{"relay.example", "ftp://relay.example", "https://", "https://user:secret@relay.example", "https://relay.example?x=1"} {
		if _, err := drand.NewRelay(address); err == nil || !strings.Contains(err.Error(), "--beacon-url") {
			t.Errorf("%q gives the error %v", address, err)
		}
	}
}
