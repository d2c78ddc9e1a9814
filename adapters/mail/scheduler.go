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

	serverErr error // the server's latest failure, until a mail gets through
	pause     time.Duration
	pausedAt  time.Time
}

// permit is one mail's request to start.
type permit struct {
	granted chan struct{}
	pause   time.Duration // the scheduler's pause when the permit was granted
}

// acquire waits until a mail may start, for at most patience. The caller must then call release.
func (s *scheduler) acquire(ctx context.Context, p Priority, patience time.Duration) (*permit, error) {
	mail := &permit{granted: make(chan struct{})}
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
	case s.serverErr != nil:
		return nil, fmt.Errorf("all mail is paused: %w", s.serverErr)
	}
	return nil, ErrBusy
}

// release gives a permit back. serverErr is nil unless other mail would fail in the same way.
func (s *scheduler) release(mail *permit, serverErr error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sending--
	switch {
	case serverErr != nil:
		// Double the permit's pause, not the current one, so simultaneous failures double it only once.
		s.serverErr, s.pausedAt = serverErr, time.Now()
		s.pause = min(max(2*mail.pause, s.pause, shortestPause), longestPause)
	case mail.pause > 0:
		s.serverErr, s.pause = nil, 0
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
			now, pause := time.Now(), s.pause
			if Priority(p) == SignIn {
				pause = min(pause, shortestPause)
			}
			if wait := max(s.next.Sub(now), s.pausedAt.Add(pause).Sub(now)); wait > 0 {
				s.dispatchAfter(wait)
				return
			}
			mail := s.waiting[p][0]
			s.waiting[p] = s.waiting[p][1:]
			s.sending++
			s.spend(now)
			mail.pause = s.pause
			close(mail.granted)
		}
	}
}

// spend counts a mail that starts now against the rate, and against a pause.
func (s *scheduler) spend(now time.Time) {
	const lateness = 10 * time.Millisecond // timers may fire this late without lowering the rate
	if now.Sub(s.next) > lateness {
		s.next = now
	}
	s.next, s.pausedAt = s.next.Add(s.interval), now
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
