package mail

import (
	"errors"
	"fmt"
	"net/textproto"
	"regexp"
	"slices"
	"strings"
)

// ErrRejected marks a permanent failure, caused by the recipient's address. Any other failure may be
// temporary: the operator can fix a refused login, sender or relay, and a quota resets the next day.
var ErrRejected = errors.New("the address takes no mail")

// errNeedsUTF8 is permanent: a domain has an ASCII form, but the part before the @ has none.
var errNeedsUTF8 = fmt.Errorf("%w from this mail server, which lacks SMTPUTF8 for the letters before its @", ErrRejected)

// IsPermanent reports whether err is an ErrRejected.
func IsPermanent(err error) bool { return errors.Is(err, ErrRejected) }

// step is a stage of an SMTP session.
type step string

const (
	greeting  step = "the greeting"
	securing  step = "STARTTLS"
	loggingIn step = "the login"
	mailFrom  step = "MAIL FROM"
	rcptTo    step = "RCPT TO"
	data      step = "DATA"
)

// refusal is a server's 4xx or 5xx. It keeps only the codes, since the text often repeats the
// address or the login.
type refusal struct {
	step   step
	code   int
	status string // such as "5.1.1" (RFC 3463), or empty
}

var statusPattern = regexp.MustCompile(`^[45]\.\d{1,3}\.\d{1,3}\b`)

// failed makes the error of a step safe to log.
func failed(at step, err error) error {
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return &refusal{step: at, code: reply.Code, status: statusPattern.FindString(reply.Msg)}
	}
	if _, garbled := errors.AsType[textproto.ProtocolError](err); garbled {
		return fmt.Errorf("the mail server's answer to %s is not SMTP", at)
	}
	return fmt.Errorf("the connection to the mail server failed at %s: %w", at, err)
}

func (r *refusal) Error() string {
	return fmt.Sprintf("the mail server answered %s to %s", strings.TrimSpace(fmt.Sprint(r.code, " ", r.status)), r.step)
}

// Is reports whether the refusal is an ErrRejected.
func (r *refusal) Is(target error) bool {
	switch {
	case target != ErrRejected || r.code < 500: //nolint:errorlint // as errors.Is asks
		return false
	case r.status == "" || r.status == "5.0.0": // which adds nothing to the code
		return r.step == rcptTo && slices.Contains([]int{550, 551, 553}, r.code)
	}
	return r.afterRecipient() && slices.Contains([]string{"5.1.1", "5.1.2", "5.1.3", "5.2.1"}, r.status)
}

func (r *refusal) afterRecipient() bool { return r.step == rcptTo || r.step == data }

// mailboxStatus matches the statuses about an address or a mailbox, less those about the sender's.
var mailboxStatus = regexp.MustCompile(`^.\.(1\.([1-6]|10)|2\.\d+)$`)

// serverFailure returns err if other mail would fail in the same way, and otherwise nil.
func serverFailure(err error, p Priority) error {
	r, refused := errors.AsType[*refusal](err)
	switch {
	case IsPermanent(err):
		return nil
	case !refused, r.code == 421, r.code == 454: // the server is closing, or wants less mail
		return err
	case r.afterRecipient() && mailboxStatus.MatchString(r.status):
		return nil
	case r.step == rcptTo && p == SignIn:
		return nil // anyone can pick this address, and must not pause all mail with it
	}
	return err
}
