// Package tokens signs and checks everything that a client carries, so that a node can trust it without a
// query. Each kind is signed under a key derived for that kind, so one kind cannot be used as another.
package tokens

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"hash"
	"slices"
	"sync"
	"time"
)

// Purposes of stored keys. Ticket codes and order ids outlive every token, so
// their keys are apart: retiring a token key must not void a printed ticket.
const (
	TokenKeys  = "tokens"
	TicketKeys = "tickets"
)

// Signer holds the keys. In each ring the first key signs, and any key verifies.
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

// ring has a pool of keyed HMACs for each key: keying one costs more than using it.
type ring []*sync.Pool

func derive(keys [][]byte, kind string) ring {
	r := make(ring, len(keys))
	for i, key := range keys {
		derived := sum(hmac.New(sha256.New, key), kind)
		r[i] = &sync.Pool{New: func() any { return hmac.New(sha256.New, derived) }}
	}
	return r
}

func sum(mac hash.Hash, message string) []byte {
	mac.Reset()
	mac.Write([]byte(message))
	return mac.Sum(nil)
}

// tagLength is the characters in a tag, which carries 96 bits.
const tagLength = 16

func tag(key *sync.Pool, message string) string {
	mac := key.Get().(hash.Hash)
	defer key.Put(mac)
	return base64.RawURLEncoding.EncodeToString(sum(mac, message)[:tagLength*3/4])
}

func (r ring) tag(message string) string { return tag(r[0], message) }

func (r ring) verifies(message, given string) bool {
	return slices.ContainsFunc(r, func(key *sync.Pool) bool { return hmac.Equal([]byte(tag(key, message)), []byte(given)) })
}
