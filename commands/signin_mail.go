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
	Language           string // the tag of the one that the asker stated, if any
}

// CodeMailer sends a sign-in mail. An address that will never take it is a Refusal.
type CodeMailer interface {
	SendCode(ctx context.Context, m CodeMail) error
}

// outbox tracks the sign-in mails that are being sent, which may outlast their requests.
type outbox struct {
	ctx     context.Context
	stop    context.CancelFunc
	slots   *semaphore.Weighted
	sending sync.WaitGroup
}

func newOutbox() *outbox {
	open, stop := context.WithCancel(context.Background())
	return &outbox{ctx: open, stop: stop, slots: semaphore.NewWeighted(maxUnsentCodes)}
}

func (p *outbox) close() {
	p.stop()
	p.sending.Wait()
}

// mail waits up to Patience for the mail server, and returns any failure in that time. After that it reports
// the mail as delayed. The fan is then told to expect the mail, so a later failure is retried.
func (s *SignIn) mail(ctx context.Context, m CodeMail, code Code) (delayed bool, err error) {
	if !s.outbox.slots.TryAcquire(1) {
		return false, s.withdrawUnsent(code, domain.Refuse(domain.Overloaded, "too many sign-in codes are waiting to be sent; try again in a moment"))
	}
	waiting, giveUp := context.WithTimeout(ctx, s.patience)
	defer giveUp()
	done := make(chan error, 1)
	s.outbox.sending.Go(func() {
		defer s.outbox.slots.Release(1)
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
	ctx, cancel := context.WithTimeout(s.outbox.ctx, codeSendTime)
	defer cancel()
	for {
		err := s.mailer.SendCode(ctx, m)
		if err == nil {
			return nil
		}
		if domain.CodeOf(err) != "" || !isClosed(delayed) {
			return s.withdrawUnsent(code, err)
		}
		if wait.For(ctx, codeSendPause) != nil {
			return s.withdrawUnsent(code, err)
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

// withdrawUnsent deletes a code that was not sent, so a mail outage does not use up a fan's quota.
func (s *SignIn) withdrawUnsent(code Code, cause error) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	slog.Warn("a sign-in code was not sent", "error", errors.Join(cause, s.codes.Withdraw(ctx, code)))
	if domain.CodeOf(cause) != "" {
		return cause
	}
	return domain.Refuse(domain.Unavailable, "our mail server did not take the code; try again in a moment")
}
