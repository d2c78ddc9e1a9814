package bench

import (
	"bytes"
	"fmt"
	"net/smtp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/mail"
	"onsale/adapters/mail/mailtest"
	"onsale/domain/testkit/expect"
)

// A mailbox is an SMTP server on loopback that counts its mails.
type mailbox struct {
	b      *testing.B
	url    string
	count  atomic.Int64
	sample atomic.Pointer[[]byte] // the first mail since the count began
}

// newMailbox also passes each mail to read, unless that is nil.
func newMailbox(b *testing.B, read func(recipient string, mail []byte)) *mailbox {
	m := &mailbox{b: b}
	m.url = mailtest.Start(b, mailtest.Options{Take: func(recipient string, mail []byte) {
		if read != nil {
			read(recipient, mail)
		}
		if m.sample.Load() == nil {
			m.sample.Store(new(bytes.Clone(mail)))
		}
		m.count.Add(1)
	}}).URL
	return m
}

// flags make a server send here as fast as it may.
func (m *mailbox) flags(more ...string) []string {
	return append(more, "--smtp-url", m.url, "--mail-from", "tickets@example.com", "--mail-rate", fmt.Sprint(mail.MaxRate), "--public-url", "https://tickets.example")
}

// await returns once n mails have come, with one of them, and then counts from zero again.
func (m *mailbox) await(n int) (sample []byte) {
	m.b.Helper()
	for deadline := time.Now().Add(3 * time.Minute); m.count.Load() < int64(n); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			m.b.Fatalf("%d of %d mails have come", m.count.Load(), n)
		}
	}
	expect.Equal(m.b, "mails", m.count.Swap(0), int64(n))
	return *m.sample.Swap(nil)
}

// besideBareClient prints a rate of mails, and that of the standard library's client sending one of them again and again.
func (m *mailbox) besideBareClient(got float64, sample []byte) {
	const n, connections = 5000, 16
	bare := rate(m.b, n, connections, func() func(int) error {
		client, err := smtp.Dial(strings.TrimPrefix(m.url, "smtp://"))
		expect.OK(m.b, err)
		m.b.Cleanup(func() { _ = client.Close() }) // every mail has been answered
		return func(int) error { return sendBare(client, sample) }
	})
	m.await(n)
	figure(fmt.Sprintf("  a bare SMTP client, with the same %d bytes", len(sample)), bare, "/s")
	figure("  to the bare client", got/bare, "x")
}

func sendBare(client *smtp.Client, mail []byte) error {
	if err := client.Mail("tickets@example.com"); err != nil {
		return err
	}
	if err := client.Rcpt("fan@example.com"); err != nil {
		return err
	}
	body, err := client.Data()
	if err != nil {
		return err
	}
	if _, err := body.Write(mail); err != nil {
		return err
	}
	return body.Close()
}
