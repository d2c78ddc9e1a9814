package commands

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"onsale/commands/wait"
	"onsale/domain"
)

const (
	maxUnsentCodes = 10_000           // on one node
	codeSendTime   = CodeLifetime / 2 // a later mail would leave too little time to use its code
	codeSendPause  = time.Second      // between tries
)

// CodeMail is what a sign-in mail says.
type CodeMail struct {
	To, Code, LongCode string
}

// CodeMailer sends a sign-in mail. An address that will never take it is a Refusal.
type CodeMailer interface {
	SendCode(ctx context.Context, m CodeMail) error
}

// post runs the sending of sign-in mails, which may outlast their requests.
type post struct {
	open    context.Context
	stop    context.CancelFunc
	places  *semaphore.Weighted
	sending sync.WaitGroup
}

func newPost() *post {
	open, stop := context.WithCancel(context.Background())
	return &post{open: open, stop: stop, places: semaphore.NewWeighted(maxUnsentCodes)}
}

func (p *post) close() {
	p.stop()
	p.sending.Wait()
}

// mail reports a failure that comes within the asker's patience. After that the mail
// is delayed: the asker is told to expect it, so it is tried again if it fails.
func (s *SignIn) mail(ctx context.Context, m CodeMail, code Code) (delayed bool, err error) {
	if !s.post.places.TryAcquire(1) {
		return false, s.unsent(code, domain.Refuse(domain.Overloaded, "too many sign-in codes are waiting to be sent; try again in a moment"))
	}
	waiting, giveUp := context.WithTimeout(ctx, s.Patience)
	defer giveUp()
	done := make(chan error, 1)
	s.post.sending.Go(func() {
		defer s.post.places.Release(1)
		done <- s.deliver(m, code, waiting.Done())
	})
	select {
	case err := <-done:
		return false, err
	case <-waiting.Done():
		return true, nil
	}
}

func (s *SignIn) deliver(m CodeMail, code Code, delayed <-chan struct{}) error {
	ctx, cancel := context.WithTimeout(s.post.open, codeSendTime)
	defer cancel()
	for {
		err := s.Mailer.SendCode(ctx, m)
		if err == nil {
			return nil
		}
		if domain.CodeOf(err) != "" || !isClosed(delayed) {
			return s.unsent(code, err)
		}
		if wait.For(ctx, codeSendPause) != nil {
			return s.unsent(code, err)
		}
	}
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// unsent keeps an outage of the mail server from using up a fan's quota.
func (s *SignIn) unsent(code Code, cause error) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	slog.Warn("a sign-in code was not sent", "error", errors.Join(cause, s.codes.Withdraw(ctx, code)))
	if domain.CodeOf(cause) != "" {
		return cause
	}
	return domain.Refuse(domain.Unavailable, "our mail server did not take the code; try again in a moment")
}
