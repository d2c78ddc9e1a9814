package domain

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
)

// Retry lets a fold recognise a request that it has already carried out. Both
// fields are digests, because a client's key is free text and may be personal.
// The zero Retry belongs to a request that came without a key.
type Retry struct {
	Key     string `json:"key"`
	Request string `json:"request"`
}

// NewRetry digests a client's idempotency key, which counts only within scope,
// and the request that came with it.
func NewRetry(scope, key string, request any) Retry {
	if key == "" {
		return Retry{}
	}
	return Retry{Key: Digest([]string{scope, key}), Request: Digest(request)}
}

// Digest is a 128-bit fingerprint of v's JSON. v must be plain data.
func Digest(v any) string {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(v); err != nil {
		panic(fmt.Sprintf("domain: cannot digest a %T: %v", v, err))
	}
	return base64.RawURLEncoding.EncodeToString(h.Sum(nil)[:16])
}

// Retries remembers, by key, what each keyed request produced.
type Retries map[string]retried

type retried struct{ request, result string }

// Remember notes that r produced the thing whose id is result.
func (rs Retries) Remember(r Retry, result string) {
	if r.Key != "" {
		rs[r.Key] = retried{request: r.Request, result: result}
	}
}

// Recall returns what r produced earlier, if anything. It refuses a key that
// came with another request then.
func (rs Retries) Recall(r Retry) (result string, done bool, err error) {
	earlier, done := rs[r.Key]
	if done && earlier.request != r.Request {
		return "", false, Refuse(KeyReused, "this Idempotency-Key came with a different request before; use a new key for a new request")
	}
	return earlier.result, done, nil
}
