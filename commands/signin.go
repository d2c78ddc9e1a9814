package commands

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"math/big"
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

// ErrMisspelt refuses an address that takes no mail.
var ErrMisspelt = domain.Refuse(MailRefused, "mail cannot be sent to this address; check its spelling")

// Each mail holds two codes. Guesses at the short code are limited, so a stranger can use them up.
// The long code is too long to guess, and has no limit. A new mail is refused only while the
// mailbox holds a valid long code. So a stranger cannot lock the mailbox's owner out.
const (
	CodeLifetime     = 10 * time.Minute
	LongCodeLifetime = time.Hour

	codeDigits     = 8
	longCodeDigits = 20
	codeGuesses    = 5 // for the client that asked, and as many for all others together
	codeDay        = 24 * time.Hour
)

// One client alone cannot use up a mailbox's quota. Many clients together can cause 136 mails a
// day, which gives them 136 × 10 guesses among 10⁸ short codes.
var codeLimits = CodeLimits{
	Quotas: []Quota{
		{Count: 5, Per: CodeLifetime, OneAsker: true}, {Count: 30, Per: codeDay, OneAsker: true},
		{Count: 10, Per: CodeLifetime}, {Count: 40, Per: codeDay},
	},
	LongestWait: LongCodeLifetime / 2,
}

// CodeLimits say how much mail a mailbox gets.
type CodeLimits struct {
	Quotas []Quota
	// LongestWait overrides the quotas: a new code is refused only while an unused code is younger
	// than this. For an address with no "+tag", only unused codes sent without a tag count,
	// because some providers do not deliver tagged mail.
	LongestWait time.Duration
}

// Quota allows Count in any period of length Per.
type Quota struct {
	Count    int
	Per      time.Duration
	OneAsker bool // it counts only the codes that the same client asked for
}

// Code is what is stored of a mail's codes. The digests are keyed, since a code or a
// client's address is short enough to search for.
type Code struct {
	To                        domain.Email
	Digest, LongDigest, Asker []byte
	Guesses                   int
}

// Guess is a code as it was typed.
type Guess struct {
	Email   domain.Email
	Digests [][]byte // one for each signing key
	Long    bool
	Asker   []byte
	Guest   uuid.NullUUID
}

// Codes stores sign-in codes. Calls for one mailbox run one at a time, across all nodes.
type Codes interface {
	// Add stores a code. If the limits refuse it, Add returns how long to wait. Every call gives the same limits.
	Add(ctx context.Context, c Code, limits CodeLimits) (wait time.Duration, err error)
	// Withdraw forgets a code, unless it has been guessed at.
	Withdraw(ctx context.Context, c Code) error
	// Redeem uses up one guess of each live short code of the mailbox, unless the guess is a long code. A
	// right guess ends all the mailbox's codes and returns the fan, whose address becomes the one that the
	// code was sent to. A new fan takes over the guest's id. An existing fan takes over the guest's orders.
	Redeem(ctx context.Context, g Guess) (fan Account, ok bool, err error)
	// HasAccount reports whether any fan has this address.
	HasAccount(ctx context.Context, email domain.Email) (bool, error)
	// GuestIDs lists the guests whose orders a fan has taken.
	GuestIDs(ctx context.Context, fanID string) ([]string, error)
	// Purge deletes the codes older than age.
	Purge(ctx context.Context, age time.Duration) error
}

// Account is a fan who has signed in.
type Account struct {
	ID      uuid.UUID
	Address string
}

// SignInConfig is what SignIn works with.
type SignInConfig struct {
	Codes Codes
	// Keys are signing keys, newest first. They may serve other purposes too.
	Keys [][]byte
	// Mailer is nil where mail is not set up.
	Mailer CodeMailer
	// ShowCodes gives each code to whoever asked for it. Only the demo does.
	ShowCodes bool
	// Patience is how long an asker waits for the mail server. Zero means 3 s.
	Patience time.Duration
}

// SignIn proves that a fan reads the mail of an address, with a one-time code.
type SignIn struct {
	codes     Codes
	keys      [][]byte
	mailer    CodeMailer
	showCodes bool
	patience  time.Duration
	outbox    *outbox
}

// NewSignIn returns a SignIn whose Run the caller must start.
func NewSignIn(c SignInConfig) *SignIn {
	return &SignIn{
		codes: c.Codes, keys: c.Keys, mailer: c.Mailer, showCodes: c.ShowCodes, patience: cmp.Or(c.Patience, 3*time.Second), outbox: newOutbox(),
	}
}

// SentCode is what the asker learns, which is the same for a new and a known fan.
type SentCode struct {
	Delayed bool   // the mail server has not taken the mail yet
	Shown   string // the code, under ShowCodes
}

