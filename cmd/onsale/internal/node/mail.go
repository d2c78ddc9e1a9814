package node

import (
	"onsale/adapters/mail"
	"onsale/adapters/mail/notices"
	"onsale/adapters/messaging"
	"onsale/adapters/postgres"
	"onsale/adapters/tokens"
	"onsale/adapters/web/staffapi"
	"onsale/commands"
	"onsale/projections"
)

// mailers is what sends mail. Where no mail is set up, it is the zero value.
type mailers struct {
	codes     commands.CodeMailer
	tickets   staffapi.Mailer
	reactions []messaging.Reaction
}

func newMailers(s *Store, c Config, sales *commands.Sales, memory *projections.Live, signer *tokens.Signer) (mailers, error) {
	if c.SMTPURL == "" {
		return mailers{}, nil
	}
	sender, err := mail.NewSender(c.SMTPURL, c.MailFrom, c.MailRate)
	if err != nil {
		return mailers{}, err
	}
	s.onClose(sender.Close)
	letters := &notices.Notices{
		Sender: sender, Sales: sales, Memory: memory, Log: s.Log, Fans: postgres.Fans{Pool: s.Pool}, Queue: messaging.Queue{Pool: s.Pool},
		TicketCode: signer.TicketCode, Now: s.Clock.Now, PublicURL: c.PublicURL,
	}
	return mailers{codes: mail.CodeMailer{Sender: sender, PublicURL: c.PublicURL}, tickets: letters, reactions: letters.Reactions()}, nil
}
