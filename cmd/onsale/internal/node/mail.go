package node

import (
	"onsale/adapters/mail"
	"onsale/adapters/mail/broadcast"
	"onsale/adapters/mail/notices"
	"onsale/adapters/messaging"
	"onsale/adapters/postgres"
	"onsale/adapters/proofs"
	"onsale/adapters/tokens"
	"onsale/adapters/web/staffapi"
	"onsale/commands"
	"onsale/projections"
)

// mailers is what sends mail. Where no mail is set up, it has only messages, which can then be read and stopped.
type mailers struct {
	codes     commands.CodeMailer
	tickets   staffapi.Mailer
	messages  *broadcast.Messages
	reactions []messaging.Reaction
}

func newMailers(s *Store, c Config, sales *commands.Sales, memory *projections.Live, signer *tokens.Signer, bans *commands.Bans, shop *commands.Shop, prover *proofs.Prover) (mailers, error) {
	stationery := mail.Stationery{PublicURL: c.PublicURL, Language: c.MailLanguage, Seller: shop.Seller}
	contacts := &postgres.Contacts{Fans: postgres.Fans{Pool: s.Pool}}
	messages := &broadcast.Messages{Pool: s.Pool, Sales: sales, Memory: memory, Fans: contacts, Stationery: stationery}
	if c.SMTPURL == "" {
		return mailers{messages: messages}, nil
	}
	sender, err := mail.NewSender(c.SMTPURL, c.MailFrom, c.MailRate)
	if err != nil {
		return mailers{}, err
	}
	s.onClose(sender.Close)
	letters := &notices.Notices{
		Sender: sender, AtOnce: sender.Depth(), Sales: sales, Memory: memory, Log: s.Log, Fans: contacts, Queue: messaging.Queue{Pool: s.Pool},
		Recipients: postgres.Fans{Pool: s.Pool}, CheckBan: bans.Check, Proof: prover.OfOrder,
		TicketCode: signer.TicketCode, Now: s.Clock.Now, Stationery: stationery,
	}
	messages.Sender = sender
	reactions := letters.Reactions()
	return mailers{
		codes: mail.CodeMailer{Sender: sender, Stationery: stationery}, tickets: letters, messages: messages, reactions: append(reactions, messages.Behind(reactions)),
	}, nil
}
