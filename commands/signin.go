package commands

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"

	"onsale/domain"
)

// Refusals of signing in.
const (
	WrongCode   domain.Code = "wrong_code"
	MailRefused domain.Code = "mail_refused"
	SignInOff   domain.Code = "sign_in_not_set_up"
)

// A guess counts against every live code of its mailbox. So a day's guesses have
// 30 × 5 chances in 10⁸, however they are timed.
const (
	codeDigits   = 8
	codeLifetime = 10 * time.Minute
	codeGuesses  = 5
	codeDay      = 24 * time.Hour
)

var codeQuotas = []Quota{{Count: 5, Per: codeLifetime}, {Count: 30, Per: codeDay}}

// Quota allows Count in any period of length Per.
type Quota struct {
	Count int
	Per   time.Duration
}

// Codes stores digests of sign-in codes. Calls for one mailbox take turns, across nodes.
type Codes interface {
	// Add stores a code, unless that would exceed a quota of its mailbox. It then
	// returns how long it would take until none is.
	Add(ctx context.Context, to domain.Email, digest []byte, guesses int, quotas []Quota) (wait time.Duration, err error)
	// Withdraw forgets a code, unless it has been guessed at.
	Withdraw(ctx context.Context, mailbox string, digest []byte, guesses int) error
	// Redeem spends a guess of each live code of the mailbox. If one has one of the
	// digests, it spends them all, and returns the fan, whose address becomes the one
	// that this code went to.
	Redeem(ctx context.Context, mailbox string, digests [][]byte, lifetime time.Duration) (fanID uuid.UUID, ok bool, err error)
	// Purge deletes the codes older than age.
	Purge(ctx context.Context, age time.Duration) error
}

// CodeMailer sends a sign-in code. An address that will never take it is a Refusal.
type CodeMailer interface {
	SendCode(ctx context.Context, to, code string, lifetime time.Duration) error
}

// SignIn proves that a fan reads the mail of an address, with a one-time code.
type SignIn struct {
	Codes Codes
	// Keys are signing keys, newest first. They may serve other purposes too.
	Keys [][]byte
	// Mailer is nil where mail is not set up.
	Mailer CodeMailer
	// ShowCodes gives each code to whoever asked for it. Only the demo does.
	ShowCodes bool
}

// SentCode is what the asker learns, which is the same for a new and a known fan.
type SentCode struct {
	Lifetime time.Duration
	Shown    string // the code, under ShowCodes
}

// SendCode mails a new code to an address as typed. Earlier codes stay valid,
// since a fan whose mail is slow asks again and then reads the first.
func (s *SignIn) SendCode(ctx context.Context, typed string) (SentCode, error) {
	email, err := s.address(typed)
	if err != nil {
		return SentCode{}, err
	}
	code := newCode()
	digest := codeDigest(s.Keys[0], email.Mailbox, code)
	switch wait, err := s.Codes.Add(ctx, email, digest, codeGuesses, codeQuotas); {
	case err != nil:
		return SentCode{}, err
	case wait > 0:
		return SentCode{}, domain.RefuseFor(wait,
			"too many codes have been sent to this address; use the latest, or ask again in %d min", wait/time.Minute+1)
	}
	if s.Mailer != nil {
		if err := s.Mailer.SendCode(ctx, email.Address, code, codeLifetime); err != nil {
			return SentCode{}, s.unsent(ctx, email.Mailbox, digest, err)
		}
	}
	sent := SentCode{Lifetime: codeLifetime}
	if s.ShowCodes {
		sent.Shown = code
	}
	return sent, nil
}

// unsent keeps an outage of the mail server from using up a fan's quota. A code
// whose asker hung up stays, or hanging up would be a way to send mail uncounted.
func (s *SignIn) unsent(ctx context.Context, mailbox string, digest []byte, cause error) error {
	if ctx.Err() != nil {
		return cause
	}
	slog.WarnContext(ctx, "a sign-in code was not sent", "error", errors.Join(cause, s.Codes.Withdraw(ctx, mailbox, digest, codeGuesses)))
	if domain.CodeOf(cause) != "" {
		return cause
	}
	return domain.Refuse(domain.Unavailable, "the code could not be sent; try again in a moment")
}

// Redeem returns the fan whom a code signs in, making the account if it is new.
func (s *SignIn) Redeem(ctx context.Context, typedEmail, typedCode string) (uuid.UUID, error) {
	email, err := s.address(typedEmail)
	if err != nil {
		return uuid.Nil, err
	}
	code := strings.Map(dropSeparator, typedCode)
	if len(code) != codeDigits || strings.Trim(code, "0123456789") != "" {
		return uuid.Nil, domain.Refuse(domain.Invalid, "the code is the %d digits in the mail", codeDigits)
	}
	digests := make([][]byte, len(s.Keys))
	for i, key := range s.Keys {
		digests[i] = codeDigest(key, email.Mailbox, code)
	}
	fanID, ok, err := s.Codes.Redeem(ctx, email.Mailbox, digests, codeLifetime)
	if err == nil && !ok {
		err = domain.Refuse(WrongCode, "this code is wrong or used, or has lapsed; check it, and after %d tries ask for a new one", codeGuesses)
	}
	return fanID, err
}

// Run deletes codes that no quota counts any more, until ctx ends.
func (s *SignIn) Run(ctx context.Context) {
	repeat(ctx, 10*time.Minute, "deleting old sign-in codes", func(ctx context.Context) error { return s.Codes.Purge(ctx, codeDay) })
}

func (s *SignIn) address(typed string) (domain.Email, error) {
	if s.Mailer == nil && !s.ShowCodes {
		return domain.Email{}, domain.Refuse(SignInOff, "e-mail sign-in is not set up on this server; its operator sets --smtp-url and --mail-from")
	}
	return domain.ParseEmail(typed)
}

func newCode() string {
	var random [8]byte
	_, _ = rand.Read(random[:]) // it never fails
	digits := fmt.Sprintf("%020d", binary.BigEndian.Uint64(random[:]))
	return digits[len(digits)-codeDigits:]
}

func codeDigest(key []byte, mailbox, code string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte("sign-in " + code + " " + mailbox))
	return mac.Sum(nil)
}

// dropSeparator drops what people type between digits, and the invisible marks
// that come along when they are copied.
func dropSeparator(r rune) rune {
	if unicode.In(r, unicode.White_Space, unicode.Pd, unicode.Cf) {
		return -1
	}
	return r
}
