package support

import (
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// Message is one from the operator, as it stands for one of its recipients.
type Message struct {
	ShowID  string
	At      time.Time
	Actor   domain.Actor
	Subject string
	Group   string // which of the chosen groups the fan got it with

	Sent, NoAddress, Stopped bool
}

var groupWords = map[string]string{"holders": "ticket holders", "waitlist": "the waitlist", "line": "the line"}

// WithMessages adds a fan's messages to their timeline.
func WithMessages(lines []StoryLine, messages []Message) []StoryLine {
	for _, m := range messages {
		outcome := "It has yet to be mailed to this fan."
		switch {
		case m.Sent:
			outcome = "It was mailed to this fan."
		case m.NoAddress:
			outcome = "This fan had no address."
		case m.Stopped:
			outcome = "It was stopped before this fan got it."
		}
		text := fmt.Sprintf("The box office wrote to %s: “%s”. %s", groupWords[m.Group], m.Subject, outcome)
		lines = append(lines, StoryLine{At: m.At, Text: text, ShowID: m.ShowID, Actor: m.Actor})
	}
	slices.SortStableFunc(lines, func(a, b StoryLine) int { return a.At.Compare(b.At) })
	return lines
}
