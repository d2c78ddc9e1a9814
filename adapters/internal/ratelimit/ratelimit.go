// Package ratelimit limits how often each of many keys may do something, on one
// node and in bounded memory.
package ratelimit

import (
	"context"
	"hash/maphash"
	"sync"
	"time"

	"onsale/commands/wait"
)

// MaxKeys is the most keys that a limiter remembers, in about 10 MB. A key's bucket is forgotten
// only after MaxKeys/2 other keys have been used since its last use.
const MaxKeys = 200_000

// Limiter is a token bucket for each key.
type Limiter struct {
	burst, every time.Duration // burst is the time that an empty bucket takes to fill
	seed         maphash.Seed
	began        time.Time

	mu sync.Mutex
	// When each key's bucket will be full, counted from began. recent replaces
	// older when it has reached its size.
	recent, older map[uint64]time.Duration
}

// New gives each key burst tokens, and one back at every interval.
func New(burst int, every time.Duration) *Limiter {
	return &Limiter{
		burst: time.Duration(burst) * every, every: every,
		seed: maphash.MakeSeed(), began: time.Now(), recent: map[uint64]time.Duration{},
	}
}

// Allow takes one of the key's tokens, and reports whether there was one.
func (l *Limiter) Allow(key string) bool { return l.AllowN(key, 1) }

// AllowN takes n of the key's tokens, or none if it has fewer.
func (l *Limiter) AllowN(key string, n int) (allowed bool) {
	cost := time.Duration(n) * l.every
	l.update(key, func(owed time.Duration) time.Duration {
		if allowed = owed+cost <= l.burst; allowed {
			return owed + cost
		}
		return owed
	})
	return allowed
}

// Try reports whether the key has a token, and takes it only if spend is set.
func (l *Limiter) Try(key string, spend bool) (allowed bool) {
	l.update(key, func(owed time.Duration) time.Duration {
		if allowed = owed+l.every <= l.burst; allowed && spend {
			return owed + l.every
		}
		return owed
	})
	return allowed
}

// Wait takes n of the key's tokens. If there are too few, it waits until the bucket has refilled
// by the difference.
func (l *Limiter) Wait(ctx context.Context, key string, n int) error {
	var lack time.Duration
	cost := time.Duration(n) * l.every
	l.update(key, func(owed time.Duration) time.Duration {
		lack = owed + cost - l.burst
		return owed + cost
	})
	if lack <= 0 {
		return nil
	}
	err := wait.For(ctx, lack)
	if err != nil { // give the tokens back, so a client that keeps hanging up is not locked out
		l.update(key, func(owed time.Duration) time.Duration { return owed - cost })
	}
	return err
}

// Refund gives back a token that Allow took. To limit only failures, take one
// before each try and refund a success: tries made at once then count too.
func (l *Limiter) Refund(key string) {
	l.update(key, func(owed time.Duration) time.Duration { return owed - l.every })
}

// update changes how long the key's bucket needs to fill.
func (l *Limiter) update(key string, change func(owed time.Duration) time.Duration) {
	hash := maphash.String(l.seed, key)
	l.mu.Lock()
	defer l.mu.Unlock()
	full, ok := l.recent[hash]
	if !ok {
		full = l.older[hash]
		if len(l.recent) >= MaxKeys/2 {
			l.recent, l.older = map[uint64]time.Duration{}, l.recent
		}
	}
	now := time.Since(l.began)
	owed := change(max(full-now, 0))
	if owed <= 0 { // a full bucket is the same as none
		delete(l.recent, hash)
		delete(l.older, hash)
		return
	}
	l.recent[hash] = now + owed
}
