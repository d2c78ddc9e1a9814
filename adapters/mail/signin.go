package mail

import (
	"context"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"onsale/commands"
	"onsale/domain"
)

var digitGroups = regexp.MustCompile(`\d{1,5}`)

// CodeMailer writes the mail with which a fan signs in.
type CodeMailer struct {
	Sender *Sender
	Stationery
}

// SendCode mails a sign-in code. The subject leaves it out, since mail servers log
// subjects and locked phones show them.
func (m CodeMailer) SendCode(ctx context.Context, c commands.CodeMail) error {
	l, longCode := m.LanguageFor(c.Language), strings.Join(digitGroups.FindAllString(c.LongCode, -1), " ")
	var link Block
	if m.PublicURL != "" { // a fragment reaches no server's log
		link = Link{Text: l.T("mail.sign_in.link"), URL: m.PublicURL + "/sign-in#" + url.Values{"email": {c.To}, "code": {c.LongCode}}.Encode(), Below: true}
	}
	message := m.Write(Letter{Language: l, Subject: l.T("mail.sign_in.subject"), Blocks: []Block{
		Code{Sentence: l.T("mail.sign_in.code", "code", c.Code), Code: c.Code, Large: true},
		Paragraph(l.T("mail.sign_in.use", "count", int(commands.CodeLifetime.Minutes()))),
		Code{Sentence: l.T("mail.sign_in.long_code", "count", int(commands.LongCodeLifetime.Minutes()), "code", longCode), Code: longCode},
		link,
		Paragraph(l.T("mail.sign_in.warning")),
	}})
	message.Priority, message.To = SignIn, c.To
	err := m.Sender.Send(ctx, message)
	switch {
	case errors.Is(err, errNeedsUTF8):
		return errors.Join(domain.Refuse(commands.MailRefused, "our mail server cannot send to an address with such letters before its @; please use another address"), err)
	case IsPermanent(err):
		return errors.Join(commands.ErrMisspelt, err)
	}
	return err
}
