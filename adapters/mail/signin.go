package mail

import (
	"context"
	_ "embed" // the templates
	"errors"
	"fmt"
	html "html/template"
	"strings"
	text "text/template"
	"time"

	"onsale/commands"
	"onsale/domain"
)

var (
	//go:embed signin.txt
	signInTextSource string
	//go:embed signin.html
	signInHTMLSource string

	signInText = text.Must(text.New("").Parse(signInTextSource))
	signInHTML = html.Must(html.New("").Parse(signInHTMLSource))
)

// SendCode mails a sign-in code. The subject leaves it out, since mail servers log
// subjects and locked phones show them.
func (s *Sender) SendCode(ctx context.Context, to, code string, lifetime time.Duration) error {
	data := struct {
		Code    string
		Minutes int
	}{code, int(lifetime.Minutes())}
	var textPart, htmlPart strings.Builder
	if err := errors.Join(signInText.Execute(&textPart, data), signInHTML.Execute(&htmlPart, data)); err != nil {
		return fmt.Errorf("write the sign-in mail: %w", err)
	}
	err := s.Send(ctx, Message{To: to, Subject: "Your sign-in code", Text: textPart.String(), HTML: htmlPart.String()})
	if IsPermanent(err) {
		return errors.Join(domain.Refuse(commands.MailRefused, "mail cannot be sent to this address; check its spelling"), err)
	}
	return err
}
