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
	SignIn    Priority = iota // a fan is waiting at the page
	Offer                     // it has a deadline
	Order                     // tickets and refunds
	News                      // one change to a show, for all its ticket holders
	Courtesy                  // news for those who hold nothing
	Broadcast                 // a message from the operator
)

// MaxConnections is the most that a Sender has open.
const MaxConnections = 32

// BroadcastConnections is the most that the operator's messages take.
const BroadcastConnections = 8

// A mail starts only while fewer than this many are being sent, so that slow mail
// never takes every connection from mail that is more urgent.
var connectionsFor = [...]int{SignIn: MaxConnections, Offer: 24, Order: 20, News: 16, Courtesy: 16, Broadcast: BroadcastConnections}

// When the mail server fails, all mail pauses. After the pause one mail is tried, and the pause
// doubles if that mail fails too. A sign-in code waits only for the shortest pause.
const (
	shortestPause = time.Second
	longestPause  = 30 * time.Second
)

// ErrBusy says that a mail was not tried, because other mail used up the rate.
var ErrBusy = errors.New("other mail is being sent first")

// scheduler lets mails start at a set rate, by priority and then in order of arrival.
type scheduler struct {
	interval time.Duration

	mu      sync.Mutex
	waiting [len(connectionsFor)][]*permit
	sending int
	next    time.Time // when the rate allows another mail
	timer   *time.Timer

	all backoff
	// A failure of the operator's message pauses only such messages. They are what most often
	// meets a server's rate limit, and the tickets must not wait for that.
	broadcasts backoff
}

// backoff is a pause after the server has failed.
type backoff struct {
	serverErr error // the server's latest failure, until a mail gets through
	pause     time.Duration
	pausedAt  time.Time
}

func (s *scheduler) backoffOf(p Priority) *backoff {
	if p == Broadcast {
		return &s.broadcasts
	}
	return &s.all
}

// pausedUntil is when a mail may start, as far as failures go.
func (s *scheduler) pausedUntil(p Priority) time.Time {
	until := s.all.pausedAt.Add(s.all.pause)
	switch own := s.broadcasts.pausedAt.Add(s.broadcasts.pause); {
	case p == SignIn:
		return s.all.pausedAt.Add(min(s.all.pause, shortestPause))
	case p == Broadcast && own.After(until):
		return own
	}
	return until
}

// permit is one mail's request to start.
type permit struct {
	granted chan struct{}
	backoff *backoff
	pause   time.Duration // the backoff's pause when the permit was granted
}

// acquire waits until a mail may start, for at most patience. The caller must then call release.
func (s *scheduler) acquire(ctx context.Context, p Priority, patience time.Duration) (*permit, error) {
	mail := &permit{granted: make(chan struct{}), backoff: s.backoffOf(p)}
	s.mu.Lock()
	s.waiting[p] = append(s.waiting[p], mail)
	s.dispatch()
	s.mu.Unlock()

	select {
	case <-mail.granted:
		return mail, nil
	case <-ctx.Done():
	case <-time.After(patience):
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.Index(s.waiting[p], mail)
	if i < 0 {
		return mail, nil // it was granted at the last moment
	}
	s.waiting[p] = slices.Delete(s.waiting[p], i, i+1)
	switch {
	case ctx.Err() != nil:
		return nil, fmt.Errorf("wait to send the mail: %w", ctx.Err())
	case p == Broadcast && s.broadcasts.serverErr != nil:
		return nil, fmt.Errorf("messages are paused: %w", s.broadcasts.serverErr)
	case p != Broadcast && s.all.serverErr != nil:
		return nil, fmt.Errorf("all mail is paused: %w", s.all.serverErr)
	}
	return nil, ErrBusy
}

// release gives a permit back. serverErr is nil unless other mail would fail in the same way.
func (s *scheduler) release(mail *permit, serverErr error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sending--
	switch b := mail.backoff; {
	case serverErr != nil:
		// Double the permit's pause, not the current one, so simultaneous failures double it only once.
		b.serverErr, b.pausedAt = serverErr, time.Now()
		b.pause = min(max(2*mail.pause, b.pause, shortestPause), longestPause)
	case mail.pause > 0:
		b.serverErr, b.pause = nil, 0
	}
	s.dispatch()
}

// dispatch starts the mails that may start now, and sets the timer for the next.
func (s *scheduler) dispatch() {
	for p := range s.waiting {
		for len(s.waiting[p]) > 0 {
			if s.sending >= connectionsFor[p] {
				return
			}
			now := time.Now()
			if wait := max(s.next.Sub(now), s.pausedUntil(Priority(p)).Sub(now)); wait > 0 {
				s.dispatchAfter(wait)
				return
			}
			mail := s.waiting[p][0]
			s.waiting[p] = s.waiting[p][1:]
			s.sending++
			s.spend(now)
			mail.pause, mail.backoff.pausedAt = mail.backoff.pause, now // during a pause, one mail is tried at a time
			close(mail.granted)
		}
	}
}

// spend counts a mail that starts now against the rate.
func (s *scheduler) spend(now time.Time) {
	const lateness = 10 * time.Millisecond // timers may fire this late without lowering the rate
	if now.Sub(s.next) > lateness {
		s.next = now
	}
	s.next = s.next.Add(s.interval)
}

func (s *scheduler) dispatchAfter(wait time.Duration) {
	if s.timer != nil {
		s.timer.Stop()
	}
	s.timer = time.AfterFunc(wait, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.dispatch()
	})
}
