package node

import (
	"context"

	"onsale/adapters/mail"
	"onsale/adapters/postgres"
	"onsale/commands"
)

func (w *wiring) mail(context.Context) error {
	signIn := &commands.SignIn{Codes: postgres.SignInCodes{Pool: w.Pool}, Keys: w.tokenKeys, ShowCodes: w.config.Demo}
	w.web.SignIn, w.loops = signIn, append(w.loops, signIn.Run)
	if w.config.SMTPURL == "" {
		return nil
	}
	sender, err := mail.NewSender(w.config.SMTPURL, w.config.MailFrom)
	signIn.Mailer = sender
	return err
}
