package node

import (
	"context"

	"onsale/adapters/mail"
	"onsale/adapters/messaging"
	"onsale/adapters/notices"
	"onsale/adapters/postgres"
	"onsale/commands"
)

func (w *wiring) mail(context.Context) error {
	signIn := &commands.SignIn{Codes: postgres.SignInCodes{Pool: w.Pool}, Keys: w.keys.token, ShowCodes: w.config.Demo}
	w.web.SignIn, w.loops = signIn, append(w.loops, signIn.Run)
	if w.config.SMTPURL == "" {
		return nil
	}
	sender, err := mail.NewSender(w.config.SMTPURL, w.config.MailFrom)
	if err != nil {
		return err
	}
	letters := &notices.Notices{
		Sender: sender, Orders: w.Sales, Maps: w.web.Live, Fans: postgres.Fans{Pool: w.Pool},
		TicketCode: w.Signer.TicketCode, Now: w.web.Now, PublicURL: w.config.PublicURL,
	}
	signIn.Mailer, w.web.Mailer, w.reactions = sender, letters, append(w.reactions, letters.Reactions()...)
	return nil
}

func (w *wiring) router(ctx context.Context) (err error) {
	if w.Router, err = messaging.NewRouter(ctx, w.Pool, w.Log, w.reactions...); err == nil {
		w.web.Router, w.loops = w.Router, append(w.loops, w.Router.Run)
	}
	return err
}
