// Package drand fetches rounds of quicknet, the public randomness beacon of the drand network, from a
// relay. It verifies each round against quicknet's published key, so the relay needs no trust.
package drand

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/cloudflare/circl/sign/bls"
)

// Quicknet is the hash by which relays know the chain.
const Quicknet = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"

const quicknetKey = "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451" +
	"0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"

const (
	// signatureBytes is the length of a compressed point. The uncompressed form would verify too, and give another shuffle.
	signatureBytes = 48
	maxAnswerBytes = 4 << 10
)

// Relay is a server that speaks drand's HTTP API.
type Relay struct {
	rounds string // the URL of a round, without its number
	key    bls.PublicKey[bls.KeyG2SigG1]
	client http.Client
}

// NewRelay checks the relay's address, and sends nothing. The address may end in the chain's hash.
func NewRelay(address string) (*Relay, error) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return nil, errors.New("--beacon-url must be the address of a drand relay, such as https://api.drand.sh")
	}
	base := strings.TrimSuffix(strings.TrimSuffix(address, "/"), "/"+Quicknet)
	r := &Relay{rounds: base + "/" + Quicknet + "/public/"}
	r.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse } // a node calls only the address that it was given
	key, _ := hex.DecodeString(quicknetKey)                                                                // it is a constant
	return r, r.key.UnmarshalBinary(key)
}

// Round returns the verified signature of a round.
func (r *Relay) Round(ctx context.Context, round uint64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, fmt.Sprint(r.rounds, round), nil)
	if err != nil {
		return nil, err
	}
	request.Close = true // a sale asks only a few times
	response, err := r.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }() // it was only read
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the relay answers %s", response.Status)
	}
	var answer struct {
		Signature string `json:"signature"`
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&answer); err != nil {
		return nil, fmt.Errorf("the relay's answer is not a round: %w", err)
	}
	signature, err := hex.DecodeString(answer.Signature)
	message := sha256.Sum256(binary.BigEndian.AppendUint64(nil, round))
	if err != nil || len(signature) != signatureBytes || !bls.Verify(&r.key, message[:], signature) {
		return nil, fmt.Errorf("the relay's answer does not have quicknet's signature of round %d", round)
	}
	return signature, nil
}
