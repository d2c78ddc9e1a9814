package node

import (
	"context"

	"onsale/adapters/mail"
	"onsale/adapters/mail/notices"
	"onsale/adapters/messaging"
	"onsale/adapters/postgres"
	"onsale/commands"
)

func (w *wiring) mail(context.Context) error {
	signIn := commands.NewSignIn(postgres.SignInCodes{Pool: w.Pool}, w.keys.token)
	signIn.ShowCodes = w.config.Demo
	w.signIn, w.loops = signIn, append(w.loops, signIn.Run)
	if w.config.SMTPURL == "" {
		return nil
	}
	sender, err := mail.NewSender(w.config.SMTPURL, w.config.MailFrom, w.config.MailRate)
	if err != nil {
		return err
	}
	w.onClose(sender.Close)
	signIn.Mailer = mail.CodeMailer{Sender: sender, PublicURL: w.config.PublicURL}
	letters := &notices.Notices{
		Sender: sender, Sales: w.Sales, Memory: w.live, Log: w.Log, Fans: postgres.Fans{Pool: w.Pool}, Queue: messaging.Queue{Pool: w.Pool},
		TicketCode: w.Signer.TicketCode, Now: w.Clock.Now, PublicURL: w.config.PublicURL,
	}
	w.mailer, w.reactions = letters, append(w.reactions, letters.Reactions()...)
	return nil
}

func (w *wiring) router(ctx context.Context) (err error) {
	if w.Router, err = messaging.NewRouter(ctx, w.Pool, w.Log, w.reactions...); err == nil {
		w.loops = append(w.loops, w.Router.Run)
	}
	return err
}
