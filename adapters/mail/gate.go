package mail

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// Priority says which of the waiting mails goes next.
type Priority int

// The priorities, from the first to the last.
const (
	SignIn   Priority = iota // a fan is waiting at the page
	Offer                    // it has a deadline
	Order                    // tickets and refunds
	News                     // one change to a show, for all its ticket holders
	Courtesy                 // news for those who hold nothing
)

// MaxConnections is the most that a Sender has open.
const MaxConnections = 32

// A mail starts only while fewer than this many are being sent, so that slow mail
// never takes every connection from mail that is more urgent.
var connectionsFor = [...]int{SignIn: MaxConnections, Offer: 24, Order: 24, News: 16, Courtesy: 16}

// When the mail server is in trouble, all mail pauses. One mail then tries it, and
// the pause doubles if that fails too. A sign-in code waits for the shortest pause only.
const (
	shortestPause = time.Second
	longestPause  = 30 * time.Second
)

// ErrBusy says that a mail was not tried, because the rate went to other mail.
var ErrBusy = errors.New("other mail is being sent first")

// gate lets mails start at a set rate, by priority and then in order of arrival.
type gate struct {
	interval time.Duration

	mu      sync.Mutex
	waiting [len(connectionsFor)][]*ticket
	sending int
	next    time.Time // when the rate allows another mail
	timer   *time.Timer

	trouble  error // the server's latest failure, until a mail gets through
	pause    time.Duration
	pausedAt time.Time
}

// ticket is one mail's place at the gate.
type ticket struct {
	admitted chan struct{}
	pause    time.Duration // the gate's, when the mail was admitted
}

// enter waits for a mail's turn, for at most patience. The caller then calls leave.
func (g *gate) enter(ctx context.Context, p Priority, patience time.Duration) (*ticket, error) {
	t := &ticket{admitted: make(chan struct{})}
	g.mu.Lock()
	g.waiting[p] = append(g.waiting[p], t)
	g.admit()
	g.mu.Unlock()

	select {
	case <-t.admitted:
		return t, nil
	case <-ctx.Done():
	case <-time.After(patience):
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	i := slices.Index(g.waiting[p], t)
	if i < 0 {
		return t, nil // it was admitted at the last moment
	}
	g.waiting[p] = slices.Delete(g.waiting[p], i, i+1)
	switch {
	case ctx.Err() != nil:
		return nil, fmt.Errorf("wait for the mail's turn: %w", ctx.Err())
	case g.trouble != nil:
		return nil, fmt.Errorf("all mail is paused: %w", g.trouble)
	}
	return nil, ErrBusy
}

// leave ends a mail's turn. trouble is nil unless other mail would fail in the same way.
func (g *gate) leave(t *ticket, trouble error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sending--
	switch {
	case trouble != nil:
		// Doubling the ticket's pause, and not the gate's, counts failures at one time as one.
		g.trouble, g.pausedAt = trouble, time.Now()
		g.pause = min(max(2*t.pause, g.pause, shortestPause), longestPause)
	case t.pause > 0:
		g.trouble, g.pause = nil, 0
	}
	g.admit()
}

// admit starts the mails that may start now, and sets the timer for the next.
func (g *gate) admit() {
	for p := range g.waiting {
		for len(g.waiting[p]) > 0 {
			if g.sending >= connectionsFor[p] {
				return
			}
			now, pause := time.Now(), g.pause
			if Priority(p) == SignIn {
				pause = min(pause, shortestPause)
			}
			if wait := max(g.next.Sub(now), g.pausedAt.Add(pause).Sub(now)); wait > 0 {
				g.admitAfter(wait)
				return
			}
			t := g.waiting[p][0]
			g.waiting[p] = g.waiting[p][1:]
			g.sending++
			g.spend(now)
			t.pause = g.pause
			close(t.admitted)
		}
	}
}

// spend counts a mail that starts now against the rate, and against a pause.
func (g *gate) spend(now time.Time) {
	const lateness = 10 * time.Millisecond // of timers, which would otherwise lower the rate
	if now.Sub(g.next) > lateness {
		g.next = now
	}
	g.next, g.pausedAt = g.next.Add(g.interval), now
}

func (g *gate) admitAfter(wait time.Duration) {
	if g.timer != nil {
		g.timer.Stop()
	}
	g.timer = time.AfterFunc(wait, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.admit()
	})
}
