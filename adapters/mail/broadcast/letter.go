package broadcast

import (
	_ "embed" // the templates
	"errors"
	"fmt"
	html "html/template"
	"strings"
	text "text/template"

	"onsale/adapters/mail"
	"onsale/domain/show"
	"onsale/readmodels"
)

var (
	//go:embed letter.txt
	textSource string
	//go:embed letter.html
	htmlSource string

	textLayout = text.Must(text.New("").Parse(textSource))
	htmlLayout = html.Must(html.New("").Parse(htmlSource))
)

// whyWords is in the past tense, because a mail to a long line may go hours after its recipients were fixed.
var whyWords = map[Group]string{
	Holders:  "you held a ticket for this show",
	Waitlist: "you were on the waitlist for this show",
	Line:     "you had a place in line for this show",
}

// letter is what the templates read.
type letter struct {
	Subject, Show, Venue, When string
	Lines                      []string
	Why, Link                  string
}

// compose writes the mail for a group, with no recipient.
func (m *Messages) compose(showID string, s *show.Settings, d Draft, g Group) (mail.Message, error) {
	l := letter{
		Subject: d.Subject + ": " + s.Name, Show: s.Name, Venue: s.Venue, When: s.StartsAt.In(readmodels.Zone(s.TimeZone)).Format(mail.TimeLayout),
		Lines: strings.Split(d.Text, "\n"), Why: "You get this mail because " + whyWords[g] + ".",
	}
	if m.PublicURL != "" {
		l.Link = m.PublicURL + "/shows/" + showID
	}
	var textPart, htmlPart strings.Builder
	if err := errors.Join(textLayout.Execute(&textPart, l), htmlLayout.Execute(&htmlPart, l)); err != nil {
		return mail.Message{}, fmt.Errorf("write a mail: %w", err)
	}
	return mail.Message{Priority: mail.Broadcast, Subject: l.Subject, Text: textPart.String(), HTML: htmlPart.String()}, nil
}
