package domain

import (
	"errors"
	"fmt"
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

// Refusal is a "no" that the caller can act on. Any other error is a fault.
type Refusal struct {
	Code   Code
	Detail string
	// Taken and Alternatives are seat ids, set when a hold loses a race.
	Taken, Alternatives []string
	// Wait is how long a limit will last, if that is more than a moment.
	Wait time.Duration
}

func (r *Refusal) Error() string { return r.Detail }

// Refuse makes a Refusal whose detail is formatted as by fmt.Sprintf.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Detail: fmt.Sprintf(format, args...)}
}

// RefuseFor makes a RateLimited Refusal that lasts for wait.
func RefuseFor(wait time.Duration, format string, args ...any) error {
	return &Refusal{Code: RateLimited, Detail: fmt.Sprintf(format, args...), Wait: wait}
}

// CodeOf returns the code of the Refusal in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r.Code
	}
	return ""
}

// CheckText refuses text that is longer than limit characters, is not UTF-8, or
// holds a control character other than a tab or a line break.
func CheckText(field, text string, limit int) error {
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
func CheckRange[T int | int64](field string, value, least, most T) error {
	if value < least || value > most {
		return Refuse(Invalid, "%s is %d; it must be from %d to %d", field, value, least, most)
	}
	return nil
}
