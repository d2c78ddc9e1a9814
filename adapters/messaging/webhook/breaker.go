package webhook

import (
	"context"
	"sync"
	"time"

	"onsale/adapters/messaging"
)

const (
	// downAfter is how many new events must fail in a row for an endpoint to count as down.
	downAfter = 32
	// While an endpoint is down it gets one new event at a time. The pause between them grows with the outage.
	shortestPause, longestPause = time.Second, 15 * time.Second
	// longOutage is when the retries of failed events have come to be far apart.
	longOutage = time.Minute
	// longestWait leaves an attempt the time to finish within its reaction's minute.
	longestWait = 30 * time.Second
)

// breaker holds new events back while an endpoint is down. They wait in the log, where they cost nothing.
// Retries neither pass through it nor count as failures, so events that a receiver always refuses stop no others.
type breaker struct {
	mu        sync.Mutex
	failures  int       // of new events, since the last success
	since     time.Time // of the first of them
	nextProbe time.Time
	back      chan struct{} // nil unless the endpoint is down; closed at the next success
}

// admit returns nil once a new event may be sent, or messaging.ErrLater.
func (b *breaker) admit(ctx context.Context) error {
	back, pause := b.turn()
	if back == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	for ; back != nil; back, pause = b.turn() {
		select {
		case <-back:
		case <-time.After(pause):
		case <-ctx.Done():
			return messaging.ErrLater
		}
	}
	return nil
}

// turn returns nil if the caller may send now, and otherwise what to wait for.
func (b *breaker) turn() (back <-chan struct{}, pause time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.back == nil {
		return nil, 0
	}
	if pause = time.Until(b.nextProbe); pause > 0 {
		return b.back, pause
	}
	b.nextProbe = time.Now().Add(min(max(time.Since(b.since)/30, shortestPause), longestPause))
	return nil, 0
}

// failed notes that a new event has failed, and reports whether the endpoint has just gone down.
func (b *breaker) failed() (down bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch b.failures++; b.failures {
	case 1:
		b.since = time.Now()
	case downAfter:
		b.back, b.nextProbe = make(chan struct{}), time.Now().Add(shortestPause)
	}
	return b.failures == downAfter
}

// succeeded notes a delivery, and reports whether it ends an outage.
func (b *breaker) succeeded() (recovered bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	recovered = b.back != nil || b.failures > 0 && time.Since(b.since) >= longOutage
	if b.back != nil {
		close(b.back)
	}
	b.failures, b.back = 0, nil
	return recovered
}
