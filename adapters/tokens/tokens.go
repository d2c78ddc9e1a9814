// Package tokens signs and checks everything that a client carries, so that a
// node can trust it without a query. Each kind is signed under a key derived for
// that kind, so none passes for another.
package tokens

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"time"
)

// Purposes of stored keys. Ticket codes and order ids outlive every token, so
// their keys are apart: retiring a token key must not void a printed ticket.
const (
	TokenKeys  = "tokens"
	TicketKeys = "tickets"
)

// Signer holds the keys. The first of each ring signs, and all of it verifies.
type Signer struct {
	fans, places, passes, orders, tickets ring
	now                                   func() time.Time
}

// NewSigner takes the stored keys of each purpose, newest first, and the clock
// that all nodes share.
func NewSigner(tokenKeys, ticketKeys [][]byte, now func() time.Time) *Signer {
	return &Signer{
		fans:    derive(tokenKeys, "fan"),
		places:  derive(tokenKeys, "place"),
		passes:  derive(tokenKeys, "pass"),
		orders:  derive(ticketKeys, "order"),
		tickets: derive(ticketKeys, "ticket"),
		now:     now,
	}
}

type ring [][]byte

func derive(keys [][]byte, kind string) ring {
	r := make(ring, len(keys))
	for i, key := range keys {
		r[i] = sum(key, kind)
	}
	return r
}

func sum(key []byte, message string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(message))
	return mac.Sum(nil)
}

// tagLength is the characters in a tag, which carries 96 bits.
const tagLength = 16

func tag(key []byte, message string) string {
	return base64.RawURLEncoding.EncodeToString(sum(key, message)[:tagLength*3/4])
}

func (r ring) tag(message string) string { return tag(r[0], message) }

func (r ring) verifies(message, given string) bool {
	return slices.ContainsFunc(r, func(key []byte) bool { return hmac.Equal([]byte(tag(key, message)), []byte(given)) })
}
