package domain

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
)

// IdempotencyKey lets a fold recognise a request that it has already carried out. Both
// fields are digests, because a client's key is free text and may be personal.
// The zero value belongs to a request that came without a key.
//
// An event embeds it under the JSON name "retry", and is then a KeyedEvent.
type IdempotencyKey struct {
	KeyDigest     string `json:"key"`
	RequestDigest string `json:"request"`
}

// NewIdempotencyKey digests a client's key, which counts only within scope, and the request
// that came with it. The digests are stored, so the JSON of a request must never change.
func NewIdempotencyKey(scope, key string, request any) IdempotencyKey {
	if key == "" {
		return IdempotencyKey{}
	}
	return IdempotencyKey{KeyDigest: Digest([]string{scope, key}), RequestDigest: Digest(request)}
}

// Digest is a 128-bit fingerprint of v's JSON. v must be plain data.
func Digest(v any) string {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(v); err != nil {
		panic(fmt.Sprintf("domain: cannot digest a %T: %v", v, err))
	}
	return base64.RawURLEncoding.EncodeToString(h.Sum(nil)[:16])
}

// KeyedEvent is an event that carries the key of the request that caused it.
type KeyedEvent interface {
	idempotencyKey() IdempotencyKey
	// ResultID is the id of what the request made, which a repeat is answered with.
	ResultID() string
}

func (k IdempotencyKey) idempotencyKey() IdempotencyKey { return k }

// ResultID is empty by default. An event that creates something with an id overrides it.
func (IdempotencyKey) ResultID() string { return "" }

// ErrKeyReused refuses a key that was first used with a different request.
var ErrKeyReused = Refuse(KeyReused, "this Idempotency-Key came with a different request before; use a new key for a new request")

// UsedKeys remembers, by key, what each keyed request produced.
type UsedKeys map[string]usedKey

type usedKey struct{ requestDigest, resultID string }

// Remember notes the key of an event, if it has one.
func (used UsedKeys) Remember(e Event) {
	if e, ok := e.(KeyedEvent); ok && e.idempotencyKey().KeyDigest != "" {
		k := e.idempotencyKey()
		used[k.KeyDigest] = usedKey{requestDigest: k.RequestDigest, resultID: e.ResultID()}
	}
}

// Recall returns what an earlier request with this key produced, if there was one. It refuses a
// key that was first used with a different request.
func (used UsedKeys) Recall(k IdempotencyKey) (resultID string, done bool, err error) {
	earlier, done := used[k.KeyDigest]
	if done && earlier.requestDigest != k.RequestDigest {
		return "", false, ErrKeyReused
	}
	return earlier.resultID, done, nil
}