// SendCode mails new codes to an address as typed, for the client with this network
// address. Earlier codes stay valid, since a fan whose mail is slow asks again and
// then reads the first.
func (s *SignIn) SendCode(ctx context.Context, typed, client, language string) (sent SentCode, err error) {
	email, err := s.recipient(ctx, typed)
	if err != nil {
		return sent, err
	}
	m := CodeMail{To: email.Address, Code: randomDigits(codeDigits), LongCode: randomDigits(longCodeDigits), Language: language}
	code := Code{
		To: email, Guesses: codeGuesses, Asker: s.asker(email, client),
		Digest: codeDigest(s.keys[0], email, m.Code), LongDigest: codeDigest(s.keys[0], email, m.LongCode),
	}
	limits := codeLimits
	if s.showCodes { // there is no mail in which to find an earlier code
		sent.Shown, limits = m.Code, CodeLimits{}
	}
	switch wait, err := s.codes.Add(ctx, code, limits); {
	case err != nil:
		return SentCode{}, err
	case wait > 0:
		return SentCode{}, domain.RefuseFor(wait,
			"this address has been sent many codes; sign in with the long code in the latest mail, or ask again in %d min", wait/time.Minute+1)
	}
	if s.mailer != nil {
		sent.Delayed, err = s.mail(ctx, m, code)
	}
	return sent, err
}

// recipient refuses a look-alike domain. Mail to it would reach the real domain, so one mailbox
// could own any number of accounts. An existing account with such a domain can still sign in.
func (s *SignIn) recipient(ctx context.Context, typed string) (domain.Email, error) {
	email, err := s.address(typed)
	if err != nil || !email.LookAlike() {
		return email, err
	}
	known, err := s.codes.HasAccount(ctx, email)
	if err == nil && !known {
		err = ErrMisspelt
	}
	return email, err
}

// Redeem returns the fan whom a short or a long code signs in, making the account if
// it is new. guest is the visitor to the demo who signs in, if any.
func (s *SignIn) Redeem(ctx context.Context, typedEmail, typedCode, client string, guest uuid.NullUUID) (Account, error) {
	email, err := s.address(typedEmail)
	if err != nil {
		return Account{}, err
	}
	code := strings.Map(dropSeparator, typedCode)
	if len(code) != codeDigits && len(code) != longCodeDigits || strings.Trim(code, "0123456789") != "" {
		return Account{}, domain.Refuse(domain.Invalid, "the code is the %d digits in the mail, or the %d of its long code", codeDigits, longCodeDigits)
	}
	guess := Guess{Email: email, Long: len(code) == longCodeDigits, Asker: s.asker(email, client), Guest: guest}
	for _, key := range s.keys {
		guess.Digests = append(guess.Digests, codeDigest(key, email, code))
	}
	switch fan, ok, err := s.codes.Redeem(ctx, guess); {
	case err != nil || ok:
		return fan, err
	case guess.Long:
		return Account{}, domain.Refuse(WrongCode, "this link or long code is wrong or used, or has lapsed; use the latest mail, or ask for a new one")
	}
	return Account{}, domain.Refuse(WrongCode, "this code is wrong or used, or has lapsed; check it, or type the long code from the same mail")
}

// GuestIDs lists the ids that a fan had as a guest of the demo, other than their own.
func (s *SignIn) GuestIDs(ctx context.Context, fanID string) ([]string, error) {
	return s.codes.GuestIDs(ctx, fanID)
}

// Run deletes codes that no quota counts any more, until ctx ends. It then gives up
// the mails that are still unsent.
func (s *SignIn) Run(ctx context.Context) {
	defer s.outbox.close()
	repeat(ctx, 10*time.Minute, "deleting old sign-in codes", func(ctx context.Context) error { return s.codes.Purge(ctx, codeDay) })
}

// Available reports whether codes can reach fans.
func (s *SignIn) Available() bool { return s.mailer != nil || s.showCodes }

func (s *SignIn) address(typed string) (domain.Email, error) {
	if !s.Available() {
		return domain.Email{}, domain.Refuse(SignInOff, "e-mail sign-in is not set up on this server; its operator sets --smtp-url and --mail-from")
	}
	return domain.ParseEmail(typed)
}

func (s *SignIn) asker(email domain.Email, client string) []byte {
	return codeDigest(s.keys[0], email, "client "+client)
}

func randomDigits(n int) string {
	number, _ := rand.Int(rand.Reader, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)) // it never fails
	return fmt.Sprintf("%0*d", n, number)
}

func codeDigest(key []byte, email domain.Email, code string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte("sign-in " + code + " " + email.Mailbox))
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
