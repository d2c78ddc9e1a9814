// Package mail writes onsale's mails and sends them over SMTP. Its errors are
// safe to log: they hold neither a password nor a recipient's address.
package mail

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	netmail "net/mail"
	"slices"
	"sync"
	"time"
)

// Limits of the mails that a Sender starts in a second.
const (
	DefaultRate = 100
	MaxRate     = 10_000
)

// idleTime is how long a connection is kept for another mail. Some servers hang up after 10 s.
const idleTime = 5 * time.Second

// Sender sends mail at a set rate, the most urgent first, over connections that it
// reuses. It is safe for concurrent use.
type Sender struct {
	// Timeout bounds a mail's wait to start, and separately its sending.
	Timeout time.Duration
	// RootCAs, if set, replaces the system's.
	RootCAs *x509.CertPool

	relay     relay
	from      *netmail.Address
	scheduler scheduler

	mu   sync.Mutex
	idle []idleConnection // the latest last
}

type idleConnection struct {
	*connection
	expiry *time.Timer
}

// NewSender does not connect yet. from is like "Box Office <tickets@example.com>",
// rate is in mails a second, with 0 for DefaultRate, and url is one of:
//
//	smtp://user:password@host:587   STARTTLS or nothing; plain if host is loopback
//	smtps://user:password@host:465  TLS from the start
//	smtp://host:25?tls=off          plain, on a network that is trusted
//	smtp://localhost?tls=required   STARTTLS even on loopback
func NewSender(url, from string, rate int) (*Sender, error) {
	r, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	address, err := parseAddress(from)
	if err != nil {
		return nil, fmt.Errorf("the sender %q is not like \"Box Office <tickets@example.com>\"", from)
	}
	if rate < 0 || rate > MaxRate {
		return nil, fmt.Errorf("the rate of mail must be from 1 to %d a second", MaxRate)
	}
	return &Sender{Timeout: 20 * time.Second, relay: r, from: address, scheduler: scheduler{interval: time.Second / time.Duration(cmp.Or(rate, DefaultRate))}}, nil
}

// Depth is how many mails of one kind are worth having under way: what the rate allows in a quarter of a
// second, within bounds. With more, a mail could be out of date when its turn comes.
func (s *Sender) Depth() int { return min(max(int(time.Second/4/s.scheduler.interval), 8), 128) }

// Send returns nil once the server has taken the mail. It tries once.
func (s *Sender) Send(ctx context.Context, m Message) error {
	e, err := m.compose(s.from)
	if err != nil {
		return err
	}
	granted, err := s.scheduler.acquire(ctx, m.Priority, s.Timeout)
	if err != nil {
		return err
	}
	sending, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	if err = s.deliver(sending, e); err != nil && sending.Err() != nil {
		err = fmt.Errorf("wait for the mail server: %w", sending.Err())
	}
	var serverErr error
	if ctx.Err() == nil { // a caller who gives up says nothing about the server
		serverErr = serverFailure(err, m.Priority)
	}
	s.scheduler.release(granted, serverErr)
	return err
}

func (s *Sender) deliver(ctx context.Context, e *envelope) error {
	if c := s.takeIdle(); c != nil {
		// The server may have hung up meanwhile, or take only so many mails in a session.
		if begun, err := s.sendOver(ctx, c, e); begun {
			return err
		}
	}
	c, err := s.relay.connect(ctx, &tls.Config{ServerName: s.relay.host, RootCAs: s.RootCAs})
	if err == nil {
		_, err = s.sendOver(ctx, c, e)
	}
	return err
}

// sendOver ends a session after any failure, since servers slow down one that has had several.
func (s *Sender) sendOver(ctx context.Context, c *connection, e *envelope) (begun bool, err error) {
	if begun, err = c.send(ctx, e); err != nil {
		c.quit()
		return begun, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.idle = append(s.idle, idleConnection{c, time.AfterFunc(idleTime, func() { s.expire(c) })})
	return true, nil
}

func (s *Sender) takeIdle() *connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.idle) == 0 {
		return nil
	}
	latest := s.idle[len(s.idle)-1]
	s.idle = s.idle[:len(s.idle)-1]
	latest.expiry.Stop()
	return latest.connection
}

func (s *Sender) expire(c *connection) {
	s.mu.Lock()
	i := slices.IndexFunc(s.idle, func(idle idleConnection) bool { return idle.connection == c })
	if i >= 0 {
		s.idle = slices.Delete(s.idle, i, i+1)
	}
	s.mu.Unlock()
	if i >= 0 {
		c.quit()
	}
}

// Close ends the idle connections. Call it once nothing sends.
func (s *Sender) Close() {
	var quitting sync.WaitGroup
	for c := s.takeIdle(); c != nil; c = s.takeIdle() {
		quitting.Go(c.quit)
	}
	quitting.Wait()
}
