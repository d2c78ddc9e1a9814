package domain

import (
	"errors"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Code names a refusal. Clients switch on it, so a code never changes.
type Code string

// Codes that any part of the system may answer with. Each stream's package
// declares its own beside them.
const (
	Invalid     Code = "invalid_request"
	TooLarge    Code = "too_large"
	NotFound    Code = "not_found"
	KeyReused   Code = "idempotency_key_reused"
	RateLimited Code = "rate_limited"
	Overloaded  Code = "overloaded"
	Unavailable Code = "unavailable"
)

// Refusal rejects a request for a reason that the caller can act on. Any other error is a fault.
type Refusal struct {
	Code Code
	Message
	// Taken and Alternatives are seat ids, set when a hold loses a race.
	Taken, Alternatives []string
	// Wait is how long a limit will last, if that is more than a moment.
	Wait time.Duration
}

// Error is for logs and the command line. An answer to a fan is in their language.
func (r *Refusal) Error() string { return r.String() }

// Refuse makes a Refusal whose message is as by Say.
func Refuse(code Code, format string, params ...any) error {
	return &Refusal{Code: code, Message: Say(format, params...)}
}

// RefuseFor makes a RateLimited Refusal that lasts for wait.
func RefuseFor(wait time.Duration, format string, params ...any) error {
	return &Refusal{Code: RateLimited, Message: Say(format, params...), Wait: wait}
}

// CodeOf returns the code of the Refusal in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r.Code
	}
	return ""
}

// CheckText refuses text that is longer than limit characters, is not UTF-8, or
// holds a control character other than a tab or a line break. A field that a fan
// is told of is a name in the API, or else a Message.
func CheckText[F string | Message](field F, text string, limit int) error {
	switch {
	case !utf8.ValidString(text):
		return Refuse(Invalid, "%s is not valid UTF-8 text", field)
	case utf8.RuneCountInString(text) > limit:
		return Refuse(Invalid, "%s is longer than %d characters", field, limit)
	case strings.ContainsFunc(text, isStrayControl):
		return Refuse(Invalid, "%s holds a control character: %q", field, text)
	}
	return nil
}

func isStrayControl(r rune) bool {
	return unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r'
}

// CheckRange refuses a value below least or above most.
func CheckRange[T int | int64, F string | Message](field F, value, least, most T) error {
	if value < least || value > most {
		return Refuse(Invalid, "%s is %d; it must be from %d to %d", field, value, least, most)
	}
	return nil
}
