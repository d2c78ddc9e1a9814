package mail_test

import (
	"bytes"
	"context"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"onsale/adapters/mail"
	"onsale/adapters/mail/mailtest"
	"onsale/domain/testkit/expect"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const fan = "Åsa.Fan+tour@example.com"

func sender(t *testing.T, url string) *mail.Sender {
	t.Helper()
	s, err := mail.NewSender(url, "Box Office <tickets@example.org>", mail.MaxRate)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestAMailArrivesWholeOverEachKindOfConnection(t *testing.T) {
	sent := mail.Message{
		ID: "order-1", To: fan, Subject: "Björk\r\nBcc: other@example.com", Text: "Rivi ä\n.\nend", HTML: `<img src="cid:qr.png">`,
		Images: []mail.Image{{Name: "qr.png", Data: []byte("\x89PNG\r\n\x00\xff")}},
	}
	for name, options := range map[string]mailtest.Options{
		"plain":    {},
		"STARTTLS": {StartTLS: true, User: "shop@example.org", Password: "p/a:s#s"},
		"TLS":      {ImplicitTLS: true, User: "shop", Password: "secret"},
	} {
		t.Run(name, func(t *testing.T) {
			server := mailtest.Start(t, options)
			s := sender(t, server.URL)
			s.RootCAs = server.RootCAs
			if err := s.Send(t.Context(), sent); err != nil {
				t.Fatal(err)
			}
			got := server.Wait(fan, 1)
			if got.From != "tickets@example.org" || got.Header.Get("Message-ID") != "<order-1@example.org>" ||
				got.Subject != "Björk Bcc: other@example.com" || got.Header.Get("Bcc") != "" ||
				got.Text != sent.Text || got.HTML != sent.HTML || !bytes.Equal(got.Images["qr.png"], sent.Images[0].Data) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAFailureNamesItsCauseAndNothingPrivate(t *testing.T) {
	login := mailtest.Options{User: "shop", Password: "hunter2"}
	for name, c := range map[string]struct {
		options   mailtest.Options
		url       []string // replacements
		refusal   int
		to, cause string
		permanent bool
	}{
		"no such mailbox":       {options: login, refusal: 550, to: fan, cause: "550", permanent: true},
		"a full mailbox":        {options: login, refusal: 452, to: fan, cause: "452"},
		"a sender not verified": {refusal: 554, to: fan, cause: "554"},
		"no SMTPUTF8":           {options: mailtest.Options{NoSMTPUTF8: true}, to: fan, cause: "SMTPUTF8", permanent: true},
		"no address":            {to: fan + "\r\nDATA", cause: "not an e-mail address", permanent: true},
		"a wrong password":      {options: login, url: []string{"hunter2", "hunter22"}, to: fan, cause: "535"},
		"no password":           {options: login, url: []string{"shop:hunter2@", ""}, to: fan, cause: "MAIL FROM"},
		"no STARTTLS on offer":  {options: login, url: []string{"#", "?tls=required"}, to: fan, cause: "STARTTLS"},
		"an unknown signer":     {options: mailtest.Options{StartTLS: true}, to: fan, cause: "certificate"},
		"the same, under smtps": {options: mailtest.Options{ImplicitTLS: true}, to: fan, cause: "certificate"},
	} {
		t.Run(name, func(t *testing.T) {
			server := mailtest.Start(t, c.options)
			server.Refuse(fan, c.refusal)
			err := sender(t, strings.NewReplacer(c.url...).Replace(server.URL+"#")).Send(t.Context(), mail.Message{To: c.to, Text: "hello"})
			if err == nil || len(server.Messages()) > 0 {
				t.Fatal("the mail was sent")
			}
			if text := err.Error(); !strings.Contains(text, c.cause) || strings.Contains(text, "hunter2") || strings.Contains(text, "example.com") {
				t.Errorf("the error is %q", text)
			}
			if mail.IsPermanent(err) != c.permanent {
				t.Errorf("%v: permanent should be %t", err, c.permanent)
			}
		})
	}
}

func TestAnAccentedDomainGoesOutInASCIIAndNeedsNoSMTPUTF8(t *testing.T) {
	server := mailtest.Start(t, mailtest.Options{NoSMTPUTF8: true})
	s, err := mail.NewSender(server.URL, "Lipunmyynti <liput@häme.example>", 0)
	expect.OK(t, err)
	defer s.Close()
	expect.OK(t, s.Send(t.Context(), mail.Message{ID: "1", To: "Fan@BÜCHER.example"}))
	got := server.Wait("Fan@xn--bcher-kva.example", 1)
	expect.Equal(t, "the sender, the recipient and the id", []string{got.From, got.Header.Get("To"), got.Header.Get("Message-ID")},
		[]string{"liput@xn--hme-qla.example", "<Fan@xn--bcher-kva.example>", "<1@xn--hme-qla.example>"})
}

func TestMailsShareAConnectionForAsLongAsTheServerAllows(t *testing.T) {
	for limit, sessions := range map[int]int{0: 1, 5: 4} {
		server := mailtest.Start(t, mailtest.Options{MailsPerSession: limit})
		s := sender(t, server.URL)
		for range 20 {
			expect.OK(t, s.Send(t.Context(), mail.Message{To: fan}))
		}
		expect.Equal(t, "mails and sessions", []int{len(server.Messages()), server.Sessions()}, []int{20, sessions})
	}
}

func TestTheServersTroublePausesOtherMailAndAMailboxesDoesNot(t *testing.T) {
	for code, paused := range map[int]bool{454: true, 550: false} {
		server := mailtest.Start(t, mailtest.Options{})
		server.Refuse(fan, code)
		s := sender(t, server.URL)
		if s.Send(t.Context(), mail.Message{To: fan, Priority: mail.Order}) == nil {
			t.Fatal("the mail was sent")
		}
		expect.Equal(t, "mail is paused", s.Paused(), paused)
		expect.OK(t, s.Send(t.Context(), mail.Message{To: "other@example.com", Priority: mail.Order}))
		expect.Equal(t, "mail is paused after one has gone", s.Paused(), false)
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	silent, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = silent.Close() }()
	s := sender(t, "smtp://"+silent.Addr().String())
	s.Timeout = 50 * time.Millisecond
	if err := s.Send(t.Context(), mail.Message{To: fan}); !errors.Is(err, context.DeadlineExceeded) || mail.IsPermanent(err) {
		t.Errorf("got %v", err)
	}
}
