package mail

import (
	"context"
	_ "embed" // the templates
	"errors"
	"fmt"
	html "html/template"
	"net/url"
	"regexp"
	"strings"
	text "text/template"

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

	digitGroups = regexp.MustCompile(`\d{1,5}`)
)

// CodeMailer writes the mail with which a fan signs in.
type CodeMailer struct {
	Sender *Sender
	// PublicURL is where the mail's link leads. Without it there is none.
	PublicURL string
}

// SendCode mails a sign-in code. The subject leaves it out, since mail servers log
// subjects and locked phones show them.
func (m CodeMailer) SendCode(ctx context.Context, c commands.CodeMail) error {
	words := struct {
		Code, LongCode, Link string
		Minutes, LongMinutes int
	}{
		Code: c.Code, LongCode: strings.Join(digitGroups.FindAllString(c.LongCode, -1), " "),
		Minutes: int(commands.CodeLifetime.Minutes()), LongMinutes: int(commands.LongCodeLifetime.Minutes()),
	}
	if m.PublicURL != "" { // a fragment reaches no server's log
		words.Link = m.PublicURL + "/sign-in#" + url.Values{"email": {c.To}, "code": {c.LongCode}}.Encode()
	}
	var textPart, htmlPart strings.Builder
	if err := errors.Join(signInText.Execute(&textPart, words), signInHTML.Execute(&htmlPart, words)); err != nil {
		return fmt.Errorf("write the sign-in mail: %w", err)
	}
	err := m.Sender.Send(ctx, Message{Priority: SignIn, To: c.To, Subject: "Your sign-in code", Text: textPart.String(), HTML: htmlPart.String()})
	switch {
	case errors.Is(err, errNeedsUTF8):
		return errors.Join(domain.Refuse(commands.MailRefused, "our mail server cannot send to an address with such letters before its @; please use another address"), err)
	case IsPermanent(err):
		return errors.Join(commands.ErrMisspelt, err)
	}
	return err
}
