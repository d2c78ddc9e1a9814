package domain

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Message is a sentence with its parameters kept apart, so that the edge can say it in
// the reader's language. As in gettext, the translation is found by the English format, which must be a literal.
type Message struct {
	Format string
	// Params are read when the message is formatted, so they must not change. A Message, a time.Time
	// or a List among them is formatted at that time too, and takes the verb %s.
	Params []any
}

// List is a parameter that is worded as its items with commas between them.
type List []string

// SeatCount is a parameter that is worded as "1 seat" or "2 seats".
type SeatCount int

func (n SeatCount) String() string {
	if n == 1 {
		return "1 seat"
	}
	return fmt.Sprintf("%d seats", int(n))
}

// Say makes a Message. The format is that of fmt.
func Say(format string, params ...any) Message {
	if false {
		_ = fmt.Sprintf(format, params...) // this makes go vet check the callers
	}
	return Message{Format: format, Params: params}
}

// String puts the message into English.
func (m Message) String() string {
	params := slices.Clone(m.Params)
	for i, param := range params {
		switch param := param.(type) {
		case time.Time:
			params[i] = param.Format(time.RFC3339)
		case List:
			params[i] = strings.Join(param, ", ")
		}
	}
	return fmt.Sprintf(m.Format, params...)
}
